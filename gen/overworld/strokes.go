package overworld

import (
	"iter"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Stroke is a short, straight piece of a road or a river.
type Stroke struct {
	From, To grid.Point
	Width    int       // in tiles
	Kind     tile.Kind // Road or Track; Water or Shallows
	Node     grid.Point
}

// stray is the most tiles by which a way's corner is moved off its node, so that
// the mesh does not show.
const stray = 2

// strokeReach is the most tiles from its node that a stroke or its verge can touch.
const strokeReach = Spacing/2 + stray + 4

// Laws below which a road is built narrow, and decays to a track.
const (
	highwayLaw = 190
	roadLaw    = 110
)

// Roads visits the strokes of all roads that come near an area.
func (l *Land) Roads(area grid.Rect) iter.Seq[Stroke] {
	return func(yield func(Stroke) bool) {
		for n := range nodesNear(area, strokeReach).Points() {
			links := l.Mesh.Roads.At(n)
			if links == 0 {
				continue
			}
			pen := Stroke{Width: 2, Kind: tile.Road, Node: n}
			if l.LawAt(n.Mul(Spacing)) >= highwayLaw {
				pen.Width = 3
			}
			if l.LawNow(n.Mul(Spacing)) < roadLaw {
				pen.Kind = tile.Track
			}
			if !draw(pen, links, l.bends(n), l.corner, yield) {
				return
			}
		}
	}
}

// Rivers visits the strokes of all rivers that come near an area.
func (l *Land) Rivers(area grid.Rect) iter.Seq[Stroke] {
	return func(yield func(Stroke) bool) {
		m := &l.Mesh
		for n := range nodesNear(area, 2*Spacing+stray).Points() {
			pen := Stroke{Width: int(m.River.At(n)), Kind: tile.Shallows, Node: n}
			if pen.Width == 0 {
				continue
			}
			if pen.Width > brookWidth {
				pen.Kind = tile.Water
			}
			links := m.riverLinks(n)
			if !draw(pen, links, links.Count() == 2, l.strayed, yield) {
				return
			}
			if mouth := n.Step(m.Flow.At(n)); m.Ground.At(mouth) == Sea && !l.estuary(pen, mouth, yield) {
				return
			}
		}
	}
}

// estuary carries a river through its first node of sea, which may be mostly beach,
// and on to deeper water.
func (l *Land) estuary(pen Stroke, mouth grid.Point, yield func(Stroke) bool) bool {
	if pen.From, pen.To = halfway(l.strayed(pen.Node), l.strayed(mouth)), l.strayed(mouth); !yield(pen) {
		return false
	}
	deeps := best(grid.Around(mouth, 1), func(n grid.Point) int { return -int(l.Mesh.Relief.At(n)) })
	pen.From, pen.To = pen.To, deeps.Mul(Spacing)
	return yield(pen)
}

// draw yields the part of a way that belongs to one node: from halfway to each
// neighbour, either as one curve or as spokes to the node's corner.
func draw(pen Stroke, links Links, curved bool, corner func(grid.Point) grid.Point, yield func(Stroke) bool) bool {
	middle := corner(pen.Node)
	end := func(d grid.Dir) grid.Point { return halfway(corner(pen.Node), corner(pen.Node.Step(d))) }
	if curved {
		first, last := links.ends()
		middle = apex(pen.Node, end(first), middle, end(last))
	}
	for d := range grid.Dirs {
		if links.Has(d) {
			if pen.From, pen.To = middle, end(d); !yield(pen) {
				return false
			}
		}
	}
	return true
}

func halfway(a, b grid.Point) grid.Point { return a.Add(b).Div(2) }

// apex returns the middle of the curve from a to b that is drawn towards a corner,
// kept near its node.
func apex(n, a, corner, b grid.Point) grid.Point {
	return near(n, a.Add(b).Add(corner.Mul(2)).Add(grid.Pt(2, 2)).Div(4).Sub(n.Mul(Spacing)))
}

// near returns the tile at an offset from a node, or as far that way as it may stray.
func near(n, off grid.Point) grid.Point {
	return n.Mul(Spacing).Add(grid.Pt(grid.Clamp(off.X, -stray, stray), grid.Clamp(off.Y, -stray, stray)))
}

// strayed returns a node's own tile, a little off the mesh.
func (l *Land) strayed(n grid.Point) grid.Point {
	const across = 2*stray + 1
	pick := l.Seed.At(n.X, n.Y).Below(across * across)
	return n.Mul(Spacing).Add(grid.Pt(pick%across-stray, pick/across-stray))
}

// bends reports whether a road curves past a node, and does not meet anything there.
func (l *Land) bends(n grid.Point) bool {
	return l.Mesh.Roads.At(n).Count() == 2 && l.Mesh.Ground.At(n) != Claimed
}

// corner returns the tile that the ways through a node aim at.
func (l *Land) corner(n grid.Point) grid.Point {
	at := n.Mul(Spacing)
	switch links := l.Mesh.Roads.At(n); {
	case l.bends(n) && l.Mesh.Ground.At(n) != Built:
		first, last := links.ends()
		off := l.strayed(n).Sub(at).Step(first).Step(last).Step(first).Step(last)
		return near(n, grid.Pt(off.X*2/3, off.Y*2/3))
	case links != 0 || l.Mesh.Ground.At(n) == Claimed:
		return at
	}
	// A trail keeps nearer the mesh, and so clear of the finds between.
	off := l.strayed(n).Sub(at)
	return at.Add(grid.Pt(grid.Sign(off.X), grid.Sign(off.Y)))
}

// between returns the tile at which a road passes from one node to the next.
func (l *Land) between(a, b grid.Point) grid.Point { return halfway(l.corner(a), l.corner(b)) }

// anchor returns the tile where a node's trails and road meet.
func (l *Land) anchor(n grid.Point) grid.Point {
	if !l.bends(n) {
		return l.corner(n)
	}
	first, last := l.Mesh.Roads.At(n).ends()
	return apex(n, l.between(n, n.Step(first)), l.corner(n), l.between(n, n.Step(last)))
}

// paint draws a round brush of that width along the stroke, and calls stain for each
// cell of the map that it touches, many more than once, with where the brush then is.
func (s Stroke) paint(m *tile.Map, width int, stain func(cell *tile.Cell, p, brush grid.Point)) {
	span := grid.Rect{
		Min: grid.Pt(min(s.From.X, s.To.X), min(s.From.Y, s.To.Y)),
		Max: grid.Pt(max(s.From.X, s.To.X)+1, max(s.From.Y, s.To.Y)+1),
	}
	if span.Grow(width / 2).Intersect(m.Bounds).Empty() {
		return
	}
	dab(m, s.From, width, stain)
	for at := range grid.Line(s.From, s.To) {
		if dab(m, at, width, stain); at == s.To {
			return
		}
	}
}

func dab(m *tile.Map, at grid.Point, width int, stain func(cell *tile.Cell, p, brush grid.Point)) {
	box := grid.Box(at.X-width/2, at.Y-width/2, width, width)
	middle := box.Min.Add(box.Max).Sub(grid.Pt(1, 1)) // doubled
	for p := range box.Intersect(m.Bounds).Points() {
		if p.Mul(2).Dist2(middle) <= width*(width-1) {
			stain(&m.Cells[m.Index(p)], p, at)
		}
	}
}
