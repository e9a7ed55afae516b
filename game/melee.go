package game

import (
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

const (
	fistDamage  = 2
	ambushBonus = 100 // percent more damage to a foe that is asleep or unaware
	fightNoise  = 4   // tiles
	heavyTicks  = 16
	quickTicks  = 10
)

func (g *Game) foeAt(p grid.Point) *Actor {
	if a := g.actorAt(p); a != nil && a.side() == view.Foe && !a.Hidden {
		return a
	}
	return nil
}

// meleeTarget returns the foe that going in a direction would strike, if any.
func (g *Game) meleeTarget(d grid.Dir) *Actor {
	p := g.hero.At
	for i := range g.outfit.weapon.Pattern.Reach() {
		p = p.Step(d)
		if foe := g.foeAt(p); foe != nil && (i == 0 || g.inSight(foe)) {
			return foe
		}
		if g.solid(p) || g.actorAt(p) != nil {
			break
		}
	}
	return nil
}

// meleeDamage is what the hero's next blow would do before the foe's defences,
// in tenths of a point.
func (g *Game) meleeDamage(foe *Actor) int {
	stats := &g.outfit.stats
	damage := max(g.outfit.weapon.Damage, fistDamage) + stats[item.Might]
	switch g.Hero.Last {
	case Move:
		damage += stats[item.Momentum]
	case Wait:
		damage += stats[item.Patience]
	default:
	}
	if 2*g.hero.Health < g.hero.Full {
		damage += stats[item.Fury]
	}
	return g.ambush(foe, g.hero.vigour(10*max(1, damage)))
}

func (g *Game) ambush(foe *Actor, damage int) int {
	if foe.Mind <= view.Unaware && !foe.dormant() || foe.Is(item.Asleep) {
		return damage * (100 + ambushBonus + g.outfit.stats[item.Ambush]) / 100
	}
	return damage
}

func (g *Game) swingAt(p grid.Point) {
	g.hero.face(p)
	g.emit(view.Event{Kind: view.Struck, Actor: view.HeroID, From: g.hero.At, To: p})
}

// swing strikes a foe, and whatever else the weapon's pattern reaches.
func (g *Game) swing(d grid.Dir, foe *Actor) int {
	at, pattern := g.hero.At, g.outfit.weapon.Pattern
	tiles := []grid.Point{foe.At}
	switch pattern {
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
	default:
	}
	g.swingAt(foe.At)
	for _, p := range tiles {
		if target := g.foeAt(p); target != nil {
			g.heroHits(target, g.meleeDamage(target))
		}
	}
	switch pattern {
	case item.Heavy:
		return heavyTicks
	case item.Quick:
		return quickTicks
	default:
		return TurnTicks
	}
}

// strikeInPassing gives the blows that some weapons deal on a step.
func (g *Game) strikeInPassing(from grid.Point, d grid.Dir) {
	switch at := g.hero.At; g.outfit.weapon.Pattern {
	case item.Lunge:
		if foe := g.foeAt(at.Step(d)); foe != nil {
			g.swingAt(foe.At)
			g.heroHits(foe, 2*g.meleeDamage(foe))
		}
	case item.Flail:
		for side := range grid.Dirs {
			if foe := g.foeAt(at.Step(side)); foe != nil && foe.At.Dist(from) == 1 {
				g.swingAt(foe.At)
				g.heroHits(foe, g.meleeDamage(foe))
			}
		}
	default:
	}
}

func (g *Game) heroHits(foe *Actor, damage int) {
	o, at := g.heroOrigin(), foe.At
	unseen := foe.Mind <= view.Unaware
	if g.harm(foe, damage, "", o) > 0 {
		g.cause(o, g.outfit.hit, at)
	}
	if spines := foe.breed.part(species.Spines); spines != nil && foe.alive() && at.Dist(g.hero.At) == 1 {
		g.assail(foe, g.hero, spines)
	}
	if foe.alive() || !unseen {
		g.noise(at, fightNoise)
	}
	g.hero.Status[item.Invisible] = 0
}

// strike is a monster's plain blow, scaled by a percentage.
func (g *Game) strike(m, target *Actor, percent int) {
	m.face(target.At)
	g.witness(view.Event{Kind: view.Struck, Actor: m.ID, From: m.At, To: target.At})
	o := g.monsterOrigin(m)
	if g.harm(target, g.plainBlow(m, target)*percent/100, "", o) == 0 {
		return
	}
	for i := range m.breed.behaviours {
		switch b := &m.breed.behaviours[i]; {
		case !target.alive() || !m.alive():
		case b.Do == species.Touch && g.ready(m, i):
			g.rest(m, i)
			g.cause(o, b.Effects, target.At)
		case b.Do == species.Steal && target == g.hero:
			g.steal(m)
		}
	}
	if target == g.hero && g.hero.alive() && m.At.Dist(g.hero.At) == 1 {
		if thorns := g.outfit.stats[item.Thorns]; thorns > 0 {
			g.harm(m, 10*thorns, "", g.heroOrigin())
		}
		g.cause(g.heroOrigin(), g.outfit.hurt, m.At)
	}
}

// packBonus is the percentage that each ally beside the target adds to a pack
// hunter's blow.
const packBonus = 20

// bailiffDue is the percentage of the hero's full health that the Bailiff takes.
const bailiffDue = 25

// plainBlow is what a monster's blow would do before the target's defences, in
// tenths of a point.
func (g *Game) plainBlow(m, target *Actor) int {
	if m.breed.immortal {
		return target.Full * bailiffDue / 10
	}
	percent := 100
	if m.breed.part(species.Pack) != nil {
		for d := range grid.Dirs {
			if ally := g.actorAt(target.At.Step(d)); ally != nil && ally != m && ally.side() == m.side() {
				percent += packBonus
			}
		}
	}
	return g.blow(m) * percent / 100
}

// assail lands one of a monster's behaviours on a target: its damage, and then,
// unless that was blocked, its effects.
func (g *Game) assail(m, target *Actor, b *species.Behaviour) {
	o := g.monsterOrigin(m)
	if b.Amount == 0 || g.harm(target, g.blow(m)*b.Amount/100, b.Of, o) > 0 {
		g.cause(o, b.Effects, target.At)
	}
}
