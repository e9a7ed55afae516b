package board

import (
	"math/bits"

	"lawfall/gen/grid"
)

// Flood returns the tiles of the set that side steps within it join to p.
func (b Board) Flood(p grid.Point) Board {
	reached := Of(p).And(b)
	if !reached.Empty() {
		reached[p.Y] = run(b[p.Y], reached[p.Y])
	}
	for grew := true; grew; {
		grew = false
		for i := range 2 * H {
			y := min(i, 2*H-1-i) // down the floor, then up again
			if fresh := reached.beside(y) & b[y] &^ reached[y]; fresh != 0 {
				reached[y] |= run(b[y], fresh)
				grew = true
			}
		}
	}
	return reached
}

// run extends each start both ways along its run of open bits.
func run(open, starts uint64) uint64 {
	starts |= ((open + starts) ^ open) & open
	for shift := 1; shift < W; shift *= 2 {
		starts |= open & (starts >> shift)
		open &= open >> shift
	}
	return starts
}

// Field holds how many steps each tile is from a source.
type Field struct {
	steps  [H][W]uint16 // one more than the steps, so that zero is unreached
	stride grid.Dir     // 1 if steps go eight ways, 2 if four
}

// Measure counts eight-way steps from the sources to all of the set that they reach.
func (f *Field) Measure(open Board, from ...grid.Point) { f.spread(open, Of(from...), Board{}, 1) }

// Tunnel returns the shortest run of side steps through a set that joins the
// tiles from to the tiles to, both ends included, or nil.
func Tunnel(through, from, to Board) []grid.Point {
	var f Field
	for p := range f.spread(through.Or(to), from, to, 2).Points() {
		return f.Way(p)
	}
	return nil
}

// spread numbers waves of tiles until one meets the goal, and returns where.
func (f *Field) spread(open, sources, goal Board, stride grid.Dir) (met Board) {
	*f = Field{stride: stride}
	// Only the rows that a wave is in or beside are worked on: bit y of rows is row y.
	var waves [2][H + 2]uint64
	var rows uint64 = 1<<H - 1
	open = open.Or(sources)
	for steps := uint16(1); rows != 0; steps++ {
		last, wave := &waves[steps&1], &waves[^steps&1]
		*wave = [H + 2]uint64{}
		var live, found uint64
		for rows &= 1<<H - 1; rows != 0; rows &= rows - 1 {
			y := bits.TrailingZeros64(rows)
			row := last[y] | last[y+2]
			switch {
			case steps == 1:
				row = sources[y]
			case stride == 1:
				row = wide(row | last[y+1])
			default:
				row |= wide(last[y+1])
			}
			if row &= open[y]; row == 0 {
				continue
			}
			wave[y+1], open[y], met[y], live = row, open[y]&^row, row&goal[y], live|1<<y
			for found |= met[y]; row != 0; row &= row - 1 {
				f.steps[y][bits.TrailingZeros64(row)%W] = steps
			}
		}
		if found == 0 {
			rows = wide(live)
		}
	}
	return met
}

// Steps returns how far p is from the source, or grid.Unreached.
func (f *Field) Steps(p grid.Point) int {
	if uint(p.X) >= W || uint(p.Y) >= H || f.steps[p.Y][p.X] == 0 {
		return grid.Unreached
	}
	return int(f.steps[p.Y][p.X]) - 1
}

// Way returns a shortest way from p to the source, both included, or nil. Side
// steps win ties.
func (f *Field) Way(p grid.Point) []grid.Point {
	if f.Steps(p) == grid.Unreached {
		return nil
	}
	way := append(make([]grid.Point, 0, f.Steps(p)+1), p)
	for f.Steps(p) > 0 {
		here := p
		for i := range grid.Dirs / f.stride {
			if q := here.Step(i%4*2 + i/4); f.Steps(q) < f.Steps(p) {
				p = q
			}
		}
		way = append(way, p)
	}
	return way
}
