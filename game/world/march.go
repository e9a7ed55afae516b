package world

import (
	"slices"

	"lawfall/gen/grid"
)

// March is the way that a dungeon's warband takes to a town, which it then besieges.
type March struct {
	Site, Town      int
	Leaves, Arrives int // dawns; the first rank's left the day before the run began
}

// planMarches sends each warband against the nearest town that has none, or else the first town. Each rank's
// are on the road as the hero comes to that rank, and have laid their sieges by the time that its seal is taken.
func (p *Plan) planMarches() {
	const dayMarch = 80 // tiles
	scale := p.Length.Scale()
	for i := range p.Sites {
		site := &p.Sites[i]
		if site.Kind != Dungeon || scale.Siege() {
			continue
		}
		m, nearest := March{Site: i, Leaves: (site.Rank-1)*scale.RankDays + 1, Arrives: site.Rank*scale.RankDays + 1}, grid.Unreached
		for town := 1; town < len(p.Land.Towns); town++ {
			taken := slices.ContainsFunc(p.Marches, func(other March) bool { return other.Town == town })
			if far := distance(site.At, p.Sites[town].At); far < nearest && !taken {
				m.Town, nearest = town, far
			}
		}
		if site.Rank == 0 {
			m.Leaves = -1
		} else {
			m.Arrives = max(m.Arrives, m.Leaves+1+distance(site.At, p.Sites[m.Town].At)/dayMarch)
		}
		p.Marches = append(p.Marches, m)
	}
}

// way returns the waypoints between two sites that lie outside towns and their camps. It is never empty.
func (p *Plan) way(from, to int) []grid.Point {
	key := [2]int{from, to}
	way, ok := p.Story.ways.Load(key)
	if !ok {
		route := slices.DeleteFunc(p.Land.Route(p.Sites[from].At, p.Sites[to].At), func(at grid.Point) bool {
			return p.TownAt(at) >= 0 || at.Dist(p.Sites[from].At) <= siteRadius
		})
		if p.Sites[from].Kind == Dungeon && p.Sites[from].Rank == 0 {
			route = p.pastTheStart(p.Sites[from].At, route)
		}
		if len(route) == 0 {
			route = []grid.Point{p.Sites[from].At}
		}
		way, _ = p.Story.ways.LoadOrStore(key, route)
	}
	return way.([]grid.Point)
}

// refuge returns the town that another's people flee to: the nearest.
func (p *Plan) refuge(town int) (refuge int) {
	nearest := grid.Unreached
	for i := range p.Land.Towns {
		if far := p.Sites[i].At.Dist2(p.Sites[town].At); i != town && far < nearest {
			refuge, nearest = i, far
		}
	}
	return refuge
}

// March returns that of a dungeon's warband, unless a seal stopped it before it left or it has been broken.
func (law *Law) March(site int) (March, bool) {
	i := slices.IndexFunc(law.plan.Marches, func(m March) bool { return m.Site == site })
	if i < 0 {
		return March{}, false
	}
	return law.plan.Marches[i], law.afoot(law.plan.Marches[i], law.Dawns+1)
}

// afoot reports whether a warband had been neither stopped nor broken as a dawn broke.
func (law *Law) afoot(m March, dawn int) bool {
	stopped := m.Leaves > 0 && slices.Contains(law.before(m.Leaves), m.Site)
	return !stopped && !law.wonBy(HostID{Warband, m.Site}, dawn)
}

// marchedOn returns the dungeon whose warband has come to a town by a dawn and was whole as another broke, or -1.
func (law *Law) marchedOn(town, by, dawn int) int {
	for _, m := range law.plan.Marches {
		if m.Town == town && m.Arrives <= by && law.afoot(m, dawn) {
			return m.Site
		}
	}
	return -1
}
