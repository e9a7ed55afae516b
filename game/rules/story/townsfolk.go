package story

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/command"
	"lawfall/game/rules/mind"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/walk"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/species"
	"lawfall/gen/town"
)

const (
	// musterReach is how many tiles from its square a town's people are live.
	musterReach = town.Reach + command.MaxRange

	errandTurns = 45 // for which someone out by day keeps to one spot
	watchReach  = 4  // tiles from their post within which guards fight monsters
	guardLevel  = 2  // above the land's

	guardTrade     = "guard"
	gravestoneProp = "gravestone"
)

func townOf(b *board.Board, site int) *world.Settlement { return b.Plan.Town(b.Content, site) }

// Who returns all that the world says of a townsperson.
func Who(b *board.Board, p state.Person) *lore.Person { return &townOf(b, p.Site).People[p.Post] }

// Identity returns the same of anyone to whom the world has given a name and a look, or else nil.
func Identity(b *board.Board, m *state.Actor) *lore.Person {
	switch p, resident := m.Person(); {
	case resident:
		return Who(b, p)
	case isAsker(m):
		return &b.Plan.Story.Fork.Asker
	case m.Origin.Kind == state.Staged && m.Origin.Index >= 0 && m.Origin.Index < len(b.Plan.Opening.Pieces):
		return b.Plan.Opening.Pieces[m.Origin.Index].Person
	}
	return nil
}

// holder returns the first of a trade in a town.
func holder(b *board.Board, site int, trade string) (state.Person, bool) {
	post := slices.IndexFunc(townOf(b, site).People, func(p lore.Person) bool { return p.Trade == trade })
	return state.Person{Site: site, Post: post}, post >= 0
}

// muster sets down each of a town's people who is not about, wherever their day has
// taken them, and gives the dead their graves. Nobody appears in plain sight, unless
// the hero has only just arrived.
func muster(r *resolve.Resolver, site int, arrived bool) {
	if fallen(r.Board, site) {
		flee(r, site)
		return
	}
	t := townOf(r.Board, site)
	about := make([]bool, len(t.People))
	for _, m := range r.Here.Monsters {
		if p, ok := m.Person(); ok && p.Site == site {
			about[p.Post] = true
		}
	}
	for post := range t.People {
		p, who := state.Person{Site: site, Post: post}, &t.People[post]
		if about[post] {
			continue
		}
		if plot := t.Plot(post); slices.Contains(r.Tale.Dead, p) {
			if r.Here.Map.Bounds.Has(plot) && r.Prop(plot).ID != gravestoneProp && !r.Visible(plot) {
				r.SetProp(plot, gravestoneProp)
			}
		} else if at := haunt(r.Board, t.Posts[post], post); r.Free(at) && (arrived || !r.Visible(at)) {
			spawn := species.Spawn{Species: r.Content.Trades.Get(who.Trade).Species, Name: who.Name, At: at, Level: r.Plan.Land.Level(at), Ecology: -1}
			if who.Trade == guardTrade {
				spawn.Level += guardLevel
			}
			m := act.Hatch(r, spawn, state.Origin{Kind: state.Resident, Place: r.Realm.Floor(site, 0), Index: post}, 0)
			m.Role, m.Side = who.Trade, view.Neutral
			r.Admit(m)
		}
	}
}

func fallen(b *board.Board, site int) bool { return b.Law().State(site) == world.Fallen }

// flee takes away the people of a fallen town, as the hero loses sight of each.
func flee(r *resolve.Resolver, site int) {
	r.Here.Monsters = slices.DeleteFunc(r.Here.Monsters, func(m *state.Actor) bool {
		p, resident := m.Person()
		gone := resident && p.Site == site && !r.InSight(m)
		if gone {
			r.Lift(m)
		}
		return gone
	})
}

// haunt is where someone's routine wants them now. By day those with no counter to keep go to and fro.
func haunt(b *board.Board, post town.Post, index int) grid.Point {
	switch minute := b.Clock().Minute(); {
	case view.Night(minute):
		return post.Home
	case minute >= view.Evening || (b.Tick/state.TurnTicks+index*errandTurns/3)/errandTurns%2 == 1:
		return post.Haunt
	}
	return post.Work
}

// Stroll is the whole brain of someone at peace: a step along their routine. They stop
// for the hero, and guards see off monsters and outlaws. It returns the ticks taken.
func Stroll(r *resolve.Resolver, m *state.Actor) int {
	p, resident := m.Person()
	switch {
	case m.ID == r.Tale.Envoy.ID:
		walk.Approach(r, m, r.You)
		return state.TurnTicks / 2
	case !resident || !r.Here.Outdoors(), m.Role == guardTrade && keepPeace(r, m, p.Site):
	case m.At.Dist(r.You.At) == 1 && acquaintance(&r.Tale, p) != nil:
		m.Face(r.You.At)
	default:
		t := townOf(r.Board, p.Site)
		goal := haunt(r.Board, t.Posts[p.Post], p.Post)
		switch next := t.Next(m.At, goal); {
		case m.At == goal:
		case next != m.At && walk.Mobile(m) && walk.Open(r.Board, m, next):
			act.Step(r, m, next, nil)
		case m.At.Dist(goal) > 1 && m.Roll(2) == 0:
			walk.Toward(r, m, goal)
		}
	}
	return state.TurnTicks
}

// keepPeace is a guard's duty. It reports whether there was any to do.
func keepPeace(r *resolve.Resolver, m *state.Actor, site int) bool {
	if wanted(r.Board, site) && r.Sees(m, r.You) {
		enrage(r, m)
		speak(r, m, phrase("guard.arrest"))
		return true
	}
	for _, foe := range r.Here.Monsters {
		if foe.Side == view.Foe && foe.Mind == view.Hunting && foe.Alive() && foe.Breed.Family != m.Breed.Family && foe.At.Dist(m.Post) <= watchReach {
			mind.Engage(r, m, foe)
			return true
		}
	}
	return false
}

// readEpitaph reads the grave of a townsperson that the hero has stepped on to.
func readEpitaph(r *resolve.Resolver) {
	for _, p := range r.Tale.Dead {
		if r.Hero.Last == command.Move && townOf(r.Board, p.Site).Plot(p.Post) == r.You.At {
			tell(r, state.Line{Kind: state.EpitaphLine, Who: p})
		}
	}
}
