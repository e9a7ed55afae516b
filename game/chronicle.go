package game

import (
	"slices"
	"strings"

	"lawfall/game/view"
	"lawfall/gen/lore"
)

const alphabet = "ABCDEFGHIJKLM NOPQRSTUVWXYZ"

// Chronicle returns all that the hero has learnt. Once the run is won, that is the
// whole history.
func (g *Game) Chronicle() view.Chronicle {
	var c view.Chronicle
	story := g.Plan.Story
	for q, quest := range story.Quests {
		shown := view.Quest{Title: quest.Title}
		for b, beat := range quest.Beats {
			switch done := g.Tale.Quests[q].Done; {
			case done>>b&1 != 0:
				shown.Told = append(shown.Told, beat.Text)
			case done&beat.Needs == beat.Needs:
				shown.Tasks = append(shown.Tasks, beat.Task)
			}
		}
		if q == 0 || len(shown.Told) > 0 {
			c.Quests = append(c.Quests, shown)
		}
	}
	for i, e := range story.History {
		if c.History = append(c.History, view.Annal{Year: e.Year}); g.Outcome == view.Won || slices.Contains(g.Tale.Learnt, i) {
			c.History[i].Text = e.Text
		}
	}
	for _, i := range g.Tale.Heard {
		c.Rumours = append(c.Rumours, story.Rumours[i].Text)
	}
	for _, stone := range g.Tale.Stones {
		c.Stones = append(c.Stones, g.showStone(stone))
	}
	for i, known := range g.Tale.Letters {
		if known != 0 {
			c.Scripts = append(c.Scripts, g.inscribe(i, alphabet))
		}
	}
	return c
}

// Ending returns a few sentences on what this run did to the world.
func (g *Game) Ending() []string {
	story, deeds := g.Plan.Story, &g.Tale.Deeds
	throne := slices.IndexFunc(story.Atlas.Sites, func(s lore.Site) bool { return s.Kind == lore.Citadel })
	cast := []string{"home", g.Plan.Sites[0].Name, "citadel", g.Plan.Sites[throne].Name, "tyrant", g.Plan.Sites[throne].WardenName}
	var lines []string
	tell := func(when bool, id string, words ...string) {
		if when {
			lines = append(lines, g.phrase("ending."+id, append(words, cast...)...))
		}
	}
	tell(true, g.Outcome.String())
	var freed, dead []string
	for _, site := range g.Cleared {
		freed = append(freed, g.Plan.Sites[site].Name)
	}
	tell(len(freed) > 0, "seals", "places", series(freed))
	for q, quest := range story.Quests {
		if g.finished(q) && (q > 0 || g.Outcome == view.Won) {
			lines = append(lines, quest.Finished)
		} else if q == 0 && g.Outcome == view.Won {
			lines = append(lines, quest.Unfinished)
		}
	}
	for _, id := range g.Tale.Dead {
		if r, ok := g.resident(id); ok {
			dead = append(dead, r.title())
		}
	}
	tell(deeds.Murders > 0, "murders", "people", series(dead))
	tell(deeds.Murders == 0 && len(dead) > 0, "deaths", "people", series(dead))
	tell(deeds.Unpardoned > 0, "thefts")
	tell(deeds.Robbed > 0, "robbed")
	tell(g.Turn > g.Plan.Length.Scale().Day/3, g.repute(), "kills", number(g.Hero.Kills))
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// repute is the one thing that the hero will be remembered as.
func (g *Game) repute() string {
	const killsPerFloor = 9 // of one who fights whatever comes
	switch deeds := &g.Tale.Deeds; {
	case deeds.Thefts+deeds.Murders > 1:
		return "outlaw"
	case deeds.Questions >= 2*whisperWorth:
		return "listener"
	case g.Hero.Kills > killsPerFloor*max(len(g.Shelf), 1):
		return "slayer"
	}
	return "runner"
}

// series joins names as "a, b and c".
func series(names []string) string {
	if n := len(names); n > 1 {
		return strings.Join(names[:n-1], ", ") + " and " + names[n-1]
	}
	return strings.Join(names, "")
}
