package ability

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

const (
	reviveTurns = 6
	thiefTurns  = 60 // for which a thief runs
	rageTurns   = 3
)

// These work by themselves.
var _ = define(Definition{
	ID: "touch", Check: needsEffects, Describe: says("its blow"), Menace: 15,
	Hears: hits,
	Answer: func(u Use, f *fact.Fact) {
		if u.M.Alive() && f.Actor.Alive() && u.Ready() {
			u.rest()
			u.cast(f.Actor.At)
		}
	},
}, Definition{
	ID: "reach", Check: ofElement, Describe: says("strikes from two tiles away"), Menace: 10,
	Shape: func(b *state.Breed, _ int) { b.Arm, b.Reach = 2, max(b.Reach, 2) },
}, Definition{
	ID: "steal", Check: ofElement, Describe: says("steals and runs"), Menace: 30,
	Hears: hits, Answer: steal,
}, Definition{
	ID: "split", Check: ofElement, Describe: says("splits when struck"), Menace: -10, Tells: "splits",
	Hears: func(m *state.Actor, f *fact.Fact) bool {
		return f.Kind == fact.Hurt && f.Actor == m && f.By != nil && f.Source.Kind <= state.FromGear
	},
	Answer: split,
}, Definition{
	ID: "burst", Check: needsEffects, Describe: says("its death"), Menace: -10,
	Hears: func(m *state.Actor, f *fact.Fact) bool {
		return f.Kind == fact.Slain && f.Actor == m && f.Of != fact.Vanishing
	},
	Answer: func(u Use, _ *fact.Fact) { u.cast(u.M.At) },
}, Definition{
	ID: "spines", Defaults: Numbers{Amount: 35}, Check: ofElement, Describe: says("hurts whoever strikes it"), Menace: -10,
	Hears: func(m *state.Actor, f *fact.Fact) bool {
		return f.Kind == fact.Hit && f.Actor == m && f.From.Dist(f.To) == 1
	},
	Answer: func(u Use, f *fact.Fact) {
		if u.M.Alive() {
			u.assail(f.By, u.Effects)
		}
	},
}, Definition{
	ID: "regenerate", Defaults: Numbers{Amount: 5}, Check: ofElement, Describe: says("heals unless burning or poisoned"), Menace: 10,
	Each: func(u Use) {
		if !u.M.Is(item.Festers) {
			act.Mend(u.R, u.M, max(1, act.OrdinaryHealth(u.M)*u.Amount/100))
		}
	},
}, Definition{
	ID: "shield", Defaults: Numbers{Every: 4}, Check: ofElement, Describe: says("blocks one hit in every {every}"), Menace: -10,
	Shape: func(b *state.Breed, i int) { b.Shield = i },
}, Definition{
	ID: "enrage", Check: ofElement, Describe: says("rages below half health"), Menace: 10,
	Each: rage, Answer: func(u Use, _ *fact.Fact) { rage(u) },
	Hears: func(m *state.Actor, f *fact.Fact) bool { return f.Kind == fact.Hurt && f.Actor == m },
}, Definition{
	ID: "revive", Check: ofElement, Describe: says("rises again unless burnt or trodden on"), Menace: -10,
	Shape: func(b *state.Breed, _ int) { b.RisesAfter = reviveTurns },
}, Definition{
	ID: "trail", Check: needsEffects, Describe: says("its trail"), Menace: 5,
	Hears: func(m *state.Actor, f *fact.Fact) bool {
		return (f.Kind == fact.Stepped || f.Kind == fact.Blinked) && f.Actor == m
	},
	Answer: func(u Use, f *fact.Fact) { u.cast(f.From) },
}, Definition{
	ID: "aura", Defaults: Numbers{2, 4, 0}, Check: needsEffects, Describe: says("its aura, within {range},"), Menace: 15,
	Each: func(u Use) {
		if !u.Ready() || u.M.Hidden {
			return
		}
		if foe := act.Quarry(u.R, u.M); foe != nil && foe.At.Within(u.M.At, u.Range) {
			u.rest()
			u.announce(foe)
			u.R.At(u.M.At, fact.Fact{Kind: fact.Blasted, By: u.M, Source: u.cause().Source, Amount: u.Range, Of: u.Of})
			u.cast(foe.At)
		}
	},
})

func rage(u Use) {
	if 2*u.M.Health < u.M.Full {
		act.Inflict(u.R, u.M, item.Enraged, rageTurns, u.cause())
	}
}

func hits(m *state.Actor, f *fact.Fact) bool { return f.Kind == fact.Hit && f.By == m }

// steal takes a third of the hero's gold, or else a potion, and runs. It never takes what a win needs.
func steal(u Use, f *fact.Fact) {
	r, thief := u.R, u.M
	loot := item.Stack{ID: content.Gold, Count: (r.Hero.Gold + 2) / 3}
	potion := slices.IndexFunc(r.Hero.Slots[:], func(s item.Stack) bool { return r.Content.Resolve(s).Kind == item.Potion })
	switch {
	case !f.Actor.IsHero() || !f.Actor.Alive() || !thief.Alive():
		return
	case loot.Count > 0:
		r.Hero.Gold -= loot.Count
	case potion >= 0:
		loot = act.Spend(&r.Hero, potion)
	default:
		return
	}
	thief.Stolen = append(thief.Stolen, loot)
	if !thief.IsArenaBoss() {
		thief.Mind, thief.Interest = view.Fleeing, thiefTurns
	}
	r.To(r.You, fact.Fact{Kind: fact.Robbed, By: thief, Item: loot})
}

func split(u Use, _ *fact.Fact) {
	m := u.M
	if m.Calls >= act.MaxCalls || m.Health < 2 || m.Side == view.Neutral {
		return
	}
	if half := act.Bring(u.R, species.Spawn{Species: m.Species, Modifier: m.Modifier, At: m.At, Ecology: m.Ecology}, m.Strength, m.Side, m); half != nil {
		m.Calls += 2
		half.Health = min(m.Health/2, half.Full)
		m.Health -= half.Health
		half.Calls, half.Risen = m.Calls, true
		u.announce(half)
	}
}
