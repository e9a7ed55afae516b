package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/tile"
)

// What a road pays, beside plainCost for each step.
const (
	sharedCost = 7    // in place of all else, along a road that is already there
	gradeScale = 2000 // a step costs its rise squared over this, so zigzags beat steep climbs
	fordCost   = 25
	bridgeCost = 60
	tunnelCost = 130
	wildsCost  = 500 // through an impassable region, another site or a town's houses
	skewCost   = 400 // for meeting another road at less than a right angle
)

// Connect builds roads between the places, which are towns, the pole or claimed
// plots, and then sets out what depends on roads.
func (l *Land) Connect(places []grid.Point) {
	b := l.roadBuilder(1)
	for _, p := range network(places) {
		b.lay(p)
	}
	l.buildTowns(b)
	l.launchFerries()
	l.stationPosts(places)
	l.scatterFinds(l.Seed.Child("finds"))
}

// Blaze builds a road from one gate of the first town to a claimed plot, sparing no expense to
// make it short.
func (l *Land) Blaze(gate grid.Dir, to grid.Point) {
	const wealth = 60
	b, square := l.roadBuilder(wealth), nearestNode(l.Towns[0].At)
	for d := range grid.Dirs {
		if d != gate {
			b.toll.Set(square.Step(d), 2*wildsCost)
		}
	}
	b.lay(pair{square, nearestNode(to)})
}

// roadBuilder lays one road after another.
type roadBuilder struct {
	*Mesh
	survey survey
	toll   grid.Grid[int16]
	wealth int // divides the cost of slopes, bridges and tunnels
}

func (l *Land) roadBuilder(wealth int) *roadBuilder {
	return &roadBuilder{&l.Mesh, survey{marks: grid.New[mark](l.Mesh.bounds())}, l.tolls(wealth), wealth}
}

func (b *roadBuilder) lay(p pair) {
	const hope = plainCost + 2
	b.toll.Set(p.b, 0)
	way := b.survey.find(p.a, p.b, hope, b.cost)
	b.toll.Set(p.b, wildsCost)
	for i := 1; i < len(way); i++ {
		d := way[i-1].Toward(way[i])
		b.Roads.Set(way[i-1], b.Roads.At(way[i-1])|1<<d)
		b.Roads.Set(way[i], b.Roads.At(way[i])|1<<d.Turn(4))
	}
}

// pair is the nodes at the ends of a road.
type pair struct{ a, b grid.Point }

// network returns which places to join, nearest first. Two get a road unless those
// before it already join them with little detour, so all are joined, with loops.
func network(places []grid.Point) (roads []pair) {
	const detour = 122 // percent of the straight distance
	type leg struct{ a, b, length int }
	var legs []leg
	apart := grid.New[int](grid.Box(0, 0, len(places), len(places))) // by the roads so far
	apart.Fill(grid.Unreached)
	for a := range places {
		apart.Set(grid.Pt(a, a), 0)
		for b := range a {
			legs = append(legs, leg{a, b, distance(places[a], places[b])})
		}
	}
	slices.SortStableFunc(legs, func(p, q leg) int { return p.length - q.length })
	for _, leg := range legs {
		if apart.At(grid.Pt(leg.a, leg.b)) <= leg.length*detour/100 {
			continue
		}
		roads = append(roads, pair{nearestNode(places[leg.a]), nearestNode(places[leg.b])})
		for p := range apart.Bounds.Points() {
			via := func(a, b int) int { return apart.At(grid.Pt(p.X, a)) + leg.length + apart.At(grid.Pt(b, p.Y)) }
			apart.Set(p, min(apart.At(p), via(leg.a, leg.b), via(leg.b, leg.a)))
		}
	}
	return roads
}

// tolls returns what it costs to bring a new road to each node.
func (l *Land) tolls(wealth int) grid.Grid[int16] {
	const roughness = 14 // makes roads wind over level ground
	m, rough := &l.Mesh, noise.New(l.Seed.Child("roughness"), 6)
	toll := grid.New[int16](m.bounds())
	for i, g := range m.Ground.Cells {
		n := toll.Point(i)
		cost := max(rough.At(n.X, n.Y), 0) * roughness / noise.One
		switch barrier := m.Barrier.Cells[i]; {
		case g == Claimed, l.abroad(n), g == Closed && barrier != tile.Void && l.Regions[m.Region.Cells[i]].Impassable:
			cost = wildsCost
		case g < Closed:
			cost = 2 * bridgeCost
		case g == Closed && barrier != tile.Void:
			cost = tunnelCost
		case m.River.Cells[i] > brookWidth:
			cost = bridgeCost
		case m.River.Cells[i] > 0:
			cost = fordCost
		}
		if cost < wildsCost {
			cost /= wealth
		}
		toll.Cells[i] = int16(cost)
	}
	for _, town := range l.Towns { // roads come to a town square on, as its avenues
		square := nearestNode(town.At)
		for n := range town.nodes().Points() {
			if town.houses(n) {
				toll.Set(n, wildsCost)
			} else if n != square {
				toll.Set(n, toll.At(n)/2)
			}
		}
	}
	return toll
}

func (b *roadBuilder) cost(n grid.Point, d grid.Dir, turn int) int {
	m, toll, next := b.Mesh, &b.toll, n.Step(d)
	if !m.bounds().Grow(-1).Has(next) {
		return 0
	}
	i, j := toll.Index(n), toll.Index(next)
	cost := [...]int{0, 2, 12, skewCost, skewCost}[turn]
	if m.Roads.Cells[i].Has(d) {
		return cost + slant(sharedCost, d)
	}
	rise := max(int(m.Relief.Cells[i]), SeaHeight) - max(int(m.Relief.Cells[j]), SeaHeight)
	cost += slant(plainCost, d) + int(toll.Cells[j]) + rise*rise/slant(gradeScale*b.wealth, d)
	beside := Links(1<<d.Turn(1) | 1<<d.Turn(-1))
	if m.Roads.Cells[i]&beside != 0 || m.Roads.Cells[j]&(beside<<4|beside>>4) != 0 {
		cost += skewCost
	}
	if d&1 == 1 { // a slanting step brushes two more nodes, and may cross what joins them
		left, right := toll.Index(n.Step(d.Turn(-1))), toll.Index(n.Step(d.Turn(1)))
		cost += int(toll.Cells[left]+toll.Cells[right]) / 3
		if m.Roads.Cells[left].Has(d.Turn(2)) {
			cost += skewCost
		}
	}
	return cost
}

// buildTowns leaves the roads as the only ways through each town. A site that this
// cuts off gets a road of its own, and any other ground is given up.
func (l *Land) buildTowns(b *roadBuilder) {
	m, home := &l.Mesh, nearestNode(l.Towns[0].At)
	for _, town := range l.Towns {
		for n := range town.nodes().Points() {
			if m.Ground.At(n) == Open {
				m.Ground.Set(n, Built)
			}
		}
	}
	for _, piece := range m.pieces(Ground.walkable) {
		if slices.ContainsFunc(piece, func(n grid.Point) bool { return m.Roads.At(n) != 0 }) {
			continue
		}
		if i := slices.IndexFunc(piece, m.claimed); i >= 0 {
			b.lay(pair{home, piece[i]})
		} else {
			l.giveUp(piece)
		}
	}
}
