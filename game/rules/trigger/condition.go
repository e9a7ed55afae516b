package trigger

import (
	"slices"

	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// Condition is all that there is to know of one thing that a trigger's If can ask.
type Condition struct {
	ID       string
	Check    func(a content.Audit, c item.Condition)
	Holds    func(o Occasion, c item.Condition) bool
	Describe func(c item.Condition) string
	Odds     int // about how often it holds, in percent
}

// Occasion is a fact as a trigger's holder meets it.
type Occasion struct {
	*fact.Fact
	R             *resolve.Resolver
	Holder, Other *state.Actor // the other party may be nil
}

// hero is the word by which a condition names the player's actor.
const hero = "hero"

var conditions = []Condition{{
	ID: "other", Check: checkCreature, Odds: 30,
	Holds:    func(o Occasion, c item.Condition) bool { return o.Other != nil && is(o.Other, c.Of) },
	Describe: func(c item.Condition) string { return "the other is " + english.Spaced(c.Of) },
}, {
	ID: "self", Check: checkCreature, Odds: 20,
	Holds:    func(o Occasion, c item.Condition) bool { return is(o.Holder, c.Of) },
	Describe: func(c item.Condition) string { return "you are " + english.Spaced(c.Of) },
}, {
	ID: "of", Odds: 30,
	Check: func(a content.Audit, c item.Condition) {
		content.OneOf(a, "element, status or item", c.Of, slices.Concat(a.Traits.IDs, a.Statuses.IDs, a.Items.IDs)...)
	},
	Holds: func(o Occasion, c item.Condition) bool {
		return o.Of == c.Of || o.Item.ID == c.Of || o.Source.ID == c.Of
	},
	Describe: func(c item.Condition) string { return "it is " + english.Spaced(c.Of) },
}, {
	ID: "below", Check: amount(1, 100), Odds: 25,
	Holds:    func(o Occasion, c item.Condition) bool { return 100*o.Holder.Health < c.Amount*o.Holder.Full },
	Describe: func(c item.Condition) string { return "you are below " + english.Number(c.Amount) + "% health" },
}, {
	ID: "at-least", Check: amount(1, 1000), Odds: 40,
	Holds:    func(o Occasion, c item.Condition) bool { return o.Amount >= c.Amount },
	Describe: func(c item.Condition) string { return "it is for at least " + english.Number(c.Amount) },
}, {
	ID: "within", Check: amount(1, 20), Odds: 60,
	Holds: func(o Occasion, c item.Condition) bool {
		return o.Other != nil && o.Other.At.Within(o.Holder.At, c.Amount)
	},
	Describe: func(c item.Condition) string { return "the other is within " + english.Count(c.Amount, "tile") },
}, {
	ID: "near", Odds: 20, Holds: near,
	Check: func(a content.Audit, c item.Condition) {
		checkCreature(a, c)
		amount(1, 30)(a, c)
	},
	Describe: func(c item.Condition) string {
		return "another that is " + english.Spaced(c.Of) + " is within " + english.Count(c.Amount, "tile")
	},
}, {
	ID: "in-line", Check: func(content.Audit, item.Condition) {}, Odds: 50,
	Holds: func(o Occasion, _ item.Condition) bool {
		return o.Other != nil && (o.Other.At.X == o.Holder.At.X || o.Other.At.Y == o.Holder.At.Y)
	},
	Describe: func(item.Condition) string { return "the other is in your row or column" },
}, {
	ID: "other-on", Check: checkTerrain, Odds: 15,
	Holds: func(o Occasion, c item.Condition) bool {
		return o.Other != nil && o.R.Cell(o.Other.At).Kind.String() == c.Of
	},
	Describe: func(c item.Condition) string { return "the other stands on " + english.Spaced(c.Of) },
}, {
	ID: "on", Check: checkTerrain, Odds: 15,
	Holds:    func(o Occasion, c item.Condition) bool { return o.R.Cell(o.Holder.At).Kind.String() == c.Of },
	Describe: func(c item.Condition) string { return "you stand on " + english.Spaced(c.Of) },
}}

// Conditions returns all that a trigger's If can ask.
func Conditions() []Condition { return conditions }

func conditionOf(c item.Condition) *Condition {
	if i := slices.IndexFunc(conditions, func(d Condition) bool { return d.ID == c.Is }); i >= 0 {
		return &conditions[i]
	}
	return nil
}

func holds(o Occasion, list []item.Condition) bool {
	return !slices.ContainsFunc(list, func(c item.Condition) bool { return conditionOf(c).Holds(o, c) == c.Not })
}

func checkConditions(a content.Audit, list []item.Condition) {
	var ids []string
	for _, c := range conditions {
		ids = append(ids, c.ID)
	}
	for _, c := range list {
		content.OneOf(a, "condition", c.Is, ids...)
		if d := conditionOf(c); d != nil {
			d.Check(a, c)
		}
	}
}

func checkTerrain(a content.Audit, c item.Condition) {
	content.OneOf(a, "terrain", c.Of, content.Spellings(tile.Kinds)...)
}

// near counts only those whom the hero knows of, so that a preview and the turn agree.
func near(o Occasion, c item.Condition) bool {
	return slices.ContainsFunc(o.R.Here.Monsters, func(m *state.Actor) bool {
		known := o.R.InFight(m) || !o.R.Here.Arena.Shut && o.R.InSight(m)
		return known && m != o.Holder && m.Alive() && m.At.Dist(o.Holder.At) <= c.Amount && is(m, c.Of)
	})
}

// is reports whether a word is the actor's status, trait, family, species or rank.
func is(a *state.Actor, word string) bool {
	return a.Has(word) || a.Breed.Has(word) || string(a.Rank) == word || word == hero && a.IsHero()
}

func checkCreature(a content.Audit, c item.Condition) {
	ranks := []string{hero, string(species.Boss), string(species.Warden), string(species.Tyrant)}
	content.OneOf(a, "status, trait, species or rank", c.Of, slices.Concat(a.Statuses.IDs, a.Traits.IDs, a.Species.IDs, ranks)...)
}

func amount(least, most int) func(content.Audit, item.Condition) {
	return func(a content.Audit, c item.Condition) { a.Between(c.Is+" amount", c.Amount, least, most) }
}
