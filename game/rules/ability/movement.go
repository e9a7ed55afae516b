package ability

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/rules/walk"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

const (
	packBonus = 20 // percent more damage for each ally beside the target
	cowardAt  = 35 // percent of health
	feastGain = 10 // tenths of a level, from eating a corpse
	// FleeTurns is for how long a monster that has lost heart runs.
	FleeTurns = 12
)

// These are ways of getting about.
var _ = define(Definition{
	ID: "keep-away", Defaults: Numbers{Range: 4}, Check: ofElement, Describe: says("keeps its distance"), Menace: -5,
	Shape:   func(b *state.Breed, _ int) { b.Shy = true },
	Before:  func(u Use) bool { return u.dist() < u.Range && u.M.Roll(3) == 0 && walk.Away(u.R, u.M, u.Target.At) },
	Instead: func(u Use) bool { return u.dist() <= u.Range && !u.M.IsArenaBoss() && u.M.Roll(3) > 0 },
}, Definition{
	ID: species.Pack, Check: ofElement, Describe: says("surrounds, and hits harder in a pack"), Menace: 10,
	Shape: func(b *state.Breed, _ int) { b.PackBonus = packBonus }, Before: flank,
}, Definition{
	ID: "erratic", Defaults: Numbers{Amount: 35}, Check: ofElement, Describe: says("moves erratically"), Menace: -20,
	Before: func(u Use) bool {
		strays := u.M.Roll(100) < u.Amount
		if strays {
			walk.Stagger(u.R, u.M)
		}
		return strays
	},
}, Definition{
	ID: "guard", Defaults: Numbers{Range: 4}, Check: ofElement, Describe: says("keeps to its post"), Menace: -5,
	Shape: func(b *state.Breed, _ int) { b.Homebound = true },
	Instead: func(u Use) bool {
		stays := !u.M.IsArenaBoss() && u.M.Health == u.M.Full && !u.Target.At.Within(u.M.Post, u.Range)
		if stays {
			walk.Toward(u.R, u.M, u.M.Post)
		}
		return stays
	},
}, Definition{
	ID: "still", Check: ofElement, Describe: says("never moves"), Menace: -10,
	Shape: func(b *state.Breed, _ int) { b.Still = true },
}, Definition{
	ID: species.Coward, Check: ofElement, Describe: says("flees when badly hurt"), Menace: -10, Tells: "turns to run",
	Each: func(u Use) {
		if m := u.M; m.Health*100 < m.Full*cowardAt && u.Ready() && !m.IsArenaBoss() && m.Side != view.Neutral {
			m.RestUntil(u.Index, u.R.Turn+10*FleeTurns)
			m.Mind, m.Interest = view.Fleeing, FleeTurns
			u.announce(nil)
		}
	},
}, Definition{
	ID: "hit-and-run", Check: ofElement, Describe: says("darts back after striking"), Menace: 5,
	Hears: func(m *state.Actor, f *fact.Fact) bool { return f.Kind == fact.Hit && f.By == m && f.Source.ID == "" },
	Answer: func(u Use, f *fact.Fact) {
		if u.M.Alive() && f.Actor.Alive() && u.M.Roll(2) == 0 && walk.Away(u.R, u.M, f.To) {
			u.M.Energy -= act.FullEnergy
		}
	},
}, Definition{
	ID: "lurk", Defaults: Numbers{Range: 2}, Check: ofElement, Describe: says("lies hidden until you are near"), Menace: 5,
	Shape: func(b *state.Breed, i int) { b.Lurks = b.Behaviours[i].Range },
}, Definition{
	ID: "mimic", Describe: says("passes for treasure"), Menace: 5,
	Check: func(a content.Audit, b species.Behaviour) {
		a.Given("item to mimic", b.Of != "")
		content.Exists(a, "item", &a.Items, b.Of)
	},
	Shape: func(b *state.Breed, i int) { b.Lurks, b.Disguise = max(b.Lurks, 1), b.Behaviours[i].Of },
}, Definition{
	ID: "fly", Check: ofElement, Describe: says("flies"), Menace: 5,
	Shape: func(b *state.Breed, _ int) { b.Flies = true },
}, Definition{
	ID: "swim", Check: ofElement, Describe: says("swims"), Menace: 5,
	Shape: func(b *state.Breed, _ int) { b.Swims = true },
}, Definition{
	ID: "ghost", Check: ofElement, Describe: says("passes through walls"), Menace: 10,
	Shape: func(b *state.Breed, _ int) { b.Ghost, b.Flies = true, true },
}, Definition{
	ID: species.Scavenge, Check: ofElement, Describe: says("eats corpses and grows"), Menace: 5, Tells: "feeds on the dead, and swells",
	Idle: scavenge,
})

// flank moves a pack hunter round its target to make room for one behind it.
func flank(u Use) bool {
	at := u.Target.At
	behind := u.R.ActorAt(u.M.At.Step(at.Toward(u.M.At)))
	if u.dist() > 1 || behind == nil || behind.FightsFor() != u.M.FightsFor() || behind.Mind != view.Hunting {
		return false
	}
	return walk.Best(u.R, u.M, func(p grid.Point) int { return p.Dist(at)<<12 - p.Dist2(behind.At) })
}

// scavenge heads for a corpse nearby, or eats it.
func scavenge(u Use) bool {
	here, m := u.R.Here, u.M
	i := slices.IndexFunc(here.Corpses, func(c state.Corpse) bool { return c.At.Within(m.At, act.AlertRange) })
	switch {
	case i < 0:
		return false
	case m.At.Dist(here.Corpses[i].At) > 1:
		return walk.Toward(u.R, m, here.Corpses[i].At)
	}
	if here.Corpses = slices.Delete(here.Corpses, i, i+1); m.Calls < act.MaxCalls {
		m.Calls, m.Strength = m.Calls+1, m.Strength+feastGain
	}
	act.Fill(m)
	u.announce(nil)
	return true
}
