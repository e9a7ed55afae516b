package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// heedRule answers an arena's rule by what the view shows of it: it gets off ground that has shifted,
// breaks the nearest lever, or makes for the footing that the rule favours. It takes no blow to do so.
func (b *Bot) heedRule() (game.Command, bool) {
	v, at := b.v, b.v.Hero.At
	if !slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Rank.HoldsArena() && !a.Warded }) {
		return game.Command{}, false
	}
	lever := slices.IndexFunc(v.Actors, func(a view.Actor) bool { return a.Lever })
	goal := func(p grid.Point) bool { return v.Map.At(p).Kind == v.Place.Footing && v.ActorAt(p) == nil }
	switch here := v.Map.At(at).Kind; {
	case !here.Safe():
		goal = func(p grid.Point) bool { return v.Safe(p) && v.ActorAt(p) == nil && !v.Threatened(p) }
	case lever >= 0:
		goal = func(p grid.Point) bool { return p == v.Actors[lever].At }
	case !v.Place.Footing.Safe() || here == v.Place.Footing:
		return game.Command{}, false
	}
	b.finder.Forget()
	cmd, ok := b.head("rule", goal)
	if !ok {
		return cmd, false
	}
	for _, turn := range [...]int{0, 1, -1} { // A step to one side of the way may dodge as well.
		d := cmd.Dir.Turn(turn)
		ends, struck := at.Step(d), v.Strikes(d)
		if struck != nil {
			ends = at
		}
		if (struck == nil && v.Safe(ends) || struck != nil && struck.Lever) && !v.Threatened(ends) && (turn == 0 || v.Threatened(at)) {
			return move(d), true
		}
	}
	return cmd, false
}
