package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// What a road pays, beside plainCost for each step.
const (
	sharedCost = 5    // in place of all else, along a road that is already there
	gradeScale = 2000 // a step costs its rise squared over this, so zigzags beat steep climbs
	fordCost   = 25
	bridgeCost = 60
	tunnelCost = 130
	wildsCost  = 500 // through an impassable region, or another site
	skewCost   = 400 // for meeting another road at less than a right angle
)

// Connect builds roads between the places, which are towns, the pole or claimed
// plots, and then sets out what depends on roads. Two places get a road when no
// third lies between them, which joins them all and leaves loops.
func (l *Land) Connect(places []grid.Point) {
	type pair struct{ a, b grid.Point }
	var pairs []pair
	for i, a := range places {
		for _, b := range places[:i] {
			between := func(c grid.Point) bool { return a.Dist2(c)+b.Dist2(c) < a.Dist2(b) }
			if !slices.ContainsFunc(places, between) {
				pairs = append(pairs, pair{nearestNode(a), nearestNode(b)})
			}
		}
	}
	slices.SortStableFunc(pairs, func(p, q pair) int { return p.a.Dist2(p.b) - q.a.Dist2(q.b) })
	m := &l.Mesh
	s, toll := survey{marks: grid.New[mark](m.bounds())}, l.tolls()
	for _, p := range pairs {
		toll.Set(p.b, 0)
		way := s.find(p.a, p.b, plainCost+2, func(n grid.Point, d grid.Dir, turn int) int { return m.roadCost(&toll, n, d, turn) })
		toll.Set(p.b, wildsCost)
		for i := 1; i < len(way); i++ {
			d := way[i-1].Toward(way[i])
			m.Roads.Set(way[i-1], m.Roads.At(way[i-1])|1<<d)
			m.Roads.Set(way[i], m.Roads.At(way[i])|1<<d.Turn(4))
		}
	}
	l.buildTowns()
	l.launchFerries()
	l.scatterFinds(l.Seed.Child("finds"))
}

// tolls returns what it costs to bring a new road to each node.
func (l *Land) tolls() grid.Grid[int16] {
	const roughness = 9 // makes roads wind over level ground
	m, rough := &l.Mesh, l.Seed.Child("roughness")
	toll := grid.New[int16](m.bounds())
	for i, g := range m.Ground.Cells {
		cost := rough.Nth(i).Below(roughness)
		switch barrier := m.Barrier.Cells[i]; {
		case g == Claimed, g == Closed && barrier != tile.Void && l.Regions[m.Region.Cells[i]].Impassable:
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
		toll.Cells[i] = int16(cost)
	}
	return toll
}

func (m *Mesh) roadCost(toll *grid.Grid[int16], n grid.Point, d grid.Dir, turn int) int {
	next := n.Step(d)
	if !m.bounds().Grow(-1).Has(next) {
		return 0
	}
	i, j := toll.Index(n), toll.Index(next)
	cost := [...]int{0, 2, 12, skewCost, skewCost}[turn]
	if m.Roads.Cells[i].Has(d) {
		return cost + slant(sharedCost, d)
	}
	rise := max(int(m.Relief.Cells[i]), SeaHeight) - max(int(m.Relief.Cells[j]), SeaHeight)
	cost += slant(plainCost, d) + int(toll.Cells[j]) + rise*rise/slant(gradeScale, d)
	beside := Links(1<<d.Turn(1) | 1<<d.Turn(-1))
	if m.Roads.Cells[i]&beside != 0 || m.Roads.Cells[j]&(beside<<4|beside>>4) != 0 {
		cost += skewCost
	}
	if d&1 == 1 { // a slanting step brushes two more nodes, and may cross what joins them
		left, right := toll.Index(n.Step(d.Turn(-1))), toll.Index(n.Step(d.Turn(1)))
		cost += int(toll.Cells[left]+toll.Cells[right]) / 2 &^ 7
		if m.Roads.Cells[left].Has(d.Turn(2)) {
			cost += skewCost
		}
	}
	return cost
}

// buildTowns leaves the roads as the only ways through each town.
func (l *Land) buildTowns() {
	for _, town := range l.Towns {
		for n := range nodesNear(grid.Around(town.At, town.Radius), 3).Points() {
			if l.Mesh.Ground.At(n) == Open {
				l.Mesh.Ground.Set(n, Built)
			}
		}
	}
}
