package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

const sealItem = "seal"

// master returns the floor's living warden or tyrant, or nil.
func (g *Game) master() *Actor {
	for _, m := range g.Here.Monsters {
		if m.dormant() && m.alive() {
			return m
		}
	}
	return nil
}

// stripTyrant takes a power for each spare seal, whenever the hero comes to his floor.
func (g *Game) stripTyrant() {
	if m := g.master(); m != nil && m.Rank == species.Tyrant {
		m.Stripped = max(m.Stripped, len(g.Cleared)-g.sealsNeeded())
		g.bind(m)
	}
}

// watchArena closes the arena behind the hero. One who gets out again finds it
// open, and its master whole. However the master is moved, it never stays outside.
func (g *Game) watchArena() {
	here := g.Here
	inside := here.Arena.Grow(-1).Has(g.hero.At)
	m := g.master()
	if m != nil && !here.Arena.Grow(-1).Has(m.At) {
		g.blink(m, g.freeNear(m.Post))
	}
	switch {
	case m == nil || inside == here.Shut:
	case inside:
		g.setGates(true)
		m.Mind, m.Interest, m.Energy = view.Hunting, huntTurns, -fullEnergy
		text := "The gates crash down. " + words.Capital(m.the()) + " rises to meet you!"
		g.emit(view.Event{Kind: view.Phased, Actor: m.ID, To: m.At, Text: text, Tone: view.Alarm})
		for _, power := range m.breed.Powers[:min(m.Stripped, len(m.breed.Powers))] {
			g.say(view.Good, "A spare seal takes away "+power.Name+".")
		}
	default:
		g.setGates(false)
		m.Health, m.Mind, m.Windup, m.Hidden = m.Full, view.Unaware, nil, false
	}
}

// setGates shuts or opens the arena, all of which the hero then knows.
func (g *Game) setGates(shut bool) {
	here := g.Here
	here.Shut = shut
	for p := range here.Arena.Points() {
		switch kind := g.cell(p).Kind; {
		case here.Arena.Grow(-1).Has(p):
		case shut && !kind.Solid():
			g.setKind(p, tile.Gate)
			g.rescueTreasure(p)
			if a := g.actorAt(p); a != nil {
				g.put(a, g.freeNear(p))
			}
		case !shut && kind == tile.Gate:
			g.setKind(p, tile.Ground)
		}
		here.Memory.Set(p, g.cell(p))
	}
}

// advancePhase begins each stage of a fight that the monster's wounds have reached.
func (g *Game) advancePhase(m *Actor) {
	for m.alive() && m.Phase < len(m.breed.Phases) && m.Health*100 < m.Full*m.breed.Phases[m.Phase].Below {
		phase := m.breed.Phases[m.Phase]
		m.Phase++
		g.bind(m)
		g.witness(view.Event{Kind: view.Phased, Actor: m.ID, From: m.At, To: m.At, Text: phase.Text, Tone: view.Alarm})
		g.cause(g.monsterOrigin(m), phase.Effects, m.At)
	}
}

// dethrone ends the fight with a warden, or the run with the tyrant.
func (g *Game) dethrone(m *Actor) {
	g.setGates(false)
	if m.Rank == species.Tyrant {
		g.end(view.Won, "Slew "+m.the()+" in "+g.site().Name+", and brought back the law.")
		return
	}
	for _, servant := range g.Here.Monsters {
		if servant.alive() && servant.Risen && servant.Side == view.Foe {
			g.slay(servant, "crumbles with its master", false)
		}
	}
	g.lay(item.Stack{ID: sealItem}, m.At, "seal")
	g.say(view.Good, "The gates rise. The seal will take you to the surface.")
}

func (g *Game) claimSeal() {
	g.Cleared = append(g.Cleared, g.Here.Site)
	g.cure(g.hero)
	g.hero.Health = g.hero.Full
	g.emit(view.Event{
		Kind: view.Sealed, To: g.hero.At, Amount: len(g.Cleared), Tone: view.Good,
		Text: "You take the seal of " + g.site().Name + ". Your wounds close, and law returns to the land above.",
	})
	g.offerBoons("The seal grants one gift.", true)
}

// surface returns the hero to a dungeon's mouth, where the law is restored.
func (g *Game) surface() {
	g.travel(view.Address{}, 0)
	g.recharge()
	for _, m := range g.Here.Monsters {
		if m.Side == view.Foe && g.unrest(m.Post) == sealPeace {
			m.Strength = max(5, m.Strength+sealPeace)
			g.fill(m)
		}
	}
	g.say(view.Story, g.goal().Text+".")
}

// sealAt returns where a dropped seal lies on this floor.
func (g *Game) sealAt() (grid.Point, bool) {
	i := slices.IndexFunc(g.Here.Treasure, func(t Treasure) bool { return t.ID == sealItem })
	if i < 0 {
		return grid.Point{}, false
	}
	return g.Here.Treasure[i].At, true
}
