package hero

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/command"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	fightNoise = 4 // tiles
	heavyTicks = 16
	quickTicks = 10
)

func foeAt(b *board.Board, p grid.Point) *state.Actor {
	if a := b.ActorAt(p); a != nil && a.FightsFor() == view.Foe && !a.Hidden {
		return a
	}
	return nil
}

// MeleeTarget returns the foe that going in a direction would strike, if any. One that waits in its arena is not reached for, so that the step can be taken.
func MeleeTarget(b *board.Board, d grid.Dir) *state.Actor {
	p := b.You.At
	for i := range b.Outfit.Weapon.Pattern.Reach() {
		p = p.Step(d)
		if foe := foeAt(b, p); foe != nil && (i == 0 || b.InSight(foe) && !b.Waiting(foe)) {
			return foe
		}
		if b.Solid(p) || b.ActorAt(p) != nil {
			break
		}
	}
	return nil
}

func byBlow(r *resolve.Resolver) resolve.Cause { return act.ByHero(r, state.Source{}) }

// occasional holds the stats that add to a blow only at times.
var occasional = [...]struct {
	stat   item.Stat
	counts func(*state.Hero) bool
}{
	{item.Momentum, func(h *state.Hero) bool { return h.Last == command.Move }},
	{item.Patience, func(h *state.Hero) bool { return h.Last == command.Wait }},
	{item.Fury, func(h *state.Hero) bool { return 2*h.Health < h.Full }},
}

// meleeDamage is what the hero's next blow does before the foe's defences, in tenths of a point.
func meleeDamage(b *board.Board, foe *state.Actor) int {
	damage := b.Outfit.Blow()
	for _, o := range occasional {
		if o.counts(&b.Hero) {
			damage += b.Outfit.Stats[o.stat]
		}
	}
	return armed(b, foe, damage)
}

// armed turns the points of the hero's own blow or arrow into tenths.
func armed(b *board.Board, foe *state.Actor, points int) int {
	return act.Against(b, foe, points) * (100 + b.Outfit.Stats[item.Prowess]) / 100
}

// Reasons lists what now makes the hero's blow on a foe other than it usually is, before anything that it sets off.
func Reasons(b *board.Board, foe *state.Actor) (reasons []view.Reason) {
	if lurks := b.You.Is(item.Lurks); !lurks && act.Unaware(b, foe) {
		reasons = append(reasons, view.Reason{Kind: view.Ambush})
	} else if !lurks && act.Watches(b, foe) {
		reasons = append(reasons, view.Reason{Kind: view.Watching})
	}
	for _, o := range occasional {
		if b.Outfit.Stats[o.stat] != 0 && o.counts(&b.Hero) {
			reasons = append(reasons, view.Reason{Kind: view.OfStat, ID: o.stat.String()})
		}
	}
	for _, s := range b.You.Statuses {
		if status := b.Content.Statuses.Get(s.ID); status.Deals != 0 || status.Qualities()&item.Lurks != 0 {
			reasons = append(reasons, view.Reason{Kind: view.OwnStatus, ID: s.ID})
		}
	}
	for _, s := range foe.Statuses {
		if b.Content.Statuses.Get(s.ID).Takes != 0 {
			reasons = append(reasons, view.Reason{Kind: view.ItsStatus, ID: s.ID})
		}
	}
	return reasons
}

// swing strikes a foe, and whatever else the weapon's pattern reaches.
func swing(r *resolve.Resolver, d grid.Dir, foe *state.Actor) int {
	at, ticks := r.You.At, state.TurnTicks
	tiles := []grid.Point{foe.At}
	switch r.Outfit.Weapon.Pattern {
	case item.Cleave:
		tiles = append(tiles, at.Step(d.Turn(-1)), at.Step(d.Turn(1)))
	case item.Sweep:
		for turn := 1; turn < int(grid.Dirs); turn++ {
			tiles = append(tiles, at.Step(d.Turn(turn)))
		}
	case item.Pierce:
		if foe.At == at.Step(d) {
			tiles = append(tiles, foe.At.Step(d))
		}
	case item.Heavy:
		ticks = heavyTicks
	case item.Quick:
		ticks = quickTicks
	default:
	}
	act.Swing(r, byBlow(r), foe.At)
	for _, p := range tiles {
		if target := foeAt(r.Board, p); target != nil {
			Strike(r, target, 1)
		}
	}
	return ticks
}

// strikeInPassing gives the blows that some weapons deal on a step.
func strikeInPassing(r *resolve.Resolver, from grid.Point, d grid.Dir) {
	switch at := r.You.At; r.Outfit.Weapon.Pattern {
	case item.Lunge:
		if foe := foeAt(r.Board, at.Step(d)); foe != nil {
			act.Swing(r, byBlow(r), foe.At)
			Strike(r, foe, 2)
		}
	case item.Flail:
		for side := range grid.Dirs {
			if foe := foeAt(r.Board, at.Step(side)); foe != nil && foe.At.Dist(from) == 1 {
				act.Swing(r, byBlow(r), foe.At)
				Strike(r, foe, 1)
			}
		}
	default:
	}
}

// Strike lands a multiple of the hero's blow on a foe. Killing one that is unaware makes no noise.
func Strike(r *resolve.Resolver, foe *state.Actor, times int) {
	unaware := foe.Mind <= view.Unaware
	act.Hit(r, foe, times*meleeDamage(r.Board, foe), byBlow(r))
	if foe.Alive() && unaware && !r.Warded(foe) {
		act.Alert(r, foe) // before the noise, which would only stir it
	}
	if foe.Alive() || !unaware {
		act.Noise(r, foe.At, fightNoise)
	}
}
