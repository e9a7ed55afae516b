// Package planet is a geodesic sphere of ten million cells, and the fields on it: plates, height, climate,
// population, peoples and law. Each is a function of a point of space, so there is no seam and no pole to mend.
package planet

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
)

// Planet is one of a run's series. It never changes.
type Planet struct {
	Seed    seed.Seed
	Number  int  // in the series, from 0
	Throne  Cell // where its tyrant sits, and the law falls from
	Landing Cell // where the hero comes to it

	plates   plates
	seaLevel int
	mean     overworld.Climate
	throne   Vec

	warp                        [3][2]noise.Solid
	land                        [8]noise.Solid
	hills                       [5]noise.Solid
	ridges, rain, people, order [2]noise.Solid
	warmth                      noise.Solid
}

// Address returns a cell's among those of all the planets of a series.
func (p *Planet) Address(c Cell) uint64 { return uint64(p.Number)<<32 | uint64(c) }

// Split is the inverse of Address. It reports whether the address is any cell's.
func Split(address uint64) (number int, c Cell, ok bool) {
	return int(address >> 32), Cell(uint32(address)), uint32(address) < Cells
}

// New makes a planet of a series. No two of a series have the same seed.
func New(series seed.Seed, number int) *Planet {
	s := series.Nth(number)
	r := s.Rand()
	p := &Planet{Seed: s, Number: number, plates: newPlates(r), mean: overworld.Climate{Warmth: r.Between(-14, 14), Rain: r.Between(-22, 22)}}
	layers := func(name string, all []noise.Solid, coarsest, step int) {
		for i := range all {
			all[i] = noise.NewSolid(s.Child(name).Nth(i), coarsest-i*step)
		}
	}
	for i, name := range [...]string{"warp x", "warp y", "warp z"} {
		layers(name, p.warp[i][:], 23, 2)
	}
	layers("land", p.land[:], 24, 1)
	layers("hills", p.hills[:], coarsestHill, 1)
	layers("ridges", p.ridges[:], 21, 2)
	layers("rain", p.rain[:], 23, 2)
	layers("people", p.people[:], 21, 4)
	layers("order", p.order[:], 22, 2)
	p.warmth = noise.NewSolid(s.Child("warmth"), 22)
	p.survey(r)
	return p
}

// survey lets in the sea, and then seats the tyrant and finds a mild shore far from there.
func (p *Planet) survey(r *seed.Rand) {
	const samples, landingChord = 160, Radius * 8 / 5
	type spot struct {
		at   Vec
		rise int
	}
	spots := make([]spot, samples)
	for i := range spots {
		at := anywhere(r)
		spots[i] = spot{at, p.Crust(at).Rise}
	}
	slices.SortStableFunc(spots, func(a, b spot) int { return b.rise - a.rise })
	land := spots[:samples*r.Between(36, 44)/100]
	p.seaLevel = spots[len(land)].rise
	settle := func(cost func(spot) int, heading Vec) Cell {
		at := slices.MinFunc(land, func(a, b spot) int { return cost(a) - cost(b) }).at
		return p.Landfall(Towards(at, heading))
	}
	polar := func(v Vec) int { return max(grid.Abs(v.Z)-Radius*3/5, 0) }
	p.Throne = settle(func(s spot) int { return polar(s.at) - s.rise }, land[len(land)/2].at)
	p.throne = p.Throne.Centre()
	p.Landing = settle(func(s spot) int {
		return 4*polar(s.at) + 2*grid.Abs(s.at.Chord(p.throne)-landingChord) + (s.rise-p.seaLevel)*(Radius/1000)
	}, p.throne)
}

// Crust is the ground at a point as whole countries see it, without its hills.
type Crust struct {
	Rise  int // above the sea, or below it; a continent's heart has some thousands
	Range int // the height that mountains add
}

// Crust returns that at a point.
func (p *Planet) Crust(v Vec) Crust {
	lift, push := p.plates.at(p.warped(v))
	rise, turned := 0, v
	for i, share := range [len(p.land)]int{150, 210, 140, 84, 48, 27, 15, 9} {
		rise += at(&p.land[i], turned) * share >> 8
		turned = turn(turned)
	}
	rise += lift + push/2 - p.seaLevel
	crest := max(noise.One-2*grid.Abs(at(&p.ridges[0], v))-grid.Abs(at(&p.ridges[1], turned)), 0)
	const worn, shore = 260, 500 // the height of ranges far from any fault; the rise over which they come up from the coast
	return Crust{rise, (max(push, 0) + worn) * (crest + noise.One/4) / noise.One * grid.Clamp(rise, 0, shore) / shore}
}

// warped moves a point, so that the plates' edges wander.
func (p *Planet) warped(v Vec) Vec {
	bend := func(layers *[2]noise.Solid) int {
		return (4*at(&layers[0], v) + at(&layers[1], v)) * (Radius / 14 / noise.One)
	}
	return v.add(Vec{bend(&p.warp[0]), bend(&p.warp[1]), bend(&p.warp[2])})
}

func at(layer *noise.Solid, v Vec) int { return layer.At(v.X, v.Y, v.Z) }

// turn rotates a point, so that one layer's lattice does not line up with the next's.
func turn(v Vec) Vec {
	return Vec{2*v.X - v.Y + 2*v.Z, 2*v.X + 2*v.Y - v.Z, 2*v.Y + 2*v.Z - v.X}.div(3)
}

