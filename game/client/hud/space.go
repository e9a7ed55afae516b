package hud

import (
	"math"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

const (
	clearTiles = 3    // round the hero, over which nothing is drawn
	fightShare = 0.25 // of a phone's screen, the most that panels cover in a fight
	leastBand  = 56   // of height, for anything to stand over or under the hero's tiles
	leastSide  = 150  // of width, for anything to stand beside them
)

// Space shares out what the fixed panels leave of the screen among all that floats over
// the map, in the order in which they ask.
type Space struct {
	// The bands: hints hang from Top, prompts stand on Foot, and messages on Log. Two
	// may be one, so cut from a band what is drawn in it.
	Top, Foot, Log *paint.Rect

	open  paint.Rect   // between the strip and the bar
	hero  paint.Rect   // the tiles round the hero
	vital []paint.Rect // foes, marks, the stairs and aimed tiles
	taken []paint.Rect
	spare float64 // the area that may yet be covered
}

// Surroundings returns the part of the screen round the hero that is kept clear. It is fewer
// tiles only if the map is so near that they would leave no room for anything.
func (h *HUD) Surroundings(c *widget.Context) paint.Rect {
	tile := h.Stage.Settles(h.Stage.View.Hero.At)
	r := tile.Inset(-clearTiles*tile.W, -clearTiles*tile.H)
	for r.W > tile.W*2 && r.H > c.Screen.H-2*(StripHeight+leastBand) && r.W > c.Screen.W-2*leastSide {
		r = r.Inset(tile.W, tile.H)
	}
	return r
}

// Share returns the space that is left once the panels and the bar are drawn. The bar's top is at
// foot, and the tiles are those that are being aimed at.
func (h *HUD) Share(c *widget.Context, room Room, foot float64, aimed []grid.Point) *Space {
	v := h.Stage.View
	s := &Space{open: room.Open, hero: h.Surroundings(c), spare: math.Inf(1)}
	s.open.H = foot - s.open.Y
	if Compact(c) && Fighting(v) {
		s.spare = fightShare * c.Screen.W * c.Screen.H
	}
	for _, t := range c.Targets {
		if t.Do == nil && !t.Visible.Empty() {
			s.take(t.Visible)
		}
	}
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Side == view.Foe {
			r := h.Stage.Settles(a.At)
			if a.Rank != "" { // A boss stands tall and wide of its tile.
				r = r.Inset(-r.W/2, -r.H/2).Moved(0, -r.H/2)
			}
			s.vital = append(s.vital, r)
		}
	}
	for _, m := range v.Marks {
		s.vital = append(s.vital, h.Stage.Settles(m.At))
	}
	if goal := v.Aim(); goal.Known && !v.Place.Outdoors() {
		s.vital = append(s.vital, h.Stage.Settles(goal.At))
	}
	for _, at := range aimed {
		s.vital = append(s.vital, h.Stage.Settles(at))
	}
	s.layBands(c, room)
	return s
}

func (s *Space) layBands(c *widget.Context, room Room) {
	const widestTop, widestLog = 520, 520
	open := s.open
	above := paint.Box(open.X, open.Y, open.W, s.hero.Y-open.Y)
	below := paint.Box(open.X, s.hero.Bottom(), open.W, open.Bottom()-s.hero.Bottom())
	left := paint.Box(open.X, room.Left.Y, min(s.hero.X-open.X, widestLog), open.Bottom()-room.Left.Y)
	right := paint.Box(s.hero.Right(), room.Right.Y, open.Right()-s.hero.Right(), open.Bottom()-room.Right.Y)
	if !Compact(c) {
		above = above.Inset(max(room.Left.Right()+Margin-open.X, (open.W-widestTop)/2), 0)
	}
	s.Top, s.Foot, s.Log = &above, &below, &below
	if left.W < leastSide || right.W < leastSide {
		return
	}
	if s.Log = &left; above.H < leastBand {
		s.Top = &left
	}
	if below.H < leastBand {
		s.Foot = &right
	}
}

// Fighting reports whether a foe is awake in sight, or a blow is about to land. No fight has begun before
// the first move, when the scene and the calling need room to be told.
func Fighting(v *view.View) bool {
	return v.Turn > 0 && (len(v.Marks) > 0 || slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Threat() }))
}

func (s *Space) take(r paint.Rect) {
	s.taken, s.spare = append(s.taken, r), s.spare-(r.W+1)*(r.H+1) // Edges are rounded to device pixels.
}

func touches(r paint.Rect, others []paint.Rect) bool {
	return slices.ContainsFunc(others, r.Overlaps)
}

// free reports whether rectangles would lie clear of the hero's tiles and of all else that is drawn.
func (s *Space) free(all ...paint.Rect) bool {
	area := 0.0
	for _, r := range all {
		if area += (r.W + 1) * (r.H + 1); r.Overlaps(s.hero) || touches(r, s.taken) || r.Y < s.open.Y-1 || r.Bottom() > s.open.Bottom()+1 {
			return false
		}
	}
	return area <= s.spare
}

// clear is free for what must not hide a foe, a mark or an aimed tile either.
func (s *Space) clear(all ...paint.Rect) bool {
	return s.free(all...) && !slices.ContainsFunc(all, func(r paint.Rect) bool { return touches(r, s.vital) })
}

// Hang finds a place of that size at the head of the top band, or failing that at the foot of the screen.
func (s *Space) Hang(width, height float64) (paint.Rect, bool) {
	if r, ok := s.place(s.Top, s.Top.Y, width, height, s.clear); ok {
		s.Top.CutTop(height + 3)
		return r, true
	}
	return s.stand(width, height, s.clear)
}

// Stand finds a place of that size for a prompt. It hides a foe only if there is no other.
func (s *Space) Stand(width, height float64) (paint.Rect, bool) {
	if r, ok := s.stand(width, height, s.clear); ok {
		return r, true
	}
	return s.stand(width, height, s.free)
}

func (s *Space) stand(width, height float64, fits func(...paint.Rect) bool) (paint.Rect, bool) {
	r, ok := s.place(s.Foot, s.Foot.Bottom()-height, width, height, fits)
	if ok {
		s.Foot.CutBottom(height + 3)
	}
	return r, ok
}

// place tries the middle of a band and then either end.
func (s *Space) place(band *paint.Rect, y, width, height float64, fits func(...paint.Rect) bool) (paint.Rect, bool) {
	for _, across := range [...]float64{0.5, 1, 0} {
		if r := paint.Box(band.X+(band.W-width)*across, y, width, height); fits(r) {
			s.take(r)
			return r, true
		}
	}
	return paint.Rect{}, false
}

// Claim takes a rectangle, if it hides nothing that matters.
func (s *Space) Claim(r paint.Rect) bool {
	ok := s.clear(r)
	if ok {
		s.take(r)
	}
	return ok
}

// Avoid keeps all that is yet to be placed off a rectangle, and hangs hints under it.
func (s *Space) Avoid(r paint.Rect) {
	if s.taken = append(s.taken, r); r.Overlaps(*s.Top) {
		s.Top.CutTop(min(r.Bottom()+3-s.Top.Y, s.Top.H))
	}
}
