package stage

import (
	"slices"

	"lawfall/game/client/paint"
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
