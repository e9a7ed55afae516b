package hud

import (
	"image"

	"lawfall/game/client/paint"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Minimap is the known tiles, a pixel to each.
type Minimap struct {
	Pins []Pin

	picture *image.RGBA
	cells   []tile.Cell // that the picture shows
	stairs  []int       // indexes into cells
	icons   stage.Icons // that coloured them
	stale   bool
}

// Pin is a mark on the minimap for something that is not in the view, such as a ghost.
type Pin struct {
	At     grid.Point
	Colour paint.Colour
}

type minimapKey image.Point

// Minimap returns the HUD's own, for drawing at another size.
func (h *HUD) Minimap() *Minimap { return &h.minimap }

// source brings the picture up to date, and returns where it is in the texture.
func (m *Minimap) source(c *widget.Context, s *stage.Stage) image.Rectangle {
	known := &s.View.Map
	size := image.Pt(known.Bounds.W(), known.Bounds.H())
	changed := m.picture == nil || m.picture.Rect.Size() != size || m.icons != s.Icons
	if changed {
		m.icons = s.Icons
		m.picture, m.cells = image.NewRGBA(image.Rectangle{Max: size}), make([]tile.Cell, len(known.Cells))
	}
	if m.stale || changed {
		m.stale, m.stairs = false, m.stairs[:0]
		for i, cell := range known.Cells {
			if cell.Kind == tile.StairsDown || cell.Kind == tile.Shaft {
				m.stairs = append(m.stairs, i)
			}
			if cell != m.cells[i] {
				m.cells[i], changed = cell, true
				colour := s.CellColour(cell)
				copy(m.picture.Pix[4*i:], []byte{colour.R, colour.G, colour.B, 255})
				if cell.Kind == tile.Void {
					clear(m.picture.Pix[4*i:][:4])
				}
			}
		}
	}
	src := c.Atlas.Picture(minimapKey(size), func() image.Image { return m.picture })
	if changed {
		c.Atlas.Write(src, m.picture)
	}
	return src
}

// Draw fills a rectangle with the map about a tile, at that many layout units to each.
func (m *Minimap) Draw(c *widget.Context, s *stage.Stage, r paint.Rect, centre grid.Point, scale float64) {
	v, clip := s.View, c.Clip
	c.Clip = r.Intersect(clip)
	defer func() { c.Clip = clip }()
	at := func(p grid.Point) paint.Point {
		return r.Centre().Add(paint.Pt(float64(p.X-centre.X), float64(p.Y-centre.Y)).Mul(scale))
	}
	pin := func(p grid.Point, side float64, colour paint.Colour) {
		dot := paint.Around(at(p), c.Snap(side), c.Snap(side))
		c.Fill(dot.Inset(-c.Snap(1), -c.Snap(1)), c.Black)
		c.Fill(dot, colour)
	}
	c.Fill(r, c.Black)
	bounds := v.Map.Bounds
	corner := at(bounds.Min)
	c.Stretch(m.source(c, s), paint.Box(corner.X-scale/2, corner.Y-scale/2, float64(bounds.W())*scale, float64(bounds.H())*scale), paint.White)
	for i := range v.Items {
		pin(v.Items[i].At, scale*0.7, c.Gold)
	}
	for _, i := range m.stairs {
		c.Icon(c.Arrow(paint.Pt(0, 1)), paint.Around(at(v.Map.Point(i)), 4*scale, 4*scale), c.Magic)
	}
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Side == view.Foe {
			pin(a.At, scale*1.2, widget.Shade(art.Blood, 3))
		} else {
			pin(a.At, scale*0.7, widget.Shade(art.Teal, 3))
		}
	}
	if v.Aim().Known {
		c.Icon(c.Symbol(widget.Star), paint.Around(r.Inset(6, 6).Clamp(at(v.Aim().At)), 3*scale, 3*scale), paint.White)
	}
	for _, p := range m.Pins {
		c.Frame(paint.Around(r.Inset(5, 5).Clamp(at(p.At)), 9, 9), c.Snap(2), p.Colour)
	}
	if pin(v.Hero.At, min(scale*1.5, 5), paint.White); scale > 4 {
		c.Icon(s.HeroIcon(), paint.Around(at(v.Hero.At), 3.2*scale, 3.2*scale).Moved(0, -4), paint.White)
	}
}