// Height returns the crust's mean height, on the overworld's scale. Coasts are steep, so that few realms are half drowned.
func (c Crust) Height() int {
	if c.Rise < 0 {
		return max(overworld.SeaHeight-30*grid.Sqrt(-c.Rise), 0)
	}
	return min(overworld.SeaHeight+10*grid.Sqrt(c.Rise)+c.Range, overworld.MaxHeight)
}

// coarsestHill is the shift of the first layer of hills, which are about two realms across.
const coarsestHill = 15

// Height returns that of a point of some crust, with those of its hills that are larger than a grain.
func (p *Planet) Height(v Vec, c Crust, grain int) int {
	mean, hills := c.Height(), 0
	for i, share := range [len(p.hills)]int{170, 160, 130, 84, 44} {
		if 1<<(coarsestHill-i) <= grain {
			break
		}
		hills += at(&p.hills[i], v) * share >> 8
		v = turn(v)
	}
	rough := 900 + c.Range/2 // Hills stand higher than hollows are deep.
	if hills < 0 {
		rough = 300 + c.Range*3/4
	}
	return grid.Clamp(mean+hills*rough/noise.One, 0, overworld.MaxHeight)
}

// Climate returns that of a point. Warmth falls towards the poles. Rain is heavy at the equator and light in the tropics.
func (p *Planet) Climate(v Vec) overworld.Climate {
	const unit = 256
	north := grid.Abs(v.Z) * unit / Radius
	belt := min(grid.Abs(north-112), 96) - 62
	return overworld.Climate{
		Warmth: p.mean.Warmth + 78 - north*north*190/(unit*unit) + at(&p.warmth, v)*36/noise.One,
		Rain:   p.mean.Rain + belt + (3*at(&p.rain[0], v)+2*at(&p.rain[1], v))*40/noise.One + 16,
	}
}

// Population returns how many live about a point, from 0 to 255. They keep to mild, wet lowlands.
func (p *Planet) Population(v Vec, c Crust) int {
	climate := p.Climate(v)
	chance := (2*at(&p.people[0], v) + at(&p.people[1], v)) * 60 / noise.One
	return grid.Clamp(170+chance+min(climate.Rain, 20)/2-grid.Abs(climate.Warmth-20)*2/3-c.Range/16, 0, 255)
}

// DayParts is how many parts FallsOn counts to a day.
const DayParts = 256

// Unfallen is a day on which the law has fallen nowhere.
const Unfallen = -100

// FallsOn returns when the law falls at a point, in DayParts from the hero's landing. It spreads from the throne,
// where it fell some days before.
func (p *Planet) FallsOn(v Vec) int {
	const perRadius, lead = 32, 9 // days
	stray := (3*at(&p.order[0], v) + at(&p.order[1], v)) * 2 * DayParts / noise.One
	return v.Chord(p.throne)*perRadius*DayParts/Radius - lead*DayParts + stray
}

// Law returns how much of it a point has left on a day: 255 long before it falls, less than half once it has, and at last none.
func (p *Planet) Law(v Vec, day int) int {
	const perDay = 4
	return grid.Clamp((128*DayParts+(p.FallsOn(v)-day*DayParts)*perDay)/DayParts, 0, 255)
}

// Peoples returns the seeds of the people who hold a point, and of those who live nearest to it. Each holds some fifty realms.
func (p *Planet) Peoples(v Vec) (own, next seed.Seed) {
	const shift = 17
	const side, mask = 1 << shift, 1<<shift - 1
	all, first := p.Seed.Child("peoples"), Vec{(v.X - side/2) >> shift, (v.Y - side/2) >> shift, (v.Z - side/2) >> shift}
	nearest, second := Radius*Radius, Radius*Radius
	for i := range 8 {
		box := first.add(Vec{i & 1, i >> 1 & 1, i >> 2})
		s := all.At(box.X, box.Y).Nth(box.Z)
		off := box.mul(side).add(Vec{int(s & mask), int(s >> 20 & mask), int(s >> 40 & mask)}).sub(v)
		if far := off.dot(off); far < nearest {
			own, next, nearest, second = s, own, far, nearest
		} else if far < second {
			next, second = s, far
		}
	}
	return own, next
}

// Habitable reports whether a cell is mostly dry land.
func (p *Planet) Habitable(c Cell) bool {
	const mostWet = 3 // of its corners, and the points half way to them
	shape, wet := c.Shape(), 0
	crust := p.Crust(shape.Centre)
	for _, corner := range shape.Corners {
		for _, v := range [...]Vec{corner, corner.add(shape.Centre).div(2)} {
			if p.Height(v, crust, 0) < overworld.SeaHeight {
				wet++
			}
		}
	}
	return wet <= mostWet && p.Height(shape.Centre, crust, 0) >= overworld.SeaHeight
}

// Landfall returns the first habitable cell on a course. One that has gone right round finds the cell where it began.
func (p *Planet) Landfall(course Course) Cell {
	const shortest, deepWater = 1 << 14, -60 // a step, which is about a realm; the rise below which there are no isles
	for left := 7 * Radius; left > 0; {
		step := shortest
		if rise := p.Crust(course.At).Rise; rise < deepWater {
			step = min(shortest*rise/deepWater, Radius/64)
		} else if c := CellAt(course.At); p.Habitable(c) {
			return c
		}
		course, left = course.Advanced(step), left-step
	}
	return CellAt(course.At)
}
