package maps

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"lawfall/game/bot/pilot"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/scene/chart"
	"lawfall/game/client/screen"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	chartZooms = 4
	chartSteps = 48 // key presses to cross the map
)

// PlanetLabel is that of the buttons that open the globe.
const PlanetLabel = "The planet"

// World is the screen that shows the land, and sets out across it.
type World struct {
	Screens *screen.Stack
	Stage   *stage.Stage
	Plan    *world.Plan
	*Choices

	Travel     func(to grid.Point)
	DrawPins   func(c *widget.Context, place func(grid.Point) paint.Point) // adds the caller's own marks
	ShowPlanet func()                                                      // nil unless the land is a realm of one

	forecast forecast
	picked   grid.Point
	route    []grid.Point // to picked, if it was asked for and there is one
	centre   paint.Point  // the tile in the middle, when not all of the land fits
	window   paint.Rect
	land     paint.Rect // where all of it is, as last drawn
}

// Choices is what the player has set on the world map, which lasts when it is closed.
type Choices struct {
	Overlay     chart.Overlay
	Closer      int        // steps of zoom
	Opened      bool       // the map has been, and so has had its first zoom
	Destination grid.Point // last set out for
	Round       bool       // journeys keep wide of tolls and warbands
	Travelling  bool       // it has not been reached
}

// Valid reports whether the choices are ones that the screen offers.
func (c Choices) Valid() bool {
	return uint(c.Overlay) < uint(chart.Overlays) && c.Closer >= 0 && c.Closer < chartZooms
}

// Follow forgets the destination once the hero is there, or has gone underground.
func (c *Choices) Follow(v *view.View) {
	const near = 2 // tiles
	c.Travelling = c.Travelling && v.Place.Outdoors() && v.Hero.At.Dist(c.Destination) > near
}

// Show opens the screen at where the hero was bound, or the goal, or else the hero.
func (m *World) Show() {
	m.forecast = forecast{map[way]*view.Journey{}, map[int][]string{}}
	if v := m.Stage.View; m.Travelling {
		m.pick(m.Destination)
	} else if v.Place.Outdoors() && v.Goal.Known {
		m.pick(v.Goal.At)
	} else {
		m.pick(v.Place.Surface)
	}
	if !m.Opened { // A run takes up less than half of the land's width.
		m.Opened, m.Closer = true, 1
	}
	m.centre = stage.Middle(m.middle())
	m.Screens.Push(m.draw).Grab = m.grab
}

// middle returns the tile to open on: amid the hero, the towns and the citadel if they all fit, or else what is picked.
func (m *World) middle() grid.Point {
	all := grid.Around(m.Stage.View.Place.Surface, 0).Union(grid.Around(m.picked, 0))
	for _, s := range m.Stage.View.Sites {
		if s.Kind == world.Town || s.Kind == world.Citadel {
			all = all.Union(grid.Around(s.At, 0))
		}
	}
	if max(all.W(), all.H()) < m.Plan.Land.Bounds().W()/(1+m.Closer) {
		return all.Centre()
	}
	return m.picked.Add(m.Stage.View.Place.Surface.Sub(m.picked).Div(2 << max(m.Closer-1, 0)))
}

// pick chooses a tile, and brings it and the way there into view.
func (m *World) pick(at grid.Point) {
	last := m.Plan.Land.Bounds().W() - 1
	m.picked, m.route = grid.Pt(grid.Clamp(at.X, 0, last), grid.Clamp(at.Y, 0, last)), nil
	if m.centre = stage.Middle(m.picked); m.Stage.View.Place.Outdoors() {
		m.route = pilot.Waypoints(m.Stage.View, m.picked, m.Round)
	}
	title, facts := m.about()
	m.Screens.Announce(title + ". " + strings.Join(facts, " "))
}

func (m *World) known() []view.Site {
	return slices.DeleteFunc(slices.Clone(m.Stage.View.Sites), func(s view.Site) bool { return !s.Known })
}

// dungeons returns the known places that still hold a seal or the tyrant.
func (m *World) dungeons() []view.Site {
	return slices.DeleteFunc(m.known(), func(s view.Site) bool {
		return s.Kind != world.Dungeon && s.Kind != world.Citadel || s.Cleared || m.Stage.View.Law.Freed()
	})
}

func (m *World) nextSite() {
	if sites := m.known(); len(sites) > 0 {
		m.pick(sites[(slices.IndexFunc(sites, func(s view.Site) bool { return s.At == m.picked })+1)%len(sites)].At)
	}
}

func (m *World) zoomBy(steps int) { m.Closer = grid.Clamp(m.Closer+steps, 0, chartZooms-1) }

