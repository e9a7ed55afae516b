package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/tile"
)

// levelDetour is how many tiles of walking the suggested route trades for one
// level less of danger.
const levelDetour = 60

// goal says what to do next.
func (g *Game) goal() view.Goal {
	here := g.Here
	if here.Outdoors() {
		return g.surfaceGoal()
	}
	known := here.Memory.At(here.Exit).Kind != tile.Void
	if at, dropped := g.sealAt(); dropped {
		return view.Goal{Text: "Take the seal", At: at, Known: true}
	}
	switch m := g.master(); {
	case slices.Contains(g.Cleared, here.Site):
		return view.Goal{Text: "Climb back to the surface", At: here.Entry, Known: true}
	case m != nil && here.Shut:
		return view.Goal{Text: "Defeat " + m.the(), At: m.At, Known: true}
	case m != nil:
		find := view.Goal{Text: "Find " + m.the() + ", the " + string(m.Rank), Known: known}
		if known {
			find.At = here.Exit
		}
		return find
	case known:
		return view.Goal{Text: "Take the stairs down", At: here.Exit, Known: true}
	}
	return view.Goal{Text: "Find the stairs down"}
}

func (g *Game) surfaceGoal() view.Goal {
	wanted, left := world.Dungeon, g.sealsNeeded()-len(g.Cleared)
	if left <= 0 {
		wanted = world.Citadel
	}
	best, least := 0, 1<<30
	for i := range g.Plan.Sites {
		s := &g.Plan.Sites[i]
		if effort := s.At.Dist(g.hero.At) + levelDetour*s.Level; s.Kind == wanted && effort < least && !slices.Contains(g.Cleared, i) {
			best, least = i, effort
		}
	}
	site := &g.Plan.Sites[best]
	goal := view.Goal{Text: "Take a seal from " + site.Name, At: site.At, Known: true}
	switch {
	case left <= 0:
		goal.Text = "Kill the tyrant in " + site.Name
	case left > 1:
		goal.Text = "Take " + number(left) + " seals, one from " + site.Name
	}
	return goal
}
