package stage

import (
	"slices"
	"strconv"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// Cursor draws brackets round a tile.
func (s *Stage) Cursor(l *paint.List, tile grid.Point, colour paint.Colour) {
	r, width := s.Rect(tile), l.Snap(s.pixel)
	l.Brackets(r.Moved(0, width), 4*s.pixel, width, paint.Colour{0, 0, 0, 0.6})
	l.Brackets(r, 4*s.pixel, width, colour)
}

// Trail draws a dot on each tile of a path.
func (s *Stage) Trail(l *paint.List, path []grid.Point, colour paint.Colour) {
	for _, tile := range path {
		s.dot(l, middle(tile), 3.4, paint.Colour{0, 0, 0, 0.55})
		s.dot(l, middle(tile), 2, colour)
	}
}

// Zone tints some tiles, and draws their outline.
func (s *Stage) Zone(l *paint.List, tiles []grid.Point, colour paint.Colour) {
	for _, tile := range tiles {
		l.Fill(s.Rect(tile), colour.Fade(0.25))
		for i, cut := range [...]func(*paint.Rect, float64) paint.Rect{
			(*paint.Rect).CutTop, (*paint.Rect).CutRight, (*paint.Rect).CutBottom, (*paint.Rect).CutLeft,
		} {
			if r := s.Rect(tile); !slices.Contains(tiles, tile.Step(grid.Sides()[i])) {
				l.Fill(cut(&r, l.Snap(s.pixel*0.7)), colour)
			}
		}
	}
}

// Fates shows over each creature the damage that a command would do it, a skull if it would die, and where it would end up.
func (s *Stage) Fates(l *paint.List, c *widget.Context, fates []view.Fate) {
	for _, f := range fates {
		if f.To != f.From {
			s.Trail(l, grid.LineTo(f.From, f.To), c.Plain)
			s.Cursor(l, f.To, c.Gold)
		}
		if f.Damage > 0 {
			colour := c.Gold
			if f.Dies {
				colour = c.Bad
				first := len(l.Quads)
				l.Icon(c.Symbol(widget.Skull), s.Rect(f.From).Inset(3*s.pixel, 3*s.pixel), paint.White)
				s.Stand(l, first, f.From)
			}
			s.Tag(l, c, f.From, strconv.Itoa(f.Damage), colour)
		}
	}
}

// Tag writes a figure on a small plate at the top of a tile, and returns the plate.
func (s *Stage) Tag(l *paint.List, c *widget.Context, tile grid.Point, text string, colour paint.Colour) paint.Rect {
	r, style := s.Rect(tile), s.lettering(c, colour)
	plate := paint.Around(paint.Pt(r.Centre().X, r.Y-style.Line()/2), c.Width(text, style)+8, style.Line())
	if r.Overlaps(c.Screen) {
		plate = plate.Within(c.Screen)
	}
	defer s.Stand(l, len(l.Quads), tile)
	l.Fill(plate, c.Black.Fade(0.8))
	l.Text(text, plate, style)
	return plate
}