func (m *World) grab(e input.Event) bool {
	dir, moves := e.Action.Dir()
	if moves {
		m.pick(m.picked.Add(dir.Offset().Mul(m.Plan.Land.Bounds().W() / chartSteps / (1 + m.Closer))))
	}
	return moves
}

// perTile returns the layout units to a tile.
func (m *World) perTile() float64 { return m.land.W / float64(m.Plan.Land.Bounds().W()) }

func (m *World) place(at grid.Point) paint.Point {
	return paint.Pt(m.land.X, m.land.Y).Add(stage.Middle(at).Mul(m.perTile()))
}

// tileAt returns the tile at a point, or that of a site that is near enough to have been meant.
func (m *World) tileAt(p paint.Point) grid.Point {
	off := p.Sub(paint.Pt(m.land.X, m.land.Y)).Mul(1 / m.perTile())
	at := grid.Pt(int(off.X), int(off.Y))
	nearest, reach := at, int(widget.Reach/2.5/m.perTile())
	for _, s := range m.known() {
		if d := s.At.Dist(at); d <= reach {
			nearest, reach = s.At, d
		}
	}
	for _, h := range m.hosts() {
		if d := h.At.Dist(at); d < reach {
			nearest, reach = h.At, d
		}
	}
	return nearest
}

func (m *World) gesture(e input.Event) {
	switch e.Kind {
	case input.Hover:
		m.picked, m.route = m.tileAt(e.At), nil
	case input.Tap:
		was, centre := m.picked, m.centre
		if m.pick(m.tileAt(e.At)); was == m.picked || e.Device == input.Mouse {
			m.setOut()
		}
		m.centre = centre
	case input.Drag:
		m.centre = m.centre.Sub(e.By.Mul(1 / m.perTile()))
	case input.Wheel:
		m.centre = stage.Middle(m.tileAt(e.At))
		m.zoomBy(int(math.Copysign(1, e.By.Y)))
	}
}

func (m *World) setOut() {
	if m.Stage.View.Place.Outdoors() {
		m.Destination, m.Travelling = m.picked, true
		m.Travel(m.picked)
	} else {
		m.Screens.Notify("You can travel only from the surface.")
	}
}

// prize says what a site is worth going to for.
func (m *World) prize(s view.Site) string {
	switch hero := &m.Stage.View.Hero; {
	case s.Floors > 0 && m.Stage.View.Law.Freed():
		return "Walled up"
	case s.Kind == world.Citadel && hero.Seals < hero.SealsNeeded:
		return fmt.Sprintf("The tyrant. Seals: %d of %d", hero.Seals, hero.SealsNeeded)
	case s.Kind == world.Citadel:
		return "The tyrant. The gate is open"
	case s.Kind == world.Dungeon && hero.SealsNeeded == 0:
		return "Its stairs are in the square"
	case s.Cleared:
		return "Its seal is taken"
	case s.Reward == item.Armour || s.Reward == item.Gold:
		return "A seal, and " + string(s.Reward)
	case s.Reward != "":
		return "A seal, and " + string(s.Reward) + "s"
	}
	return ""
}

// about describes the picked tile.
func (m *World) about() (title string, facts []string) {
	v, site := m.Stage.View, false
	land := v.Law.Land
	title, level := land.Regions[land.RegionAt(m.picked)].Name, world.Level(v.Law.Danger(m.picked))
	kind := m.Stage.View.Content.Biomes.Get(land.BiomeAt(m.picked)).Name
	for i, s := range v.Sites {
		if s.At != m.picked || !s.Known {
			continue
		}
		title, kind, level, site, facts = s.Name, s.Kind, s.Level, true, slices.Clone(m.outlook(i))
		if prize := m.prize(s); prize != "" {
			facts = append(facts, prize+".")
		}
		if school := m.Stage.View.Content.Schools.Get(s.School); school != nil && !s.Cleared {
			facts = append(facts, "It teaches "+school.Name+". "+school.Lore)
		}
	}
	facts = slices.Insert(facts, 0, fmt.Sprintf("%s, danger %d.", english.Capital(kind), level))
	for _, h := range m.hosts() {
		if h.At == m.picked && !site {
			title, facts = words.HostName(v, h.HostID), []string{words.Host(v, h)}
		}
	}
	if (site || m.route != nil) && m.journey(m.picked) != nil { // No way is sought to each tile that a mouse passes over.
		taken, other := *m.journey(m.picked), *m.journeyBy(way{m.picked, !m.Round})
		return english.Capital(title), slices.Concat(facts, words.Journey(v, taken), words.Fork(v, taken, other, !m.Round))
	}
	return english.Capital(title), append(facts, fmt.Sprintf("%d tiles away.", m.picked.Dist(m.Stage.View.Place.Surface)))
}

