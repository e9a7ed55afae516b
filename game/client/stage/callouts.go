package stage

import (
	"math"
	"slices"
	"strconv"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/gen/grid"
)

const calloutTime = 850 * time.Millisecond

// callout is a figure or a word that floats up from a tile.
type callout struct {
	at     grid.Point
	text   string // a word, or the sign before a figure
	amount int    // 0 for a word
	colour paint.Colour
	start  time.Duration
	old    bool // of an earlier turn
}

// call floats a callout. A tile's figures of one sign are added up over a turn, and a word is said there once.
func (s *Stage) call(k callout) {
	if i := slices.IndexFunc(s.callouts, func(o callout) bool { return !o.old && o.at == k.at && o.text == k.text }); i >= 0 {
		s.callouts[i].amount += k.amount
	} else {
		s.callouts = append(s.callouts, k)
	}
}

func (s *Stage) say(word string, at grid.Point, colour paint.Colour, start time.Duration) {
	s.call(callout{at: at, text: word, colour: colour, start: start})
}

// ageCallouts begins a turn. The last one's callouts float on wherever the new ones leave room.
func (s *Stage) ageCallouts(now time.Duration) {
	s.callouts = slices.DeleteFunc(s.callouts, func(k callout) bool { return k.old || now >= k.start+calloutTime })
	for i := range s.callouts {
		s.callouts[i].old, s.callouts[i].start = true, min(s.callouts[i].start, now)
	}
}

// placedCallout is a callout where it comes to rest.
type placedCallout struct {
	*callout
	label string
	style paint.Style
	rect  paint.Rect
}

// layCallouts places the callouts so that none overlaps another: figures first, each no wider than its
// tile, then words, then what is left of the last turn. One that finds no room is left to the log.
func (s *Stage) layCallouts(c *widget.Context) (placed []placedCallout) {
	for _, pass := range [...]struct{ old, word bool }{{false, false}, {false, true}, {true, false}, {true, true}} {
		for i := range s.callouts {
			k := &s.callouts[i]
			if k.old != pass.old || (k.amount == 0) != pass.word {
				continue
			}
			tile, p := s.Rect(k.at), placedCallout{callout: k, label: k.text, style: s.lettering(c, k.colour).Outlined()}
			if k.amount != 0 {
				p.label += strconv.Itoa(k.amount)
			}
			if k.amount != 0 || len(k.text) == 1 {
				p.style.Size = min(1.4*c.Heading.Size, 0.6*tile.H)
				p.style.Size = math.Floor(p.style.Size * min((tile.W-3)/c.Width(p.label, p.style), 1))
			}
			p.rect = paint.Around(paint.Pt(tile.Centre().X, tile.Y-p.style.Size/2), c.Width(p.label, p.style)+2, p.style.Size)
			blocker := func() int {
				return slices.IndexFunc(placed, func(o placedCallout) bool { return o.rect.Overlaps(p.rect) })
			}
			if at := blocker(); at >= 0 && !k.old && placed[at].at == k.at {
				p.rect.Y = placed[at].rect.Y - p.rect.H - 1
			}
			if blocker() < 0 {
				placed = append(placed, p)
			}
		}
	}
	return placed
}

func (s *Stage) drawCallouts(l *paint.List, c *widget.Context) {
	const rise = 6 // pixels of art
	s.callouts = slices.DeleteFunc(s.callouts, func(k callout) bool { return c.Now >= k.start+calloutTime })
	for _, p := range s.layCallouts(c) {
		if c.Redraw(p.start + calloutTime - c.Now); !c.Still {
			t := c.Progress(p.start, calloutTime)
			if c.Now < p.start {
				continue
			}
			p.rect, p.style.Colour = p.rect.Moved(0, rise*s.pixel*math.Pow(1-t, 4)), p.colour.Fade(min(4*(1-t), 1))
		}
		first := len(l.Quads)
		l.Text(p.label, p.rect.Inset(-4, -4), p.style)
		s.Stand(l, first, p.at)
	}
}
