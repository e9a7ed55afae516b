package game

import (
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// The hours, in minutes since dawn.
const (
	dayMinutes  = 1440
	startMinute = 120
	nightfall   = 1020
	firstLight  = 1380
)

// Unrest is what fallen law adds to monsters, in tenths of a level.
const (
	dawnUnrest = 5
	sealPeace  = -10
	peaceReach = 4 * blockSize // tiles round a dungeon whose seal is taken
)

func (g *Game) dayTicks() int { return g.Plan.Length.Scale().Day * TurnTicks }

// age is the ticks since the dawn of the first day.
func (g *Game) age() int { return g.Tick + g.dayTicks()*startMinute/dayMinutes }

func (g *Game) dawns() int { return g.age() / g.dayTicks() }

func (g *Game) ticksToDawn() int { return g.dayTicks() - g.age()%g.dayTicks() }

func (g *Game) minute() int { return g.age() % g.dayTicks() * dayMinutes / g.dayTicks() }

func (g *Game) night() bool { return g.minute() >= nightfall && g.minute() < firstLight }

func (g *Game) weather() overworld.Weather {
	if !g.Here.Outdoors() {
		return overworld.Clear
	}
	return g.Plan.Land.Weather(g.hero.At, g.Tick/TurnTicks)
}

func (g *Game) advanceClock(ticks int) {
	before := g.dawns()
	if g.Tick += ticks; g.dawns() == before {
		return
	}
	text := "Dawn breaks, and the law falls. Monsters grow stronger."
	if before >= g.Plan.Length.Scale().Dawns {
		text = "Dawn breaks. The law can fall no further."
	}
	g.emit(view.Event{Kind: view.Dawned, Text: text, Tone: view.Bad})
}

// unrest is what the state of the law adds to monsters at a spot on the surface.
func (g *Game) unrest(p grid.Point) int {
	for _, site := range g.Cleared {
		if at := g.Plan.Sites[site].At; at.Within(p, peaceReach) && (at == p || g.siteAt(p) < 0) {
			return sealPeace
		}
	}
	return g.lawLost()
}

func (g *Game) lawLost() int { return min(g.dawns(), g.Plan.Length.Scale().Dawns) * dawnUnrest }

// strengthHere is that of a usual monster where the hero is, in tenths of a level.
func (g *Game) strengthHere() int {
	if g.Here.Outdoors() {
		return max(10, g.Plan.Land.Level(g.hero.At)*10+g.unrest(g.hero.At))
	}
	return g.Here.Strength
}

func levelOf(strength int) int { return max(1, (strength+5)/10) }
