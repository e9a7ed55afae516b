package act

import (
	"slices"

	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

const (
	maxMonsters = 120 // in one place; beyond it nothing more is brought
	// MaxCalls is how many times a monster can summon, raise, heal or feed.
	MaxCalls = 3
)

// Hatch makes the actor for a generator's spawn, and does not place it. Unrest is in tenths of a level.
func Hatch(r *resolve.Resolver, s species.Spawn, origin state.Origin, unrest int) *state.Actor {
	r.LastID++
	stream := origin.Key(r.Plan.Seed.Seed().Child("monster"))
	m := &state.Actor{
		Body:  view.Body{At: s.At, FacesWest: stream.Below(2) == 0},
		Label: state.Label{Species: s.Species, Modifier: s.Modifier, Name: s.Name},
		ID:    r.LastID, Origin: origin, Seed: stream, Strength: max(s.Level*10+s.Tenths+unrest, 5), Ecology: s.Ecology, Group: s.Group,
		Mind: view.Unaware, Carries: slices.Clone(s.Carries), Post: s.At, Goal: s.At,
	}
	r.Bind(m)
	if s.Boss {
		m.Rank = species.Boss
	}
	m.Hidden = m.Breed.Lurks > 0
	switch {
	case s.Captive:
		m.Side, m.Mind, m.Hidden = view.Neutral, view.Caged, false
	case m.Breed.Family == "folk" && !m.Breed.Immortal:
		m.Side = view.Neutral
	case s.Asleep && !m.Hidden && !r.Under(world.Restless):
		m.Mind = view.Sleeping
	}
	Fill(m)
	return m
}

// Bring makes a monster during play, near a spot and awake. It returns nil if there is no room.
func Bring(r *resolve.Resolver, s species.Spawn, strength int, side view.Side, by *state.Actor) *state.Actor {
	near := s.At
	if s.At = r.FreeNear(near); len(r.Here.Monsters) >= maxMonsters || !r.Free(s.At) || s.At.Dist(near) > 3 {
		return nil
	}
	m := Hatch(r, s, state.Origin{Kind: state.Born, Place: r.Here.Address, At: s.At, Index: r.Turn}, strength)
	m.Side, m.Hidden, m.Mind, m.Interest = side, false, view.Hunting, HuntTurns
	if m.Breed.Fixture {
		m.Mind = view.Unaware
	}
	r.Admit(m)
	r.To(m, fact.Fact{Kind: fact.Summoned, By: by})
	return m
}

// Summon calls up monsters that serve the user, if there is one. They are weaker than it,
// and cannot summon in turn. The word is a species, a trait or nothing.
func Summon(r *resolve.Resolver, c resolve.Cause, at grid.Point, word string, count int) {
	side, ecology, strength := view.Foe, -1, r.Danger()
	if c.User != nil {
		side, ecology = c.User.FightsFor(), c.User.Ecology
	}
	if c.User != nil && !c.User.IsHero() {
		strength = c.User.Strength - 10
	}
	choices := summonable(r, c.User, word, strength)
	for i := 0; i < count && len(choices) > 0; i++ {
		pick := choices[r.ChanceAt(at).Nth(i).Below(len(choices))]
		if m := Bring(r, species.Spawn{Species: pick, At: at, Ecology: ecology}, strength, side, c.By); m != nil {
			if m.Calls, m.Risen = MaxCalls, true; r.Foreseeing && pick != word {
				r.Guessed = append(r.Guessed, m)
			}
			if side == view.Foe { // It takes a turn to rise, since nothing foretells which species comes.
				m.Energy = -FullEnergy
			}
		}
	}
}

// summonable lists what can answer a call: the named species, or else those of
// the caller's ecology, preferring the kinds that it is known to summon.
func summonable(r *resolve.Resolver, caller *state.Actor, word string, strength int) []string {
	if r.Content.Species.Get(word) != nil {
		return []string{word}
	}
	ecology, wanted := 0, []string{word}
	if caller != nil && !caller.IsHero() {
		ecology = max(caller.Ecology, 0)
		if word == "" {
			wanted = append(slices.Clone(caller.Breed.Summons), caller.Breed.Family)
		}
	}
	var members, liked, strangers []string
	for i := range r.Content.Species.All {
		s := &r.Content.Species.All[i]
		if s.Rank != "" {
			continue
		}
		member := ecology < len(r.Here.Ecologies) && slices.Contains(r.Here.Ecologies[ecology].Members, s.ID)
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

// Raise brings back one of the place's corpses, at half health and for the last time.
func Raise(r *resolve.Resolver, corpse int, side view.Side, by *state.Actor) {
	c := r.Here.Corpses[corpse]
	r.Here.Corpses = slices.Delete(r.Here.Corpses, corpse, corpse+1)
	if m := Bring(r, species.Spawn{Species: c.Species, Modifier: c.Modifier, At: c.At, Ecology: c.Ecology}, c.Strength, side, by); m != nil {
		m.Health, m.Risen, m.Calls = (m.Full+1)/2, true, MaxCalls
		r.To(m, fact.Fact{Kind: fact.Changed, By: by, Of: fact.Risen})
	}
}
