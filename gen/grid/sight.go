package grid

import "iter"

// Line visits the tiles of the straight line from a through b, leaving out a.
// It goes on past b until the caller stops. If a is b it visits nothing.
func Line(a, b Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		d, n := b.Sub(a), a.Dist(b)
		for i := 1; n > 0; i++ {
			x, y := (2*Abs(d.X)*i+n)/(2*n), (2*Abs(d.Y)*i+n)/(2*n)
			if !yield(a.Add(Point{x * Sign(d.X), y * Sign(d.Y)})) {
				return
			}
		}
	}
}

// See appends to seen the tiles visible from eye within a radius, by symmetric
// shadowcasting: of two clear tiles, each sees the other or neither does. Tiles
// outside the grid block sight. Tiles on a diagonal may be listed twice.
func See(seen []Point, opaque *Grid[bool], eye Point, radius int) []Point {
	c := caster{opaque: opaque, eye: eye, radius: radius, seen: append(seen, eye)}
	low, high := opaque.Bounds.Min.Sub(eye), opaque.Bounds.Max.Sub(eye).Sub(Point{1, 1})
	along := func(axis Point) span {
		a, b := low.X*axis.X+low.Y*axis.Y, high.X*axis.X+high.Y*axis.Y
		return span{min(a, b), max(a, b)}
	}
	for _, d := range Sides() {
		c.out, c.across = d.Offset(), d.Turn(2).Offset()
		c.depths, c.cols = along(c.out), along(c.across)
		if !opaque.Bounds.Empty() {
			c.scan(1, slope{-1, 1}, slope{1, 1})
		}
	}
	return c.seen
}

type slope struct{ rise, run int }

// span is the whole numbers from first to last.
type span struct{ first, last int }

// caster scans one quadrant in rows that lie ever further out from the eye.
type caster struct {
	opaque           *Grid[bool]
	eye, out, across Point
	radius           int
	depths, cols     span // that are inside the grid
	seen             []Point
}

func (c *caster) scan(depth int, start, end slope) {
	if depth > c.radius || depth < c.depths.first || depth > c.depths.last {
		return
	}
	first := floorDiv(2*depth*start.rise+start.run, 2*start.run)
	last := -floorDiv(end.run-2*depth*end.rise, 2*end.run)
	edge := func(col int) slope { return slope{2*col - 1, 2 * depth} }
	if first < c.cols.first {
		first, start = c.cols.first, edge(c.cols.first)
	}
	if last > c.cols.last {
		last, end = c.cols.last, edge(c.cols.last+1)
	}
	middle := c.eye.Add(c.out.Mul(depth))
	cells, at, stride := c.opaque.Cells, c.opaque.Index(middle), c.across.Y*c.opaque.Bounds.W()+c.across.X
	// The row is taken in runs of tiles that are all open or all opaque.
	for col := first; col <= last; {
		run, opaque := span{col, col}, cells[at+col*stride]
		for col++; col <= last && cells[at+col*stride] == opaque; col++ {
			run.last = col
		}
		if opaque {
			c.list(middle, depth, run)
			start = edge(col)
			continue
		}
		// An open tile is seen only if its centre is, which makes sight symmetric.
		if run.first*start.run < depth*start.rise {
			run.first++
		}
		if run.last*end.run > depth*end.rise {
			run.last--
		}
		if c.list(middle, depth, run); col <= last {
			c.scan(depth+1, start, edge(col))
		} else {
			c.scan(depth+1, start, end)
		}
	}
}

// list adds the tiles of a run that are within the radius.
func (c *caster) list(middle Point, depth int, run span) {
	room, seen, across := c.radius*(c.radius+1)-depth*depth, c.seen, c.across
	for col := run.first; col <= run.last; col++ {
		if col*col <= room {
			seen = append(seen, middle.Add(across.Mul(col)))
		}
	}
	c.seen = seen
}

// Between reports whether every tile strictly between two others is clear.
func Between(from, to Point, clear func(Point) bool) bool {
	for p := range Line(from, to) {
		if p == to {
			break
		}
		if !clear(p) {
			return false
		}
	}
	return true
}

// LineTo returns the tiles from beside one spot up to and including another.
func LineTo(from, to Point) (tiles []Point) {
	for p := range Line(from, to) {
		if tiles = append(tiles, p); p == to {
			break
		}
	}
	return tiles
}
