package effect

import (
	"cmp"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// usualTurns is how long a status lasts if its effect does not say.
const usualTurns = 4

var _ = define(Definition{
	ID: "heal", Check: amount(1, 100),
	Needed: func(b *board.Board, e item.Effect, at grid.Point) bool {
		a := b.ActorAt(at)
		return e.Radius > 0 || a != nil && a.Health < a.Full
	},
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) { act.Heal(r, a, j.Amount) }),
	Describe: func(w Wording, e item.Effect) string {
		if w.Hero {
			return "heals its target " + english.Number(e.Amount) + "%"
		}
		return "heals " + english.Number(e.Amount) + "% of full health"
	},
	Worth: func(_ *content.Content, e item.Effect) Worth { return Worth{Healing: e.Amount, AtOnce: true} },
}, Definition{
	ID: "bleed", Check: amount(1, 100), Harmful: always,
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		if points := min(max(1, min(a.Full, r.You.Full)*j.Amount/100), a.Health-1); points > 0 {
			act.Wound(r, a, points, "", j.Cause)
		}
	}),
	Describe: func(w Wording, e item.Effect) string {
		if w.Hero {
			return "costs its target " + english.Number(e.Amount) + "% health"
		}
		return "costs " + english.Number(e.Amount) + "% of full health"
	},
	Worth: func(_ *content.Content, e item.Effect) Worth { return Worth{Cost: e.Amount} },
}, Definition{
	ID:      "inflict",
	Check:   ofStatus,
	Harmful: func(c *content.Content, e item.Effect) bool { return c.Statuses.Get(e.Of).Bad() },
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		act.Inflict(r, a, j.Of, turnsOf(r.Content, j.Effect), j.Cause)
	}),
	Describe: func(w Wording, e item.Effect) string {
		if w.Content.Statuses.Get(e.Of).Stacks > 0 {
			return "gives its target " + english.Number(turnsOf(w.Content, e)) + " " + english.Spaced(e.Of)
		}
		return leaves + english.Spaced(e.Of) + " for " + english.Count(cmp.Or(e.Turns, usualTurns), "turn")
	},
	Worth: func(c *content.Content, e item.Effect) Worth {
		return WorthOfStatus(c, e.Of, turnsOf(c, e))
	},
}, Definition{
	ID: "cure", Check: takesNothing, Describe: says("ends every bad status"), Worth: worth(Worth{}),
	Apply: toEach(func(r *resolve.Resolver, _ resolve.Job, a *state.Actor) { act.Cure(r, a) }),
}, Definition{
	ID: "polymorph", Check: takesNothing, Harmful: always, Describe: says("turns any monster but a boss into a toad"), Worth: worth(Worth{Hinders: 300}),
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		if !a.IsHero() && !a.IsMighty() && a.Side == view.Foe {
			a.Species, a.Modifier, a.Ready = board.Harmless, "", nil
			a.BreakOff()
			r.Bind(a)
			act.Fill(a)
			r.To(a, fact.Fact{Kind: fact.Changed, By: j.By, Of: fact.Transformed})
		}
	}),
}, Definition{
	ID: "summon", Worth: worth(Worth{Tonic: true}),
	Check: func(a content.Audit, e item.Effect) {
		amount(0, 8)(a, e)
		if e.Of != "" {
			content.Exists(a, "species", &a.Species, e.Of)
		}
	},
	Apply: func(r *resolve.Resolver, j resolve.Job) { act.Summon(r, j.Cause, j.At, j.Of, max(1, j.Amount)) },
	Describe: func(w Wording, e item.Effect) string {
		if s := w.Content.Species.Get(e.Of); s != nil && e.Amount <= 1 {
			return "summons " + english.A(s.Name)
		}
		return "summons " + english.Count(max(1, e.Amount), "creature")
	},
})

// turnsOf returns for how many turns an effect gives its status or, of one that stacks, how many it adds.
func turnsOf(c *content.Content, e item.Effect) int {
	if c.Statuses.Get(e.Of).Stacks > 0 {
		return max(1, e.Amount)
	}
	return cmp.Or(e.Turns, usualTurns)
}

// WorthOfStatus values a status by its parts, so that one from a pack is valued too.
func WorthOfStatus(c *content.Content, id string, turns int) (w Worth) {
	s := c.Statuses.Get(id)
	if s.Bad() {
		return Worth{Hinders: 50 * min(turns, 3)}
	}
	for _, each := range s.Each {
		if c.Statuses.Get(each.Of) == nil { // A status may keep another up, or itself.
			w.Healing += turns * WorthOf(c, each).Healing
		}
	}
	w.Tonic = s.Deals > 100 || cmp.Or(s.Takes, 100) < 100 || cmp.Or(s.Time, 100) < 100
	return w
}
