package diorama

import (
	"image"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// felt is the colour of the table where nothing is known.
var felt = paint.Colour{0.075, 0.068, 0.115, 1}

// cell is all that a tile's terrain is made from: its own and its neighbours', without their props.
type cell struct {
	at   grid.Point
	near [3][3]tile.Cell
}

func cellAt(m *tile.Map, at grid.Point) (c cell) {
	if c.at = at; m.At(at).Kind == tile.Void {
		return c
	}
	for i := range 9 {
		near := m.At(at.Add(grid.Pt(i%3-1, i/3-1)))
		near.Prop = 0
		c.near[i/3][i%3] = near
	}
	return c
}

// heights is how far above the ground each pixel of a tile stands, and those round it.
type heights [side + 2][side + 2]float32

func (l *land) heightsOf(block *scenery.Block, kind tile.Kind) (h heights) {
	levels := [...]float32{scenery.Unknown: -slab, scenery.Wall: l.wallHeight(), scenery.Pool: -poolDepth, scenery.Pit: -pitDepth}
	for y := range h {
		for x := range h[y] {
			h[y][x] = levels[block.Levels[y][x]]
			const tread, riser, jamb = 4, 2, 3
			if steps := float32(tread - (y-1)/tread); x > jamb-1 && x <= side-jamb+1 && y > 1 && y < side && h[y][x] == 0 {
				switch kind {
				case tile.StairsDown:
					h[y][x] = -riser * steps
				case tile.StairsUp:
					h[y][x] = riser * steps
				}
			}
		}
	}
	return h
}

// addTerrain adds one tile, raised pixel by pixel, so that rock is as rough as it is drawn.
func (m *model) addTerrain(b *builder, c cell) {
	x0, z0 := float32(c.at.X*side), float32(c.at.Y*side)
	if c.near[1][1].Kind == tile.Void {
		b.lit = 0
		m.land.drape(b, span{x0, z0, x0 + side, z0 + side}, -slab, white, felt)
		return
	}
	block := m.scene.Block(c.at)
	h, top := m.land.heightsOf(block, c.near[1][1].Kind), m.sheet.put(topsAt, c.at, block.Top)
	var done [side][side]bool
	for i := range side * side {
		if x, y := i%side, i/side; !done[y][x] {
			r := largest(image.Pt(x, y), image.Pt(side, side), func(u, v int) bool { return !done[v][u] && h[v+1][u+1] == h[y+1][x+1] })
			for v := r.Min.Y; v < r.Max.Y; v++ {
				for u := r.Min.X; u < r.Max.X; u++ {
					done[v][u] = true
				}
			}
			m.land.drape(b, spanOf(r.Add(image.Point(c.at.Mul(side)))), h[y+1][x+1], spanOf(r.Add(top)), paint.White)
		}
	}
	if h[1][1] == 0 && h[side][side] == 0 {
		m.land.stitch(b, span{x0, z0, x0 + side, z0 + side}, spanOf(image.Rect(0, 0, side, side).Add(top)).inner())
	}
	before := len(b.quads)
	face := m.sheet.slot(sidesAt, c.at)
	for _, way := range grid.Sides() {
		m.addSides(b, &h, space.V(x0, 0, z0), way.Offset(), face)
	}
	if len(b.quads) > before {
		m.sheet.put(sidesAt, c.at, block.Side)
	}
}

// largest returns the rectangle from a corner that is as wide, and then as tall, as some test allows.
func largest(corner, limit image.Point, fits func(x, y int) bool) image.Rectangle {
	r := image.Rectangle{corner, corner.Add(image.Pt(1, 1))}
	for r.Max.X < limit.X && fits(r.Max.X, corner.Y) {
		r.Max.X++
	}
	for ; r.Max.Y < limit.Y; r.Max.Y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if !fits(x, r.Max.Y) {
				return r
			}
		}
	}
	return r
}

// addSides adds the faces that look one way, wherever a pixel stands above its neighbour.
func (m *model) addSides(b *builder, h *heights, corner space.Vector, way grid.Point, face image.Point) {
	// The art's faces are drawn in shade already, and light reaches them from the floor's side.
	light := bright(paint.White, 1.18*shadeOf(float32(way.X), float32(way.Y)))
	out, longest := float32(max(way.X+way.Y, 0)), side
	if m.land.slopes(span{corner.X, corner.Z, corner.X + side, corner.Z + side}) {
		longest = lattice
	}
	for line := range side {
		step := func(along int) (high, low float32) {
			if way.X == 0 {
				return h[line+1][along+1], h[line+1+way.Y][along+1]
			}
			return h[along+1][line+1], h[along+1][line+1+way.X]
		}
		foot := func(along int, y float32) space.Vector {
			at := corner.Add(space.V(float32(along), 0, float32(line)+out))
			if way.X != 0 {
				at = corner.Add(space.V(float32(line)+out, 0, float32(along)))
			}
			return at.Add(space.V(0, m.land.height(at.X, at.Z)+y, 0))
		}
		for from, to := 0, 1; from < side; from, to = to, to+1 {
			high, low := step(from)
			for ; to%longest != 0; to++ {
				if nextHigh, nextLow := step(to); nextHigh != high || nextLow != low {
					break
				}
			}
			if high <= low {
				continue
			}
			src, deep := spanOf(image.Rect(from, 0, to, min(int(high-low), scenery.FaceHeight)).Add(face)), float32(0.82)
			if src.Y0, src.Y1 = src.Y0+0.3, src.Y1-0.3; low == -pitDepth {
				deep = 0.05
			}
			if high > 0 && low == -pitDepth { // A wall keeps its own height, and the drop goes on under it.
				b.upright(foot(from, 0), foot(to, 0), high, src, light, light)
				high = 0
			}
			b.upright(foot(from, low), foot(to, low), high-low, src, light, bright(light, deep))
		}
	}
}
