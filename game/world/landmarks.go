package world

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/tile"
)

// The props that stand for the story on the land.
const (
	StoneProp  = "rune-stone"
	BarrowProp = "dug-earth"
)

// Stone returns where a site's inscribed stone stands.
func (p *Plan) Stone(c *content.Content, site int) grid.Point {
	switch s := &p.Sites[site]; {
	case s.Kind == Town:
		return p.Town(c, site).Stone
	case s.Floors > 0:
		return s.At.Step(grid.SouthWest)
	}
	return p.Sites[site].At.Step(grid.North)
}

// landmarks are how the sites that history leaves look, round their middles. '#' is
// a wall, most of which still stands, and the other marks are in landmarkProps.
var landmarks = map[string][]string{
	lore.Grave: {"", "  * *  ", " c   c ", " *   * ", " c   c ", "  * *  "},
	lore.Cairn: {"", "", "  c c  ", "  * *  "},
	lore.Ruin:  {"### ###", "#g   h#", "#     #", "       ", "#     #", "#s   g#", "### ###"},
}

var landmarkProps = map[byte]string{'*': "lavender", 'c': "candle-stand", 'g': "gravestone", 'h': "cot", 's': "sack"}

// markSites draws what the story has left in a block. It covers no road, and a
// ruin's walls leave every side open.
func (p *Plan) markSites(c *content.Content, m *tile.Map) {
	const half, standingPercent = 3, 75
	for i := range p.Sites {
		site := &p.Sites[i]
		if site.Kind == Town || !m.Bounds.Grow(half).Has(site.At) || p.Story.Stone(i) == nil {
			continue
		}
		for y, row := range landmarks[site.Kind] {
			for x, mark := range []byte(row) {
				q := site.At.Add(grid.Pt(x-half, y-half))
				cell := m.At(q)
				if cell.Kind != tile.Ground && cell.Kind != tile.Grass || mark == ' ' {
					continue
				}
				if cell.Prop = uint16(c.Props.Index(landmarkProps[mark])); mark == '#' {
					cell = tile.Cell{Kind: tile.Rubble, Material: uint8(c.Materials.Index("city"))}
					if p.seed("ruins").At(q.X, q.Y).Below(100) < standingPercent {
						cell.Kind = tile.Wall
					}
				}
				m.Set(q, cell)
			}
		}
		m.SetProp(p.Stone(c, i), c.Props.Index(StoneProp))
		if site.Kind == lore.Grave {
			m.SetProp(site.At, c.Props.Index(BarrowProp))
		}
	}
}
