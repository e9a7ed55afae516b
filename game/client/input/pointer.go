package input

import (
	"math"
	"time"

	"lawfall/game/client/paint"
)

const (
	tapSlop   = 12  // layout units that a tap may wander
	pinchStep = 1.3 // how far fingers spread for one notch of zoom
	longTouch = 450 * time.Millisecond
)

// pointer is the mouse button or the fingers that are down.
type pointer struct {
	fingers  []Signal // as each last was
	from     paint.Point
	since    time.Duration
	dragging bool
	spent    bool    // has become a pinch or a long touch, so lifting does nothing
	span     float64 // between two fingers, at the last notch
}

func distance(a, b paint.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (r *Reader) point(s Signal, now time.Duration) {
	p := &r.pointer
	i := 0
	for i < len(p.fingers) && p.fingers[i].Finger != s.Finger {
		i++
	}
	down := i < len(p.fingers)
	switch {
	case s.Kind == WheelTurn:
		r.emit(Event{Kind: Wheel, Device: Mouse, At: s.At, By: paint.Pt(0, s.Turned)})
	case s.Kind == PointerDown && s.Second:
		r.emit(Event{Kind: Inspect, Device: s.Device, At: s.At})
	case s.Kind == PointerDown && (down || i == 0):
		*p = pointer{fingers: []Signal{s}, from: s.At, since: now}
	case s.Kind == PointerDown:
		p.fingers, p.spent = append(p.fingers, s), true
		p.span = distance(p.fingers[0].At, p.fingers[1].At)
	case s.Kind == PointerMove && down:
		r.slide(i, s)
	case s.Kind == PointerMove && s.Device == Mouse:
		r.emit(Event{Kind: Hover, Device: Mouse, At: s.At})
	case s.Kind == PointerUp && down:
		p.fingers = append(p.fingers[:i], p.fingers[i+1:]...)
		if p.dragging && !p.spent {
			r.emit(Event{Kind: Swipe, Device: s.Device, At: p.from, By: s.At.Sub(p.from)})
		} else if !p.spent {
			r.emit(Event{Kind: Tap, Device: s.Device, At: p.from})
		}
	}
}

func (r *Reader) slide(i int, s Signal) {
	p := &r.pointer
	by := s.At.Sub(p.fingers[i].At)
	p.fingers[i] = s
	if len(p.fingers) > 1 {
		span := distance(p.fingers[0].At, p.fingers[1].At)
		if span > p.span*pinchStep || span < p.span/pinchStep {
			r.emit(Event{Kind: Wheel, Device: Touch, At: s.At, By: paint.Pt(0, math.Copysign(1, span-p.span))})
			p.span = span
		}
		return
	}
	if p.dragging = p.dragging || distance(s.At, p.from) > tapSlop; p.dragging && !p.spent {
		r.emit(Event{Kind: Drag, Device: s.Device, At: p.from, By: by})
	}
}

func (r *Reader) linger(now time.Duration) {
	p := &r.pointer
	if len(p.fingers) == 1 && p.fingers[0].Device == Touch && !p.dragging && !p.spent && now-p.since >= longTouch {
		p.spent = true
		r.emit(Event{Kind: Inspect, Device: Touch, At: p.from})
	}
}
