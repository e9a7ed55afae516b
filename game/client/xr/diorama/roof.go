package diorama

import (
	"image"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
)

// roof is a hipped roof, whose creases are where its picture has them. Points are pixels of that picture.
type roof struct {
	corner        space.Vector // at the eaves
	width, height float32
	depth         float32 // on the ground
}

func (m *model) roofOf(house grid.Rect) roof {
	centre := middle(house.Centre())
	corner := space.V(float32(house.Min.X*side), m.land.height(centre.X, centre.Z)+houseWall+0.2, float32(house.Min.Y*side))
	return roof{corner, float32(house.W() * side), float32(house.H()*side - scenery.FaceHeight + 1), float32(house.H() * side)}
}

// pitches returns how far up each of the four slopes a point would be, from 0 at its eaves to 1 at the ridge.
func (r roof) pitches(p paint.Point) [4]float32 {
	const hip = scenery.HipColumns*side - 4
	x, y, ridge := float32(p.X), float32(p.Y), r.height*3/8
	return [4]float32{y / ridge, (r.height - y) / (r.height - ridge), x / hip, (r.width - x) / hip}
}

// at returns where a point is in the model. The eaves overhang the walls.
func (r roof) at(p paint.Point) space.Vector {
	const overhang, tallest = 1.5, 26
	up := r.pitches(p)
	return r.corner.Add(space.V(float32(p.X)*(r.width+2*overhang)/r.width-overhang,
		min(up[0], up[1], up[2], up[3])*min(r.depth/4, tallest), float32(p.Y)*(r.depth+2*overhang)/r.height-overhang))
}

// add adds one tile's piece of the picture, cut along the creases.
func (r roof) add(b *builder, piece image.Point, src image.Rectangle) {
	x, y := float64(piece.X*side), float64(piece.Y*side)
	bottom := min(y+side, float64(r.height))
	for slope := range 4 {
		polygon := []paint.Point{{X: x, Y: y}, {X: x + side, Y: y}, {X: x + side, Y: bottom}, {X: x, Y: bottom}}
		for other := range 4 {
			polygon = clip(polygon, func(p paint.Point) float32 { return r.pitches(p)[other] - r.pitches(p)[slope] })
		}
		vertex := func(i int) Vertex {
			p := polygon[min(i, len(polygon)-1)]
			u, v := spanOf(src).inner().at(float32(p.X-x)/side, float32(p.Y-y)/side)
			return b.vertex(r.at(p), u, v, paint.White)
		}
		for i := 1; i+1 < len(polygon); i += 2 {
			b.quads = append(b.quads, Quad{vertex(i), vertex(0), vertex(i + 1), vertex(i + 2)})
		}
	}
}

// addPorch adds a gable that juts out over a door, so that the way in shows from every side.
func (r roof) addPorch(b *builder, house grid.Rect, door grid.Point, src image.Rectangle) {
	const half, jut, back, rise = side/2 + 1, side/2 + 4, side, 9
	var out space.Vector
	for _, way := range grid.Sides() {
		if !house.Has(door.Step(way)) {
			out = space.V(float32(way.Offset().X), 0, float32(way.Offset().Y))
		}
	}
	on := func(across, along, up float32) space.Vector {
		return middle(door).Add(space.V(out.Z*across, r.corner.Y+up, -out.X*across)).Add(out.Mul(along))
	}
	tiles := span{float32(src.Min.X) + 4, float32(src.Min.Y) + 1, float32(src.Max.X) - 4, float32(src.Min.Y) + 5}
	for _, across := range [...]float32{-half, half} {
		shade := bright(paint.White, 0.25+shadeOf(out.Z*across/half, -out.X*across/half))
		b.face([4]space.Vector{on(0, -back, rise), on(0, jut, rise), on(across, -back, 0), on(across, jut, 0)}, tiles, shade, bright(shade, 0.85))
	}
	timber := paint.Colour{0.36, 0.24, 0.17, 1}
	b.face([4]space.Vector{on(0, jut-2, rise), on(0, jut-2, rise), on(-half, jut-2, 0), on(half, jut-2, 0)}, white, timber, timber)
}

// clip returns the part of a convex polygon where a linear function is not negative.
func clip(polygon []paint.Point, f func(paint.Point) float32) (kept []paint.Point) {
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		here, next := f(p), f(q)
		if here >= 0 {
			kept = append(kept, p)
		}
		if here*next < 0 {
			kept = append(kept, p.Towards(q, float64(here/(here-next))))
		}
	}
	return kept
}