func (m *World) draw(c *widget.Context) {
	const panel, foot = 240, 4*widget.Reach + 8
	c.Scrim(m.Screens.Pop)
	room := c.Screen.Inset(6, 6)
	upright := room.W < room.H
	side := min(room.H-20, room.W-panel-30)
	frame := paint.Around(room.Centre(), side+panel+30, side+20)
	if upright {
		side = min(room.W-20, room.H-20-widget.Reach-foot-30)
		frame = paint.Around(room.Centre(), max(side+20, min(room.W, 340)), side+20+widget.Reach+foot+30)
	}
	c.Ornate(frame)
	r := frame.Inset(10, 10)
	var window paint.Rect
	if !upright {
		window = r.CutLeft(side)
		r.CutLeft(10)
	}
	c.Header(r.CutTop(widget.Reach).Inset(-10, -5).Moved(0, -5), "The Land", m.Screens.Pop)
	if upright {
		window = paint.Around(r.CutTop(side).Centre(), side, side)
	}
	m.drawLand(c, window)
	if m.ShowPlanet != nil {
		b := widget.Button{Label: PlanetLabel, Action: input.Fire, Do: m.ShowPlanet, Aside: true}
		c.Button(paint.Box(window.X+4, window.Y+4, c.ButtonWidth(b), widget.Reach), b)
	}
	m.drawPanel(c, r, upright)
	c.On(input.Map, m.Screens.Pop)
	c.On(input.ZoomIn, func() { m.zoomBy(1) })
	c.On(input.ZoomOut, func() { m.zoomBy(-1) })
	c.On(input.Onward, func() { m.Closer = (m.Closer + 1) % chartZooms })
}

func (m *World) drawPanel(c *widget.Context, r paint.Rect, upright bool) {
	travel := widget.Button{Label: "Travel", Action: input.Confirm, Chosen: true, Aside: true}
	if m.Stage.View.Place.Outdoors() {
		travel.Do = m.setOut
	}
	row := r.CutBottom(widget.Reach)
	c.Button(row.Part(0, 2, 4), widget.Button{Label: "Next site", Action: input.Next, Do: m.nextSite, Aside: true})
	c.Button(row.Part(1, 2, 4), travel)
	r.CutBottom(4)
	label := "By road"
	if row = r.CutBottom(widget.Reach); m.Round {
		label = "Round about"
	}
	restore := c.LimitText(1.15) // These labels are the longest.
	c.Button(row.Part(1, 2, 4), widget.Button{Label: label, Action: input.Explore, Aside: true, Do: func() { m.Round = !m.Round; m.pick(m.picked) }})
	c.Button(row.Part(0, 2, 4), widget.Button{Label: "Showing " + m.Overlay.String(), Action: input.Examine, Aside: true,
		Do: func() { m.Overlay = (m.Overlay + 1) % chart.Overlays }})
	restore()

	clip := c.Clip
	c.Clip = r
	title, facts := m.about()
	col, parting := &widget.Column{Context: c, Space: r.Moved(0, 6)}, "\n"
	if upright {
		parting = " "
	}
	c.Text(title, col.Space.CutTop(c.Heading.Line()), c.Heading)
	text := strings.Join(append(facts, m.tasksHere()...), parting)
	col.Say(text, c.Shrunk(text, col.Space.W, r.Bottom()-col.Space.Y, c.Small.In(c.Plain)))
	m.addDungeons(col, r.Bottom())
	c.Clip = clip
}

// addDungeons lists as many of the places that matter to the route as fit above a line.
func (m *World) addDungeons(col *widget.Column, bottom float64) {
	if col.Space.Y+3*widget.Reach > bottom {
		return
	}
	col.Section("Dungeons")
	for _, s := range m.dungeons() {
		if col.Space.Y+widget.Reach > bottom {
			return
		}
		r, colour := col.Space.CutTop(widget.Reach), col.Plain
		if col.Add(widget.Target{Label: s.Name, Rect: r, Do: func() { m.pick(s.At) }, Aside: true}) || s.At == m.picked {
			colour = col.Gold
		}
		drawDanger(col.Context, r.CutLeft(30).Inset(0, 7), s.Level, col.Body)
		r = r.Inset(0, 3)
		r.CutLeft(8)
		if school := m.Stage.View.Content.Schools.Get(s.School); school != nil {
			col.Icon(col.School(school), r.CutRight(22), paint.White)
		}
		col.Text(english.Capital(s.Name), r.CutTop(r.H/2), col.Small.In(colour))
		if j := m.journey(s.At); j != nil && s.Kind == world.Dungeon {
			col.Text(english.Capital(string(s.Reward))+" · "+english.Count(j.Turns, "turn"), r, col.Small)
		} else {
			col.Text(m.prize(s), r, col.Small)
		}
	}
}
