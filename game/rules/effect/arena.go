package effect

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// These are what the rules of arenas are made of.
var _ = define(Definition{
	ID: "crush", Check: amount(1, 100), Harmful: always,
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		if j.By == a { // A master's weakness is the hero's doing.
			j.By = r.You
		}
		act.Wound(r, a, (a.Full*j.Amount+99)/100, "", resolve.Cause{By: j.By, Source: state.Source{Kind: state.FromGround, ID: r.Cell(a.At).Kind.String()}})
	}),
	Describe: func(_ Wording, e item.Effect) string {
		return "takes " + english.Number(e.Amount) + "% of full health, past every defence"
	},
	Worth: func(_ *content.Content, e item.Effect) Worth { return Worth{Cost: e.Amount} },
}, Definition{
	ID: "restore", Check: ofSpecies, Worth: worth(Worth{Messy: true}), Apply: restore,
	Describe: func(w Wording, e item.Effect) string {
		return "puts back each " + w.Content.Species.Get(e.Of).Name + " of the arena"
	},
}, Definition{
	ID: "flit", Check: ofSpecies, Worth: worth(Worth{}), Apply: toEach(flit),
	Describe: func(w Wording, e item.Effect) string {
		return "swaps its target with the nearest " + w.Content.Species.Get(e.Of).Name
	},
}, Definition{
	ID: "mirror", Check: takesNothing, Describe: says("makes its target step the opposite way to your last step"), Worth: worth(Worth{}),
	Apply: toEach(func(r *resolve.Resolver, _ resolve.Job, a *state.Actor) {
		if to := a.At.Step(r.Hero.Heading.Turn(4)); r.Free(to) && !a.Is(item.Helpless|item.Rooted) {
			act.Step(r, a, to, nil)
		}
	}),
}, Definition{
	ID: "recoil", Check: takesNothing, Harmful: always, Describe: says("drives its target a tile away from you"), Worth: worth(Worth{}),
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		if !a.IsHero() {
			act.Push(r, a, r.You.At.Toward(a.At), 1, act.ByHero(r, j.Source))
		}
	}),
})

func ofSpecies(a content.Audit, e item.Effect) {
	a.Given("species to "+string(e.Do), e.Of != "")
	content.Exists(a, "species", &a.Species, e.Of)
}

// restore brings a species to each empty tile on which the arena's drawing has it.
func restore(r *resolve.Resolver, j resolve.Job) {
	m, arena := r.Here.Master(), r.DrawnArena()
	if m == nil || arena == nil {
		return
	}
	for p, glyph := range arena.Glyphs(r.Here.Arena.Inside().Min) {
		if r.Content.PlotOf(arena, glyph).Species == j.Of && r.Free(p) {
			if back := act.Bring(r, species.Spawn{Species: j.Of, At: p, Ecology: m.Ecology}, m.Strength, m.Side, m); back != nil {
				back.Risen, back.Bound = true, true
			}
		}
	}
}

func flit(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
	var nearest *state.Actor
	for _, m := range r.Here.Monsters {
		if m != a && m.Alive() && m.Species == j.Of && (nearest == nil || m.At.Dist2(a.At) < nearest.At.Dist2(a.At)) {
			nearest = m
		}
	}
	if nearest != nil {
		from, to := a.At, nearest.At
		r.Lift(nearest)
		a.BreakOff()
		act.Blink(r, a, to, nil)
		act.Blink(r, nearest, from, nil)
	}
}
