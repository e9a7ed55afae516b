// Package stage draws the map: a scene through a following camera, with the
// slides, blows and sparks that events set off. Nothing here holds up input.
package stage

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/scene"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Options are the player's say in how the map is drawn.
type Options struct {
	Scale   int  // device pixels to a pixel of art
	Steady  bool // no shake and no flash of the whole screen
	Resting bool // idle animation stands still
	Reach   int  // tiles round the subject that are drawn even if they are off the screen
}

// Icons is the part of the scene that panels and screens draw with.
type Icons interface {
	HeroIcon() image.Rectangle
	SpeciesIcon(id, modifier string) image.Rectangle
	ItemIcon(id string) image.Rectangle
	CellColour(tile.Cell) color.NRGBA
}

// Stage shows one view after another.
type Stage struct {
	Icons
	View *view.View
	// Look, if set, is where the camera points instead of at the hero, in tiles.
	Look *paint.Point
	// Prices is what the moves from here cost. Show sets it from the marks, and one who can foresee moves replaces it.
	Prices []Price
	// Lit counts the light maps made, so that a change in one can be noticed.
	Lit int

	content *content.Content
	scene   *scene.Scene
	random  *rand.Rand
	origin  paint.Point // of the world, in layout units
	rest    paint.Point // the origin, once nothing slides or shakes
	subject paint.Point // of the camera at rest, in pixels of art
	lag     paint.Point // of the hero behind their tile, in pixels of art
	pixel   float64     // layout units to a pixel of art
	clock   time.Duration

	frame    *scene.Frame
	window   grid.Rect
	shown    bool          // frame is of the present view
	cut      bool          // and that has nothing to do with the last
	composed time.Duration // when it was last asked for

	motions    []motion
	figures    map[int]scene.Sprite // as last drawn, for the dying
	poses      map[int]Pose
	effects    []effect
	callouts   []callout
	chain      []link // of the last turn
	linksDrawn []string
	written    []paint.Rect // this frame's labels, which later ones keep off
	quake      quake
	entrance   time.Duration
}

// New returns a stage for views of that content.
func New(c *content.Content) *Stage {
	s := &Stage{random: rand.New(rand.NewPCG(1, 2)), poses: map[int]Pose{}, pixel: 1}
	s.dress(c)
	return s
}

// dress starts the pictures afresh, for some content.
func (s *Stage) dress(c *content.Content) {
	drawn := scene.New(c)
	s.content, s.Icons, s.scene, s.figures = c, drawn, drawn, map[int]scene.Sprite{}
}

// Cut shows a view with nothing carried over from the last, and fades it in.
func (s *Stage) Cut(v *view.View, now time.Duration) {
	s.Look, s.cut = nil, true
	s.enter(now)
	s.Show(v, nil, now)
}

// enter drops all that was playing, and begins to fade in.
func (s *Stage) enter(now time.Duration) {
	s.motions, s.effects, s.callouts, s.entrance = s.motions[:0], s.effects[:0], s.callouts[:0], now
}

// Tile returns the tile at a point of the screen.
func (s *Stage) Tile(p paint.Point) grid.Point {
	p = p.Sub(s.origin).Mul(1 / (s.pixel * art.Tile))
	return grid.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
}

// Settled returns the tile that will be at a point once the camera has caught up with the hero.
func (s *Stage) Settled(p paint.Point) grid.Point { return s.Tile(p.Sub(s.lag.Mul(s.pixel))) }

// Rect returns where a tile is on the screen.
func (s *Stage) Rect(tile grid.Point) paint.Rect {
	return paint.Around(s.place(middle(tile)), s.pixel*art.Tile, s.pixel*art.Tile)
}

// Settles returns where a tile will be once the camera has come to rest.
func (s *Stage) Settles(tile grid.Point) paint.Rect {
	return paint.Around(s.rest.Add(middle(tile).Mul(s.pixel)), s.pixel*art.Tile, s.pixel*art.Tile)
}

// Pixel returns the side of a pixel of art, in layout units.
func (s *Stage) Pixel() float64 { return s.pixel }

// middle returns the middle of a tile, in pixels of art.
func middle(tile grid.Point) paint.Point {
	return Middle(tile).Mul(art.Tile)
}

