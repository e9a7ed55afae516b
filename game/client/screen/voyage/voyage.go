// Package voyage is the globe of an endless run: the law falling across the planet, and the choice of the next realm.
package voyage

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/scene/globe"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/planet"
)

// Screen shows the globe, with any voyages that are on offer.
type Screen struct {
	Screens *screen.Stack
	*Sphere
	Choose func(option int)

	options []view.Option
	option  int             // that is picked, or -1
	realm   *world.Province // that is picked
	country string          // what is told of that, unless it is an option's
}

// Show opens the screen on the first voyage, or else on the hero and the throne.
func (s *Screen) Show() {
	v, now := s.Stage.View, s.Screens.Timing.Now
	if v.Offer != nil && v.Offer.IsVoyage() {
		s.options = v.Offer.Options
	}
	s.open(globe.Camera{At: s.here().Towards(globe.DirOf(v.Campaign.Planet.Throne.Centre()), 0.42)}, now)
	if s.look(v.Campaign.Realm.Cell); len(s.options) > 0 {
		s.pick(0)
	}
	s.Screens.Push(s.draw).Grab = s.grab
}

func (s *Screen) here() globe.Dir { return globe.DirOf(s.Stage.View.Campaign.Realm.Cell.Centre()) }

// look picks a realm that no voyage leads to.
func (s *Screen) look(cell planet.Cell) {
	known := s.Stage.View.Campaign
	s.option, s.realm = -1, world.NewProvince(s.Stage.View.Content, known.Planet, cell)
	if s.country = english.Capital(words.Country(s.realm)) + ". "; slices.Contains(known.Freed, cell) {
		s.country += "You have freed it."
	} else {
		s.country += words.Fate(known, s.realm)
	}
	s.announce()
}

func (s *Screen) pick(option int) {
	if s.option = option; s.options[option].Voyage.Realm != nil {
		s.realm = s.options[option].Voyage.Realm
	}
	s.announce()
}

func (s *Screen) announce() {
	title, text := s.about()
	s.Screens.Announce(title + ". " + text)
}

func (s *Screen) about() (title, text string) {
	if s.option < 0 {
		return s.realm.Name, s.country
	}
	return s.options[s.option].Label, s.options[s.option].Detail
}

// visit picks an option, and flies to where it can be seen.
func (s *Screen) visit(option int) {
	s.pick(option)
	camera := globe.Showing(s.here(), globe.DirOf(s.realm.Cell.Centre()))
	if s.options[option].Voyage.By == world.NextDoor {
		camera = globe.Camera{At: s.here(), Zoom: globe.MostZoom}
	}
	s.fly(camera, s.Screens.Timing.Now)
}

// step goes through the voyages or, with none on offer, between the hero and the throne.
func (s *Screen) step(by int) {
	if n := len(s.options); n > 0 {
		s.visit((max(s.option, -by) + by + n) % n)
		return
	}
	known := s.Stage.View.Campaign
	if s.realm.Cell == known.Realm.Cell {
		s.look(known.Planet.Throne)
	} else {
		s.look(known.Realm.Cell)
	}
	s.fly(globe.Camera{At: globe.DirOf(s.realm.Cell.Centre()), Zoom: s.to.Zoom}, s.Screens.Timing.Now)
}

func (s *Screen) grab(e input.Event) bool {
	const presses = 12 // to cross the window
	dir, moves := e.Action.Dir()
	if moves {
		s.turn(paint.Pt(float64(dir.Offset().X), float64(dir.Offset().Y)).Mul(-s.window.W / presses))
	}
	return moves
}

// marker returns where an option's mark is, if it is in view and clear of the hero.
func (s *Screen) marker(option int) (paint.Point, bool) {
	realm := s.options[option].Voyage.Realm
	if realm == nil {
		return paint.Point{}, false
	}
	at, seen := s.place(globe.DirOf(realm.Cell.Centre()))
	hero, _ := s.place(s.here())
	return at, seen && !paint.Around(hero, markerSide*2, markerSide*2).Has(at)
}

