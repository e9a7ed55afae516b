package trigger

import (
	"slices"
	"strings"

	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	lineReach   = 3 // tiles beyond the other party
	corpseReach = 4 // tiles from the holder
)

// Target is where a trigger's effects can fall, in place of the other party.
type Target struct {
	ID     string
	Phrase string // in which "%s" is the kind of foe that the trigger's Who names
	Find   func(o Occasion, t *item.Trigger) []grid.Point
}

var targets = []Target{
	{"nearest", "the nearest %s", func(o Occasion, t *item.Trigger) []grid.Point { return nearest(o.Holder.At, fighters(o, t.Who, nil)) }},
	{"next", "the next %s", func(o Occasion, t *item.Trigger) []grid.Point { return nearest(o.tile(), fighters(o, t.Who, o.Other)) }},
	{"foes", "each %s in the fight", func(o Occasion, t *item.Trigger) []grid.Point { return fighters(o, t.Who, nil) }},
	{"allies", "each ally", func(o Occasion, _ *item.Trigger) []grid.Point { return allies(o) }},
	{"beyond", "each foe in line behind", beyond},
	{"behind", "the tile you left", func(o Occasion, _ *item.Trigger) []grid.Point { return []grid.Point{o.From} }},
	{corpse, "a corpse", func(o Occasion, _ *item.Trigger) []grid.Point { return nearest(o.Holder.At, corpses(o)) }},
}

// corpse is the target that firing uses up.
const corpse = "corpse"

// Targets returns all that a trigger's At can name.
func Targets() []Target { return targets }

func targetNamed(id string) *Target {
	if i := slices.IndexFunc(targets, func(t Target) bool { return t.ID == id }); i >= 0 {
		return &targets[i]
	}
	return nil
}

func (t *Target) names(foe string) string { return strings.Replace(t.Phrase, "%s", foe, 1) }

// tile is where the other party is, or else where the moment came.
func (o Occasion) tile() grid.Point {
	if o.Other != nil {
		return o.Other.At
	}
	return o.To
}

// fighters returns the tiles of the foes in sight that are after the hero, so that no boon starts a fight.
func fighters(o Occasion, who string, but *state.Actor) (tiles []grid.Point) {
	for _, m := range o.R.Here.Monsters {
		if m != but && m.Mind > view.Unaware && isFoe(o, m) && (who == "" || is(o, m, who)) {
			tiles = append(tiles, m.At)
		}
	}
	return tiles
}

func allies(o Occasion) (tiles []grid.Point) {
	for _, m := range o.R.Here.Monsters {
		if onSide(o, m, view.Ally) {
			tiles = append(tiles, m.At)
		}
	}
	return tiles
}

func corpses(o Occasion) (tiles []grid.Point) {
	for _, c := range o.R.Here.Corpses {
		if c.At.Dist(o.Holder.At) <= corpseReach && o.R.Visible(c.At) {
			tiles = append(tiles, c.At)
		}
	}
	return tiles
}

func beyond(o Occasion, _ *item.Trigger) (tiles []grid.Point) {
	p, d := o.tile(), o.Holder.At.Toward(o.tile())
	for range lineReach {
		if p = p.Step(d); o.R.Solid(p) {
			break
		}
		if isFoe(o, o.R.ActorAt(p)) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

func nearest(to grid.Point, tiles []grid.Point) []grid.Point {
	if len(tiles) == 0 {
		return nil
	}
	return []grid.Point{slices.MinFunc(tiles, func(p, q grid.Point) int { return p.Dist2(to) - q.Dist2(to) })}
}
