package ability

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// What it is worth to a foe to cover a tile.
const (
	standingWorth = 100 // the hero's own, if nobody else has
	retreatWorth  = 4   // one that leads away from the nearest foe
	sidestepWorth = 2   // any other
)

// Cordon is how far the attacks marked this turn have hemmed the hero in. Each foe adds to
// what the others have covered, and none takes away the last way out.
type Cordon struct {
	at     grid.Point
	pinned bool           // the hero's own tile is marked
	worth  [grid.Dirs]int // of covering each step; 0 if it is no way out
	ways   int
}

// CordonOf reads the tiles round the hero. Marks of the last turn are about to land, and do not count.
func CordonOf(b *board.Board) Cordon {
	c := Cordon{at: b.You.At}
	for d := range grid.Dirs {
		if p := c.at.Step(d); b.Free(p) && b.GasAt(p) != item.Flames {
			c.worth[d] = sidestepWorth
			c.ways++
		}
	}
	var nearest *state.Actor
	for _, m := range b.Here.Monsters {
		if m.Windup == nil || m.Windup.Turn != b.Turn || !m.Alive() {
			continue
		}
		if c.cover(m.Windup.Tiles...); nearest == nil || m.At.Dist(c.at) < nearest.At.Dist(c.at) {
			nearest = m
		}
	}
	for d := range grid.Dirs {
		if c.worth[d] > 0 && nearest != nil && c.at.Step(d).Dist(nearest.At) > c.at.Dist(nearest.At) {
			c.worth[d] = retreatWorth
		}
	}
	return c
}

// cover marks tiles, and returns what that was worth.
func (c *Cordon) cover(tiles ...grid.Point) (worth int) {
	for _, p := range tiles {
		switch {
		case p == c.at && !c.pinned:
			c.pinned, worth = true, worth+standingWorth
		case p == c.at:
			worth++
		case c.isWayOut(p):
			d := c.at.Toward(p)
			worth, c.worth[d], c.ways = worth+c.worth[d], 0, c.ways-1
		}
	}
	return worth
}

func (c *Cordon) isWayOut(p grid.Point) bool { return p.Dist(c.at) == 1 && c.worth[c.at.Toward(p)] > 0 }

// IsLastWayOut reports whether a tile is the only step that is left to the hero.
func (c *Cordon) IsLastWayOut(p grid.Point) bool { return c.ways == 1 && c.isWayOut(p) }

// extend adds tiles to an attack in order, but for the last way out.
func (c *Cordon) extend(tiles []grid.Point, more ...grid.Point) []grid.Point {
	for _, p := range more {
		if !c.IsLastWayOut(p) && !slices.Contains(tiles, p) {
			c.cover(p)
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// Aim returns the use as it is best made now, and whether it can be made at all. Once the hero's
// tile is marked, an attack that Leads goes where it cuts off the most, and any other waits unless there is room to dodge it.
func (u Use) Aim(c *Cordon) (Use, bool) {
	const room = 3 // ways out
	d := &all[u.Ability]
	switch {
	case d.Marks == nil || !u.Target.IsHero() || !c.pinned:
		return u, d.Can(u)
	case !d.Leads:
		return u, c.ways >= room && d.Can(u)
	}
	best, most := c.at, 0
	ahead := *u.Target // the hero as if a step further on
	u.Target = &ahead
	for p := range grid.Around(c.at, 1).Points() {
		if ahead.At = p; p != c.at && !c.isWayOut(p) || !d.Can(u) {
			continue
		}
		after := *c
		if worth := after.cover(d.Marks(u)...); worth > most && after.ways > 0 {
			best, most = p, worth
		}
	}
	ahead.At = best
	return u, most > 0
}
