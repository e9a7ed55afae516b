package grid

import "iter"

// Rect holds the tiles from Min up to but not including Max.
type Rect struct{ Min, Max Point }

// Box returns the rectangle of w by h tiles whose corner is at x, y.
func Box(x, y, w, h int) Rect { return Rect{Point{x, y}, Point{x + w, y + h}} }

// Around returns the square of tiles within that many steps of p.
func Around(p Point, steps int) Rect { return Box(p.X, p.Y, 1, 1).Grow(steps) }

// W returns the width.
func (r Rect) W() int { return r.Max.X - r.Min.X }

// H returns the height.
func (r Rect) H() int { return r.Max.Y - r.Min.Y }

// Empty reports whether r holds no tile.
func (r Rect) Empty() bool { return r.W() <= 0 || r.H() <= 0 }

// Centre returns the middle tile.
func (r Rect) Centre() Point { return r.Min.Add(r.Max).Div(2) }

// Has reports whether p is inside.
func (r Rect) Has(p Point) bool {
	return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y
}

// Grow returns r with each side moved outwards by n, which may be negative.
func (r Rect) Grow(n int) Rect { return Rect{r.Min.Sub(Point{n, n}), r.Max.Add(Point{n, n})} }

// Union returns the least rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	return Rect{Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)}, Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

// Moved returns the rectangle shifted by an offset.
func (r Rect) Moved(by Point) Rect { return Rect{r.Min.Add(by), r.Max.Add(by)} }

// Intersect returns the tiles in both rectangles, which may be none.
func (r Rect) Intersect(s Rect) Rect {
	return Rect{
		Point{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)},
		Point{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)},
	}
}

// Points visits every tile, by rows.
func (r Rect) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}
