package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/species"
)

// Deeds is the narrator's model of the player.
type Deeds struct {
	Kills      int
	Wounds     int // in percent of full health, since the last help was sent
	Questions  int
	Thefts     int
	Unpardoned int // of those thefts
	Murders    int
	Robbed     int // graves
	Walked     int // turns outdoors since the narrator last acted
	Seals      int // held when the narrator last sent a fighter
	Whispers   int // rumours started
}

// Envoy is whoever the narrator has on the way to the hero. The narrator never
// changes the world itself: it only sends people.
type Envoy struct {
	ID          int // 0 if there is nobody
	Means       Means
	Quest, Beat int // for a messenger; for a gossip, Beat is the rumour
	Until       int // the turn on which they give up
}

// Means is a way of moving the story on.
type Means uint8

// The means.
const (
	Messenger Means = iota // completes a step that the hero has passed by or cannot do
	Gossip                 // brings a true rumour about what lies ahead
	Mercenary              // has been paid to fight for the hero
)

const mercenarySpecies = "mercenary"

// Tuning of the narrator.
const (
	envoyPeriod  = 16  // turns outdoors between envoys, at least
	envoyTurns   = 40  // for which one tries to reach the hero
	envoyReach   = 4   // tiles from which one speaks
	batteredAt   = 250 // Wounds from which the hero is thought to need a fighter
	whisperWorth = 3   // questions asked or stones read for each rumour started
)

// watchDeeds keeps the model up to date with a turn's events.
func (g *Game) watchDeeds() {
	for i := range g.events {
		if e := &g.events[i]; e.Kind == view.Hurt && e.Actor == view.HeroID {
			g.Tale.Deeds.Wounds += 100 * e.Amount / g.hero.Full
		}
	}
}

// nudge is the narrative director. In quiet moments outdoors it sends one envoy at a
// time, chosen by what the story lacks and how the hero has played.
func (g *Game) nudge() {
	deeds, envoy := &g.Tale.Deeds, &g.Tale.Envoy
	if !g.Here.Outdoors() {
		return
	}
	if deeds.Walked++; envoy.ID != 0 {
		g.awaitEnvoy()
	} else if deeds.Walked%envoyPeriod == 0 && g.Director.Calm > 0 {
		if next, ok := g.chooseEnvoy(); ok {
			g.sendEnvoy(next)
		}
	}
}

func (g *Game) chooseEnvoy() (Envoy, bool) {
	deeds := &g.Tale.Deeds
	for q, b := range g.openBeats(true) {
		if g.needsMessenger(q, b) {
			return Envoy{Means: Messenger, Quest: q, Beat: b}, true
		}
	}
	if deeds.Wounds >= batteredAt && deeds.Seals < len(g.Cleared) {
		return Envoy{Means: Mercenary}, true
	}
	if deeds.Questions+len(g.Tale.Stones) >= whisperWorth*(1+deeds.Whispers) {
		goal := g.goal().At
		for i := range g.Plan.Story.Rumours {
			if r := &g.Plan.Story.Rumours[i]; r.True && r.Claim != lore.Hoards && g.Plan.Story.Atlas.Where(r) == goal && !slices.Contains(g.Tale.Heard, i) {
				return Envoy{Means: Gossip, Beat: i}, true
			}
		}
	}
	return Envoy{}, false
}

// needsMessenger reports whether a step would otherwise hold its quest up: its person
// is dead, it is a reward left unclaimed, or it is a clue of the main story that the
// hero has gone on without.
func (g *Game) needsMessenger(quest, beat int) bool {
	step, begun := g.beat(quest, beat), g.Tale.Quests[quest].Done != 0
	away := g.Plan.Sites[step.Site].At.Dist(g.hero.At) > musterReach
	switch {
	case step.How != content.Talk && step.How != content.Read || quest != 0 && !begun:
		return false
	case step.How == content.Talk && len(g.Tale.Dead) > 0 && slices.Contains(g.Tale.Dead, g.holder(step.Site, step.Who)):
		return true
	case quest == 0:
		return !begun && away || len(g.Cleared) >= g.sealsNeeded()
	}
	return step.How == content.Talk && away && step.Site == g.beat(quest, 0).Site
}

// sendEnvoy sets one down out of sight, on the way that the hero is going.
func (g *Game) sendEnvoy(envoy Envoy) {
	spots, goal := g.hiddenSpots(), g.goal().At
	if len(spots) == 0 {
		return
	}
	spawn := species.Spawn{Species: "townsfolk", Name: "a messenger", Ecology: -1}
	spawn.At = slices.MinFunc(spots, func(a, b grid.Point) int { return a.Dist2(goal) - b.Dist2(goal) })
	switch envoy.Means {
	case Gossip:
		spawn.Name = "a traveller"
	case Mercenary:
		spawn.Species, spawn.Name = mercenarySpecies, ""
	case Messenger:
	}
	if m := g.bring(spawn, g.strengthHere(), view.Neutral); m != nil {
		envoy.ID, envoy.Until = m.ID, g.Turn+envoyTurns
		g.Tale.Envoy = envoy
	}
}

// awaitEnvoy lets the envoy speak once near enough.
func (g *Game) awaitEnvoy() {
	envoy, deeds := g.Tale.Envoy, &g.Tale.Deeds
	i := slices.IndexFunc(g.Here.Monsters, func(m *Actor) bool { return m.ID == envoy.ID && m.Side == view.Neutral })
	if i < 0 || g.Turn > envoy.Until {
		g.Tale.Envoy = Envoy{}
		return
	}
	m := g.Here.Monsters[i]
	if m.At.Dist(g.hero.At) > envoyReach || !g.inSight(m) {
		return
	}
	g.Tale.Envoy, deeds.Walked = Envoy{}, 0
	switch home := g.Plan.Sites[0].Name; envoy.Means {
	case Mercenary:
		m.Side, deeds.Wounds, deeds.Seals = view.Ally, 0, len(g.Cleared)
		g.speak(m, g.phrase("envoy.mercenary", "home", home))
	case Gossip:
		deeds.Whispers++
		g.hear(envoy.Beat)
		g.speak(m, g.phrase("envoy.gossip")+" "+g.Plan.Story.Rumours[envoy.Beat].Text)
	case Messenger:
		g.deliver(m, envoy.Quest, envoy.Beat)
	}
}

func (g *Game) deliver(m *Actor, quest, beat int) {
	if g.Tale.Quests[quest].Done>>beat&1 != 0 {
		return
	}
	step := g.beat(quest, beat)
	id, words := "envoy.read", []string{"place", g.Plan.Sites[step.Site].Name}
	if step.How == content.Talk {
		sender := g.holder(step.Site, step.Who)
		if id = "envoy.talk"; slices.Contains(g.Tale.Dead, sender) {
			id = "envoy.dead"
		}
		if r, ok := g.resident(sender); ok {
			words = append(words, "name", r.title())
		}
	}
	g.speak(m, g.phrase(id, words...)+" ‘"+step.Text+"’")
	g.complete(quest, beat)
}
