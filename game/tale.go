package game

import (
	"errors"
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/lore"
)

// Tale is the hero's part in the world's story. Its numbers index the plan's story
// and sites, or are the ids of people.
type Tale struct {
	Quests  []Progress
	Letters []lore.Letters // of each people's script
	Learnt  []int          // events of history
	Heard   []int          // rumours
	Known   []int          // sites that the hero has seen or been told of
	Visited []int          // towns
	Stones  []Reading

	Met    []Acquaintance
	Dead   []int // townspeople
	Quiet  int   // the turn until which nobody speaks unasked
	Faced  bool  // the arena is closed, and the story has had its say
	Record Record
	Deeds  Deeds
	Envoy  Envoy
}

func newTale(story *world.Story) Tale {
	return Tale{Quests: make([]Progress, len(story.Quests)), Letters: make([]lore.Letters, len(story.Peoples))}
}

func (t Tale) clone() Tale {
	t.Quests, t.Letters, t.Stones, t.Met = slices.Clone(t.Quests), slices.Clone(t.Letters), slices.Clone(t.Stones), slices.Clone(t.Met)
	for _, list := range []*[]int{&t.Learnt, &t.Heard, &t.Known, &t.Visited, &t.Dead} {
		*list = slices.Clone(*list)
	}
	return t
}

// check reports whether a stored tale is of another story than the plan's.
func (t *Tale) check(plan *world.Plan) error {
	beyond := func(list []int, n int) bool {
		return slices.ContainsFunc(list, func(i int) bool { return i < 0 || i >= n })
	}
	if story := plan.Story; story == nil || story.Story == nil || len(t.Quests) != len(story.Quests) || len(t.Letters) != len(story.Peoples) ||
		beyond(t.Heard, len(story.Rumours)) || beyond(t.Visited, len(plan.Land.Towns)) ||
		slices.ContainsFunc(t.Stones, func(r Reading) bool { return r.Site < 0 || r.Site >= len(story.Builders) }) {
		return errors.New("the run's story does not fit its world")
	}
	return nil
}

// note adds a number to a set, and reports whether it is new there.
func note(set *[]int, n int) bool {
	fresh := !slices.Contains(*set, n)
	if fresh {
		*set = append(*set, n)
	}
	return fresh
}

// musterPeriod is how many turns pass between looks at which places are near.
const musterPeriod = 4

// narrate lets the story answer a turn. Nothing in it ever needs a key press.
func (g *Game) narrate() {
	if g.Outcome != view.Unfinished {
		return
	}
	if g.Here.Outdoors() {
		if arrived := slices.ContainsFunc(g.events, func(e view.Event) bool { return e.Kind == view.Arrived }); arrived || g.Turn%musterPeriod == 0 {
			g.lookAbout(arrived)
		}
		g.hail()
		g.readEpitaph()
	}
	g.readStone()
	g.watchDeeds()
	g.advanceQuests()
	g.nudge()
}

// landmarkSight is how many tiles off a grave or a ruin is noticed, and put on the map.
const landmarkSight = 14

// lookAbout brings near towns to life, and notes the places that the hero has come to.
func (g *Game) lookAbout(arrived bool) {
	for i := range g.Plan.Sites {
		switch site := &g.Plan.Sites[i]; {
		case site.Kind == world.Town && site.At.Dist(g.hero.At) <= musterReach:
			g.muster(i, arrived)
			if g.town(i).Within.Grow(1).Has(g.hero.At) && note(&g.Tale.Visited, i) {
				g.enterTown(i)
			}
		case site.Floors == 0 && site.At.Dist(g.hero.At) <= landmarkSight:
			note(&g.Tale.Known, i)
		}
	}
}

func (g *Game) enterTown(site int) {
	i := slices.IndexFunc(g.Plan.Story.History, func(e lore.Event) bool { return e.Site == site })
	if i >= 0 && note(&g.Tale.Learnt, i) {
		g.emit(view.Event{Kind: view.Entered, Of: g.Plan.Sites[site].Name, Text: g.Plan.Story.History[i].Text, Tone: view.Story})
	}
}

// known reports whether a site is on the hero's map.
func (g *Game) known(site int) bool {
	kind := g.Plan.Sites[site].Kind
	return kind != lore.Grave && kind != lore.Ruin && kind != lore.Cairn || kind == g.Plan.Tune.Site || slices.Contains(g.Tale.Known, site)
}

// hear adds a rumour to the chronicle, and puts what it is about on the map.
func (g *Game) hear(rumour int) bool {
	if r := &g.Plan.Story.Rumours[rumour]; r.Claim != lore.Crossing {
		note(&g.Tale.Known, r.Subject)
	}
	return note(&g.Tale.Heard, rumour)
}

// phrase says one of the content's phrases, in a way that is fixed for the turn.
func (g *Game) phrase(id string, words ...string) string {
	return lore.NewTeller(g.Content, g.Plan.Story.Seed.Child(id).Nth(g.Turn)).Say(id, words)
}
