package diorama

import (
	"math"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// The model is measured in pixels of art, with the map's Y as Z.
const (
	side        = art.Tile
	terraceRise = 13
	floorWall   = 11 // low enough to see a figure behind
	houseWall   = 17
	poolDepth   = 2
	pitDepth    = 40
	slab        = 4 // how far what is known stands above what is not
	lattice     = 4 // between the points at which a slope is measured
)

// land is the lie of the ground. The terraces are no secret, since the world map shows them.
type land struct {
	view  *view.View
	tiers *overworld.Land // nil where the ground is level
	kept  [64][64]struct {
		at   grid.Point
		tier int // one more, so that 0 is none
	}
	window grid.Rect
	posts  grid.Grid[post]
}

// post is the ground at the middle of a tile.
type post struct {
	height     float32 // in terraces
	rim, ledge float32 // 1 if it is on the edge of a terrace, and if that is sheer there
}

func tileOf(x, z float32) grid.Point {
	return grid.Pt(int(math.Floor(float64(x/side))), int(math.Floor(float64(z/side))))
}

func middle(at grid.Point) space.Vector {
	return space.V(float32(at.X*side+side/2), 0, float32(at.Y*side+side/2))
}

func (l *land) tier(at grid.Point) int {
	slot := &l.kept[at.Y&63][at.X&63]
	if slot.tier == 0 || slot.at != at {
		slot.at, slot.tier = at, l.tiers.Tier(at)+1
	}
	return slot.tier
}

// survey measures the ground under a window of tiles.
func (l *land) survey(v *view.View, window grid.Rect) {
	if l.view, l.window = v, window; l.tiers == nil {
		return
	}
	l.posts.Reset(window.Grow(2))
	for at := range l.posts.Bounds.Points() {
		own, p := l.tier(at), post{}
		for near := range grid.Around(at, 1).Points() {
			if l.tier(near) < own {
				p.rim = 1
			}
		}
		if p.height = float32(own) - p.rim/2; v.Map.At(at).Kind.IsLedge() {
			p.ledge = 1
		}
		l.posts.Set(at, p)
	}
}

// post returns a tile's, or that of the nearest that was surveyed.
func (l *land) post(x, y int) post {
	b := l.posts.Bounds
	return l.posts.At(grid.Pt(grid.Clamp(x, b.Min.X, b.Max.X-1), grid.Clamp(y, b.Min.Y, b.Max.Y-1)))
}

// height returns that of the ground at a point: a bank between terraces, which is steep at a ledge.
func (l *land) height(x, z float32) float32 {
	if l.tiers == nil {
		return 0
	}
	at := tileOf(x-side/2, z-side/2)
	u, v := x/side-0.5-float32(at.X), z/side-0.5-float32(at.Y)
	first, sum, level := l.post(at.X, at.Y), post{}, true
	for i, share := range [4]float32{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v} {
		p := l.post(at.X+i&1, at.Y+i>>1)
		sum, level = post{sum.height + p.height*share, sum.rim + p.rim*share, sum.ledge + p.ledge*share}, level && p == first
	}
	if level {
		return first.height * terraceRise
	}
	if sum.ledge > 0 {
		const steepness = 2.5
		whole := float32(math.Floor(float64(sum.height)))
		sheer := whole + min(max((sum.height-whole-0.5)*steepness+0.5, 0), 1)
		sum.height += (sheer - sum.height) * min(sum.ledge/max(sum.rim, 0.01), 1)
	}
	return sum.height * terraceRise
}

// slopes reports whether the ground is uneven anywhere near a rectangle.
func (l *land) slopes(r span) bool {
	if l.tiers == nil {
		return false
	}
	from, to := tileOf(r.X0-side/2, r.Y0-side/2), tileOf(r.X1+side/2-0.01, r.Y1+side/2-0.01)
	first := l.post(from.X, from.Y).height
	for at := range (grid.Rect{Min: from, Max: to.Add(grid.Pt(1, 1))}).Points() {
		if l.post(at.X, at.Y).height != first {
			return true
		}
	}
	return false
}

func (l *land) wallHeight() float32 {
	if l.view.Place.Outdoors() {
		return houseWall
	}
	return floorWall
}

func isPool(k tile.Kind) bool {
	return k == tile.Shallows || k == tile.Water || k == tile.Lava || k == tile.Acid
}

// rise returns how far above the ground the top of a tile is. What is over a chasm hangs level with its brink.
func (l *land) rise(at grid.Point) float32 {
	switch kind := l.view.Map.At(at).Kind; {
	case scenery.Walled(kind):
		return l.wallHeight()
	case isPool(kind):
		return -poolDepth
	}
	return 0
}

// drape adds a picture that follows the ground, at some height above it.
func (l *land) drape(b *builder, r span, above float32, src span, c paint.Colour) {
	if !l.slopes(r) {
		b.level(r, l.height(r.X0, r.Y0)+above, src, c, c)
		return
	}
	next := func(from, end float32) float32 { return min(float32(math.Floor(float64(from/lattice))+1)*lattice, end) }
	on := func(x, z float32) space.Vector { return space.V(x, l.height(x, z)+above, z) }
	for z0 := r.Y0; z0 < r.Y1; z0 = next(z0, r.Y1) {
		for x0 := r.X0; x0 < r.X1; x0 = next(x0, r.X1) {
			x1, z1 := next(x0, r.X1), next(z0, r.Y1)
			var part span
			part.X0, part.Y0 = src.at((x0-r.X0)/(r.X1-r.X0), (z0-r.Y0)/(r.Y1-r.Y0))
			part.X1, part.Y1 = src.at((x1-r.X0)/(r.X1-r.X0), (z1-r.Y0)/(r.Y1-r.Y0))
			b.face([4]space.Vector{on(x0, z0), on(x1, z0), on(x0, z1), on(x1, z1)}, part, c, c)
		}
	}
}

// stitch joins a sloping tile's short edges to the long ones of its level neighbours, with quads
// that have no area until the table's rim bends the ground and would open a crack there.
func (l *land) stitch(b *builder, r, src span) {
	if !l.slopes(r) {
		return
	}
	for _, way := range grid.Sides() {
		dx, dz := float32(way.Offset().X), float32(way.Offset().Y)
		if l.slopes(span{r.X0 + dx*side, r.Y0 + dz*side, r.X1 + dx*side, r.Y1 + dz*side}) {
			continue
		}
		edge := func(step float32) Vertex {
			along := step*lattice/side - 0.5
			across, down := (1+dx)/2+along*dz, (1+dz)/2+along*dx
			x, z := r.at(across, down)
			u, v := src.at(across, down)
			return b.vertex(space.V(x, l.height(x, z), z), u, v, paint.White)
		}
		b.quads = append(b.quads, Quad{edge(1), edge(0), edge(2), edge(4)}, Quad{edge(3), edge(2), edge(4), edge(4)})
	}
}
