// Package town builds a settlement on bare ground, each layer from the one
// before: walls and gates, streets, lots, buildings, rooms, furniture and goods.
package town

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Size is how large a settlement is.
type Size uint8

// The sizes. Towns and cities have walls, and villages a fence.
const (
	Hamlet Size = iota
	Village
	Walled
	City
)

// SizeFor returns the size that a population from 0 to 255 supports.
func SizeFor(population int) Size { return Size(grid.Clamp((population-130)/21, 0, int(City))) }

// String returns what such a place is called.
func (s Size) String() string { return [...]string{"hamlet", "village", "town", "city"}[s] }

// verge is how many tiles outside its wall a town keeps clear, so that it can
// always be walked round.
const verge = 3

// Reach is the most tiles from its centre that any settlement changes.
const Reach = 21 + verge

// Bounds returns the tiles that a settlement of this size changes.
func (s Size) Bounds(centre grid.Point) grid.Rect {
	half := [...]grid.Point{{X: 13, Y: 10}, {X: 16, Y: 13}, {X: 20, Y: 15}, {X: 21, Y: 17}}[s]
	return grid.Rect{Min: centre.Sub(half), Max: centre.Add(half).Add(grid.Pt(1, 1))}.Grow(verge)
}

// Plan holds the constraints that the land hands to a town.
type Plan struct {
	Centre          grid.Point
	Size            Size
	Law, Population int                  // 0 to 255
	Level           int                  // of the goods for sale
	Ground          tile.Map             // the bare land within Size.Bounds, which is built on in place
	Height, Density func(grid.Point) int // 0 to 255, by tile
	Facing          grid.Point           // the first gate is on the side nearest this
	Name            func(*content.Building) string
	Needs           []string // trades that must be here, with a building or without
	Watcher         content.Watcher
}

// Town is a settlement with everything in it but its people.
type Town struct {
	content.Place // its Zones are the buildings

	Within grid.Rect    // the wall and all inside it
	Gates  []grid.Point // the middle of each gateway
	Doors  []grid.Point // each building's street door
	Posts  []Post
	Stone  grid.Point // the inscribed stone by the first gate

	centre grid.Point
	plots  []grid.Point
	inward grid.Grid[uint8] // one more than the direction towards the centre; 0 if cut off
}

// Post is a living to be had in a town, and where its holder spends the day.
type Post struct {
	Trade             string
	Work, Haunt, Home grid.Point // by day, in the evening and at night
}

// use is what a tile has been set aside for.
type use uint8

const (
	outside use = iota
	lawn
	street
	yard
	built
	wet
)

// builder is a town in the making.
type builder struct {
	*Town
	c      *content.Content
	plan   Plan
	uses   grid.Grid[use]
	square grid.Rect
	turf   tile.Cell    // what unbuilt ground is made of
	haunts []grid.Point // where people spend the evening
	kept   grid.Grid[bool]
}

// Generate builds a town. Every road that reaches its bounds leads through a gate
// to the square, and every door, post and ware can be walked to from there.
func Generate(c *content.Content, s seed.Seed, plan Plan) *Town {
	bounds := plan.Size.Bounds(plan.Centre)
	b := &builder{
		Town: &Town{Place: content.Place{Map: plan.Ground}, Within: bounds.Grow(-verge), centre: plan.Centre},
		c:    c, plan: plan, uses: grid.New[use](bounds), kept: grid.New[bool](bounds),
	}
	laid := func(layer string) { plan.Watcher.Laid(layer, &b.Place) }
	roads := b.clear()
	laid("clearing")
	b.fortify(roads)
	laid("walls")
	b.paveSquare(s.Child("square").Rand())
	b.staffGates()
	laid("square")
	waiting := b.buildPublic(s.Child("high street").Rand(), b.publicKinds())
	laid("high street")
	b.growStreets(s.Child("streets").Rand())
	laid("streets")
	waiting = b.buildPublic(s.Child("back streets").Rand(), waiting)
	b.layGraveyard()
	laid("back streets")
	b.buildDwellings(s.Child("dwellings").Rand())
	laid("dwellings")
	b.dressSquare(s.Child("market").Rand())
	b.lodge(waiting)
	laid("market")
	b.plant(s.Child("gardens").Rand())
	laid("gardens")
	b.chart(s.Child("routines").Rand())
	return b.Town
}

// block puts a prop on an empty tile, unless it is solid and would cut any way
// or stand where someone must. It reports whether it did.
func (b *builder) block(p grid.Point, prop string) bool {
	index, cell := b.c.Props.Index(prop), b.Map.At(p)
	if index == 0 || cell.Prop != 0 || !cell.Kind.Safe() || cell.Kind == tile.Door || b.kept.At(p) {
		return false
	}
	if b.c.Props.All[index].Solid && !b.bypassed(p) {
		return false
	}
	b.Map.SetProp(p, index)
	return true
}

// bypassed reports whether p's open sides are joined to each other round it.
func (b *builder) bypassed(p grid.Point) bool {
	runs := 0
	for _, d := range grid.Sides() {
		if b.open(p.Step(d)) && !(b.open(p.Step(d.Turn(1))) && b.open(p.Step(d.Turn(2)))) {
			runs++
		}
	}
	return runs <= 1
}

func (b *builder) open(p grid.Point) bool { return b.c.Tiles().Safe(b.Map.At(p)) }

func (b *builder) cell(kind tile.Kind, material string) tile.Cell {
	return tile.Cell{Kind: kind, Material: uint8(b.c.Materials.Index(material))}
}

// all reports whether every tile of the rectangle has that use.
func (b *builder) all(r grid.Rect, u use) bool {
	if b.uses.At(r.Min) != u || b.uses.At(r.Max.Sub(grid.Pt(1, 1))) != u {
		return false
	}
	for p := range r.Points() {
		if b.uses.At(p) != u {
			return false
		}
	}
	return true
}
