package paint

// Point is a position in layout units.
type Point struct{ X, Y float64 }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Towards returns the point that share of the way from p to q.
func (p Point) Towards(q Point, share float64) Point { return p.Add(q.Sub(p).Mul(share)) }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Rect is a rectangle in layout units. Screens are laid out by cutting pieces off one.
type Rect struct{ X, Y, W, H float64 }

// Box is short for Rect{x, y, w, h}.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of that size whose middle is p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether p is inside.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Clamp returns the point of r nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Point{max(r.X, min(p.X, r.Right())), max(r.Y, min(p.Y, r.Bottom()))}
}

// Inset returns r with each side moved inwards.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved returns r shifted.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Intersect returns the area in both rectangles, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Overlaps reports whether two rectangles share more than an edge.
func (r Rect) Overlaps(s Rect) bool {
	const slack = 0.01
	return !r.Intersect(s).Inset(slack, slack).Empty()
}

// Within returns r moved as little as keeps it inside the bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// Part returns the i-th of n equal columns, with a gap between them.
func (r Rect) Part(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// CutTop removes a strip from the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}
