package world

import (
	"slices"
	"strings"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// Find returns what a walker comes upon in a block and where its middle is, or nil.
func (p *Plan) Find(c *content.Content, block grid.Point) (*content.Find, grid.Point) {
	const roadsideCaution = 4 // times rarer that monsters camp by a road
	spot, ok := p.Land.Find(block)
	at, roadside := spot.At, spot.Roadside
	if !ok || p.Opening.Area.Grow(content.FindSize/2+1).Has(at) {
		return nil, at
	}
	law, habitat, all := overworld.LawBand(p.Land.LawAt(at)), habitat(c, p.Land, at), c.Finds.All
	forced := p.Tune.Site != "" && p.Sites[len(p.Sites)-1].At == at
	i := p.seed("finds").At(at.X, at.Y).Rand().Weighted(len(all), func(i int) int {
		f := &all[i]
		switch hostile := len(f.Who) > 0 && !f.Sells; {
		case forced && f.Kind == p.Tune.Site:
			return f.Weight
		case forced:
			return 0
		case f.Small() != spot.Small, !f.Law.Has(law), f.Roadside && !roadside, len(f.Habitats) > 0 && !slices.Contains(f.Habitats, habitat):
			return 0
		case hostile && p.sheltered(at):
			return 0
		case hostile && roadside:
			return f.Weight
		}
		return f.Weight * roadsideCaution
	})
	if i < 0 {
		return nil, at
	}
	return &all[i], at
}

// stageFind draws a block's find, any way round, and reports whether it has one
// that is inhabited.
func (p *Plan) stageFind(c *content.Content, place *content.Place, block grid.Point) bool {
	find, at := p.Find(c, block)
	if find == nil {
		return false
	}
	half := len(find.Rows) / 2
	r, level := p.seed("scenes").At(at.X, at.Y).Rand(), p.Land.Level(at)
	if !find.Small() {
		p.clear(&place.Map, at, half+1)
	}
	place.Zones = append(place.Zones, content.Zone{Bounds: grid.Around(at, half+1), Name: find.Name, Description: p.describe(find, at)})
	turn := r.Below(int(grid.Dirs))
	var posts []grid.Point
	for y, row := range find.Rows {
		for x, letter := range []byte(row) {
			q := at.Add(vignette.Turn(grid.Pt(x-half, y-half), turn))
			if !draw(c, &place.Map, q, find, letter) {
				continue
			}
			switch letter {
			case '@':
				posts = append(posts, q)
			case '$':
				place.Treasure = append(place.Treasure, loot(c, r, find, q, level))
			}
		}
	}
	for i, spawn := range p.dwellers(c, r, find, at, len(posts)) {
		spawn.At = posts[i]
		place.Monsters = append(place.Monsters, spawn)
	}
	return len(posts) > 0
}

func (p *Plan) describe(find *content.Find, at grid.Point) string {
	if !strings.Contains(find.Description, content.Way) {
		return find.Description
	}
	nearest := &p.Sites[0]
	for i := range p.Sites {
		if site := &p.Sites[i]; site.major() && site.At.Dist2(at) < nearest.At.Dist2(at) {
			nearest = site
		}
	}
	return strings.ReplaceAll(find.Description, content.Way, nearest.Name+" lies to the "+at.Toward(nearest.At).String())
}

// draw sets one tile of a find, unless that would block a road.
func draw(c *content.Content, m *tile.Map, at grid.Point, find *content.Find, letter byte) bool {
	old := m.At(at)
	cell := tile.Cell{Kind: tile.Ground, Material: old.Material}
	if key := find.Letter(letter); key != nil {
		cell.Kind, cell.Prop = max(key.Tile, tile.Ground), uint16(c.Props.Index(key.Prop))
	}
	if cell.Kind == tile.Wall && find.Material != "" {
		cell.Material = uint8(c.Materials.Index(find.Material))
	}
	if paved(old.Kind) {
		if !c.Tiles().Safe(cell) {
			return false
		}
		cell.Kind = old.Kind
	}
	m.Set(at, cell)
	return true
}

func loot(c *content.Content, r *seed.Rand, find *content.Find, at grid.Point, level int) item.Treasure {
	t := item.Treasure{Stack: content.Coins(r, level), At: at, Source: find.Kind}
	if find.Loot != content.Gold {
		t.Stack = c.Loot(r, find.Loot, level+find.Stronger)
	}
	if find.Sells && t.ID != content.Gold {
		t.Source, t.Price = "shop", max(c.Value(t.Stack), 1)
	}
	return t
}

// dwellers returns up to count of those who are at a find: its sellers, or monsters asleep.
func (p *Plan) dwellers(c *content.Content, r *seed.Rand, find *content.Find, at grid.Point, count int) []species.Spawn {
	level := min(p.Land.Level(at)+find.Stronger, species.MaxLevel)
	if count == 0 {
		return nil
	} else if find.Sells {
		return slices.Repeat([]species.Spawn{{Species: seed.Pick(r, find.Who), Level: level, Ecology: -1}}, count)
	}
	group := ecology.Group(c, r, ecology.Wild{Habitat: habitat(c, p.Land, at), Level: level, Who: find.Who, Count: count})
	for i := range group {
		group[i].Asleep = true
	}
	return group
}
