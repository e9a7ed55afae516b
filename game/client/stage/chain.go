package stage

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	linkGap   = 110 * time.Millisecond  // between one link's showing and the next's
	chainTime = 1100 * time.Millisecond // for which a whole chain stays
	mostLinks = 6                       // that are named; the log has them all
)

// link is one of the hero's things acting in a turn.
type link struct {
	id, name string
	at       grid.Point
	times    int
	school   *item.School // or nil
	start    time.Duration
}

// flourish is how a school's sparks move. Lengths are in pixels of art.
type flourish struct {
	count      int
	from       float64 // how far from the middle they begin
	out, round float64 // how far they go outwards, and round the middle
	fall       float64
	spokes     int // they keep to this many directions, unless it is 0
}

var flourishes = map[string]flourish{
	"fire":   {count: 14, from: 4, out: 2, fall: -20},
	"force":  {count: 20, from: 3, out: 20},
	"dance":  {count: 12, from: 9, round: 18, fall: -3},
	"ambush": {count: 14, from: 18, out: -17},
	"kin":    {count: 12, from: 10, out: 2, fall: -6, spokes: 3},
	"blood":  {count: 12, from: 3, out: 6, fall: 18},
	"snare":  {count: 16, from: 14, out: -12, spokes: 4},
	"storm":  {count: 14, from: 1, out: 26, round: 5, spokes: 2},
	"frost":  {count: 18, from: 2, out: 14, spokes: 6},
	"rot":    {count: 10, from: 7, out: 3, round: 4, fall: -7},
}

// fire adds a link to the turn's chain, or counts one that has already acted.
func (s *Stage) fire(e view.Event, at time.Duration) {
	if e.Actor != view.HeroID {
		return
	}
	i := slices.IndexFunc(s.chain, func(l link) bool { return l.id == e.Of })
	if i < 0 {
		if i = len(s.chain); i > 0 {
			at = max(at, s.chain[i-1].start+linkGap)
		}
		c := s.View.Content
		s.chain = append(s.chain, link{id: e.Of, name: words.Link(c, e.Of), at: e.To, school: c.SchoolOfItem(e.Of), start: at})
	}
	l := &s.chain[i]
	l.times++
	s.flourish(l.school, middle(e.To), max(at, l.start))
}

// flourish throws sparks in a school's own colour and manner.
func (s *Stage) flourish(school *item.School, at paint.Point, start time.Duration) {
	f := flourish{count: 6, from: 3, out: 8, fall: -6}
	if school != nil {
		f = cmp.Or(flourishes[school.ID], f)
	}
	for i := range f.count {
		turn, reach := float64(i)/float64(f.count), 1.0
		if f.spokes > 0 {
			turn, reach = 0.25+float64(i%f.spokes)/float64(f.spokes), 0.4+0.6*float64(i)/float64(f.count)
		}
		y, x := math.Sincos(2 * math.Pi * turn)
		by := paint.Pt(x, y).Mul(f.out * reach).Add(paint.Pt(-y, x).Mul(f.round))
		s.spark(at.Add(paint.Pt(x, y).Mul(f.from)), by, f.fall, widget.SchoolRamp(school), start)
	}
}

// Links returns the names of the links that were last drawn, in order.
func (s *Stage) Links() []string { return s.linksDrawn }

// drawChain names each link under the tile where it acted, one after another, with a thread from
// the one before. They hide nothing vital, and no other label. With motion reduced they are all there at once, and stand still.
func (s *Stage) drawChain(l *paint.List, c *widget.Context) {
	const fade = 200 * time.Millisecond
	if s.linksDrawn = s.linksDrawn[:0]; len(s.chain) == 0 {
		return
	}
	shown := s.chain[:min(len(s.chain), mostLinks)]
	end := shown[len(shown)-1].start + chainTime
	if c.Now >= end {
		return
	}
	c.Redraw(end - c.Now)
	first, plates := len(l.Quads), append(s.vital(), s.written...)
	for i, k := range shown {
		arrived := 1.0
		if !c.Still {
			if arrived = c.Progress(k.start, linkGap); c.Now < k.start {
				break
			}
		}
		ramp := widget.SchoolRamp(k.school)
		if i > 0 && shown[i-1].at != k.at {
			s.Trail(l, grid.LineTo(shown[i-1].at, k.at), widget.Shade(ramp, 3))
		}
		text, style := k.name, s.lettering(c, widget.SchoolInk(k.school)).At(paint.Left)
		if len(shown) > 1 {
			text = strconv.Itoa(i+1) + ". " + text
		}
		if k.times > 1 {
			text += " ×" + strconv.Itoa(k.times)
		}
		side, tile := max(style.Line()+2, 18), s.Rect(k.at)
		r := paint.Around(paint.Pt(tile.Centre().X, tile.Bottom()+side/2+2*s.pixel), side+c.Width(text, style)+7, side).Within(c.Screen)
		for slices.ContainsFunc(plates, r.Overlaps) {
			r.Y += 3
		}
		plates, s.linksDrawn = append(plates, r.Inset(0, -1)), append(s.linksDrawn, k.name)
		r = r.Moved(0, 6*(arrived-1))
		l.Fill(r, c.Black.Fade(0.85))
		l.Frame(r, 1, widget.Shade(ramp, 2))
		l.Icon(cmp.Or(s.ItemIcon(k.id), c.Symbol(widget.Star)), r.CutLeft(side), paint.White)
		l.Text(text, r.Moved(2, 0), style)
	}
	if !c.Still {
		l.FadeFrom(first, 1-c.Progress(end-fade, fade))
	}
}