// Middle returns the middle of a tile, measured in tiles.
func Middle(tile grid.Point) paint.Point { return paint.Pt(float64(tile.X)+0.5, float64(tile.Y)+0.5) }

// place turns pixels of art into layout units.
func (s *Stage) place(p paint.Point) paint.Point { return s.origin.Add(p.Mul(s.pixel)) }

func (s *Stage) area(r image.Rectangle, offset paint.Point) paint.Rect {
	corner := s.place(offset.Add(paint.Pt(float64(r.Min.X), float64(r.Min.Y))))
	return paint.Box(corner.X, corner.Y, float64(r.Dx())*s.pixel, float64(r.Dy())*s.pixel)
}

// Draw fills the map's layer of a frame, with the camera's subject at centre.
func (s *Stage) Draw(f *paint.Frame, c *widget.Context, centre paint.Point, o Options) {
	least := max(f.Size.X/(scene.MaxColumns-4), f.Size.Y/(scene.MaxRows-4))/art.Tile + 1
	s.pixel = float64(max(o.Scale, least)) / c.Unit
	s.aim(c, centre, o)
	s.compose(c, o)
	clear(s.poses)
	if side := float64(2*o.Reach*art.Tile) * s.pixel; side > 0 {
		f.Overlay.Clip = paint.Around(centre, max(side, 2*c.Screen.W), max(side, 2*c.Screen.H))
	}

	f.World.Fill(c.Screen, paint.Colour{0, 0, 0, 1})
	s.sprites(&f.World, c, s.frame.Sprites)
	over := s.area(s.frame.LightBounds, paint.Point{})
	f.Light = paint.Light{Image: s.frame.Light, Over: paint.Box(over.X*c.Unit, over.Y*c.Unit, over.W*c.Unit, over.H*c.Unit)}
	s.sprites(&f.Overlay, c, s.frame.Overlay)
	s.written = s.written[:0]
	s.drawIntents(&f.Overlay, c)
	s.drawBars(&f.Overlay, c)
	s.drawPrices(&f.Overlay, c)
	s.drawEffects(&f.Overlay, c)
	s.drawCallouts(&f.Overlay, c)
	s.drawChain(&f.Overlay, c)
	if !o.Steady {
		s.drawVeils(&f.Overlay, c)
	}
}

// Upload passes what the scene has newly drawn to the texture. It follows all use of the scene's icons.
func (s *Stage) Upload(atlas *paint.Atlas) {
	for _, r := range s.scene.Fresh() {
		atlas.Write(r, s.scene.Atlas().SubImage(r))
	}
}

// aim points the camera, on whole device pixels.
func (s *Stage) aim(c *widget.Context, centre paint.Point, o Options) {
	subject := middle(s.View.Hero.At)
	if s.lag = s.slid(view.HeroID, c); s.Look != nil {
		subject, s.lag = s.Look.Mul(art.Tile), paint.Point{}
	}
	s.subject, s.rest, subject = subject, centre.Sub(subject.Mul(s.pixel)), subject.Add(s.lag)
	if !o.Steady {
		subject = subject.Add(s.quake.offset(c))
	}
	origin := centre.Sub(subject.Mul(s.pixel)).Mul(c.Unit)
	s.origin = paint.Pt(math.Round(origin.X), math.Round(origin.Y)).Mul(1 / c.Unit)
}

// compose asks the scene for a frame.
func (s *Stage) compose(c *widget.Context, o Options) {
	clock := s.clock
	if !o.Resting {
		clock = c.Now.Truncate(scene.Tick)
		c.Redraw(clock + scene.Tick - c.Now)
	}
	// One size for every camera position spares the renderer a new light map.
	side := s.pixel * art.Tile
	corner := s.Tile(paint.Pt(-side/2, -side/2))
	window := grid.Box(corner.X, corner.Y, int(c.Screen.W/side)+3, int(c.Screen.H/side)+3)
	if o.Reach > 0 {
		window = window.Union(grid.Around(grid.Pt(int(s.subject.X), int(s.subject.Y)).Div(art.Tile), o.Reach))
	}
	if !s.shown || window != s.window || clock != s.clock {
		s.Lit++
	}
	if s.frame = s.scene.FrameWithin(window, clock, s.allowance(c, window)); s.frame.Partial {
		c.Redraw(0)
	}
	s.window, s.clock, s.shown, s.cut, s.composed = window, clock, true, false, c.Now
}

