package trigger

import (
	"slices"

	"lawfall/game/rules/command"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Condition is all that there is to know of one thing that a trigger's If can ask.
type Condition struct {
	ID       string
	Check    func(a content.Audit, c item.Condition)
	Holds    func(o Occasion, c item.Condition) bool
	Describe func(all *content.Content, c item.Condition) string
	Adverb   bool // its words need no "while" before them
	Odds     int  // about how often it holds, in percent
}

// Occasion is a fact as a trigger's holder meets it.
type Occasion struct {
	*fact.Fact
	R             *resolve.Resolver
	Holder, Other *state.Actor // the other party may be nil
}

// noFact is the fact of an occasion that no fact has brought about. It is never changed.
var noFact = new(fact.Fact)

var conditions = []Condition{{
	ID: "other", Check: ofCreature, Odds: 30,
	Holds: func(o Occasion, c item.Condition) bool { return o.Other != nil && is(o, o.Other, c.Of) },
	Describe: func(all *content.Content, c item.Condition) string {
		if c.Of == hero {
			return "the other is the hero"
		}
		return "the other is " + english.A(foeThatIs(all, c.Of))
	},
}, {
	ID: "self", Check: ofCreature, Odds: 20,
	Holds:    func(o Occasion, c item.Condition) bool { return is(o, o.Holder, c.Of) },
	Describe: func(all *content.Content, c item.Condition) string { return youAre(all, c.Of) },
}, {
	ID: "of", Odds: 30,
	Check: func(a content.Audit, c item.Condition) {
		content.OneOf(a, "element, status or item", c.Of, slices.Concat(a.Traits.IDs, a.Statuses.IDs, a.Items.IDs)...)
	},
	Holds: func(o Occasion, c item.Condition) bool {
		return o.Of == c.Of || o.Item.ID == c.Of || o.Source.ID == c.Of
	},
	Describe: func(_ *content.Content, c item.Condition) string { return "it is " + english.Spaced(c.Of) },
}, {
	ID: "below", Check: amount(1, 100), Odds: 25, Adverb: true,
	Holds: func(o Occasion, c item.Condition) bool { return 100*o.Holder.Health < c.Amount*o.Holder.Full },
	Describe: func(_ *content.Content, c item.Condition) string {
		return "when below " + english.Number(c.Amount) + "% health"
	},
}, {
	ID: "at-least", Check: amount(1, 1000), Odds: 40,
	Holds: func(o Occasion, c item.Condition) bool { return o.Amount >= c.Amount },
	Describe: func(_ *content.Content, c item.Condition) string {
		return "it is for at least " + english.Number(c.Amount)
	},
}, {
	ID: "within", Check: amount(1, 20), Odds: 60,
	Holds: func(o Occasion, c item.Condition) bool {
		return o.Other != nil && o.Other.At.Within(o.Holder.At, c.Amount)
	},
	Describe: func(_ *content.Content, c item.Condition) string {
		return "the other is within " + english.Count(c.Amount, "tile")
	},
}, {
	ID: "near", Odds: 20, Holds: near,
	Check: func(a content.Audit, c item.Condition) {
		checkCreature(a, c.Of)
		amount(1, 30)(a, c)
	},
	Describe: func(_ *content.Content, c item.Condition) string {
		return "another that is " + english.Spaced(c.Of) + " is within " + english.Count(c.Amount, "tile")
	},
}, {
	ID: "in-line", Check: func(content.Audit, item.Condition) {}, Odds: 50,
	Holds: func(o Occasion, _ item.Condition) bool {
		return o.Other != nil && (o.Other.At.X == o.Holder.At.X || o.Other.At.Y == o.Holder.At.Y)
	},
	Describe: func(*content.Content, item.Condition) string { return "the other is in your row or column" },
}, {
	ID: "other-on", Check: checkTerrain, Odds: 15,
	Holds: func(o Occasion, c item.Condition) bool {
		return o.Other != nil && o.R.Cell(o.Other.At).Kind.String() == c.Of
	},
	Describe: func(_ *content.Content, c item.Condition) string {
		return "the other stands on " + english.Spaced(c.Of)
	},
}, {
	ID: "on", Check: checkTerrain, Odds: 15,
	Holds:    func(o Occasion, c item.Condition) bool { return o.R.Cell(o.Holder.At).Kind.String() == c.Of },
	Describe: func(_ *content.Content, c item.Condition) string { return "you stand on " + english.Spaced(c.Of) },
}, {
	ID: "by-fire", Check: func(content.Audit, item.Condition) {}, Odds: 10, Adverb: true, Holds: byFire,
	Describe: func(*content.Content, item.Condition) string { return "beside a fire" },
}, {
	ID: "after", Odds: 35, Adverb: true,
	Check: func(a content.Audit, c item.Condition) { content.OneOf(a, "action", c.Of, "step", "wait") },
	Holds: func(o Occasion, c item.Condition) bool {
		return c.Of == "step" && o.R.Hero.Last == command.Move || c.Of == "wait" && o.R.Hero.Last == command.Wait
	},
	Describe: func(_ *content.Content, c item.Condition) string { return "just after a " + c.Of },
}, {
	ID: "fighting", Check: func(content.Audit, item.Condition) {}, Odds: 80, Adverb: true,
	Holds:    func(o Occasion, _ item.Condition) bool { return !o.R.Quiet() },
	Describe: func(*content.Content, item.Condition) string { return "in a fight" },
}, {
	ID: "stacks", Odds: 30, Adverb: true,
	Check: func(a content.Audit, c item.Condition) {
		content.OneOf(a, "status", c.Of, a.Statuses.IDs...)
		amount(1, 100)(a, c)
	},
	Holds: func(o Occasion, c item.Condition) bool { return count(o, c.Of, o.Other) >= c.Amount },
	Describe: func(_ *content.Content, c item.Condition) string {
		return "at " + english.Number(c.Amount) + " " + english.Spaced(c.Of) + " or more"
	},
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

func ofCreature(a content.Audit, c item.Condition) { checkCreature(a, c.Of) }

// odds is about how often all of some conditions hold, in percent.
func odds(list []item.Condition) int {
	all := 100
	for _, c := range list {
		one := conditionOf(c).Odds
		if c.Not {
			one = 100 - one
		}
		all = all * one / 100
	}
	return all
}

func checkTerrain(a content.Audit, c item.Condition) {
	content.OneOf(a, "terrain", c.Of, content.Spellings(tile.Kinds)...)
}

// near counts only those whom the hero knows of, so that a preview and the turn agree.
func near(o Occasion, c item.Condition) bool {
	return slices.ContainsFunc(o.R.Here.Monsters, func(m *state.Actor) bool {
		known := o.R.InFight(m) || !o.R.Here.Arena.Shut && o.R.InSight(m)
		return known && m != o.Holder && m.Alive() && m.At.Dist(o.Holder.At) <= c.Amount && is(o, m, c.Of)
	})
}

// byFire looks for flames, or a prop with the light of embers, among the tiles that the hero sees.
func byFire(o Occasion, _ item.Condition) bool {
	for p := range grid.Around(o.Holder.At, 1).Points() {
		if o.R.Visible(p) && (o.R.GasAt(p) == item.Flames || o.R.Prop(p).Light == "ember") {
			return true
		}
	}
	return false
}

func amount(least, most int) func(content.Audit, item.Condition) {
	return func(a content.Audit, c item.Condition) { a.Between(c.Is+" amount", c.Amount, least, most) }
}
