package stage

import (
	"image"
	"image/color"
	"math"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/scene"
	"lawfall/game/client/widget"
	"lawfall/gen/art"
)

// effect is something drawn over the map for a moment. Where it is follows from
// its age alone. Positions and sizes are in pixels of art.
type effect struct {
	kind        effectKind
	start, life time.Duration
	at, by      paint.Point
	size        float64 // a spark's is how far it falls
	colour      paint.Colour
	item        string
	figure      scene.Sprite
}

type effectKind uint8

const (
	spark effectKind = iota
	missile
	slash
	ring
	glow
	dying
	prize
)

const mostEffects = 400

func (s *Stage) add(e effect) {
	if len(s.effects) < mostEffects || e.kind != spark {
		s.effects = append(s.effects, e)
	}
}

func (s *Stage) spark(at, by paint.Point, fall float64, ramp art.Ramp, start time.Duration) {
	life := time.Duration(260+s.random.IntN(300)) * time.Millisecond
	s.add(effect{kind: spark, start: start, life: life, at: at, by: by, size: fall, colour: widget.Shade(ramp, 2+s.random.IntN(3))})
}

// burst throws sparks outwards, which then fall.
func (s *Stage) burst(at paint.Point, count int, speed float64, ramp art.Ramp, start time.Duration) {
	for range count {
		y, x := math.Sincos(s.random.Float64() * 2 * math.Pi)
		s.spark(at, paint.Pt(x, y-0.4).Mul(speed*(0.1+0.25*s.random.Float64())), 9, ramp, start)
	}
}

// rise lets sparks drift up from a tile.
func (s *Stage) rise(at paint.Point, count int, ramp art.Ramp, start time.Duration) {
	for i := range count {
		from := at.Add(paint.Pt(s.random.Float64()*16-8, s.random.Float64()*10-2))
		s.spark(from, paint.Pt(0, -6), -12, ramp, start+time.Duration(i)*12*time.Millisecond)
	}
}

func (s *Stage) drawEffects(l *paint.List, c *widget.Context) {
	if c.Still {
		return
	}
	for i := range s.effects {
		e := &s.effects[i]
		if t := c.Progress(e.start, e.life); t < 1 && (c.Now >= e.start || e.kind == dying) {
			first := len(l.Quads)
			switch s.drawEffect(l, e, t); e.kind {
			case spark, prize:
				l.Stand(first, s.place(e.at))
			case dying:
				s.Stand(l, first, e.figure.Tile)
			case missile, slash:
				l.Hover(first)
			}
		}
	}
}

func (s *Stage) dot(l *paint.List, at paint.Point, side float64, colour paint.Colour) {
	l.Fill(paint.Around(s.place(at), side*s.pixel, side*s.pixel), colour)
}

func (s *Stage) drawEffect(l *paint.List, e *effect, t float64) {
	eased := 1 - (1-t)*(1-t)
	switch e.kind {
	case spark:
		s.dot(l, e.at.Add(e.by.Mul(eased)).Add(paint.Pt(0, e.size*t*t)), 1.6-t, e.colour.Fade(min(3*(1-t), 1)))
	case missile:
		s.drawMissile(l, e, t)
	case slash:
		across := paint.Pt(-e.by.Y, e.by.X).Mul(1 / math.Hypot(e.by.X, e.by.Y))
		for along := -7.0; along < -7+14*min(3*t+0.3, 1); along++ {
			bulge := 1 - along*along/49
			s.dot(l, e.at.Add(across.Mul(along)).Add(e.by.Mul(3*bulge-2)), 0.6+1.4*bulge*(1-t), e.colour.Fade(1-t*t))
		}
	case ring:
		for angle := 0.0; angle < 2*math.Pi; angle += 2.5 / e.size {
			y, x := math.Sincos(angle)
			s.dot(l, e.at.Add(paint.Pt(x, y).Mul(e.size*eased)), 2.5-1.5*t, e.colour.Fade(1-t))
		}
	case glow:
		s.shine(l, e.at, e.size, e.colour.Fade(1-t))
	case dying:
		src := e.figure.Src
		r := s.area(image.Rectangle{e.figure.At, e.figure.At.Add(src.Size())}, paint.Point{})
		if r.CutTop(r.H * t * t); e.figure.Flip {
			src = paint.Mirrored(src)
		}
		l.Stretch(src, r.Inset(-r.W*t/5, 0), paint.White.Bright(1+min(40*t, 5)).Fade(1-t*t))
	case prize:
		s.drawItem(l, e.item, e.at.Add(paint.Pt(0, -6-12*eased)), min(3*(1-t), 1))
	}
}

func (s *Stage) drawItem(l *paint.List, id string, at paint.Point, opacity float64) {
	side := art.Tile * s.pixel
	l.Icon(s.ItemIcon(id), paint.Around(s.place(at), side, side), paint.White.Fade(opacity))
}

func (s *Stage) drawMissile(l *paint.List, e *effect, t float64) {
	at := e.at.Add(e.by.Mul(t))
	if e.item != "" {
		s.drawItem(l, e.item, at.Add(paint.Pt(0, -12*math.Sin(math.Pi*t))), 1)
		return
	}
	back := e.by.Mul(-1 / max(math.Hypot(e.by.X, e.by.Y), 1))
	for i := 9.0; i >= 0; i-- {
		s.dot(l, at.Add(back.Mul(i)), 1.2+e.size*(3-i/3), e.colour.Fade(1-i/14))
	}
	if e.size > 0 {
		s.shine(l, at, 14, e.colour)
	}
	s.dot(l, at, 2, paint.White)
}

type glowKey struct{}

// shine adds a round pool of light.
func (s *Stage) shine(l *paint.List, at paint.Point, radius float64, colour paint.Colour) {
	src := l.Atlas.Picture(glowKey{}, func() image.Image {
		const half = 32
		disc := image.NewAlpha(image.Rect(-half, -half, half, half))
		for y := -half; y < half; y++ {
			for x := -half; x < half; x++ {
				near := max(1-math.Hypot(float64(x)+0.5, float64(y)+0.5)/half, 0)
				disc.SetAlpha(x, y, color.Alpha{uint8(255 * near * math.Sqrt(near))})
			}
		}
		return disc
	})
	l.Stretch(src, paint.Around(s.place(at), 2*radius*s.pixel, 2*radius*s.pixel), colour.Glow())
}