// allowance returns how many cells of terrain may be painted now. Much new ground then spreads from
// the hero over a few frames and holds up none of them. A display that is slow anyway is given more.
func (s *Stage) allowance(c *widget.Context, window grid.Rect) int {
	const cells, frame = 48, time.Second / 60
	switch {
	case s.cut || s.frame == nil || c.Still || window.W() != s.window.W() || window.H() != s.window.H():
		return math.MaxInt
	case s.frame.Partial:
		return cells * int(1+(c.Now-s.composed)/frame)
	}
	return cells
}

func (s *Stage) sprites(l *paint.List, c *widget.Context, sprites []scene.Sprite) {
	for i := range sprites {
		sprite := &sprites[i]
		colour, offset, src := paint.White, paint.Point{}, sprite.Src
		if sprite.Tint.R&sprite.Tint.G&sprite.Tint.B&sprite.Tint.A != 255 {
			colour = paint.RGB(sprite.Tint)
		}
		if sprite.Actor != scene.NoActor {
			offset = s.slid(sprite.Actor, c)
		}
		if sprite.Body {
			pose, light := s.posed(sprite.Actor, c)
			s.poses[sprite.Actor] = Pose{offset, pose, light}
			offset, colour = offset.Add(pose), colour.Bright(light)
			s.figures[sprite.Actor] = *sprite
		}
		if sprite.Flip {
			src = paint.Mirrored(src)
		}
		first := len(l.Quads)
		if l.Stretch(src, s.area(image.Rectangle{sprite.At, sprite.At.Add(sprite.Src.Size())}, offset), colour); sprite.Actor != scene.NoActor {
			s.Stand(l, first, sprite.Tile)
		}
	}
}

// drawBars shows the health of everyone in sight who is hurt, and in a paler
// part what the hero's next blow would take from a neighbour. In high contrast, every foe is bracketed.
func (s *Stage) drawBars(l *paint.List, c *widget.Context) {
	bar := func(id int, b *view.Body, ramp art.Ramp, stake int) {
		if b.Health >= b.Full && stake == 0 || b.Health <= 0 {
			return
		}
		const width = 12 // pixels of art
		at := s.place(middle(b.At).Add(s.slid(id, c)).Add(paint.Pt(-width/2, 7)))
		r := paint.Box(at.X, at.Y, width*s.pixel, l.Snap(s.pixel*1.3))
		l.Fill(r.Inset(-l.Snap(s.pixel/2), -l.Snap(s.pixel/2)), c.Black)
		l.Fill(r, widget.Shade(art.Ink, 2))
		point := r.W / float64(max(b.Full, 1))
		left := r.CutLeft(max(point*float64(b.Health), s.pixel))
		l.Fill(left.CutRight(min(point*float64(stake), left.W)), widget.Shade(art.Gold, 4))
		l.Shade(left, widget.Shade(ramp, 3).Bright(1.15), widget.Shade(ramp, 3))
	}
	for i := range s.View.Actors {
		a := &s.View.Actors[i]
		if c.Contrast && a.Side == view.Foe {
			s.Cursor(l, a.At, widget.Shade(art.Ember, 3))
		}
		switch {
		case a.Side != view.Foe:
			bar(a.ID, &a.Body, art.Teal, 0)
		case a.InReach && s.Look == nil:
			bar(a.ID, &a.Body, art.Blood, a.Takes)
		default:
			bar(a.ID, &a.Body, art.Blood, 0)
		}
	}
	bar(view.HeroID, &s.View.Hero.Body, art.Leaf, 0)
}

// drawVeils fades a new place in, and reddens the edges while the hero is near death.
func (s *Stage) drawVeils(l *paint.List, c *widget.Context) {
	const fadeIn = 280 * time.Millisecond
	if hero := &s.View.Hero; hero.Health*4 <= hero.Full && hero.Full > 0 {
		red, screen := widget.Shade(art.Blood, 2).Fade(0.4), c.Screen
		l.Shade(screen.CutTop(c.Screen.H/5), red, paint.Colour{})
		l.Shade(screen.CutBottom(c.Screen.H/5), paint.Colour{}, red)
	}
	if t := c.Progress(s.entrance, fadeIn); t < 1 {
		l.Fill(c.Screen, c.Black.Fade(0.7*(1-t)))
	}
}
