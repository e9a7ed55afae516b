package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// heedRule answers an arena's rule by what the view shows of it: it breaks the nearest fixture that
// is a lever, and else makes for the footing that the rule favours.
func (b *Bot) heedRule() (game.Command, bool) {
	v := b.v
	var cmd game.Command
	var ok bool
	if i := slices.IndexFunc(v.Actors, func(a view.Actor) bool { return a.Lever }); i >= 0 {
		for d := range grid.Dirs {
			if a := v.Strikes(d); a != nil && a.Lever {
				return move(d), true
			}
		}
		b.finder.Forget()
		cmd, ok = b.headTo("lever", v.Actors[i].At)
	} else if footing := v.Place.Footing; footing.Safe() && v.Map.At(v.Hero.At).Kind != footing {
		b.finder.Forget()
		cmd, ok = b.head("footing", func(p grid.Point) bool { return v.Map.At(p).Kind == footing && v.ActorAt(p) == nil })
	}
	return cmd, ok && v.Preview(cmd).Loses <= v.Preview(game.Command{Verb: game.Wait}).Loses
}
