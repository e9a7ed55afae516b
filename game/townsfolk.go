package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/species"
	"lawfall/gen/town"
)

const (
	// personIDs starts the ids of townspeople, which say their town and their post.
	personIDs = 1 << 23
	// musterReach is how many tiles from its square a town's people are live.
	musterReach = town.Reach + MaxRange

	evening     = 840 // minutes since dawn
	errandTurns = 45  // for which someone out by day keeps to one spot
	watchReach  = 4   // tiles from their post within which guards fight monsters
	guardLevel  = 2   // above the land's
)

// guardTrade is the trade that keeps the peace.
const guardTrade = "guard"

const gravestoneProp = "gravestone"

func (g *Game) town(site int) *world.Settlement { return g.Plan.Town(g.Content, site) }

func personID(site, post int) int { return personIDs + site*idsPerPlace + post }

// resident is a townsperson, with where they belong.
type resident struct {
	*lore.Person
	site, post int
}

// resident returns who has that id, if it is a townsperson's.
func (g *Game) resident(id int) (resident, bool) {
	site, post := (id-personIDs)/idsPerPlace, id%idsPerPlace
	if id < personIDs || site >= len(g.Plan.Land.Towns) || post >= len(g.town(site).People) {
		return resident{}, false
	}
	return resident{&g.town(site).People[post], site, post}, true
}

// holder returns the id of the first of a trade in a town, or 0.
func (g *Game) holder(site int, trade string) int {
	if post := slices.IndexFunc(g.town(site).People, func(p lore.Person) bool { return p.Trade == trade }); post >= 0 {
		return personID(site, post)
	}
	return 0
}

func (r resident) title() string { return r.Name + " the " + r.Trade }

// muster sets down each of a town's people who is not about, wherever their day has
// taken them, and gives the dead their graves. Nobody appears in plain sight, unless
// the hero has only just arrived.
func (g *Game) muster(site int, arrived bool) {
	t := g.town(site)
	var about [idsPerPlace]bool
	for _, m := range g.Here.Monsters {
		if post := m.ID - personID(site, 0); post >= 0 && post < idsPerPlace {
			about[post] = true
		}
	}
	for post := range t.People {
		id, person := personID(site, post), &t.People[post]
		if about[post] {
			continue
		}
		if plot := t.Plot(post); slices.Contains(g.Tale.Dead, id) {
			if g.Here.Map.Bounds.Has(plot) && g.prop(plot).ID != gravestoneProp && !g.layers.visible.At(plot) {
				g.setProp(plot, gravestoneProp)
			}
		} else if at := g.haunt(t.Posts[post], id); g.free(at) && (arrived || !g.layers.visible.At(at)) {
			spawn := species.Spawn{Species: g.Content.Trades.Get(person.Trade).Species, At: at, Level: g.Plan.Land.Level(at), Ecology: -1}
			if person.Trade == guardTrade {
				spawn.Level += guardLevel
			}
			m := g.hatch(spawn, id, 0)
			m.Name, m.Side = resident{person, site, post}.title(), view.Neutral
			g.admit(m)
		}
	}
}

// haunt is where someone's routine wants them now. By day those with no counter to
// keep go to and fro.
func (g *Game) haunt(post town.Post, id int) grid.Point {
	switch {
	case g.night():
		return post.Home
	case g.minute() >= evening || (g.Tick/TurnTicks+id*errandTurns/3)/errandTurns%2 == 1:
		return post.Haunt
	}
	return post.Work
}

// stroll is the whole brain of someone at peace: a step along their routine. They
// stop for the hero, and guards see off monsters and outlaws.
func (g *Game) stroll(m *Actor) int {
	r, ok := g.resident(m.ID)
	switch {
	case m.ID == g.Tale.Envoy.ID:
		g.approach(m, g.hero)
		return TurnTicks / 2
	case !ok || !g.Here.Outdoors():
		return TurnTicks
	case r.Trade == guardTrade && g.keepPeace(m, r):
		return TurnTicks
	case m.At.Dist(g.hero.At) == 1 && g.acquaintance(m.ID) != nil:
		m.face(g.hero.At)
		return TurnTicks
	}
	t := g.town(r.site)
	goal := g.haunt(t.Posts[r.post], m.ID)
	switch next := t.Next(m.At, goal); {
	case m.At == goal:
	case next != m.At && g.canStep(m, next):
		g.step(m, next)
	case m.At.Dist(goal) > 1 && m.roll(2) == 0:
		g.edgeToward(m, goal)
	}
	return TurnTicks
}

// keepPeace is a guard's duty. It reports whether there was any to do.
func (g *Game) keepPeace(m *Actor, r resident) bool {
	if g.wanted(r.site) && g.sees(m, g.hero) {
		g.enrage(m)
		g.speak(m, g.phrase("guard.arrest"))
		return true
	}
	for _, foe := range g.Here.Monsters {
		if foe.Side == view.Foe && foe.Mind == view.Hunting && foe.alive() && foe.breed.Family != m.breed.Family && foe.At.Dist(m.Post) <= watchReach {
			g.engage(m, foe)
			return true
		}
	}
	return false
}

// mourn records that a townsperson is dead for good.
func (g *Game) mourn(m *Actor) {
	if _, ok := g.resident(m.ID); ok {
		note(&g.Tale.Dead, m.ID)
	}
}

// readEpitaph reads the grave of a townsperson that the hero has stepped on to.
func (g *Game) readEpitaph() {
	for _, id := range g.Tale.Dead {
		if r, ok := g.resident(id); ok && g.Hero.Last == Move && g.town(r.site).Plot(r.post) == g.hero.At {
			g.say(view.Story, g.phrase("epitaph", "name", r.title(), "wish", r.Goal))
		}
	}
}
