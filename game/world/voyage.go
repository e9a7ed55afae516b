package world

import (
	"slices"

	"lawfall/gen/overworld"
	"lawfall/gen/planet"
)

// Passage is how a journey between realms is made.
type Passage uint8

// The passages.
const (
	NextDoor Passage = iota // over a border
	ByLand
	BySea
	BySky // to the next planet
)

// Voyage is a journey from one realm to another.
type Voyage struct {
	To   uint64
	By   Passage
	Days int
}

// A long journey is measured in strides, of which about 400 go round the planet.
const (
	stride      = planet.Radius / 64
	legStrides  = 36 // that it goes before it looks for land
	throneReach = 48 // within which the throne can be made for
	sailed      = 6  // in a day
	ridden      = 4
	borderDays  = 2
)

// Voyages returns the ways on from a realm: long ones towards the throne and to either hand, and then to each
// neighbour that is land. From the throne there is only the next planet.
func (p *Plan) Voyages() (all []Voyage) {
	on, here := p.Province.Planet, p.Province.Cell
	if p.Province.IsThrone() {
		next := p.Province.link.Planet(on.Number + 1)
		return []Voyage{{To: next.Address(next.Landing), By: BySky}}
	}
	add := func(cell planet.Cell) {
		if cell != here && !slices.ContainsFunc(all, func(v Voyage) bool { return v.To == on.Address(cell) }) {
			all = append(all, p.Province.VoyageTo(cell))
		}
	}
	from, throne := here.Centre(), on.Throne.Centre()
	for _, hand := range [...]int{0, 1, -1} {
		course := planet.Towards(from, throne).Veered(hand)
		for range legStrides {
			course = course.Advanced(stride)
		}
		if hand == 0 && from.Chord(throne) <= throneReach*stride {
			add(on.Throne)
		} else {
			add(on.Landfall(course))
		}
	}
	for _, cell := range here.Shape().Neighbours {
		if on.Habitable(cell) {
			add(cell)
		}
	}
	return all
}

// VoyageTo returns the journey from the realm to another of its planet. It is by sea if a third of the straight way is water.
func (p *Province) VoyageTo(cell planet.Cell) Voyage {
	v := Voyage{p.Planet.Address(cell), NextDoor, borderDays}
	if slices.Contains(p.Cell.Shape().Neighbours, cell) {
		return v
	}
	goal, strides, wet := cell.Centre(), 1, 0
	for course := planet.Towards(p.Cell.Centre(), goal); course.At.Chord(goal) > stride; strides++ {
		if course = planet.Towards(course.At, goal).Advanced(stride); p.Planet.Crust(course.At).Height() < overworld.SeaHeight {
			wet++
		}
	}
	if 3*wet >= strides {
		return Voyage{v.To, BySea, max(strides/sailed, borderDays)}
	}
	return Voyage{v.To, ByLand, max(strides/ridden, borderDays)}
}
