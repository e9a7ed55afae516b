package planet_test

import (
	"slices"
	"testing"

	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/planet"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

func TestEveryCellIsFoundAtItsCentreAndSharesItsBorders(t *testing.T) {
	const onEdges = 30 * planet.Frequency // the cells numbered first
	r := seed.Seed(1).Rand()
	for i := range sweep.Size(3000, 300_000) {
		c := planet.Cell([...]int{i / 3, r.Below(onEdges), r.Below(planet.Cells)}[i%3])
		shape, sides := c.Shape(), 6
		if c < planet.Pentagons {
			sides = 5
		}
		if found := planet.CellAt(shape.Centre); found != c || len(shape.Neighbours) != sides {
			t.Fatalf("cell %d has %d sides, and %d is at its centre", c, len(shape.Neighbours), found)
		}
		for border, next := range shape.Neighbours {
			theirs := next.Shape()
			back := slices.Index(theirs.Neighbours, c)
			if back < 0 || theirs.Corners[back] != shape.Corners[(border+1)%sides] {
				t.Fatalf("cells %d and %d do not share a border", c, next)
			}
		}
	}
}

// A traveller who knows only realms leaves each by the border opposite the last.
func TestGoingStraightOnComesHome(t *testing.T) {
	r := seed.Seed(2).Rand()
	for range sweep.Size(4, 200) {
		home := planet.Cell(planet.Cells - 1 - r.Below(planet.Cells*9/10))
		last, at, steps, furthest := home, seed.Pick(r, home.Shape().Neighbours), 1, 0
		for ; at != home && steps <= 5*planet.Frequency; steps++ {
			next := at.Shape().Neighbours
			last, at = at, next[(slices.Index(next, last)+3)%len(next)]
			furthest = max(furthest, at.Centre().Chord(home.Centre()))
		}
		if at != home || furthest < planet.Radius*3/2 {
			t.Errorf("from cell %d, %d steps end at %d, having been %d away", home, steps, at, furthest)
		}
	}
}

// Each course crosses the poles, and the faces of the icosahedron as it finds them.
func TestNoFieldHasASeam(t *testing.T) {
	const step = 1 << 14 // about a realm
	for number := range sweep.Size(3, 100) {
		p := planet.New(3, number)
		fields := func(v planet.Vec) [5]int {
			crust, climate := p.Crust(v), p.Climate(v)
			return [...]int{crust.Rise / 16, crust.Range / 16, climate.Warmth, climate.Rain, p.Law(v, 20)}
		}
		course := planet.Towards(p.Landing.Centre(), planet.Vec{Z: planet.Radius})
		for last, left := fields(course.At), 7*planet.Radius; left > 0; left -= step {
			course = course.Advanced(step)
			now := fields(course.At)
			for i := range now {
				if grid.Abs(now[i]-last[i]) > 12 {
					t.Fatalf("planet %d jumps from %v to %v at %v", number, last, now, course.At)
				}
			}
			last = now
		}
	}
}

func TestEachOfASeriesIsANewPlanetWithALandingFarFromItsThrone(t *testing.T) {
	const samples = 500
	seen := map[[2]planet.Cell]bool{}
	for number := range sweep.Size(40, 3000) {
		p, land := planet.New(4, number), 0
		for i := range samples {
			if p.Crust(planet.Cell(i*(planet.Cells/samples)).Centre()).Height() >= overworld.SeaHeight {
				land++
			}
		}
		apart := p.Landing.Centre().Chord(p.Throne.Centre())
		if ends := [2]planet.Cell{p.Landing, p.Throne}; seen[ends] || !p.Habitable(p.Landing) || !p.Habitable(p.Throne) || apart < planet.Radius || land < samples/5 || land > samples*3/5 {
			t.Errorf("planet %d is %d%% land, and its landing %d is %d from its throne %d", number, 100*land/samples, p.Landing, apart, p.Throne)
		}
		seen[[2]planet.Cell{p.Landing, p.Throne}] = true
		if back, cell, ok := planet.Split(p.Address(p.Throne)); back != number || cell != p.Throne || !ok {
			t.Errorf("the address of planet %d's throne is read as %d, %d", number, back, cell)
		}
	}
}
