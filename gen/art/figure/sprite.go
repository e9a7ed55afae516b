package figure

import (
	"image"
	"iter"

	"lawfall/gen/art"
)

// sprite is a square picture in the making.
type sprite struct {
	side  int
	cells []cell
}

func newSprite(side int) sprite { return sprite{side, make([]cell, side*side)} }

// remap returns a sprite of that side, with each cell chosen by a function.
func remap(side int, choose func(x, y int) cell) sprite {
	s := newSprite(side)
	for p := range s.points() {
		s.set(p, choose(p.X, p.Y))
	}
	return s
}

func (s sprite) points() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range s.cells {
			if !yield(image.Pt(i%s.side, i/s.side)) {
				return
			}
		}
	}
}

func (s sprite) holds(x, y int) bool { return x >= 0 && y >= 0 && x < s.side && y < s.side }

func (s sprite) at(x, y int) cell {
	if !s.holds(x, y) {
		return cell{}
	}
	return s.cells[y*s.side+x]
}

func (s sprite) set(p image.Point, c cell) {
	if s.holds(p.X, p.Y) {
		s.cells[p.Y*s.side+p.X] = c
	}
}

// stamp draws with the drawing's origin at a point.
func (s sprite) stamp(d *drawing, at image.Point, in *inks) {
	for y, row := range d.rows {
		for x := range len(row) {
			p, c := at.Sub(d.origin).Add(image.Pt(x, y)), in[row[x]]
			if c.kind == empty || d.behind && s.at(p.X, p.Y).kind != empty {
				continue
			}
			if d.glows {
				c.kind = glow
			}
			s.set(p, c)
		}
	}
}

// bounds returns the smallest rectangle round all that is drawn.
func (s sprite) bounds() (r image.Rectangle) {
	for p := range s.points() {
		if s.at(p.X, p.Y).kind != empty {
			r = r.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	return r
}

// sink returns the sprite with all that is above a row moved down one pixel.
func (s sprite) sink(row int) sprite {
	return remap(s.side, func(x, y int) cell {
		if y > row {
			return s.at(x, y)
		}
		return s.at(x, y-1)
	})
}

// doubled returns the sprite at twice the size, with its diagonals kept smooth.
func (s sprite) doubled() sprite {
	return remap(2*s.side, func(x, y int) cell {
		dx, dy := x%2*2-1, y%2*2-1
		x, y = x/2, y/2
		beside, over := s.at(x+dx, y), s.at(x, y+dy)
		if beside == over && beside != s.at(x-dx, y) && over != s.at(x, y-dy) {
			return beside
		}
		return s.at(x, y)
	})
}

// resized returns the sprite at another size, still leaving room for its outline.
func (s sprite) resized(side int) sprite {
	if side == s.side {
		return s
	}
	fine, inner := s.doubled(), max(side-2, 1)
	source := func(n int) int { return 2 + (2*n-1)*(s.side-2)/inner }
	return remap(side, func(x, y int) cell { return fine.at(source(x), source(y)) })
}

// picture paints the sprite and gives it a dark outline.
func (s sprite) picture() *image.NRGBA {
	canvas := art.NewCanvas(s.side, s.side)
	paint := func(glowing bool) {
		for p := range s.points() {
			if c := s.at(p.X, p.Y); c.kind != empty && (c.kind == glow) == glowing {
				canvas.Dot(p.X, p.Y, c.colour())
			}
		}
	}
	paint(false)
	canvas.Outline(art.Ink.Shade(0))
	paint(true)
	return canvas.NRGBA
}
