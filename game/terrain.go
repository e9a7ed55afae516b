package game

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

const (
	conjuredTurns = 20 // for which conjured walls and hazards last
	lavaPeriod    = 12 // turns between a rising floor's surges
	lavaSurges    = 24
	lavaChance    = 12 // percent of the lava's shore that each surge takes
)

// mutable reports whether effects may replace the ground at p.
func (g *Game) mutable(p grid.Point) bool {
	switch c := g.cell(p); c.Kind {
	case tile.StairsDown, tile.StairsUp, tile.Door, tile.OpenDoor, tile.Bridge:
		return false
	default:
		return !g.props.Solid(c)
	}
}

// reshape turns open ground to another kind. What could bar the way never falls
// on the floor's spine, and lasts only a while.
func (g *Game) reshape(p grid.Point, kind tile.Kind) {
	old := g.cell(p).Kind
	switch {
	case !g.mutable(p) || old == kind:
	case kind.Safe() && old.Safe():
		g.setKind(p, kind)
	case kind.Safe() && kind != tile.Ice:
	case !kind.Safe() && slices.Contains(g.Here.Spine, p), kind.Solid() && g.actorAt(p) != nil, old == tile.Chasm:
	default:
		g.setKind(p, kind)
		if !kind.Safe() {
			g.rescueTreasure(p)
			if !slices.ContainsFunc(g.Here.Repairs, func(r Repair) bool { return r.At == p }) {
				g.Here.Repairs = append(g.Here.Repairs, Repair{p, old, g.Turn + conjuredTurns})
			}
		}
	}
}

func (g *Game) repair() {
	for len(g.Here.Repairs) > 0 && g.Here.Repairs[0].Turn <= g.Turn {
		r := g.Here.Repairs[0]
		g.Here.Repairs = g.Here.Repairs[1:]
		g.setKind(r.At, r.Kind)
	}
}

func (g *Game) diggable(p grid.Point) bool {
	c, here := g.cell(p), g.Here
	switch {
	case !here.Map.Bounds.Grow(-1).Has(p), here.Arena.Has(p) && !here.Arena.Grow(-1).Has(p) && g.master() != nil:
		return false
	case c.Kind == tile.Wall, c.Kind == tile.Cliff, c.Kind == tile.Thicket:
		return true
	}
	return !c.Kind.Solid() && g.props[c.Prop].Solid && len(g.props[c.Prop].Use) == 0
}

// dig clears a wall, a cliff, thicket or a solid prop.
func (g *Game) dig(p grid.Point) {
	if !g.diggable(p) {
		return
	}
	if g.breakProp(p); g.solid(p) {
		c := g.cell(p)
		if c.Prop = 0; c.Kind.Solid() {
			c.Kind = tile.Rubble
		}
		g.setCell(p, c)
		g.witness(view.Event{Kind: view.Broke, From: p, To: p})
	}
}

// openable reports whether the prop at p is a container, or bursts.
func (g *Game) openable(p grid.Point) bool {
	prop := g.prop(p)
	return prop.ID != "" && (len(prop.Burst) > 0 || g.Content.Container(prop) || prop.Solid && g.treasureAt(p) >= 0)
}

// breakProp opens the container or bursts the prop at p, if it is either.
func (g *Game) breakProp(p grid.Point) {
	if !g.openable(p) {
		return
	}
	prop, boxed := g.prop(p), g.treasureAt(p) >= 0
	g.setProp(p, prop.Spent)
	g.rescueTreasure(p)
	e := view.Event{Kind: view.Broke, From: p, To: p}
	if boxed {
		e.Kind = view.Opened
	}
	g.witness(e)
	g.cause(g.propOrigin(prop, p), prop.Burst, p)
}

func bridgeable(k tile.Kind) bool {
	return k == tile.Cliff || k == tile.Chasm || k == tile.Water || k == tile.Acid || k == tile.Crumbling
}

func (g *Game) layRope(p grid.Point) {
	if c := g.cell(p); bridgeable(c.Kind) {
		g.setCell(p, tile.Cell{Kind: tile.Bridge, Material: c.Material})
	}
}

// raiseLava lets a rising floor's lava creep outwards. It spares the spine, the
// arena, treasure and whoever is standing in its way.
func (g *Game) raiseLava() {
	here := g.Here
	if here.Mood != dungeon.RisingLava || here.Turns%lavaPeriod != 0 || here.Turns > lavaPeriod*lavaSurges {
		return
	}
	var shore []grid.Point
	for i, c := range here.Map.Cells {
		if c.Kind != tile.Lava {
			continue
		}
		for _, d := range grid.Sides() {
			if p := here.Map.Point(i).Step(d); g.mutable(p) && g.free(p) && g.chanceAt(p).Below(100) < lavaChance {
				shore = append(shore, p)
			}
		}
	}
	for _, p := range shore {
		if !slices.Contains(here.Spine, p) && !here.Arena.Has(p) && g.treasureAt(p) < 0 {
			g.setCell(p, tile.Cell{Kind: tile.Lava, Material: g.cell(p).Material})
		}
	}
}
