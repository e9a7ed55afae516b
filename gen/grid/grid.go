package grid

import "slices"

// Grid holds one value for each tile of a rectangle, which need not start at
// the origin. Copies share their cells; Clone does not.
type Grid[T any] struct {
	Bounds Rect
	Cells  []T // by rows
}

// New returns a grid of zero values.
func New[T any](bounds Rect) Grid[T] {
	return Grid[T]{bounds, make([]T, bounds.W()*bounds.H())}
}

// Index returns where in Cells a tile inside the bounds is.
func (g *Grid[T]) Index(p Point) int {
	return (p.Y-g.Bounds.Min.Y)*g.Bounds.W() + p.X - g.Bounds.Min.X
}

// Point is the inverse of Index.
func (g *Grid[T]) Point(index int) Point {
	return Point{index % g.Bounds.W(), index / g.Bounds.W()}.Add(g.Bounds.Min)
}

// At returns the value at p, or the zero value outside the bounds.
func (g *Grid[T]) At(p Point) (value T) {
	x, y, w := p.X-g.Bounds.Min.X, p.Y-g.Bounds.Min.Y, g.Bounds.Max.X-g.Bounds.Min.X
	if i := y*w + x; uint(x) < uint(w) && uint(i) < uint(len(g.Cells)) {
		return g.Cells[i]
	}
	return value
}

// Set stores a value at p. Outside the bounds it does nothing.
func (g *Grid[T]) Set(p Point, value T) {
	x, y, w := p.X-g.Bounds.Min.X, p.Y-g.Bounds.Min.Y, g.Bounds.Max.X-g.Bounds.Min.X
	if i := y*w + x; uint(x) < uint(w) && uint(i) < uint(len(g.Cells)) {
		g.Cells[i] = value
	}
}

// Fill stores a value in every tile.
func (g *Grid[T]) Fill(value T) {
	for i := range g.Cells {
		g.Cells[i] = value
	}
}

// FillRect stores a value in the tiles of an area that are inside the bounds.
func (g *Grid[T]) FillRect(area Rect, value T) {
	if area = g.Bounds.Intersect(area); area.Empty() {
		return
	}
	first := g.Row(area, area.Min.Y)
	for i := range first {
		first[i] = value
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(g.Row(area, y), first)
	}
}

// Row returns the cells of one row of an area that is inside the bounds.
func (g *Grid[T]) Row(area Rect, y int) []T {
	return g.Cells[g.Index(Point{area.Min.X, y}):][:area.W()]
}

// SetAll is Set for each of some tiles.
func (g *Grid[T]) SetAll(tiles []Point, value T) {
	own := *g // which the compiler can keep in registers
	for _, p := range tiles {
		own.Set(p, value)
	}
}

// Paste copies in the part of another grid that overlaps this one.
func (g *Grid[T]) Paste(from Grid[T]) {
	both := g.Bounds.Intersect(from.Bounds)
	if both.Empty() {
		return
	}
	for y := both.Min.Y; y < both.Max.Y; y++ {
		copy(g.Row(both, y), from.Row(both, y))
	}
}

// Clone returns a copy with cells of its own.
func (g *Grid[T]) Clone() Grid[T] { return Grid[T]{g.Bounds, slices.Clone(g.Cells)} }

// Reset makes the grid all zero values over new bounds, keeping its memory.
func (g *Grid[T]) Reset(bounds Rect) {
	n := bounds.W() * bounds.H()
	g.Bounds, g.Cells = bounds, slices.Grow(g.Cells[:0], n)[:n]
	clear(g.Cells)
}
