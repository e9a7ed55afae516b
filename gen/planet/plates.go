package planet

import "lawfall/gen/seed"

const plateCount = 14

// plates are the pieces of a planet's crust. Each holds the points that are nearest to its centre.
type plates struct {
	centres [plateCount]Vec
	lift    [plateCount]int
	closing [plateCount][plateCount]int // how hard each pair presses together, or pulls apart
}

func newPlates(r *seed.Rand) (all plates) {
	const buoyancy, speed = 950, 1500
	var drifts [plateCount]Vec
	for i := range plateCount {
		all.centres[i], drifts[i], all.lift[i] = anywhere(r), anywhere(r), (i%2*2-1)*r.Between(buoyancy/3, buoyancy)
		for j := range i {
			apart := all.centres[j].sub(all.centres[i]).onSphere()
			all.closing[i][j] = drifts[i].sub(drifts[j]).dot(apart) / Radius * speed / Radius
		}
	}
	return all
}

// nearness returns how near a point is to each centre, and which is nearest.
func (all *plates) nearness(v Vec) (near [plateCount]int, plate int) {
	for i, centre := range all.centres {
		if near[i] = centre.dot(v) / Radius >> 8; near[i] > near[plate] {
			plate = i
		}
	}
	return near, plate
}

// at returns how high the plates float at a point, and how hard they press there. Every plate that is
// nearly the nearest has a say, so that both are smooth even where three meet.
func (all *plates) at(v Vec) (lift, push int) {
	const margin = Radius >> 8 / 7
	say, plate := all.nearness(v)
	whole, nearest := 0, say[plate]
	for i := range say {
		if say[i] = max(margin-nearest+say[i], 0); say[i] == 0 {
			continue
		}
		say[i] = say[i] * say[i] >> 6
		whole, lift = whole+say[i], lift+say[i]*all.lift[i]
		for j := range i {
			push += say[i] * say[j] * all.closing[i][j]
		}
	}
	return lift / whole, 4 * push / (whole * whole)
}

// Plate returns which of the planet's plates lies under a point.
func (p *Planet) Plate(v Vec) int {
	_, plate := p.plates.nearness(p.warped(v))
	return plate
}
