// Package diorama turns a frame into meshes: a lit miniature on a table, raised from the
// map's own art, with the panels at its edge. It knows only what the stage has drawn, and
// talks to no device. A painter keeps one buffer and one texture up to date with each
// Update, and makes the same few draws for each eye.
package diorama

import (
	"math"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/scene"
	"lawfall/game/client/stage"
	"lawfall/game/client/xr/space"
	"lawfall/gen/grid"
)

// How the map follows the hero, in tiles.
const (
	slack    = 1.6 // the hero can stray this far from the middle, so that in a fight the map mostly holds still
	farthest = 4   // it never lags by more
)

// showThrough is how plainly marks are seen through the scenery.
const showThrough = 0.5

// Source is what a diorama is made from.
type Source struct {
	Frame *paint.Frame
	Stage stage.Showing
	Now   time.Duration
	Still bool // the player wants no needless motion
}

// Diorama is the meshes, and what painters have yet to be told of them.
type Diorama struct {
	meshes [meshes]mesh
	sheet  sheet
	model  model
	relief relief
	b      builder

	Source
	setting  Setting
	built    edition
	from, to space.Vector // the point of the model at the table's middle: now, and at rest
	radius   float32      // of the table, in pixels of art
	light    [4]float32
	ambient  paint.Colour
	outdoors bool // the room is
	globe    any  // the key of the picture in the texture
	draws    []Draw
}

// edition is what the meshes were last made from.
type edition struct {
	frame          int
	flat, overlaid bool
	radius         float32
}

// New returns an empty diorama. All that the frame's atlas holds must then be given to Copy.
func New() *Diorama {
	d := &Diorama{}
	for i := range d.meshes {
		d.meshes[i].capacity = capacities[i]
	}
	m := &d.model
	m.sheet, m.solid.mesh, m.figures.mesh, m.sheer.mesh = &d.sheet, &d.meshes[solidMesh], &d.meshes[figureMesh], &d.meshes[sheerMesh]
	d.sheet.write(blotAt.Min, blot())
	return d
}

// Copy takes one of the atlas's uploads.
func (d *Diorama) Copy(u paint.Upload) {
	d.sheet.patches = append(d.sheet.patches, paint.Upload{To: u.To, Pix: slices.Clone(u.Pix)})
}

// Show brings the meshes up to date, and returns what has changed, or nil if nothing has.
func (d *Diorama) Show(source Source, setting Setting) *Update {
	passed := source.Now - d.Now
	d.Source, d.setting = source, setting
	if d.Stage.Frame != nil {
		outdoors := d.Stage.View.Place.Outdoors()
		if d.radius = setting.radius(outdoors); outdoors != d.outdoors || len(d.meshes[roomMesh].quads) == 0 {
			d.outdoors = outdoors
			d.meshes[roomMesh].fill(room(outdoors))
		}
		d.ease(passed)
	}
	if now := (edition{d.Frame.Number, setting.flat(), setting.Overlaid, d.radius}); now != d.built {
		d.built = now
		d.build()
	}
	for hand, beam := range setting.Beams {
		d.meshes[leftMesh+hand].fill(wand(beam))
	}

	u := Update{Patches: d.sheet.patches, Draws: d.listDraws()}
	for i := range d.meshes {
		u.Edits = d.meshes[i].edits(u.Edits, start(i))
	}
	if len(u.Patches)+len(u.Edits) == 0 && slices.Equal(u.Draws, d.draws) {
		return nil
	}
	d.sheet.patches, d.draws = nil, u.Draws
	return &u
}

// ease moves the map and the room's light on by some time. A sudden change of all that one sees is a flash.
func (d *Diorama) ease(passed time.Duration) {
	const dawning = 400 * time.Millisecond
	gone := func(in time.Duration) float32 { return float32(1 - math.Exp(-float64(passed)/float64(in))) }
	if d.from = d.from.Towards(d.to, gone(glide)); d.from.Sub(d.to).Length() < 0.05 {
		d.from = d.to
	}
	ambient := paint.RGB(d.Stage.Scene.Ambient()).Bright(255.0 / scene.Unchanged)
	d.ambient = mix(d.ambient, ambient, gone(dawning))
	if off := space.V(d.ambient[0]-ambient[0], d.ambient[1]-ambient[1], d.ambient[2]-ambient[2]); off.Length() < 0.01 || d.Still {
		d.ambient = ambient
	}
}

// refill replaces a mesh with what a function adds.
func (d *Diorama) refill(mesh int, lit float32, add func(*builder)) {
	d.b.quads, d.b.lit = d.b.quads[:0], lit
	add(&d.b)
	d.meshes[mesh].fill(d.b.quads)
}

func (d *Diorama) build() {
	f := d.Frame
	d.refill(hudMesh, 0, func(b *builder) {
		if d.setting.flat() {
			addPage(b, f.HUD.Quads)
		} else {
			addPanels(b, f, !d.setting.Overlaid)
		}
	})
	defer d.refill(tableMesh, 0, func(b *builder) { // once the map has slid
		if b.quads = append(b.quads, table()...); d.Stage.Frame != nil && !d.charted() {
			addBearings(b, d.Stage.View, d.to, d.radius)
		}
	})
	if g := f.HUD.Globe; g != nil {
		if g.Key != d.globe {
			d.globe = g.Key
			d.sheet.write(globeAt.Min, unwrapped(g))
		}
		d.refill(globeMesh, 0, func(b *builder) { addGlobe(b, g) })
	}
	switch {
	case d.Stage.Frame == nil:
	case d.setting.flat():
		over := f.Light.Over
		d.light = d.sheet.shine(f.Light.Image, span{float32(over.X), float32(over.Y), float32(over.Right()), float32(over.Bottom())})
		d.refill(mapMesh, 1, func(b *builder) {
			addPage(b, f.World.Quads)
			b.lit = 0
			addPage(b, f.Overlay.Quads)
		})
	case d.charted():
		d.relief.survey(f.HUD.Relief)
		d.refill(reliefMesh, 0, func(b *builder) { d.relief.addLand(b, sourceOf(&f.HUD.Quads[f.HUD.Relief.From])) })
		d.refill(markMesh, 0, func(b *builder) { d.relief.addMarks(b, &f.HUD) })
	default:
		d.raise()
	}
}