func (s *Screen) gesture(e input.Event) {
	if s.steer(e, s.Screens.Timing.Now); e.Kind != input.Tap {
		return
	}
	nearest, least := -1, float64(widget.Reach)*0.6
	for i := range s.options {
		if at, ok := s.marker(i); ok && math.Hypot(at.X-e.At.X, at.Y-e.At.Y) < least {
			nearest, least = i, math.Hypot(at.X-e.At.X, at.Y-e.At.Y)
		}
	}
	hero, seen := s.place(s.here())
	switch cell, ok := s.cellAt(e.At); {
	case nearest >= 0:
		s.pick(nearest)
	case seen && s.to.Zoom < globe.MostZoom && paint.Around(hero, widget.Reach, widget.Reach).Has(e.At):
		s.fly(globe.Camera{At: s.here(), Zoom: globe.MostZoom}, s.Screens.Timing.Now)
	case ok:
		s.look(cell)
	}
}

func (s *Screen) draw(c *widget.Context) {
	const panel, foot = 270, 4*widget.Reach + 14
	c.Scrim(s.Screens.Pop)
	room := c.Screen.Inset(6, 6)
	upright := room.W < room.H
	side := min(room.H-20, room.W-panel-30)
	frame := paint.Around(room.Centre(), side+panel+30, max(side+20, min(room.H, 320)))
	if upright {
		side = min(room.W-20, room.H-20-widget.Reach-foot)
		frame = paint.Around(room.Centre(), max(side+20, min(room.W, 360)), min(side+20+widget.Reach+foot+40, room.H))
	}
	c.Ornate(frame)
	r := frame.Inset(10, 10)
	var window paint.Rect
	if !upright {
		window = paint.Around(r.CutLeft(side).Centre(), side, side)
		r.CutLeft(10)
	}
	c.Header(r.CutTop(widget.Reach).Inset(-10, -5).Moved(0, -5), s.Stage.View.Campaign.Realm.PlanetName, s.Screens.Pop)
	if upright {
		window = paint.Around(r.CutTop(side).Centre(), side, side)
	}
	s.drawGlobe(c, window)
	s.drawPanel(c, r)
	now := s.Screens.Timing.Now
	c.On(input.Map, s.Screens.Pop)
	c.On(input.Skill, func() { s.step(-1) })
	c.On(input.Fire, func() { s.step(1) })
	c.On(input.Onward, func() { s.zoomBy(3, now) })
	c.On(input.Examine, func() { s.zoomBy(-3, now) })
}

const markerSide = 22

func (s *Screen) drawGlobe(c *widget.Context, window paint.Rect) {
	days, clip := 0, c.Clip
	if s.option >= 0 {
		days = s.options[s.option].Voyage.Days
	}
	c.Clip = window
	c.Add(widget.Target{Label: "Globe", Rect: window, Gesture: s.gesture})
	s.Sphere.draw(c, window, s.realm.Cell, days)
	s.drawWay(c)
	s.drawPins(c)
	for i, o := range s.options {
		if at, ok := s.marker(i); ok {
			if o.Voyage.Realm.IsThrone() || o.Voyage.IsFree { // It has a pin already.
				at.Y += markerSide
			}
			s.drawNumber(c, i, at)
		}
	}
	if at, seen := s.place(globe.DirOf(s.realm.Cell.Centre())); seen && s.option < 0 {
		c.Brackets(paint.Around(at, 36, 36), 8, 4, c.Black)
		c.Brackets(paint.Around(at, 34, 34), 6, 2, c.Plain)
	}
	restore := c.LimitText(1.15)
	inside := window.Inset(6, 4)
	c.Text(words.Standing(s.Stage.View.Campaign), inside.CutTop(c.Small.Line()), c.Small.In(c.Gold).Outlined())
	zoom := inside.CutBottom(widget.Reach + 2)
	now := s.Screens.Timing.Now
	for i, label := range [...]string{"+", "−"} {
		b := widget.Button{Label: label, Action: input.ZoomIn + input.Action(i), Aside: true, Do: func() { s.zoomBy(float64(3-6*i), now) }}
		c.Button(paint.Box(zoom.CutRight(widget.Reach).X, zoom.Y, widget.Reach, widget.Reach), b)
		zoom.CutRight(4)
	}
	restore()
	c.Frame(window, c.Dot(), c.Black)
	c.Clip = clip
}

