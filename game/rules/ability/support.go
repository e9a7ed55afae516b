package ability

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/species"
)

// These actions help the monster or its side.
var _ = define(Definition{
	ID: species.Summon, Defaults: Numbers{7, 10, 2}, Describe: says("calls for help"), Menace: 40, Tells: "calls for help",
	Check: func(a content.Audit, b species.Behaviour) {
		if b.Of != "" {
			content.Exists(a, "species", &a.Species, b.Of)
		}
	},
	Can: func(u Use) bool { return inRange(u) && u.M.Calls < act.MaxCalls },
	Do: func(u Use) {
		u.M.Calls++
		act.Summon(u.R, u.cause(), u.M.At, u.Of, u.Amount)
	},
}, Definition{
	ID: "raise", Defaults: Numbers{5, 8, 0}, Check: ofElement, Describe: says("raises the dead"), Menace: 40, Tells: "raises the dead",
	Can: func(u Use) bool { return u.M.Calls < act.MaxCalls && corpseNear(u) >= 0 },
	Do: func(u Use) {
		u.M.Calls++
		act.Raise(u.R, corpseNear(u), u.M.FightsFor(), u.M)
	},
}, Definition{
	ID: "heal", Defaults: Numbers{5, 4, 30}, Check: ofElement, Describe: says("heals its allies"), Menace: 40, Tells: "closes a wound",
	Can: func(u Use) bool { return u.M.Calls < act.MaxCalls && patient(u) != nil },
	Do: func(u Use) {
		u.M.Calls++
		hurt := patient(u)
		act.Mend(u.R, hurt, max(1, min(act.OrdinaryHealth(hurt), 2*act.OrdinaryHealth(u.M))*u.Amount/100))
	},
}, Definition{
	ID: "rally", Defaults: Numbers{5, 10, 0}, Check: needsEffects, Describe: says("rallies its allies"), Menace: 30, Tells: "rallies its allies",
	Can: func(u Use) bool { return len(fellows(u)) > 1 },
	Do: func(u Use) {
		for _, fellow := range fellows(u) {
			u.cast(fellow.At)
		}
	},
}, Definition{
	ID: "howl", Defaults: Numbers{14, 40, 0}, Check: ofElement, Describe: says("wakes its kin from afar"), Menace: 10, Tells: "raises the alarm",
	Can: func(u Use) bool { return u.Target.IsHero() },
	Do: func(u Use) {
		for _, kin := range u.R.Here.Monsters {
			if kin.Side == view.Foe && kin.Rank == "" && !kin.Hidden && kin.Mind <= view.Unaware &&
				kin.Breed.Family == u.M.Breed.Family && kin.At.Within(u.M.At, u.Range) {
				act.Alert(u.R, kin)
			}
		}
	},
}, Definition{
	ID: "brace", Defaults: Numbers{5, 10, 0}, Check: needsEffects, Describe: says("braces itself"), Menace: -5,
	Can: inRange, Do: func(u Use) { u.cast(u.M.At) },
})

// fellows lists the monster and those on its side that it sees within the ability's range.
func fellows(u Use) (list []*state.Actor) {
	r, m := u.R, u.M
	for _, other := range r.Here.Monsters {
		if other.Alive() && other.FightsFor() == m.FightsFor() && other.At.Within(m.At, u.Range) && !r.Hostile(m, other) && !r.Warded(other) && r.Sees(m, other) {
			list = append(list, other)
		}
	}
	return list
}

func patient(u Use) *state.Actor {
	near := fellows(u)
	if u.M.FightsFor() == view.Ally && u.M.At.Within(u.R.You.At, u.Range) {
		near = append(near, u.R.You)
	}
	if i := slices.IndexFunc(near, func(a *state.Actor) bool { return 3*a.Health < 2*a.Full }); i >= 0 {
		return near[i]
	}
	return nil
}

func corpseNear(u Use) int {
	return slices.IndexFunc(u.R.Here.Corpses, func(c state.Corpse) bool {
		return c.At.Within(u.M.At, u.Range) && u.R.Free(c.At) && (!u.M.IsHero() || u.R.Visible(c.At))
	})
}