// charted reports whether the table shows the world map.
func (d *Diorama) charted() bool {
	chart := d.Frame.HUD.Relief
	return chart != nil && chart.To > chart.From && !d.setting.flat() && !d.setting.Overlaid
}

// raise slides the map after the stage's subject, and makes what is then on the table.
func (d *Diorama) raise() {
	s, m := d.Stage, &d.model
	subject := space.V(float32(s.Subject.X), 0, float32(s.Subject.Y))
	within := func(p space.Vector, tiles float32) space.Vector {
		return subject.Towards(p.Level(), min(tiles*side/max(p.Level().Sub(subject).Length(), 1), 1))
	}
	anew := m.enter(s)
	jumps := anew || d.to.Level().Sub(subject).Length() > 2*farthest*side
	if d.to = within(d.to, slack); jumps {
		d.to = subject
	}
	m.land.survey(s.View, grid.Around(tileOf(subject.X, subject.Z), Reach))
	d.to.Y = m.land.height(subject.X, subject.Z)
	if d.from = within(d.from, farthest).Add(space.V(0, d.from.Y, 0)); jumps || d.Still {
		d.from = d.to
	}
	m.raise(s, func(at grid.Point) bool {
		p := middle(at)
		return min(p.Sub(d.from.Level()).Length(), p.Sub(d.to.Level()).Length()) < d.radius+side*0.75
	})
	d.light = d.sheet.shine(s.Frame.Light, spanOf(s.Frame.LightBounds))
	d.refill(markMesh, 0, func(b *builder) {
		m.addFootprints(b)
		m.addMarks(b, &d.Frame.Overlay, s)
	})
}

// onTable returns the values of what is on the table.
func (d *Diorama) onTable() Values {
	v := Values{From: d.from, To: d.to, Radius: d.radius, Light: d.light, Tint: paint.White}
	if d.charted() {
		v = Values{Radius: reliefRadius, Tint: paint.White}
	}
	v.Place = d.setting.Table.Pose().Matrix(d.setting.Table.Radius / max(v.Radius, 1))
	return v
}

func (d *Diorama) onPanel(p Panel) Values {
	size := d.Frame.Size
	centre := space.V(float32(size.X)/2, 0, float32(size.Y)/2)
	return Values{Place: p.sheet().Matrix(p.Width / float32(max(size.X, 1))), From: centre, To: centre, Light: d.light, Tint: paint.White}
}

func (d *Diorama) listDraws() (draws []Draw) {
	add := func(mesh int, holder Holder, depth Depth, v Values) {
		if depth == Solid {
			v.Cutoff = 0.6
		}
		if n := len(d.meshes[mesh].quads); n > 0 && !d.setting.Hidden {
			draws = append(draws, Draw{start(mesh), n, holder, depth, v})
		}
	}
	s, globe := &d.setting, d.Frame.HUD.Globe
	add(roomMesh, Room, Depthless, Values{Place: s.Room.Matrix(1), Tint: d.ambient})
	furniture := Values{Place: s.Table.Pose().Matrix(s.Table.Radius), Tint: paint.White}
	switch {
	case s.flat():
	case d.charted():
		add(reliefMesh, Room, Solid, d.onTable())
	default:
		add(solidMesh, Room, Solid, d.onTable())
		if faint := d.onTable(); globe == nil { // No wall or tree may hide a blow that is coming, or where a foe stands.
			faint.Tint = faint.Tint.Fade(showThrough)
			add(markMesh, Room, Depthless, faint)
		}
		add(figureMesh, Room, Solid, d.onTable())
	}
	if !s.flat() {
		add(tableMesh, Room, Solid, furniture)
	}
	if globe != nil && !s.Overlaid && (s.Holds != Room || !s.flat()) {
		add(globeMesh, s.Holds, Solid, Values{Place: s.globe(globe.Facing), Tint: paint.White})
	}
	switch {
	case s.flat():
		add(mapMesh, Room, Depthless, d.onPanel(s.Screen))
	case d.charted():
		add(markMesh, Room, Depthless, d.onTable())
	default:
		add(sheerMesh, Room, Sheer, d.onTable())
		add(markMesh, Room, Sheer, d.onTable())
	}
	if s.flat() || s.Overlaid {
		add(hudMesh, Room, Depthless, d.onPanel(s.HUD))
	} else {
		add(hudMesh, Room, Sheer, d.onPanel(s.HUD))
	}
	alongAim := Values{Place: space.Pose{Orientation: space.Pitch(-math.Pi / 2)}.Matrix(1), Tint: paint.White}
	add(leftMesh, LeftHand, Sheer, alongAim)
	add(rightMesh, RightHand, Sheer, alongAim)
	return draws
}
