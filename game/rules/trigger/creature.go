package trigger

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// hero is the word by which a condition names the player's actor.
const hero = "hero"

// A plight is how a creature stands just now. A condition names it as it would a status.
type plight struct {
	ID    string
	Foe   string // a foe that is so, with no article
	Is    string // completes "you are"
	Holds func(o Occasion, a *state.Actor) bool
}

var plights = []plight{
	{"mighty", "boss", "a boss", func(_ Occasion, a *state.Actor) bool { return a.IsMighty() }},
	{"unaware", "unaware foe", "unaware", func(o Occasion, a *state.Actor) bool { return act.Unaware(o.R.Board, a) }},
	{"aiming", "foe that has aimed", "aiming", func(_ Occasion, a *state.Actor) bool { return a.Windup != nil }},
	{"unhurt", "unhurt foe", "unhurt", func(o Occasion, a *state.Actor) bool {
		return a.Health == a.Full || o.Kind == fact.Hit && o.Actor == a && a.Health+o.Amount == a.Full
	}},
	{"bloodied", "foe below half health", "below half health", func(_ Occasion, a *state.Actor) bool { return 2*a.Health < a.Full }},
	{"cornered", "foe with its back to something", "backed against something", func(o Occasion, a *state.Actor) bool {
		behind := a.At.Step(o.Holder.At.Toward(a.At))
		return a != o.Holder && (o.R.Solid(behind) || isFoe(o, o.R.ActorAt(behind)))
	}},
	{"flanked", "foe beside your ally", "beside an ally", func(o Occasion, a *state.Actor) bool { return beside(o, a, view.Ally) > 0 }},
	{"lone", "foe with no other beside it", "beside no foe", func(o Occasion, a *state.Actor) bool { return beside(o, a, view.Foe) == 0 }},
	{"surrounded", "foe beside two others", "beside two foes", func(o Occasion, a *state.Actor) bool { return beside(o, a, view.Foe) > 1 }},
}

// Plights returns the words, besides ids and ranks, by which a condition can name a creature.
func Plights() (ids []string) {
	for _, p := range plights {
		ids = append(ids, p.ID)
	}
	return ids
}

func plightNamed(word string) *plight {
	for i := range plights {
		if plights[i].ID == word {
			return &plights[i]
		}
	}
	return nil
}

// is reports whether a word is the actor's status, trait, family, species, rank or plight.
func is(o Occasion, a *state.Actor, word string) bool {
	if p := plightNamed(word); p != nil {
		return p.Holds(o, a)
	}
	return a.Has(word) || a.Breed.Has(word) || string(a.Rank) == word || word == hero && a.IsHero()
}

func checkCreature(a content.Audit, word string) {
	ranks := []string{hero, string(species.Boss), string(species.Warden), string(species.Tyrant)}
	content.OneOf(a, "status, trait, species, rank or plight", word, slices.Concat(a.Statuses.IDs, a.Traits.IDs, a.Species.IDs, ranks, Plights())...)
}

// foeThatIs names a foe by such a word, or by none, with no article: "burning foe".
func foeThatIs(c *content.Content, word string) string {
	switch p, s := plightNamed(word), c.Statuses.Get(word); {
	case word == "":
		return "foe"
	case p != nil:
		return p.Foe
	case s != nil && s.Stacks > 0:
		return "foe with " + english.Spaced(word)
	}
	return english.Spaced(word) + " foe"
}

// youAre says that such a word is true of the holder.
func youAre(c *content.Content, word string) string {
	if p := plightNamed(word); p != nil {
		return "you are " + p.Is
	}
	if s := c.Statuses.Get(word); s != nil && s.Stacks > 0 {
		return "you have " + english.Spaced(word)
	}
	return "you are " + english.Spaced(word)
}

// onSide reports whether an actor is a creature of one side that the hero sees. So a preview and the turn agree.
func onSide(o Occasion, a *state.Actor, side view.Side) bool {
	return a != nil && !a.IsHero() && a.Alive() && a.FightsFor() == side && !a.Breed.Fixture && !o.R.Warded(a) && o.R.InSight(a)
}

func isFoe(o Occasion, a *state.Actor) bool { return onSide(o, a, view.Foe) }

// beside counts the creatures of one side that are next to an actor.
func beside(o Occasion, a *state.Actor, side view.Side) (n int) {
	for d := range grid.Dirs {
		if onSide(o, o.R.ActorAt(a.At.Step(d)), side) {
			n++
		}
	}
	return n
}
