package lab

import (
	"cmp"
	"image/color"
	"slices"

	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// tableau is a figure of a place, as the game draws it.
type tableau struct {
	*Figure
	c     *content.Content
	place *content.Place
}

// portray draws some tiles of a view of a place.
func portray(v *view.View, place *content.Place, tiles grid.Rect) tableau {
	s := scene.New(v.Content)
	s.Update(v)
	return tableau{&Figure{Picture: s.Picture(tiles.Intersect(place.Map.Bounds), 0)}, v.Content, place}
}

func pixels(tiles grid.Rect) grid.Rect {
	return grid.Rect{Min: tiles.Min.Mul(art.Tile), Max: tiles.Max.Mul(art.Tile)}
}

func square(tile grid.Point) grid.Rect { return pixels(grid.Around(tile, 0)) }

// name writes under a tile.
func (t tableau) name(text string, tile grid.Point, colour color.NRGBA) {
	t.caption(text, square(tile).Centre().Add(grid.Pt(0, art.Tile/2)), colour)
}

// spot frames a tile and names it.
func (t tableau) spot(text string, tile grid.Point, colour color.NRGBA) {
	t.frame(square(tile).Grow(1), colour)
	t.frame(square(tile).Grow(2), colour)
	t.name(text, tile, colour)
}

// join draws a bold line between two tiles.
func (t tableau) join(from, to grid.Point, colour color.NRGBA) {
	a, b := square(from).Centre(), square(to).Centre()
	for d := range grid.Box(-1, -1, 2, 2).Points() {
		t.canvas().Line(a.X+d.X, a.Y+d.Y, b.X+d.X, b.Y+d.Y, colour)
	}
}

// washTiles tints the picture by the area that each tile is in.
func (t tableau) washTiles(area func(tile grid.Point) int, colour func(int) color.NRGBA, strength uint8) {
	areas := grid.New[int](t.place.Map.Bounds.Grow(1))
	for i := range areas.Cells {
		areas.Cells[i] = area(areas.Point(i))
	}
	t.wash(func(pixel grid.Point) int { return areas.At(pixel.Div(art.Tile)) }, colour, strength)
}

func (t tableau) markZones() {
	for _, z := range t.place.Zones {
		t.frame(pixels(z.Bounds), art.Fade(white(), 110))
		t.label(z.Name, pixels(z.Bounds).Centre(), white())
	}
}

func (t tableau) markMonsters() {
	for _, m := range t.place.Monsters {
		t.name(monsterName(t.c, m), m.At, art.Rose.Shade(4))
	}
}

func (t tableau) markTreasure() {
	for _, found := range t.place.Treasure {
		t.name(words.Name(t.c, found.Stack), found.At, art.Gold.Shade(4))
	}
}

func (t tableau) markProps() {
	var seen []uint16
	for at := range t.place.Map.Bounds.Points() {
		if prop, before := t.place.Map.At(at).Prop, len(t.Labels); prop != 0 && !slices.Contains(seen, prop) {
			if t.name(t.c.Props.All[prop].Name, at, art.Ice.Shade(4)); len(t.Labels) > before {
				seen = append(seen, prop)
			}
		}
	}
}

// thingMarks are the overlays that suit any place.
func thingMarks() []mark[tableau] {
	return []mark[tableau]{
		{"names", "Names of places", tableau.markZones}, {"monsters", "Monsters", tableau.markMonsters},
		{"loot", "Loot", tableau.markTreasure}, {"props", "Furnishings and plants", tableau.markProps},
	}
}

// overlays asks which of some marks are on, and returns a function that draws those.
func overlays[F any](o *Order, marks []mark[F], usual ...string) func(F) {
	on := slices.DeleteFunc(marks, func(m mark[F]) bool { return !o.shows(m.name, m.label, slices.Contains(usual, m.name)) })
	return func(figure F) {
		for _, m := range on {
			m.draw(figure)
		}
	}
}

// film keeps a copy of a place after each layer of its making.
type film struct {
	layers []string
	frames []*content.Place
}

func (f *film) watch(layer string, p *content.Place) {
	f.layers = append(f.layers, layer)
	f.frames = append(f.frames, &content.Place{
		Map: tile.Map{Grid: p.Map.Clone()}, Monsters: slices.Clone(p.Monsters), Treasure: slices.Clone(p.Treasure), Zones: slices.Clone(p.Zones),
	})
}

func monsterName(c *content.Content, m species.Spawn) string {
	name := c.Species.Get(m.Species).Name
	if modifier := c.Modifiers.Get(m.Modifier); modifier != nil {
		name = modifier.Name + " " + name
	}
	return cmp.Or(m.Name, name)
}

// describeThings lists what is on some tiles of a place.
func describeThings(c *content.Content, p *content.Place, tiles grid.Rect) []Node {
	monsters := slices.DeleteFunc(slices.Clone(p.Monsters), func(m species.Spawn) bool { return !tiles.Has(m.At) })
	treasure := slices.DeleteFunc(slices.Clone(p.Treasure), func(t item.Treasure) bool { return !tiles.Has(t.At) })
	counts, props := make([]int, len(c.Props.All)), []uint16{}
	for at := range tiles.Points() {
		prop := p.Map.At(at).Prop
		if counts[prop]++; prop != 0 && counts[prop] == 1 {
			props = append(props, prop)
		}
	}
	return []Node{
		fact("size", nil, measure("width", tiles.W(), "tiles"), measure("height", tiles.H(), "tiles")),
		listing("monsters", monsters, func(m species.Spawn) Node {
			return fact(monsterName(c, m), nil, fact("level", m.Level), place(m.At), fact("asleep", m.Asleep))
		}),
		listing("loot", treasure, func(t item.Treasure) Node {
			loot := measure(words.Name(c, t.Stack), c.Value(t.Stack), "gold")
			if loot.Parts = []Node{place(t.At), fact("placed as", t.Source)}; t.Price > 0 {
				loot.Parts = append(loot.Parts, measure("price", t.Price, "gold"))
			}
			return loot
		}),
		listing("kinds of furnishing and plant", props, func(i uint16) Node { return measure(c.Props.All[i].Name, counts[i], "tiles") }),
	}
}

func describeZones(name string, zones []content.Zone) Node {
	return listing(name, zones, func(z content.Zone) Node {
		zone := measure(cmp.Or(z.Name, "unfurnished"), z.Bounds.W()*z.Bounds.H(), "tiles")
		if z.Description != "" {
			zone.Parts = []Node{fact("", z.Description)}
		}
		return zone
	})
}
