package game

import (
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

const (
	bailiffSpecies = "bailiff"
	bailiffTurns   = 750 // on a floor before he comes
	bailiffWarning = 80  // turns of notice
	leastGrace     = 200 // however much the hero has stolen
)

// bailiffWait is the turns until the Bailiff comes to this floor.
func (g *Game) bailiffWait() int {
	if g.Here.Bailiffed {
		return 0
	}
	turns := max(bailiffTurns+g.outfit.stats[item.Grace]-theftHaste*g.Tale.Deeds.Unpardoned, leastGrace)
	if g.under(world.Hunted) {
		turns /= 2
	}
	return max(0, turns-g.Here.Turns)
}

// countDown runs the floor's count, which rests only during the fight in its arena.
func (g *Game) countDown() {
	here := g.Here
	if here.Shut {
		return
	}
	here.Turns++
	switch wait := g.bailiffWait(); {
	case wait == bailiffWarning:
		g.emit(view.Event{Kind: view.Warned, Text: "A bell tolls in the rock. The Bailiff is coming for you.", Tone: view.Alarm})
	case wait == 0 && !here.Bailiffed:
		from := here.Entry
		if here.Exit.Dist(g.hero.At) > from.Dist(g.hero.At) {
			from = here.Exit
		}
		if g.bring(species.Spawn{Species: bailiffSpecies, At: from, Ecology: -1}, here.Strength, view.Foe) != nil {
			here.Bailiffed = true
			g.emit(view.Event{Kind: view.Warned, Text: "The Bailiff is here. No wall stops him and no blade harms him. Leave!", Tone: view.Alarm})
		}
	}
}

// appraise makes precious the gems that the Bailiff is passing over.
func (g *Game) appraise(bailiff *Actor) {
	for i := range g.Here.Treasure {
		if t := &g.Here.Treasure[i]; t.At.Dist(bailiff.At) <= 1 && g.Content.Resolve(t.Stack).Kind == item.Gem {
			t.Plus = 1
		}
	}
}
