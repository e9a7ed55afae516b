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
	"lawfall/gen/item"
)

// usualTurns is how long a status lasts if its effect does not say.
const usualTurns = 4

var _ = define(Definition{
	ID: "heal", Check: amount(1, 100),
	Apply:    toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) { act.Heal(r, a, j.Amount) }),
	Describe: func(_ Wording, e item.Effect) string { return "heals " + english.Number(e.Amount) + "% of full health" },
	Worth:    func(_ *content.Content, e item.Effect) Worth { return Worth{Healing: e.Amount, AtOnce: true} },
}, Definition{
	ID: "bleed", Check: amount(1, 100), Harmful: always,
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		if points := min(min(a.Full, r.You.Full)*j.Amount/100, a.Health-1); points > 0 {
			act.Wound(r, a, points, "", j.Cause)
		}
	}),
	Describe: func(_ Wording, e item.Effect) string { return "costs " + english.Number(e.Amount) + "% of full health" },
	Worth:    func(_ *content.Content, e item.Effect) Worth { return Worth{Cost: e.Amount} },
}, Definition{
	ID:      "inflict",
	Check:   func(a content.Audit, e item.Effect) { content.OneOf(a, "status", e.Of, a.Statuses.IDs...) },
	Harmful: func(c *content.Content, e item.Effect) bool { return c.Statuses.Get(e.Of).Bad() },
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		act.Inflict(r, a, j.Of, cmp.Or(j.Turns, usualTurns), j.Cause)
	}),
	Describe: func(_ Wording, e item.Effect) string {
		return leaves + english.Spaced(e.Of) + " for " + english.Count(cmp.Or(e.Turns, usualTurns), "turn")
	},
	Worth: func(c *content.Content, e item.Effect) Worth {
		return WorthOfStatus(c, e.Of, cmp.Or(e.Turns, usualTurns))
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
