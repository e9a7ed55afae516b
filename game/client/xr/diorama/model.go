package diorama

import (
	"image"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/scene"
	"lawfall/game/client/stage"
	"lawfall/game/client/xr/space"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

const (
	figureStretch = 1.25 // makes up for being seen from above
	baseHeight    = 1.2
	film          = 0.35 // between the ground and what lies on it
)

// The colours of the bases that figures stand on.
var (
	HeroBase   = paint.Colour{0.98, 0.80, 0.27, 1}
	foeBase    = paint.Colour{0.62, 0.14, 0.19, 1}
	friendBase = paint.Colour{0.17, 0.50, 0.47, 1}
)

// kind is a way to raise something.
type kind uint8

const (
	terrain kind = iota
	figure
	prop
	plaque
	plant
	blades
	fence
	roofing
	porch
	base
	shadow
	stain
	ghost
)

// thing is all that one part of the model is made from.
type thing struct {
	kind kind
	src  image.Rectangle
	placing
	cell  cell
	house grid.Rect
	size  float32 // of a base or a shadow
	joins [2]bool // a fence's neighbours to the east and south
}

type shapeKey struct {
	kind kind
	src  image.Rectangle
}

// world is what, if it changes, makes all of a model useless.
type world struct {
	scene   *scene.Scene
	edition int
	place   view.Address
	relief  any // tells one land from another, whatever its law
}

// model raises what a stage shows.
type model struct {
	sheet                 *sheet
	solid, figures, sheer parts[thing]
	bases                 []thing

	world
	view   *view.View
	land   land
	shapes map[shapeKey]*shape
}

// enter readies the model for what a stage shows, and reports whether that is somewhere new.
func (m *model) enter(s stage.Showing) (anew bool) {
	now, tiers := world{scene: s.Scene, edition: s.Scene.Edition(), place: s.View.Place.Address}, (*overworld.Land)(nil)
	if s.View.Law != nil && s.View.Place.Outdoors() {
		tiers = s.View.Law.Land
		now.relief = &tiers.Mesh.Relief.Cells[0]
	}
	if m.view = s.View; now == m.world {
		return false
	}
	m.world, m.land, m.shapes = now, land{tiers: tiers}, map[shapeKey]*shape{}
	m.solid.clear()
	m.figures.clear()
	m.sheer.clear()
	return true
}

// raise brings the meshes up to date for the tiles that pass a test, within the land's window.
func (m *model) raise(s stage.Showing, shown func(grid.Point) bool) {
	m.bases = m.bases[:0]
	for at := range m.land.window.Points() {
		if shown(at) {
			m.solid.want(thing{kind: terrain, cell: cellAt(&m.view.Map, at)})
			m.wantDoor(at)
		}
	}
	for i := range s.Frame.Sprites {
		if sprite := &s.Frame.Sprites[i]; !sprite.Whole.Empty() && shown(sprite.Tile) {
			m.wantPiece(sprite, s.Poses[sprite.Actor])
		}
	}
	m.solid.settle(m.build)
	m.figures.settle(m.build)
	m.sheer.settle(m.build)
}

// ground returns a point with the height of the ground under it.
func (m *model) ground(at space.Vector) space.Vector {
	return space.V(at.X, m.land.height(at.X, at.Z), at.Z)
}

func (m *model) wantDoor(at grid.Point) {
	src := m.scene.Door(m.view.Map.At(at).Kind)
	if src.Empty() {
		return
	}
	wall := func(dx, dy int) bool { return scenery.Walled(m.view.Map.At(at.Add(grid.Pt(dx, dy))).Kind) }
	p := placing{at: m.ground(middle(at)), turned: wall(0, -1) && !wall(-1, 0) || wall(0, 1) && !wall(1, 0), stretch: 1, tint: paint.White}
	if house, roofed := m.houseAt(at); roofed { // Under the eaves it would not be seen.
		out := p.at.Sub(middle(house.Centre()))
		if p.turned {
			p.at.X += min(max(out.X, -6), 6)
		} else {
			p.at.Z += min(max(out.Z, -6), 6)
		}
	}
	m.solid.want(thing{kind: plaque, src: src, placing: p})
}

func (m *model) houseAt(at grid.Point) (grid.Rect, bool) {
	if i := slices.IndexFunc(m.scene.Roofs(), func(house grid.Rect) bool { return house.Has(at) }); i >= 0 {
		return m.scene.Roofs()[i], true
	}
	return grid.Rect{}, false
}

func (m *model) wantPiece(sprite *scene.Sprite, pose stage.Pose) {
	// How far the sprite's foot is drawn above its tile's lower edge.
	above := float32((sprite.Tile.Y+1)*side - sprite.At.Y - (sprite.Whole.Max.Y - sprite.Src.Min.Y))
	t := thing{src: sprite.Whole, placing: placing{at: middle(sprite.Tile), flip: sprite.Flip, stretch: 1, tint: paint.RGB(sprite.Tint)}}
	t.at.X = float32(sprite.At.X) + float32(sprite.Whole.Dx())/2
	t.at = m.ground(t.at.Add(space.V(float32(pose.Slid.X), 0, float32(pose.Slid.Y))))
	t.at.Y += m.land.rise(sprite.Tile)
	house, roofed := m.houseAt(sprite.Tile)
	switch form := sprite.Form; {
	case form == scene.Shadow:
	case form == scene.Porch:
		m.solid.want(thing{kind: porch, src: sprite.Whole, house: house, cell: cell{at: sprite.Tile}})
		fallthrough
	case form == scene.Roofing:
		m.solid.want(thing{kind: roofing, src: sprite.Whole, house: house, cell: cell{at: sprite.Tile}})
	case sprite.Body:
		m.wantFigure(t, sprite, pose, above)
	case form == scene.Vapour, form != scene.Lying && sprite.Tint.A < 255: // It is faded so as to hide nothing.
		t.kind = ghost
		m.sheer.want(t)
	case form != scene.Growing && scenery.Walled(m.view.Map.At(sprite.Tile).Kind) && m.hang(&t, sprite.Tile):
		m.solid.want(t)
	case form == scene.Lying:
		t.kind, t.at.Z, t.at.Y = stain, t.at.Z+side/2-above, m.land.rise(sprite.Tile)
		m.sheer.want(t)
	case form == scene.Blades:
		t.kind, t.at.Z, t.stretch = blades, t.at.Z-above, 0.6
		m.solid.want(t)
	case form == scene.Fence:
		t.kind, t.joins = fence, [2]bool{m.fenced(sprite.Tile.Step(grid.East)), m.fenced(sprite.Tile.Step(grid.South))}
		m.solid.want(t)
	case form == scene.Growing:
		t.kind, t.at.Z, t.stretch = plant, t.at.Z-min(max(above, -2), 2), 1.1
		m.wantShaded(&m.solid, t)
	default:
		if t.kind, t.at.Y, t.stretch = prop, t.at.Y+max(above, 0), 1.1; roofed {
			r := m.roofOf(house)
			t.at.Y = r.at(paint.Pt(float64(t.at.X-r.corner.X), float64((t.at.Z-r.corner.Z)*r.height/r.depth))).Y - 2
		} else if above < 0 { // It is drawn in front of something else on its tile.
			t.kind, t.at.Z = plaque, t.at.Z-above
		}
		m.wantShaded(&m.solid, t)
	}
}

func (m *model) fenced(at grid.Point) bool {
	c := m.view.Map.At(at)
	return c.Kind == tile.Wall || m.view.Content.Props.All[c.Prop].Look.Shape == "fence"
}

// hang puts a thing on a face of its wall that is open and not indoors, and reports whether there is one.
func (m *model) hang(t *thing, at grid.Point) bool {
	for _, way := range [...]grid.Dir{grid.South, grid.North, grid.West, grid.East} {
		before := at.Step(way)
		if _, indoors := m.houseAt(before); !indoors && !m.view.Map.At(before).Kind.Solid() {
			out := way.Offset()
			t.kind, t.turned, t.at = plaque, out.X != 0, m.ground(middle(at).Add(space.V(float32(out.X), 0, float32(out.Y)).Mul(side/2+1)))
			t.at.Y += 3
			return true
		}
	}
	return false
}

// wantShaded wants a thing and its shadow, which falls to the south-east.
func (m *model) wantShaded(among *parts[thing], t thing) {
	among.want(t)
	if size := m.shape(t.kind, t.src).width * 0.62; size > 0 {
		at := tileOf(t.at.X, t.at.Z)
		m.sheer.want(thing{kind: shadow, size: size, placing: placing{at: space.V(t.at.X+size/6, m.land.rise(at), t.at.Z+size/8)}})
	}
}

// wantFigure wants a creature on its base. One that swims or flies is as far off the ground as it is drawn.
func (m *model) wantFigure(t thing, sprite *scene.Sprite, pose stage.Pose, above float32) {
	stand := thing{kind: base, size: min(float32(sprite.Whole.Dx())*0.4, 9), placing: placing{at: t.at, tint: HeroBase}}
	if a := m.view.ActorAt(sprite.Tile); sprite.Actor != view.HeroID {
		if stand.tint = friendBase; a != nil && a.Side == view.Foe {
			stand.tint = foeBase
		}
	}
	m.figures.want(stand)
	m.bases = append(m.bases, stand)
	const drawnAbove = 2
	t.at = t.at.Add(space.V(float32(pose.Leans.X), baseHeight+above-drawnAbove-float32(sprite.Whole.Dy()-sprite.Src.Dy())/2, float32(pose.Leans.Y)))
	if t.kind, t.stretch, t.tint = figure, figureStretch, t.tint.Bright(max(pose.Light, 1)); sprite.Tint.A < 255 {
		t.kind = ghost
		m.sheer.want(t)
	} else {
		m.wantShaded(&m.figures, t)
	}
}

// addFootprints adds a ring inside each figure's base, which is seen only where marks show through.
func (m *model) addFootprints(b *builder) {
	for _, t := range m.bases {
		b.turn(t.at, 12, 0, ring{t.size - 3, film, t.tint}, ring{t.size - 1, film, t.tint})
	}
}

func (m *model) shape(k kind, src image.Rectangle) *shape {
	made := m.shapes[shapeKey{k, src}]
	if made != nil {
		return made
	}
	s := silhouetteOf(m.scene.Atlas(), src)
	switch size := float32(s.bounds.Dx()) / art.Tile; {
	case k == figure:
		made = s.carve(1.3*max(size, 1), 2.4*max(size, 1), 3.2*max(size, 1))
	case k == prop:
		made = s.carve(min(3.6*size, 6), min(5*size, 8))
	case k == plaque:
		made = s.carve(1.4)
	case k == blades:
		made = s.rows()
	case s.dense():
		made = s.round()
	default:
		made = s.tuft()
	}
	m.shapes[shapeKey{k, src}] = made
	return made
}

func (m *model) build(t thing, b *builder) {
	w, h := float32(t.src.Dx()), float32(t.src.Dy())
	src := spanOf(t.src)
	if b.lit = 1; t.flip {
		src.X0, src.X1 = src.X1, src.X0
	}
	switch t.kind {
	case terrain:
		m.addTerrain(b, t.cell)
	case roofing:
		m.roofOf(t.house).add(b, image.Point(t.cell.at.Sub(t.house.Min)), t.src)
	case porch:
		m.roofOf(t.house).addPorch(b, t.house, t.cell.at, t.src)
	case fence:
		m.addFence(b, t)
	case base:
		b.lit = 0
		top := bright(t.tint, 0.34)
		b.turn(t.at, 12, 0, ring{0, baseHeight, top}, ring{t.size - 2, baseHeight, top})
		b.turn(t.at, 12, 0, ring{t.size - 2, baseHeight, t.tint}, ring{t.size, 0, t.tint})
	case shadow:
		m.land.drape(b, span{t.at.X - t.size, t.at.Z - t.size*0.8, t.at.X + t.size, t.at.Z + t.size*0.8}, t.at.Y+film, spanOf(blotAt), paint.White.Fade(0.36))
	case stain:
		m.land.drape(b, span{t.at.X - w/2, t.at.Z - h, t.at.X + w/2, t.at.Z}, t.at.Y+film/2, src, t.tint)
	case ghost:
		left, right, up := t.at.Add(space.V(-w/2, 0, 4)), t.at.Add(space.V(w/2, 0, 4)), space.V(0, h*0.9, -h*0.4)
		b.face([4]space.Vector{left.Add(up), right.Add(up), left, right}, src, t.tint, t.tint)
	default:
		b.place(m.shape(t.kind, t.src).quads, t.placing)
	}
}

// addFence adds a post, and rails to its neighbours, in the wood of its picture.
func (m *model) addFence(b *builder, t thing) {
	x, y := float32(t.src.Min.X+t.src.Dx()/2)-0.5, float32(t.src.Min.Y)+3.5
	wood := span{x, y, x, y}
	b.box(t.at.Add(space.V(-1.3, 0, -1.3)), t.at.Add(space.V(1.3, 11, 1.3)), wood, t.tint)
	for i, reach := range [2]space.Vector{space.V(side, 1.8, 0.6), space.V(0.6, 1.8, side)} {
		for _, height := range [...]float32{3, 7.5} {
			if from := t.at.Add(space.V(0, height, 0)); t.joins[i] {
				b.box(from.Sub(space.V(0.6, 0, 0.6)), from.Add(reach), wood, bright(t.tint, 0.9))
			}
		}
	}
}
