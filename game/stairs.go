package game

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

const (
	floorHealing = 25 // percent of full health, on each new floor
	followReach  = 2  // tiles within which a hunter follows by the stairs
	allyReach    = 12 // tiles within which an ally does
	fallDamage   = 12 // percent of full health
)

func (g *Game) site() *world.Site { return &g.Plan.Sites[g.Here.Site] }

func (g *Game) lastFloor() bool { return !g.Here.Outdoors() && g.Here.Depth == g.site().Floors }

func (g *Game) sealsNeeded() int { return g.Plan.Length.Scale().Seals }

// siteAt returns the index of the dungeon or citadel whose mouth is at p, or -1.
func (g *Game) siteAt(p grid.Point) int {
	return slices.IndexFunc(g.Plan.Sites, func(s world.Site) bool { return s.At == p && s.Floors > 0 })
}

// stairsHere offers the stairs that the hero stands on.
func (g *Game) stairsHere() (string, deed, error) {
	to, label := g.Here.Address, "Go down"
	switch kind := g.cell(g.hero.At).Kind; {
	case kind == tile.StairsUp && !g.Here.Outdoors():
		if to.Depth, label = to.Depth-1, "Go up"; to.Outdoors() {
			to, label = view.Address{}, "Leave"
		}
	case kind != tile.StairsDown || g.lastFloor():
		return "", nil, nil
	case g.Here.Outdoors():
		if to = (view.Address{Site: g.siteAt(g.hero.At), Depth: 1}); to.Site < 0 {
			return "", nil, nil
		}
		site := &g.Plan.Sites[to.Site]
		if label = "Enter " + site.Name; site.Kind == world.Citadel && len(g.Cleared) < g.sealsNeeded() {
			return label, nil, Refusal("The citadel is sealed. " + g.goal().Text + ".")
		}
	default:
		to.Depth++
	}
	return label, func() int { g.travel(to, followReach); return TurnTicks }, nil
}

// fall drops the hero a floor. Where there is none below, the hero climbs back.
func (g *Game) fall() {
	g.say(view.Bad, "You fall!")
	if g.wound(g.hero, g.hero.Full*fallDamage/100, "", "a fall"); !g.hero.alive() {
		return
	}
	if !g.descend() {
		back := g.hero.At
		if !g.Here.Outdoors() && !g.Here.Shut {
			back = g.Here.Entry
		}
		g.blink(g.hero, g.freeNear(back))
	}
}

func (g *Game) descend() bool {
	if g.Here.Outdoors() || g.lastFloor() {
		return false
	}
	g.travel(view.Address{Site: g.Here.Site, Depth: g.Here.Depth + 1}, 0)
	return true
}

// travel takes the hero to another place, with allies, and with hunters that are
// within the given number of tiles.
func (g *Game) travel(to view.Address, chase int) {
	from, mouth := g.Here.Address, g.site().At
	followers := g.takeFollowers(chase)
	g.shelve()
	i := slices.IndexFunc(g.Shelf, func(p *Place) bool { return p.Address == to })
	if i < 0 {
		g.Here = g.newFloor(to)
	} else {
		g.Here = g.Shelf[i].clone()
		g.Shelf = slices.Delete(g.Shelf, i, i+1)
	}
	switch {
	case to.Outdoors():
		g.hero.At = mouth
	case to.Depth < from.Depth:
		g.hero.At = g.Here.Exit
	default:
		g.hero.At = g.Here.Entry
	}
	g.survey()
	g.arrive(followers)
	g.stripTyrant()
	g.emit(view.Event{Kind: view.Arrived, Amount: to.Depth, To: g.hero.At})
	if i < 0 {
		g.beginFloor()
	}
}

// shelve stores a copy of the place being left. A monster may be part way through the
// action that sent the hero off, so the originals die, and it can do no more.
func (g *Game) shelve() {
	kept := g.Here.clone()
	kept.digest = g.digest(kept)
	g.Shelf = append(g.Shelf, kept)
	for _, m := range g.Here.Monsters {
		m.Health = 0
	}
}

func (g *Game) takeFollowers(chase int) (followers []*Actor) {
	staying := make([]*Actor, 0, len(g.Here.Monsters))
	for _, m := range g.Here.Monsters {
		dist := m.At.Dist(g.hero.At)
		hunter := m.side() == view.Foe && m.Mind == view.Hunting && dist <= chase && !m.mighty() && !m.Is(item.Webbed)
		switch {
		case !m.alive():
		case !m.breed.still && (hunter || m.Side == view.Ally && dist <= allyReach):
			g.retire(m)
			twin := *m
			twin.Ready, twin.Carries = nil, slices.Clone(m.Carries)
			followers, m.Health = append(followers, &twin), 0 // as in shelve
		default:
			staying = append(staying, m)
		}
	}
	g.Here.Monsters = staying
	return followers
}

