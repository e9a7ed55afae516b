package stage

import (
	"math"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
)

// How long things take.
const (
	slideTime = 120 * time.Millisecond
	lungeTime = 150 * time.Millisecond
	flashTime = 170 * time.Millisecond
	quakeTime = 220 * time.Millisecond
	headStart = 16 * time.Millisecond // so that a command's first frame already shows it
)

// motion moves or lights one actor's figure for a moment.
type motion struct {
	kind  motionKind
	actor int
	start time.Duration
	by    paint.Point // in pixels of art: where a slide began, or how far a lunge reaches
}

type motionKind uint8

const (
	slide motionKind = iota
	lunge
	flash
)

// behind returns how far a sliding actor has yet to come.
func (s *Stage) behind(actor int, now time.Duration) paint.Point {
	for _, m := range s.motions {
		if m.actor == actor && m.kind == slide && now < m.start+slideTime {
			return m.by.Mul(1 - float64(now-m.start)/float64(slideTime))
		}
	}
	return paint.Point{}
}

// slid returns how far from its tile an actor is drawn, shadow and all.
func (s *Stage) slid(actor int, c *widget.Context) paint.Point {
	offset := s.behind(actor, c.Now)
	if c.Still || offset == (paint.Point{}) {
		return paint.Point{}
	}
	c.Redraw(0)
	return offset
}

// posed returns how far a figure leans or hops from its shadow, and how bright it is.
func (s *Stage) posed(actor int, c *widget.Context) (offset paint.Point, light float64) {
	light = 1
	for _, m := range s.motions {
		if m.actor != actor || c.Still {
			continue
		}
		switch m.kind {
		case slide:
			offset.Y -= 1.5 * math.Sin(math.Pi*c.Progress(m.start, slideTime))
		case lunge:
			offset = offset.Add(m.by.Mul(math.Sin(math.Pi * math.Sqrt(c.Progress(m.start, lungeTime)))))
		case flash:
			if t := c.Progress(m.start, flashTime); c.Now >= m.start {
				offset, light = offset.Add(m.by.Mul(1-t)), max(light, 1+7*(1-t)*(1-t))
			}
		}
	}
	return offset, light
}

// quake shakes the camera.
type quake struct {
	start    time.Duration
	strength float64 // in pixels of art
}

func (q quake) offset(c *widget.Context) paint.Point {
	if q.strength == 0 {
		return paint.Point{}
	}
	t := c.Progress(q.start, quakeTime)
	return paint.Pt(math.Sin(t*19), math.Sin(t*27)).Mul(q.strength * (1 - t))
}

func (s *Stage) shake(strength float64, start time.Duration) {
	if start > s.quake.start+quakeTime || strength > s.quake.strength {
		s.quake = quake{start, strength}
	}
}
