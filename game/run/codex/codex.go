// Package codex is what a player has met and done over all of their runs. It unlocks nothing.
package codex

import (
	"slices"

	"lawfall/game"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/item"
)

// Codex holds ids, in the order in which they came. Two are merged by joining their lists.
type Codex struct {
	Bosses []string // that have been seen
	Boons  []string // that have been offered or held, pairs among them
	Feats  []string
}

// Met returns the bosses and the boons that a game has shown so far, and has on offer now.
func Met(g *game.Game) (met Codex) {
	for _, id := range g.Hero.Met {
		if s := g.Content.Species.Get(id); s != nil && s.Rank.IsBoss() {
			met.Bosses = append(met.Bosses, id)
		}
	}
	note := func(stack item.Stack) {
		if it := g.Content.Items.Get(stack.ID); it != nil && it.Kind == item.Boon {
			met.Boons = append(met.Boons, it.ID)
		}
	}
	for _, gift := range g.Hero.Gifts {
		note(gift)
	}
	if g.Offer != nil {
		for _, option := range g.Offer.Options {
			note(option.Item)
		}
	}
	return met
}

// Beyond returns what a codex holds and another does not.
func (c Codex) Beyond(other Codex) Codex {
	beyond := func(ids, known []string) (more []string) {
		for _, id := range ids {
			if !slices.Contains(known, id) && !slices.Contains(more, id) {
				more = append(more, id)
			}
		}
		return more
	}
	return Codex{beyond(c.Bosses, other.Bosses), beyond(c.Boons, other.Boons), beyond(c.Feats, other.Feats)}
}

// Add takes in what is new in another.
func (c *Codex) Add(other Codex) {
	more := other.Beyond(*c)
	*c = Codex{slices.Concat(c.Bosses, more.Bosses), slices.Concat(c.Boons, more.Boons), slices.Concat(c.Feats, more.Feats)}
}

// Empty reports whether it holds nothing.
func (c Codex) Empty() bool { return len(c.Bosses)+len(c.Boons)+len(c.Feats) == 0 }

// Counts reports whether a run can earn a feat or a decree: it had no help, and neither a pack nor tailoring changed the game.
func Counts(r *replay.Result) bool {
	return r.Assists == 0 && r.Ranked() && r.Settings.Pack == "" && !r.Settings.Tune.Tailored()
}

// decreeWon returns the decree that a run won, which is 0 for a plain win, or else -1. Decrees stack above normal, so easy wins none.
func decreeWon(r *replay.Result) int {
	if r.Outcome != view.Won || !Counts(r) || r.Settings.Difficulty == world.Easy {
		return -1
	}
	return r.Settings.Tune.Decree
}

// HighestDecree returns the highest that a history has won with a calling: 0 for a plain win, and -1 for none.
func HighestDecree(h race.History, calling string) int {
	highest := -1
	for _, e := range h {
		if race.Calling(e.Settings) == calling {
			highest = max(highest, decreeWon(&e.Result))
		}
	}
	return highest
}
