package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// Ids say where a monster came from, so that its random stream is the same
// whatever was played before: each floor and block has a run of its own.
const (
	idsPerPlace = 256
	floorIDs    = 1 << 20
	blockIDs    = 1 << 24
	maxMonsters = 120 // in one place; beyond it nothing more is summoned
)

// harmlessSpecies is what polymorph makes, and stands in for a species that a
// stored run names and the content lacks.
const harmlessSpecies = "toad"

// hatch makes the actor for a generator's spawn. Unrest is in tenths of a level.
func (g *Game) hatch(s species.Spawn, id, unrest int) *Actor {
	m := &Actor{
		Body: view.Body{At: s.At, FacesWest: id%2 == 0}, ID: id, Species: s.Species, Modifier: s.Modifier, Name: s.Name,
		Strength: max(s.Level*10+unrest, 5), Ecology: s.Ecology, Mind: view.Unaware, Carries: slices.Clone(s.Carries),
		Seed: g.Plan.Seed.Seed().Child("monster").Nth(id), Post: s.At, Goal: s.At,
	}
	g.bind(m)
	if s.Boss {
		m.Rank = species.Boss
	}
	m.Hidden = m.breed.part(species.Lurk) != nil || m.breed.part(species.Mimic) != nil
	switch {
	case s.Captive:
		m.Side, m.Mind, m.Hidden = view.Neutral, view.Caged, false
	case m.breed.Family == "folk" && !m.breed.immortal:
		m.Side = view.Neutral
	case s.Asleep && !m.Hidden && !g.under(world.Restless):
		m.Mind = view.Sleeping
	}
	g.fill(m)
	return m
}

// fill gives a monster the full health of its breed, strength and rank.
func (g *Game) fill(m *Actor) {
	m.Full = max(1, usualHealth(m.Strength)*m.breed.health*rankHealth(m.Rank)/(100*100*10))
	m.Health = m.Full
}

// bring makes a monster during play, near a spot and awake. It returns nil if
// there is no room.
func (g *Game) bring(s species.Spawn, strength int, side view.Side) *Actor {
	near := s.At
	if s.At = g.freeNear(near); len(g.Here.Monsters) >= maxMonsters || !g.free(s.At) || s.At.Dist(near) > 3 {
		return nil
	}
	g.Born++
	m := g.hatch(s, view.HeroID+g.Born, strength)
	m.Side, m.Hidden, m.Mind, m.Interest = side, false, view.Hunting, huntTurns
	g.admit(m)
	g.witness(view.Event{Kind: view.Summoned, Actor: m.ID, From: m.At, To: m.At})
	return m
}

func (g *Game) admit(m *Actor) {
	g.Here.Monsters = append(g.Here.Monsters, m)
	g.layers.actors.Set(m.At, m)
}

// summon calls up monsters that serve the caller. They are weaker than it, and
// cannot summon in turn.
func (g *Game) summon(o origin, at grid.Point, id string, count int) {
	side, ecology, strength := view.Foe, -1, g.strengthHere()
	if o.user != nil {
		side, ecology = o.user.side(), o.user.Ecology
	}
	if o.user != nil && o.user != g.hero {
		strength = o.user.Strength - 10
	}
	choices := g.summonable(o.user, id, strength)
	for i := 0; i < count && len(choices) > 0; i++ {
		pick := choices[g.chanceAt(at).Nth(i).Below(len(choices))]
		if m := g.bring(species.Spawn{Species: pick, At: at, Ecology: ecology}, strength, side); m != nil {
			m.Calls, m.Risen = maxCalls, true
		}
	}
}

// summonable lists what can answer a call: the named species, or else those of
// the caller's ecology, preferring the kinds that it is known to summon.
func (g *Game) summonable(caller *Actor, word string, strength int) []string {
	if g.Content.Species.Get(word) != nil {
		return []string{word}
	}
	ecology, wanted := 0, []string{word}
	if caller != nil && caller != g.hero {
		ecology = max(caller.Ecology, 0)
		if word == "" {
			wanted = append(slices.Clone(caller.breed.Summons), caller.breed.Family)
		}
	}
	var members, liked, strangers []string
	for i := range g.Content.Species.All {
		s := &g.Content.Species.All[i]
		if s.Rank != "" {
			continue
		}
		member := ecology < len(g.Here.Ecologies) && slices.Contains(g.Here.Ecologies[ecology].Members, s.ID)
		switch likes := slices.ContainsFunc(wanted, s.Has); {
		case member && likes:
			liked = append(liked, s.ID)
		case member:
			members = append(members, s.ID)
		case (likes || wanted[0] == "") && s.Tier <= max(1, strength/10):
			strangers = append(strangers, s.ID)
		}
	}
	switch {
	case len(liked) > 0:
		return liked
	case len(members) > 0 && word == "":
		return members
	}
	return strangers
}
