package world

import (
	"slices"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/species"
)

// HostKind is what a body of people or monsters on the land is about.
type HostKind uint8

// The kinds of host.
const (
	NoHost   HostKind = iota
	Warband           // marches from a dungeon to a town
	Siege             // is before a town's gates
	Raiders           // hold a fallen town's square
	Refugees          // leave a town for a day after it falls
	Guard             // stands before the citadel
	TollBand          // holds a post on the roads
)

// HostID names a host by its dungeon, its town or its post.
type HostID struct {
	Kind HostKind
	Site int
}

// Host is one as the map shows it.
type Host struct {
	HostID
	At    grid.Point
	Ahead []grid.Point // the rest of its way, if it is on the move
	Bound int          // the town that it is then making for
}

// HasHost reports whether an id could be one of the world's hosts, or names none.
func (p *Plan) HasHost(id HostID) bool {
	sites := [...]int{NoHost: 1, Warband: len(p.Sites), Guard: len(p.Sites), Siege: len(p.Land.Towns), Raiders: len(p.Land.Towns), Refugees: len(p.Land.Towns), TollBand: len(p.Land.Posts)}
	return int(id.Kind) < len(sites) && id.Site >= 0 && id.Site < sites[id.Kind]
}

// Victory is a host that has lost its chief, or refugees who have been met.
type Victory struct {
	HostID
	Dawns int // that had broken by then
}

// wonBy reports whether a victory came before a dawn.
func (e Era) wonBy(id HostID, dawn int) bool {
	return slices.ContainsFunc(e.Victories, func(v Victory) bool { return v.HostID == id && v.Dawns < dawn })
}

// Won reports whether a host has been beaten.
func (e Era) Won(id HostID) bool {
	return slices.ContainsFunc(e.Victories, func(v Victory) bool { return v.HostID == id })
}

// DayMinutes is how many there are from dawn to dawn.
const DayMinutes = 1440

// Hosts appends all but the toll bands, where they are so many minutes after the era's last dawn.
func (law *Law) Hosts(hosts []Host, minute int) []Host {
	p := law.plan
	onWay := func(id HostID, to, leaves, arrives int) {
		if law.Dawns >= leaves && law.Dawns < arrives && !law.Final() && !law.Won(id) {
			way := p.way(id.Site, to)
			way = way[len(way)*((law.Dawns-leaves)*DayMinutes+minute)/((arrives-leaves)*DayMinutes):]
			hosts = append(hosts, Host{id, way[0], way[1:], to})
		}
	}
	for _, m := range p.Marches {
		if law.afoot(m, law.Dawns+1) {
			onWay(HostID{Warband, m.Site}, m.Town, m.Leaves, m.Arrives)
		}
	}
	if guard := (HostID{Guard, p.last()}); p.Sites[guard.Site].Kind == Citadel && !law.Won(guard) && !law.Freed() {
		hosts = append(hosts, Host{HostID: guard, At: p.Sites[guard.Site].At})
	}
	for town, state := range law.Towns {
		switch at := p.Sites[town].At; state {
		case Besieged:
			hosts = append(hosts, Host{HostID: HostID{Siege, town}, At: at})
		case Fallen:
			if raiders := (HostID{Raiders, town}); !law.Won(raiders) {
				hosts = append(hosts, Host{HostID: raiders, At: at})
			}
			onWay(HostID{Refugees, town}, p.refuge(town), law.Fell[town], law.Fell[town]+1)
		case Standing:
		}
	}
	return hosts
}

// Front returns the gate of a town or the citadel that is nearest to a tile, and the ground outside it on which a host stands.
func (law *Law) Front(site int, from grid.Point) (gate, field grid.Point) {
	const outside = 5 // tiles
	s := &law.plan.Sites[site]
	gate = s.At.Add(s.At.Toward(from).Offset().Mul(s.Radius - 1))
	if s.Kind == Town {
		gate = slices.MinFunc(law.plan.Town(law.content, site).Gates, func(a, b grid.Point) int { return a.Dist2(from) - b.Dist2(from) })
	}
	return gate, gate.Add(s.At.Toward(gate).Offset().Mul(outside))
}

// MostFoes and MostMilitia bound the two sides of a host's fight.
const MostFoes, MostMilitia = 8, 4

