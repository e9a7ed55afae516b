package story

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

const mercenarySpecies = "mercenary"

// The narrator never changes the world itself: it only sends people.
const (
	envoyPeriod = 16  // turns outdoors between envoys, at least
	envoyTurns  = 40  // for which one tries to reach the hero
	envoyReach  = 4   // tiles from which one speaks
	batteredAt  = 250 // Wounds from which the hero is thought to need a fighter
	// WhisperWorth is the questions asked or stones read for each rumour started.
	WhisperWorth = 3
)

// nudge sends one envoy at a time in quiet moments outdoors, chosen by what the story
// lacks and how the hero has played.
func nudge(r *resolve.Resolver) {
	if !r.Here.Outdoors() {
		return
	}
	deeds := &r.Tale.Deeds
	if deeds.Walked++; r.Tale.Envoy.ID != 0 {
		awaitEnvoy(r)
	} else if deeds.Walked%envoyPeriod == 0 && r.Director.Calm > 0 {
		if next, ok := chooseEnvoy(r.Board); ok {
			sendEnvoy(r, next)
		}
	}
}

func chooseEnvoy(b *board.Board) (state.Envoy, bool) {
	deeds, story := &b.Tale.Deeds, b.Plan.Story
	for s := range openSteps(b, true) {
		if needsMessenger(b, s) {
			return state.Envoy{Brings: state.BringsWord, Quest: s.quest, Beat: s.index}, true
		}
	}
	if deeds.Wounds >= batteredAt && deeds.Seals < len(b.Cleared) {
		return state.Envoy{Brings: state.BringsSword}, true
	}
	if deeds.Questions+len(b.Tale.Stones) >= WhisperWorth*(1+deeds.Whispers) {
		goal := place.NextGoal(b).At
		for i := range story.Rumours {
			if rumour := &story.Rumours[i]; rumour.True && !rumour.Claim.Charted() && story.Atlas.Where(rumour) == goal && !slices.Contains(b.Tale.Heard, i) {
				return state.Envoy{Brings: state.BringsRumour, Rumour: i}, true
			}
		}
	}
	return state.Envoy{}, false
}

// needsMessenger reports whether a step would otherwise hold its quest up: its person
// is dead or has fled, it is a reward left unclaimed, or it is a clue of the main story that the
// hero has gone on without.
func needsMessenger(b *board.Board, s step) bool {
	begun, away := b.Tale.Quests[s.quest].Done != 0, b.Realm.Sites[s.Site].At.Dist(b.You.At) > musterReach
	switch {
	case s.How != content.Talk && s.How != content.Read || s.quest != 0 && !begun:
		return false
	case s.How == content.Talk && (fallen(b, s.Site) || len(b.Tale.Dead) > 0 && senderDead(b, s)):
		return true
	case s.quest == 0:
		return len(b.Cleared) >= b.Realm.Seals
	}
	return s.How == content.Talk && away && s.Site == stepOf(b, s.quest, 0).Site
}

func senderDead(b *board.Board, s step) bool {
	sender, _ := holder(b, s.Site, s.Who)
	return slices.Contains(b.Tale.Dead, sender)
}

// sendEnvoy sets one down out of sight, on the way that the hero is going.
func sendEnvoy(r *resolve.Resolver, envoy state.Envoy) {
	spots, goal := place.HiddenSpots(r.Board), place.NextGoal(r.Board).At
	if len(spots) == 0 {
		return
	}
	spawn, role := species.Spawn{Species: "townsfolk", Ecology: -1}, state.Messenger
	spawn.At = slices.MinFunc(spots, func(a, b grid.Point) int { return a.Dist2(goal) - b.Dist2(goal) })
	switch envoy.Brings {
	case state.BringsRumour:
		role = state.Traveller
	case state.BringsSword:
		spawn.Species, role = mercenarySpecies, ""
	case state.BringsWord:
	}
	if m := act.Bring(r, spawn, r.Danger(), view.Neutral, nil); m != nil {
		m.Role, envoy.ID, envoy.Until = role, m.ID, r.Turn+envoyTurns
		r.Tale.Envoy = envoy
	}
}

// awaitEnvoy lets the envoy speak once near enough.
func awaitEnvoy(r *resolve.Resolver) {
	envoy, deeds := r.Tale.Envoy, &r.Tale.Deeds
	m := r.ByID(envoy.ID)
	if m == nil || m.Side != view.Neutral || r.Turn > envoy.Until {
		r.Tale.Envoy = state.Envoy{}
		return
	}
	if m.At.Dist(r.You.At) > envoyReach || !r.InSight(m) {
		return
	}
	r.Tale.Envoy, deeds.Walked = state.Envoy{}, 0
	switch envoy.Brings {
	case state.BringsSword:
		m.Side, deeds.Wounds, deeds.Seals = view.Ally, 0, len(r.Cleared)
		speak(r, m, phrase("envoy.mercenary"))
	case state.BringsRumour:
		deeds.Whispers++
		hearRumour(r, envoy.Rumour)
		speak(r, m, phrase("envoy.gossip"), state.Line{Kind: state.RumourLine, Index: envoy.Rumour})
	case state.BringsWord:
		deliver(r, m, stepOf(r.Board, envoy.Quest, envoy.Beat))
	}
}

func deliver(r *resolve.Resolver, m *state.Actor, s step) {
	if r.Tale.Quests[s.quest].Done>>s.index&1 != 0 {
		return
	}
	line := s.line(state.RelayLine)
	line.Phrase, line.Who.Post = "envoy.read", -1
	if s.How == content.Talk {
		if line.Phrase = "envoy.talk"; senderDead(r.Board, s) {
			line.Phrase = "envoy.dead"
		}
		line.Who, _ = holder(r.Board, s.Site, s.Who)
	}
	speak(r, m, line)
	complete(r, s)
}
