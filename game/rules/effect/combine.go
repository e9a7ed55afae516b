package effect

import (
	"cmp"
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// These are what the hero's builds are made of.
var _ = define(Definition{
	ID: "strike", Harmful: always, Worth: worthDamage,
	Check: func(a content.Audit, e item.Effect) { a.Between("strike's blow", e.Blow, 1, 1000) },
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		if j.User.IsHero() && a != j.User {
			act.Swing(r, j.Cause, a.At)
			act.Hit(r, a, act.Against(r.Board, a, r.Outfit.Blow())*j.Blow/100, j.Cause)
		}
	}),
	Describe: func(w Wording, e item.Effect) string { return "hits its target for " + share(e.Blow) + w.Per },
}, Definition{
	ID: "end", Check: ofStatus, Worth: worth(Worth{}),
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		act.EndStatuses(r, a, func(s *item.Status) bool { return s.ID == j.Of })
	}),
	Describe: func(w Wording, e item.Effect) string {
		if w.Content.Statuses.Get(e.Of).Stacks > 0 {
			return "spends the " + english.Spaced(e.Of)
		}
		return "ends the " + english.Spaced(e.Of)
	},
}, Definition{
	ID: "spread", Harmful: always, Worth: worth(Worth{Hinders: 50}), Apply: toEach(spread),
	Check: func(a content.Audit, e item.Effect) {
		a.Between("spread's radius", e.Radius, 1, 12)
		if e.Of != "" {
			ofStatus(a, e)
		}
	},
	Describe: func(_ Wording, e item.Effect) string {
		return "spreads " + cmp.Or(english.Spaced(e.Of), "its bad statuses") + " to its target"
	},
}, Definition{
	ID: "refund", Check: takesNothing, Describe: says("refills a charge of a skill"), Worth: worth(Worth{}), Own: true,
	Needed: func(b *board.Board, _ item.Effect, _ grid.Point) bool {
		return slices.ContainsFunc(b.Hero.Slots[view.SkillSlot:], func(s item.Stack) bool { return s.Used > 0 })
	},
	Apply: func(r *resolve.Resolver, _ resolve.Job) {
		skills := r.Hero.Slots[view.SkillSlot:]
		most := slices.MaxFunc(skills, func(a, b item.Stack) int { return a.Used - b.Used })
		skills[slices.Index(skills, most)].Used = max(0, most.Used-1)
	},
}, Definition{
	ID: "lay", Worth: worth(Worth{Hinders: 50}), Ground: true,
	Check: func(a content.Audit, e item.Effect) {
		trap := a.Props.Get(e.Of)
		amount(0, 6)(a, e)
		a.Given("trap to lay that is marked as laid", trap != nil && trap.Laid && len(trap.Trap) > 0)
	},
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		for range max(1, j.Amount) {
			act.LayTrap(r, j.At, j.Of)
		}
	},
	Describe: func(w Wording, e item.Effect) string {
		if e.Amount > 1 {
			return "lays " + english.Count(e.Amount, w.Content.Props.Get(e.Of).Name)
		}
		return "lays " + english.A(w.Content.Props.Get(e.Of).Name)
	},
}, Definition{
	ID: "muster", Worth: worth(Worth{Tonic: true}), Own: true, Needed: hasRoom,
	Check: func(a content.Audit, e item.Effect) {
		ofSpecies(a, e)
		amount(1, 8)(a, e)
	},
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		if hasRoom(r.Board, j.Effect, j.At) {
			act.Summon(r, j.Cause, j.At, j.Of, 1)
		}
	},
	Describe: func(w Wording, e item.Effect) string {
		calls := "calls " + english.A(w.Content.Species.Get(e.Of).Name)
		if e.Amount == 1 {
			return calls + ", if you have none"
		}
		return calls + ", up to " + english.Number(e.Amount)
	},
})

func ofStatus(a content.Audit, e item.Effect) { content.OneOf(a, "status", e.Of, a.Statuses.IDs...) }

// hasRoom reports whether the place holds fewer allies of a muster's species than it allows.
func hasRoom(b *board.Board, e item.Effect, _ grid.Point) bool {
	room := e.Amount
	for _, m := range b.Here.Monsters {
		if m.Species == e.Of && m.Side == view.Ally && m.Alive() {
			room--
		}
	}
	return room > 0
}

// spread gives an actor the bad statuses of the one that the effect is about, who may be dead. None that takes away turns or sides is catching.
func spread(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
	if j.About == nil || j.About == a {
		return
	}
	for _, held := range j.About.Statuses {
		s := r.Content.Statuses.Get(held.ID)
		if s.ID == j.Of || j.Of == "" && s.Bad() && s.Qualities()&(item.Helpless|item.Turncoat) == 0 && s.ID != item.Vulnerable {
			turns := held.Turns
			if s.Stacks == 0 {
				turns = max(turns, leastSpread)
			}
			act.Inflict(r, a, s.ID, turns, j.Cause)
		}
	}
}

// leastSpread is the fewest turns for which a status is caught.
const leastSpread = 2