// Sides returns how many a host is, and how many militia would fight it beside the hero. A besieged town
// sends out its own, and each that has been saved sends two to the citadel.
func (law *Law) Sides(id HostID) (foes, militia int) {
	const perTown, firstBand = 2, 3
	if id.Kind == Warband && law.plan.Sites[id.Site].Rank == 0 { // A newcomer may meet it before any boon.
		return firstBand, 0
	}
	if id.Kind == Siege {
		militia = MostMilitia
	}
	for _, v := range law.Victories {
		if id.Kind == Guard && v.Kind == Siege {
			militia = min(militia+perTown, MostMilitia)
		}
	}
	return [...]int{Warband: 4, Siege: MostFoes, Raiders: 5, Guard: MostFoes, TollBand: 0}[id.Kind], militia
}

// Master returns the site whose warden or tyrant a host serves.
func (law *Law) Master(id HostID) int {
	if id.Kind == Warband || id.Kind == Guard {
		return id.Site
	}
	if site := law.marchedOn(id.Site, law.Dawns, law.Dawns+1); site >= 0 && id.Kind != TollBand {
		return site
	}
	return law.plan.last()
}

// Rout is what breaking a dungeon's warband, or the citadel's guard, takes from its monsters, in tenths of a level.
const Rout = 5

// HostStrength is that of a host's members, in tenths of a level. It keeps up with the dungeons
// that are due: with their first floors at the start, and after that with two thirds of their depth.
func (law *Law) HostStrength(id HostID) int {
	scale := law.plan.Length.Scale()
	seals := min(len(law.Seals), scale.Seals)
	switch id.Kind {
	case Warband:
		seals = max(seals, law.plan.Sites[id.Site].Rank)
	case Guard:
		seals = scale.Seals
	default:
	}
	return 10*(scale.rankLevel(seals)+law.plan.Province.rise()) + min(seals, 1)*10*climb(scale.Floors)*2/3 + law.Lost()
}

// Toll returns the gold for which a band at a post lets the hero by.
func (law *Law) Toll() int { return 2 * law.HostStrength(HostID{Kind: TollBand}) }

// The species of those who are on the hero's side.
const (
	Militia = "guard"
	refugee = "townsfolk"
)

// Members returns those of a host, with no positions or levels. The first is its chief, and carries its takings.
func (law *Law) Members(id HostID) []species.Spawn {
	c, p := law.content, law.plan
	if id.Kind == Refugees {
		return []species.Spawn{{Species: Militia}, {Species: refugee}, {Species: refugee}, {Species: refugee}}
	}
	r, level := p.seed("hosts").Nth(int(id.Kind)).Nth(id.Site).Rand(), Level(law.HostStrength(id))
	foes, _ := law.Sides(id)
	members := ecology.Retinue(c, r, c.Species.Get(p.Sites[law.Master(id)].Warden), level, foes)
	if len(members) == 0 {
		return nil
	}
	chief := &members[0]
	chief.Boss, chief.Carries = true, []item.Stack{content.Coins(r, 2*level), c.LootOf(r, item.Potion, item.Common, level)}
	if id.Kind == Raiders {
		chief.Carries = append(chief.Carries, content.Coins(r, 6*level), c.Loot(r, item.Rare, level+1), c.Loot(r, item.Rare, level+1))
	}
	return members
}

// handOutGifts gives each town something that suits its land, and unlike the others' while there are enough.
func (p *Plan) handOutGifts(c *content.Content) {
	var gifts pile[*item.Item]
	for i := range c.Items.All {
		if it := &c.Items.All[i]; len(it.Towns) > 0 {
			gifts.all = append(gifts.all, it)
		}
	}
	r := p.seed("gifts").Rand()
	for town := range slices.Backward(p.Land.Towns) {
		land := habitat(c, p.Land, p.Sites[town].At)
		if gift := gifts.deal(r, func(it *item.Item) bool { return slices.Contains(it.Towns, land) }); gift != nil {
			p.Sites[town].Thanks = gift.ID
		}
	}
}

// Route is the plan's Route, keeping wide of some tiles where the land allows.
func (law *Law) Route(from, to grid.Point, avoid []grid.Point) []grid.Point {
	return law.plan.routeRound(law.content, from, to, avoid)
}

// Lair returns the middle of any find with monsters in it that is within their hearing of a tile.
func (law *Law) Lair(near grid.Point) (grid.Point, bool) {
	const hearing = 7 // tiles
	find, at := law.plan.Find(law.content, near.Div(overworld.BlockSize))
	return at, find != nil && len(find.Who) > 0 && !find.Sells && at.Dist(near) <= hearing
}
