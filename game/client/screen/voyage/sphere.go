package voyage

import (
	"image"
	"image/color"
	"math"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/scene/globe"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/gen/planet"
)

const (
	mostPixels    = 360 // a side; the picture is stretched to fill a larger window
	tilesPerFrame = 20
	flightTime    = 700 * time.Millisecond
	fallTime      = 2200 * time.Millisecond // in which the law is seen to fall to where it now is
)

// Sphere is the planet of the view on stage, as something to turn and zoom. Keep one for a whole run.
type Sphere struct {
	Stage *stage.Stage

	globe    *globe.Globe
	from, to globe.Camera
	flown    time.Duration // when the flight between them began
	camera   globe.Camera  // as last drawn
	window   paint.Rect

	shownDay int // up to which the player has watched the law fall
	fromDay  int
	opened   time.Duration

	picture *image.RGBA
	drawn   drawing
	sharp   bool
}

// drawing is what the picture was last drawn for.
type drawing struct {
	globe.Look
	picked planet.Cell
	freed  int
}

// open readies the sphere to be shown with a camera.
func (s *Sphere) open(camera globe.Camera, now time.Duration) {
	const beforeTheFall = -10 // days
	known := s.Stage.View.Campaign
	if s.globe == nil || s.globe.Planet != known.Planet {
		s.globe, s.shownDay, s.picture = globe.New(known.Planet), beforeTheFall, nil
	}
	s.fromDay, s.shownDay, s.opened = s.shownDay, max(known.Day, beforeTheFall), now
	s.camera = camera
	s.jump(camera)
}

func (s *Sphere) jump(to globe.Camera) { s.from, s.to = to, to }

func (s *Sphere) fly(to globe.Camera, now time.Duration) { s.from, s.to, s.flown = s.camera, to, now }

func (s *Sphere) zoomBy(steps float64, now time.Duration) {
	s.fly(globe.Camera{At: s.to.At, Zoom: max(0, min(math.Round(s.to.Zoom)+steps, globe.MostZoom))}, now-flightTime/2)
}

// turn moves the ground by a distance on the screen.
func (s *Sphere) turn(by paint.Point) {
	s.camera = s.camera.Dragged(2*by.X/s.window.W, 2*by.Y/s.window.W)
	s.jump(s.camera)
}

// steer takes a drag or a turn of the wheel.
func (s *Sphere) steer(e input.Event, now time.Duration) {
	switch e.Kind {
	case input.Drag:
		s.turn(e.By)
	case input.Wheel:
		s.zoomBy(math.Copysign(1, e.By.Y), now)
	}
}

// place returns where a point of the globe is on the screen, and whether it can be seen.
func (s *Sphere) place(d globe.Dir) (paint.Point, bool) {
	x, y, near := s.camera.Project(d)
	at := s.window.Centre().Add(paint.Pt(x, y).Mul(s.window.W / 2))
	return at, near && s.window.Has(at)
}

// cellAt returns the cell under a point of the screen, if the globe is there.
func (s *Sphere) cellAt(at paint.Point) (planet.Cell, bool) {
	off := at.Sub(s.window.Centre()).Mul(2 / s.window.W)
	d, ok := s.camera.Pick(off.X, off.Y)
	return planet.CellAt(d.Vec()), ok
}

// draw fills a square window. The law is hatched as far as it will fall in so many days.
func (s *Sphere) draw(c *widget.Context, window paint.Rect, picked planet.Cell, days int) {
	known, flown, fallen := s.Stage.View.Campaign, 1.0, 1.0
	if !c.Still && s.from != s.to {
		flown = c.Progress(s.flown, flightTime)
	}
	if !c.Still && s.fromDay != s.shownDay {
		fallen = c.Progress(s.opened, fallTime)
	}
	s.window, s.camera = window, s.from.Flying(s.to, flown)
	day := float64(s.fromDay) + float64(s.shownDay-s.fromDay)*fallen
	want := drawing{globe.Look{Camera: s.camera, Day: day, Until: day + float64(days)}, picked, len(known.Freed)}

	pixels := max(int(window.W*c.Unit), 1)
	side := pixels / ((pixels + mostPixels - 1) / mostPixels)
	if s.picture == nil || s.picture.Rect.Dx() != side {
		s.picture, s.sharp = image.NewRGBA(image.Rect(0, 0, side, side)), false
	}
	stale := want != s.drawn || !s.sharp
	if stale {
		s.drawn, s.sharp = want, s.globe.Draw(s.picture, want.Look, tilesPerFrame)
		s.globe.DrawRealms(s.picture, s.camera, known.Freed, picked)
	}
	// It keeps one place in the atlas, however often it changes.
	type key struct{ side int }
	src := c.Atlas.Picture(key{side}, func() image.Image { stale = false; return s.picture })
	if stale {
		c.Atlas.Write(src, s.picture)
	}
	if !s.sharp {
		c.Redraw(0)
	}
	c.Stretch(src, window, paint.White)
	c.Globe = s.model()
}

// model returns the planet as a headset's wearer holds it.
func (s *Sphere) model() *paint.Globe {
	known := s.Stage.View.Campaign
	spot := func(d globe.Dir) (at paint.Spot) {
		at.North, at.East = d.Degrees()
		return at
	}
	g := &paint.Globe{Key: [2]any{known.Planet, known.Day}, Facing: spot(s.camera.At)}
	g.Colour = func(at paint.Spot) color.NRGBA { return s.globe.Colour(globe.AtDegrees(at.North, at.East), known.Day) }
	for _, pin := range globe.Pins(known) {
		g.Pins = append(g.Pins, paint.Pin{Spot: spot(pin.At), Colour: paint.RGB(pin.Colour)})
	}
	return g
}

// drawPins marks the realms that are free, the throne and the hero.
func (s *Sphere) drawPins(c *widget.Context) {
	pins := globe.Pins(s.Stage.View.Campaign)
	for i, pin := range pins {
		switch at, seen := s.place(pin.At); {
		case !seen:
		case i == len(pins)-1:
			c.Icon(s.Stage.HeroIcon(), paint.Around(at, 32, 32).Moved(0, -6), paint.White)
		case i == len(pins)-2:
			c.Icon(c.Symbol(widget.Skull), paint.Around(at, 24, 24), paint.White)
		default:
			c.Icon(c.Symbol(widget.Star), paint.Around(at, 16, 16), paint.White)
		}
	}
}

// Portrait returns what draws the whole planet in a column, with the way that the hero came.
func (s *Sphere) Portrait(now time.Duration) func(*widget.Column) {
	const largest = 300
	known := s.Stage.View.Campaign
	s.open(globe.Camera{At: globe.DirOf(known.Realm.Cell.Centre()).Towards(globe.DirOf(known.Planet.Landing.Centre()), 0.4)}, now)
	return func(col *widget.Column) {
		side := min(col.Space.W, largest)
		window := paint.Around(col.Next(side).Centre(), side, side)
		s.draw(col.Context, window, known.Realm.Cell, 0)
		s.drawPins(col.Context)
		col.Frame(window, col.Dot(), col.Black)
	}
}
