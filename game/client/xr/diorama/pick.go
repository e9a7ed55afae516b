package diorama

import (
	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
	"lawfall/gen/grid"
)

// Surface is a kind of thing that can be pointed at.
type Surface uint8

// The surfaces.
const (
	Nothing Surface = iota
	Page            // the HUD, or the world map's relief, which is a part of it
	Tile
	Rim
)

// Hit is what a pointer is on.
type Hit struct {
	Surface
	Distance float32     // in metres
	Point    paint.Point // of a Page, in device pixels
	Tile     grid.Point
}

// ray is a pointer in a mesh's own measure. A unit of its length is a metre in the room.
type ray struct{ from, way space.Vector }

func rayInto(aim, place space.Pose, scale float32, centre space.Vector) ray {
	back := place.Inverse()
	return ray{back.Place(aim.Position).Mul(1 / scale).Add(centre), back.Orientation.Turn(aim.Forward()).Mul(1 / scale)}
}

func (r ray) at(distance float32) space.Vector { return r.from.Add(r.way.Mul(distance)) }

// down returns the distance at which the ray comes down to a height, if it does.
func (r ray) down(height float32) (distance float32, ok bool) {
	return (height - r.from.Y) / r.way.Y, r.way.Y < 0 && r.from.Y > height
}

// Pick returns what a pointer is on, as the diorama was last shown.
func (d *Diorama) Pick(aim space.Pose) Hit {
	if !aim.Known() || d.Frame == nil || d.setting.Hidden {
		return Hit{}
	}
	if hit := d.PickTable(aim); hit.Surface != Nothing {
		return hit
	}
	return d.pickPage(aim)
}

func (d *Diorama) pickPage(aim space.Pose) Hit {
	v, size := d.onPanel(d.setting.HUD), d.Frame.Size
	r := rayInto(aim, d.setting.HUD.sheet(), d.setting.HUD.Width/float32(size.X), v.To)
	distance, ok := r.down(0)
	at := paint.Pt(float64(r.at(distance).X), float64(r.at(distance).Z))
	if !ok || !paint.Box(0, 0, float64(size.X), float64(size.Y)).Has(at) {
		return Hit{}
	}
	return Hit{Surface: Page, Distance: distance, Point: at}
}

// PickTable is Pick for the table alone. A pointer passes through walls, roofs, trees and the
// hero, so that every tile can be reached from any side, but stops at anyone else.
func (d *Diorama) PickTable(aim space.Pose) Hit {
	if d.setting.flat() || d.model.view == nil {
		return Hit{}
	}
	const tallest, stride = 80, 1 // pixels of art
	v, ground := d.onTable(), d.model.land.height
	if d.charted() {
		ground = d.relief.height
	}
	r := rayInto(aim, d.setting.Table.Pose(), d.setting.Table.Radius/v.Radius, v.From)
	out := func(p space.Vector) float32 { return p.Sub(v.From).Level().Length() / v.Radius }
	if distance, ok := r.down(v.From.Y + rimHeight*v.Radius); ok && out(r.at(distance)) > 1 && out(r.at(distance)) < 1+1.5*rimWidth {
		return Hit{Surface: Rim, Distance: distance}
	}
	distance, _ := r.down(v.From.Y + tallest)
	distance = max(distance, 0)
	for step, steps := stride/r.way.Length(), 0; r.way.Y < 0 && steps < 4*mostTiles*side; distance, steps = distance+step, steps+1 {
		p := r.at(distance)
		if out(p) > 1 {
			if p.Y < v.From.Y {
				break
			}
			continue
		}
		at, above := tileOf(p.X, p.Z), p.Y-ground(p.X, p.Z)
		switch {
		case d.charted() && above <= 0:
			return Hit{Surface: Page, Distance: distance, Point: d.relief.page(p.X, p.Z).Mul(d.Frame.HUD.Unit)}
		case !d.charted() && (above <= 0 || above < side && p.Sub(middle(at)).Level().Length() < side*0.35 && d.model.view.ActorAt(at) != nil):
			return Hit{Surface: Tile, Distance: distance, Tile: at}
		}
	}
	return Hit{}
}

// TileAt returns where in the room the ground at a tile's middle will be, once the map is at rest.
func (d *Diorama) TileAt(at grid.Point) space.Vector {
	return d.setting.Table.Pose().Place(d.model.ground(middle(at)).Sub(d.to).Mul(d.setting.Table.Radius / d.radius))
}

// PageAt returns where in the room a point of the HUD, in device pixels, is.
func (d *Diorama) PageAt(p paint.Point) space.Vector {
	off := space.V(float32(p.X), 0, float32(p.Y)).Sub(d.onPanel(d.setting.HUD).To)
	return d.setting.HUD.sheet().Place(off.Mul(d.setting.HUD.Width / float32(d.Frame.Size.X)))
}
