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
	c.contained = opaque.Bounds.Grow(-radius).Has(eye)
	for _, d := range Sides() {
		c.out, c.across = d.Offset(), d.Turn(2).Offset()
		c.scan(1, slope{-1, 1}, slope{1, 1})
	}
	return c.seen
}

type slope struct{ rise, run int }

// caster scans one quadrant in rows that lie ever further out from the eye.
type caster struct {
	opaque           *Grid[bool]
	eye, out, across Point
	radius           int
	contained        bool // no tile within the radius is outside the grid
	seen             []Point
}

func (c *caster) scan(depth int, start, end slope) {
	if depth > c.radius {
		return
	}
	first := floorDiv(2*depth*start.rise+start.run, 2*start.run)
	last := -floorDiv(end.run-2*depth*end.rise, 2*end.run)
	room := c.radius*(c.radius+1) - depth*depth
	p := c.eye.Add(c.out.Mul(depth)).Add(c.across.Mul(first))
	cells, at, stride := c.opaque.Cells, c.opaque.Index(p), c.across.Y*c.opaque.Bounds.W()+c.across.X
	wasOpen := false
	for col := first; col <= last; col, p, at = col+1, p.Add(c.across), at+stride {
		inside := c.contained || c.opaque.Bounds.Has(p)
		open := inside && !cells[at]
		if inside && col*col <= room &&
			(!open || col*start.run >= depth*start.rise && col*end.run <= depth*end.rise) {
			c.seen = append(c.seen, p)
		}
		switch edge := (slope{2*col - 1, 2 * depth}); {
		case open && !wasOpen && col > first:
			start = edge
		case wasOpen && !open:
			c.scan(depth+1, start, edge)
		}
		wasOpen = open
	}
	if wasOpen {
		c.scan(depth+1, start, end)
	}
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
