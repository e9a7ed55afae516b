package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// layers are the place's lists and cells, laid out for looking up by tile.
type layers struct {
	opaque  grid.Grid[bool]
	visible grid.Grid[bool]
	actors  grid.Grid[*Actor]
	gas     grid.Grid[item.Gas]

	lined []grid.Point // in the hero's line of sight, lit or not
	eye   eye          // what lined and visible were worked out for
	stale bool         // a cell has changed since
}

// survey rebuilds the layers for a place that has just become live.
func (g *Game) survey() {
	l, bounds := &g.layers, g.Here.Map.Bounds
	l.opaque.Reset(bounds)
	l.visible.Reset(bounds)
	l.actors.Reset(bounds)
	l.gas.Reset(bounds)
	l.lined, l.stale, g.scent.turn = l.lined[:0], true, -1
	for i, c := range g.Here.Map.Cells {
		l.opaque.Cells[i] = g.props.Opaque(c)
	}
	for _, c := range g.Here.Clouds {
		g.setGas(c.At, c.Gas)
	}
	for _, m := range g.Here.Monsters {
		if g.bind(m); m.alive() {
			l.actors.Set(m.At, m)
		}
	}
	l.actors.Set(g.hero.At, g.hero)
}

func (g *Game) cell(p grid.Point) tile.Cell { return g.Here.Map.At(p) }

func (g *Game) prop(p grid.Point) *tile.Prop { return &g.props[g.cell(p).Prop] }

func (g *Game) solid(p grid.Point) bool { return g.props.Solid(g.cell(p)) }

func (g *Game) actorAt(p grid.Point) *Actor { return g.layers.actors.At(p) }

// free reports whether anything could be put down safely at p.
func (g *Game) free(p grid.Point) bool { return g.props.Safe(g.cell(p)) && g.actorAt(p) == nil }

func (g *Game) setCell(p grid.Point, c tile.Cell) {
	g.Here.Map.Set(p, c)
	g.shade(p)
	if g.Here.Outdoors() {
		g.patch(p, c)
	}
}

func (g *Game) setKind(p grid.Point, k tile.Kind) {
	c := g.cell(p)
	c.Kind = k
	g.setCell(p, c)
}

func (g *Game) setProp(p grid.Point, id string) {
	c := g.cell(p)
	c.Prop = uint16(g.Content.Props.Index(id))
	g.setCell(p, c)
}

func (g *Game) setGas(p grid.Point, gas item.Gas) {
	g.layers.gas.Set(p, gas)
	g.shade(p)
}

func (g *Game) shade(p grid.Point) {
	g.layers.opaque.Set(p, g.props.Opaque(g.cell(p)) || g.layers.gas.At(p) == item.Smoke)
	g.layers.stale = true
}

// put moves an actor to an empty tile, with no consequences.
func (g *Game) put(a *Actor, p grid.Point) {
	g.lift(a)
	a.face(p)
	a.At = p
	g.layers.actors.Set(p, a)
}

// lift takes an actor off its tile.
func (g *Game) lift(a *Actor) {
	if g.actorAt(a.At) == a {
		g.layers.actors.Set(a.At, nil)
	}
}

func (a *Actor) face(p grid.Point) {
	if p.X != a.At.X {
		a.FacesWest = p.X < a.At.X
	}
}

// nearest returns the closest tile to p that fits, preferring those on this side
// of any wall. If there is none it returns p.
func (g *Game) nearest(p grid.Point, fits func(grid.Point) bool) grid.Point {
	if fits(p) {
		return p
	}
	for _, reach := range [...]int{2, 10, 40} {
		open := func(q grid.Point) bool { return reach > 10 || !g.solid(q) }
		found := g.search.Flood(grid.Around(p, reach), reach, open, p)
		if i := slices.IndexFunc(found, fits); i >= 0 {
			return found[i]
		}
	}
	return p
}

func (g *Game) freeNear(p grid.Point) grid.Point { return g.nearest(p, g.free) }

// chanceAt is the source of luck that belongs to no actor, keyed by tile and turn.
func (g *Game) chanceAt(p grid.Point) seed.Seed { return g.hero.Seed.At(p.X, p.Y).Nth(g.Turn) }

// disc visits the tiles within a radius that a blast at the centre would reach.
func (g *Game) disc(centre grid.Point, radius int) []grid.Point {
	if radius == 0 {
		return []grid.Point{centre}
	}
	tiles := grid.See(nil, &g.layers.opaque, centre, radius)
	slices.SortStableFunc(tiles, func(a, b grid.Point) int {
		return (a.Dist2(centre)-b.Dist2(centre))<<16 + (a.Y-b.Y)<<8 + a.X - b.X
	})
	return slices.Compact(tiles)
}

func (g *Game) sweepDead() {
	g.Here.Monsters = slices.DeleteFunc(g.Here.Monsters, func(m *Actor) bool { return !m.alive() })
}

// enterZones describes a room or a camp the first time that the hero is in it.
func (g *Game) enterZones() {
	for i := 0; i < len(g.Here.Zones); i++ {
		if z := g.Here.Zones[i]; z.Bounds.Has(g.hero.At) {
			g.Here.Zones = slices.Delete(g.Here.Zones, i, i+1)
			if g.Here.Outdoors() {
				g.Here.Entered = append(g.Here.Entered, z.Bounds)
			}
			g.emit(view.Event{Kind: view.Entered, Of: z.Name, Text: z.Description, Tone: view.Story})
			return
		}
	}
}
