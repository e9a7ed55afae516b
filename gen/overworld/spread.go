package overworld

import (
	"math"

	"lawfall/gen/grid"
)

// What lawlessness pays to pass a node, so that it runs along valleys and through empty land.
const (
	openResistance   = 6
	peopleResistance = 20 // more, where they are thickest
	lawResistance    = 12 // more, where law began whole
	heightResistance = 36 // more, on the highest peak
	riverResistance  = 22 // more, for each tile of its width
	seaResistance    = 50 // in all
)

// BlockResistance is about what lawlessness pays to cross a block of ordinary land.
const BlockResistance = 56

// Beyond is the resistance of what a source never reaches.
const Beyond = math.MaxUint16

// Field is a value that varies slowly over a land. It is sampled so that it costs
// about the same for a world of any size.
type Field[T ~int16 | ~uint16] struct {
	grid.Grid[T]
	stride int // blocks between samples
}

// NewField returns a field of zeros. All those of one land have the same samples.
func NewField[T ~int16 | ~uint16](l *Land) Field[T] {
	stride := 1 + l.Size/40
	side := (l.Size-1)/stride + 2
	return Field[T]{grid.New[T](grid.Box(0, 0, side, side)), stride}
}

// Value returns the field at a tile.
func (f *Field[T]) Value(at grid.Point) int {
	p := f.position(at)
	return blend(&f.Grid, p.X, p.Y)
}

// Round returns the samples that a tile's value comes from.
func (f *Field[T]) Round(at grid.Point) grid.Rect {
	p := f.position(at).Div(fraction)
	return grid.Box(p.X, p.Y, 2, 2).Intersect(f.Bounds)
}

// position returns where a tile is, in fractions of a sample.
func (f *Field[T]) position(at grid.Point) grid.Point {
	return at.Sub(grid.Pt(BlockSize/2, BlockSize/2)).Mul(fraction / BlockSize).Div(f.stride)
}

// Spread measures what the land puts in the way of lawlessness.
type Spread struct {
	land  *Land
	steps grid.Grid[[grid.Dirs]uint16] // from each sample to its neighbours; 0 where there is none
	queue grid.Queue[int32]
}

// Spread surveys the land for lawlessness to cross.
func (l *Land) Spread() *Spread {
	samples := NewField[uint16](l)
	s := &Spread{land: l, steps: grid.New[[grid.Dirs]uint16](samples.Bounds)}
	for p := range samples.Bounds.Points() {
		for d := grid.East; d < grid.West; d++ {
			if next := p.Step(d); samples.Bounds.Has(next) {
				cost := l.resistAlong(middleNode(p.Mul(samples.stride)), d, 2*samples.stride)
				s.steps.Cells[s.steps.Index(p)][d], s.steps.Cells[s.steps.Index(next)][d.Turn(4)] = cost, cost
			}
		}
	}
	return s
}

func (l *Land) resistAlong(n grid.Point, d grid.Dir, nodes int) uint16 {
	m, cost := &l.Mesh, 0
	for range nodes {
		if d&1 == 1 { // A slanting step can pass between two nodes of a river.
			cost += riverResistance * int(min(m.River.At(n.Step(d.Turn(1))), m.River.At(n.Step(d.Turn(-1)))))
		}
		if n = n.Step(d); m.Ground.At(n) < Closed {
			cost += slant(seaResistance, d)
			continue
		}
		i, block := m.Relief.Index(n), n.Div(2)
		cost += riverResistance*int(m.River.Cells[i]) + slant(openResistance+
			(peopleResistance*int(l.Population.At(block))+lawResistance*int(l.Law.At(block)))/255+
			heightResistance*max(int(m.Relief.Cells[i])-SeaHeight, 0)/(MaxHeight-SeaHeight), d)
	}
	return uint16(cost)
}

// From returns the least resistance between a tile and everywhere else, or Beyond where that is over a limit.
func (s *Spread) From(source grid.Point, limit int) Field[uint16] {
	f := NewField[uint16](s.land)
	f.Fill(Beyond)
	reach := func(i, cost int) {
		if cost <= limit && cost < int(f.Cells[i]) {
			f.Cells[i] = uint16(cost)
			s.queue.Push(int32(i), cost)
		}
	}
	at := f.position(source)
	for p := range f.Round(source).Points() {
		reach(f.Index(p), distance(p.Mul(fraction), at)*f.stride*BlockResistance/fraction)
	}
	var strides [grid.Dirs]int
	for d := range grid.Dirs {
		strides[d] = f.Index(d.Offset())
	}
	for s.queue.Len() > 0 {
		if i, spent := s.queue.Pop(); spent == int(f.Cells[i]) {
			for d, cost := range &s.steps.Cells[i] {
				if cost > 0 {
					reach(int(i)+strides[d], spent+int(cost))
				}
			}
		}
	}
	return f
}