// arrive clears the hero's tile and sets the followers down round it.
func (g *Game) arrive(followers []*Actor) {
	for _, m := range g.Here.Monsters {
		if m.At == g.hero.At {
			g.put(m, g.freeNear(m.At))
		}
	}
	for _, m := range followers {
		if m.ID >= blockIDs {
			g.Born++
			m.ID = view.HeroID + g.Born
		}
		if m.At, m.Ecology, m.Windup, m.Hidden = g.freeNear(g.hero.At), -1, nil, false; g.free(m.At) {
			m.Post = m.At
			g.admit(m)
		}
	}
}

func (g *Game) newFloor(at view.Address) *Place {
	f, site := g.Plan.Floor(g.Content, at.Site, at.Depth), &g.Plan.Sites[at.Site]
	unrest := g.unrest(site.At)
	p := &Place{
		Address: at, Map: f.Map, Memory: tile.NewMap(f.Map.Bounds), Zones: f.Zones,
		Entry: f.Entry, Exit: f.Exit, Arena: f.Arena, Spine: f.Spine, Ecologies: f.Ecologies, Mood: f.Mood,
		Stone: f.Stone, Carving: f.Carving,
	}
	p.Treasure, p.Strength = unseen(f.Treasure), max(10, g.Plan.LevelAt(at.Site, at.Depth)*10+unrest)
	for i, s := range f.Monsters {
		m := g.hatch(s, floorIDs+(at.Site*16+at.Depth)*idsPerPlace+i, unrest)
		if at.Depth == site.Floors && s.Species == site.Warden {
			g.enthrone(m, site)
		}
		p.Monsters = append(p.Monsters, m)
	}
	return p
}

// enthrone makes a dungeon's master its warden, or the citadel's its tyrant.
func (g *Game) enthrone(m *Actor, site *world.Site) {
	m.Rank, m.Mind, m.Hidden = species.Warden, view.Unaware, false
	if site.Kind == world.Citadel {
		m.Rank = species.Tyrant
	}
	g.fill(m)
}

// beginFloor gives what a floor gives the first time that it is entered.
func (g *Game) beginFloor() {
	if !g.under(world.Parched) {
		g.heal(g.hero, floorHealing)
	}
	g.recharge()
	g.Director = Director{}
	g.look()
	g.cause(g.heroOrigin(), g.outfit.floor, g.hero.At)
	if line := moodLine(g.Here.Mood); line != "" {
		g.say(view.Story, line)
	}
	if g.Here.Depth == 2 && g.Hero.Boons == 0 {
		g.offerBoons("The first floor is behind you.", false)
	}
}

func moodLine(mood dungeon.Mood) string {
	switch mood {
	case dungeon.Dark:
		return "The lamps here went out long ago. You will see little."
	case dungeon.Flooded:
		return "Black water has risen through this floor."
	case dungeon.RisingLava:
		return "The rock groans. Lava is rising here."
	case dungeon.Crumbling:
		return "Cracks run everywhere. Some of this floor will bear you only once."
	case dungeon.War:
		return "You hear fighting. Two broods are at war here."
	default:
		return ""
	}
}

// ferryHere offers the crossing from a ferry's landing.
func (g *Game) ferryHere() (string, deed, error) {
	const fare = 15 // gold
	for p := range grid.Around(g.hero.At, 1).Points() {
		if g.prop(p).ID != "ferry" {
			continue
		}
		to, ok := g.Plan.Ferry(p)
		if !ok {
			continue
		}
		label := "Take the ferry for " + number(fare) + " gold"
		if g.Hero.Gold < fare {
			return label, nil, Refusal("The ferry costs " + number(fare) + " gold.")
		}
		return label, func() int { g.Hero.Gold -= fare; g.journey(to); return TurnTicks }, nil
	}
	return "", nil, nil
}

// journey carries the hero and allies to a far spot on the surface.
func (g *Game) journey(to grid.Point) {
	followers := g.takeFollowers(0)
	g.hero.At = to
	g.followHero()
	g.survey()
	if !g.props.Safe(g.cell(to)) {
		g.put(g.hero, g.freeNear(to))
	}
	g.arrive(followers)
	g.emit(view.Event{Kind: view.Arrived, To: g.hero.At})
}
