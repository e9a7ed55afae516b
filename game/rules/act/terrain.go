package act

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// conjuredTurns is how long conjured walls and hazards last.
const conjuredTurns = 20

// Mutable reports whether effects may replace the ground at p.
func Mutable(b *board.Board, p grid.Point) bool {
	switch c := b.Cell(p); c.Kind {
	case tile.StairsDown, tile.StairsUp, tile.Shaft, tile.Ladder, tile.Door, tile.OpenDoor, tile.Bridge:
		return false
	default:
		return !b.Props.Solid(c)
	}
}

// Conjure turns open ground to another kind, under whoever may be standing on it. What
// could bar the way never falls on the floor's spine, and lasts only a while.
func Conjure(r *resolve.Resolver, p grid.Point, kind tile.Kind, by *state.Actor) {
	switch old := r.Cell(p).Kind; {
	case !Mutable(r.Board, p) || old == kind:
	case kind.Safe() && old.Safe():
		r.SetKind(p, kind)
	case kind == tile.Shallows:
		quench(r, p)
	case kind.Safe() && kind != tile.Ice:
	case !kind.Safe() && slices.Contains(r.Here.Spine, p), kind.Solid() && r.ActorAt(p) != nil, old == tile.Chasm:
	default:
		r.SetKind(p, kind)
		if !kind.Safe() {
			RescueTreasure(r, p)
			if !slices.ContainsFunc(r.Here.Repairs, func(repair state.Repair) bool { return repair.At == p }) {
				r.Here.Repairs = append(r.Here.Repairs, state.Repair{At: p, Kind: old, Turn: r.Turn + conjuredTurns, By: idOf(by)})
			}
		}
	}
	if board.Watery(kind) && r.GasAt(p) == item.Flames {
		clearGas(r, p)
	}
	if a := r.ActorAt(p); a != nil && r.Cell(p).Kind == kind && (kind == tile.Web || kind == tile.Chasm) {
		a.MovedBy = idOf(by)
		tread(r, a)
	}
}

// Repair puts back the conjured ground whose time is up.
func Repair(r *resolve.Resolver) {
	for here := r.Here; len(here.Repairs) > 0 && here.Repairs[0].Turn <= r.Turn; here.Repairs = here.Repairs[1:] {
		r.SetKind(here.Repairs[0].At, here.Repairs[0].Kind)
	}
}

// Diggable reports whether Dig would clear a tile. An arena's walls stand while it is held.
func Diggable(b *board.Board, p grid.Point) bool {
	switch c, arena := b.Cell(p), &b.Here.Arena; {
	case !b.Here.Map.Bounds.Grow(-1).Has(p), arena.Held && arena.Walls.Has(p) && !arena.Inside().Has(p):
		return false
	case c.Kind == tile.Wall, c.Kind == tile.CrackedWall, c.Kind == tile.Ore, c.Kind == tile.Cliff, c.Kind == tile.Thicket:
		return true
	default:
		return !c.Kind.Solid() && b.Props[c.Prop].Solid && len(b.Props[c.Prop].Use) == 0
	}
}

// Dig clears a wall, ore, a cliff, thicket or a solid prop.
func Dig(r *resolve.Resolver, p grid.Point, by *state.Actor) {
	if !Diggable(r.Board, p) {
		return
	}
	if r.Cell(p).Kind == tile.Ore {
		mine(r, p, by)
	}
	Break(r, p, by)
	if c := r.Cell(p); r.Solid(p) {
		if c.Prop = 0; c.Kind.Solid() {
			c.Kind = tile.Rubble
		}
		r.SetCell(p, c)
		r.At(p, fact.Fact{Kind: fact.Broke, By: by})
	}
}

// Breakable reports whether the prop at p is a container, or bursts.
func Breakable(b *board.Board, p grid.Point) bool {
	prop := b.Prop(p)
	return prop.ID != "" && (len(prop.Burst) > 0 || b.Content.Container(prop) || prop.Solid && b.Here.TreasureAt(p) >= 0)
}

// Break opens the container or bursts the prop at p, if it is either.
func Break(r *resolve.Resolver, p grid.Point, by *state.Actor) {
	if !Breakable(r.Board, p) {
		return
	}
	prop, kind := r.Prop(p), fact.Broke
	if r.Here.TreasureAt(p) >= 0 {
		kind = fact.Opened
	}
	r.SetProp(p, prop.Spent)
	RescueTreasure(r, p)
	r.At(p, fact.Fact{Kind: kind, By: by})
	r.Queue(ByProp(r, prop, p, by), prop.Burst, p)
}

// TouchGround is what an element does to the tile that it lands on.
func TouchGround(r *resolve.Resolver, p grid.Point, element string, by *state.Actor) {
	switch element {
	case "fire":
		if Flammable(r.Board, p) || r.Cell(p).Kind == tile.Ice {
			Vent(r, p, item.Flames, 0, by)
		}
	case "frost":
		if r.GasAt(p) == item.Flames {
			clearGas(r, p)
		}
		if board.Watery(r.Cell(p).Kind) {
			r.SetKind(p, tile.Ice)
		}
	}
}