// drawWay dots the way to the voyage that is picked.
func (s *Screen) drawWay(c *widget.Context) {
	const dots = 14
	if s.option < 0 {
		return
	}
	from, to := s.here(), globe.DirOf(s.realm.Cell.Centre())
	for i := 1; i < dots && s.options[s.option].Voyage.By != world.NextDoor; i++ {
		if at, seen := s.place(from.Towards(to, float64(i)/dots)); seen {
			c.Fill(paint.Around(at, 6, 6), c.Black)
			c.Fill(paint.Around(at, 3, 3), c.Plain)
		}
	}
}

func (s *Screen) drawNumber(c *widget.Context, option int, at paint.Point) {
	ramp := art.Water
	if option == s.option {
		ramp = art.Gold
	}
	r := paint.Around(at, markerSide, markerSide)
	c.Plate(r, widget.Shade(ramp, 1), widget.Shade(ramp, 3))
	c.Text(strconv.Itoa(option+1), r, paint.Style{Size: 13, Colour: c.Plain, Align: paint.Centre, Outline: true})
}

// The labels of the screen's buttons.
const (
	NextLabel   = "Next realm"
	SetOutLabel = "Set out"
)

func (s *Screen) drawPanel(c *widget.Context, r paint.Rect) {
	defer c.LimitText(1.15)()
	known := s.Stage.View.Campaign
	setOut := widget.Button{Label: SetOutLabel, Action: input.Confirm, Chosen: true, Aside: true}
	if s.option >= 0 {
		setOut.Do = func() { s.Choose(s.option) }
	}
	row, next := r.CutBottom(widget.Reach), widget.Button{Label: NextLabel, Action: input.Next, Do: func() { s.step(1) }, Aside: true}
	switch {
	case len(s.options) > 0:
		c.Button(row.Part(0, 2, 4), next)
		c.Button(row.Part(1, 2, 4), setOut)
	case s.realm.Cell == known.Realm.Cell:
		next.Label = "Find the throne"
		c.Button(row, next)
	default:
		next.Label = "Back to " + known.Realm.Name
		c.Button(row, next)
	}
	r.CutBottom(4)
	r.CutTop(6)

	title, text := s.about()
	if head := r.CutTop(c.Heading.Line()); s.option >= 0 && len(s.options) > 1 {
		count := fmt.Sprintf("%d/%d", s.option+1, len(s.options))
		c.Text(count, head.CutRight(c.Width(count, c.Small)+4), c.Small.At(paint.Right))
		c.Text(title, head, c.Heading)
	} else {
		c.Text(title, head, c.Heading)
	}
	if len(s.options) == 0 && !known.IsFree {
		text += " Free " + known.Realm.Name + " to choose where to go next. The skull marks the throne: free that, and the planet is saved."
	}
	const prose = 1900 // the width of all the lines that the longest text needs
	told := r.CutTop(min(r.H, math.Ceil(prose/r.W)*c.Small.Line()))
	c.Paragraph(text, told, c.Shrunk(text, told.W, told.H, c.Small.In(c.Plain)))
	s.drawList(c, r)
}

// drawList lists as many of the voyages as fit, with the one that is picked among them.
func (s *Screen) drawList(c *widget.Context, r paint.Rect) {
	fit := min(int(r.H/widget.Reach), len(s.options))
	if fit < 2 {
		return
	}
	for i := max(s.option+1-fit, 0); fit > 0; i, fit = i+1, fit-1 {
		o, row, ink := &s.options[i], r.CutTop(widget.Reach), c.Plain
		if c.Add(widget.Target{Label: o.Label, Rect: row, Do: func() { s.visit(i) }, Aside: true}) || i == s.option {
			ink = c.Gold
		}
		s.drawNumber(c, i, row.CutLeft(markerSide+4).Centre())
		row = row.Inset(0, 3)
		row.CutLeft(6)
		gist := english.Count(o.Voyage.Days, "day") + " · free"
		if !o.Voyage.IsFree {
			c.Icon(c.School(s.Stage.View.Content.Schools.Get(o.Voyage.School)), row.CutRight(22), paint.White)
			gist = fmt.Sprintf("%s · take %d", english.Count(o.Voyage.Days, "day"), o.Voyage.Room)
			switch {
			case o.Voyage.Realm.IsThrone():
				gist += " · the throne"
			case o.Voyage.Realm.Affliction != 0:
				gist += " · afflicted"
			case o.Voyage.Late > 0:
				gist += " · fallen"
			}
		}
		c.Text(o.Label, row.CutTop(row.H/2), c.Small.In(ink))
		c.Text(gist, row, c.Small)
	}
}
