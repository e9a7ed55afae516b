package online

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/scene/chart"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/widget"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
)

const (
	stepEvery  = 45 * time.Millisecond // between the moves of a batch, which is a little quicker than travel
	mostBehind = 30                    // moves, beyond which they are jumped
	jumpShare  = 30 * time.Millisecond // of a frame
)

// Watching is the mode in which a race is followed, through one runner's eyes or on the map.
type Watching struct {
	visit  *Visit
	line   *league.Line
	seen   league.Seen
	timing *screen.Timing
	scene  screen.Scene
	hud    hud.HUD
	ghosts racing.Ghosts

	plan    *world.Plan
	games   map[string]*followed // by entry
	entry   string               // that is followed
	onStage *followed
	stepped time.Duration
	onMap   bool
	clean   bool // no controls are shown
	chosen  bool // the watcher has chosen whom to follow
}

// followed is one runner's game, as far as it has been shown.
type followed struct {
	*game.Game
	played int
}

func (v *Visit) watch(clean bool) {
	v.hangUp()
	d, stranger := v.desk, v.client
	stranger.Secret = ""
	w := &Watching{visit: v, line: stranger.Follow(v.link.Room, nil), timing: d.Screens.Timing, clean: clean}
	v.watching, w.scene = w, d.Spectate(w)
	w.ghosts = racing.Ghosts{Scene: w.scene, Timing: w.timing}
	d.SetLink(league.Link{League: v.link.League, Room: v.link.Room, Clean: clean}.String())
}

// Game returns the game on screen, or nil.
func (w *Watching) Game() *game.Game {
	if w.onStage == nil {
		return nil
	}
	return w.onStage.Game
}

func (w *Watching) race() *league.Race {
	if w.seen.Room == nil || w.seen.Room.Race == nil || len(w.seen.Room.Race.Runners) == 0 {
		return nil
	}
	return w.seen.Room.Race
}

func (w *Watching) index() int {
	return slices.IndexFunc(w.race().Runners, func(r league.Runner) bool { return r.Entry == w.entry })
}

func (w *Watching) runner() *league.Runner { return &w.race().Runners[w.index()] }

// Tick is called every frame.
func (w *Watching) Tick() {
	if seen := w.line.Seen(); seen.Version != w.seen.Version {
		w.seen, w.timing.Stale = seen, true
	}
	r, library := w.race(), w.visit.desk.Library
	if r == nil || settingsOf(r.World).Check(library.Content) != nil {
		w.onStage = nil
		return
	}
	if settings := settingsOf(r.World); w.plan == nil || w.plan.Settings != settings {
		w.plan, w.games, w.chosen = world.New(library.Content, settings), map[string]*followed{}, false
		library.Saw(settings.Seed)
		w.visit.desk.Begin(w.plan, library.Content.Music.All...)
	}
	if w.index() < 0 {
		w.entry = r.Runners[0].Entry
	}
	if behind := w.advance(); !behind && !w.chosen && w.runner().State != league.Running && w.timing.Now-w.stepped > 4*time.Second {
		if i := slices.IndexFunc(r.Runners, func(r league.Runner) bool { return r.State == league.Running }); i >= 0 {
			w.entry = r.Runners[i].Entry
			w.advance()
		}
	}
	if but := w.entry; w.onStage != nil {
		if w.onMap {
			but = ""
		}
		w.hud.Minimap().Pins = w.ghosts.Move(rivals(r, but))
	}
}

// advance plays those of the followed runner's moves that are due, and reports whether there were any.
func (w *Watching) advance() bool {
	f := w.games[w.entry]
	if f == nil {
		plan, from := *w.plan, w.visit.desk.Library.Content
		if calling := w.runner().Calling; from.Callings.Get(calling) != nil {
			plan.Calling = calling
		}
		f = &followed{Game: game.New(from, &plan)}
		w.games[w.entry] = f
	}
	tape, _ := w.line.Tape(w.entry)
	behind, jumped := len(tape)-f.played, f != w.onStage
	for began := time.Now(); behind > mostBehind && f.played < len(tape) && time.Since(began) < jumpShare; f.played++ {
		_, jumped = f.Play(tape[f.played]), true // A move that the rules refuse is the judge's business.
	}
	if jumped {
		w.onStage, w.hud = f, hud.HUD{Stage: w.scene.Stage, Seed: w.plan.Seed.String()}
		w.scene.Stage.Cut(f.View(), w.timing.Now-time.Second)
		w.show(nil)
	}
	for steps := min(int((w.timing.Now-w.stepped)/stepEvery), 4); steps > 0 && f.played < len(tape); steps-- {
		events, _ := f.Do(tape[f.played])
		f.played++
		w.show(events)
	}
	return behind > 0
}

func (w *Watching) show(events []view.Event) {
	v := w.onStage.View()
	w.scene.Stage.Show(v, events, w.timing.Now)
	w.hud.Show(v, events, w.timing.Now)
	w.scene.Hear(v, events)
	w.stepped, w.timing.Stale, w.timing.Touched = w.timing.Now, true, w.timing.Now
}

func (w *Watching) follow(by int) {
	if w.onStage == nil {
		return
	}
	// The order of the standings changes, so that of the colours is used.
	r := w.race()
	wanted := (hue(r, w.entry) + by + len(r.Runners)) % len(r.Runners)
	for _, runner := range r.Runners {
		if hue(r, runner.Entry) == wanted {
			w.entry, w.chosen, w.onMap = runner.Entry, true, false
		}
	}
}

// Handle takes an event that no widget did.
func (w *Watching) Handle(e input.Event) {
	switch d := w.visit.desk; {
	case e.Kind == input.Wheel && e.By.Y > 0, e.Action == input.ZoomIn:
		d.Settings.ZoomBy(1)
	case e.Kind == input.Wheel, e.Action == input.ZoomOut:
		d.Settings.ZoomBy(-1)
	case e.Action == input.West:
		w.follow(-1)
	case e.Action == input.East, e.Action == input.Next:
		w.follow(1)
	case e.Action == input.Map:
		w.onMap = !w.onMap
	case e.Action == input.Examine, w.clean && e.Kind == input.Tap:
		w.clean = !w.clean
	case e.Action == input.Back, e.Action == input.Menu:
		w.visit.showLobby()
	}
}

// DrawMap fills the map's layer.
func (w *Watching) DrawMap(c *widget.Context) {
	if w.onStage != nil && !w.onMap {
		w.scene.Draw(c, c.Screen.Centre())
		w.ghosts.Draw(c)
	}
}

// Draw draws the runner's own panels or the map, the standings and the controls.
func (w *Watching) Draw(c *widget.Context) {
	area := c.Screen.Inset(hud.Margin, hud.Margin)
	if w.onStage == nil || w.onMap {
		c.Fill(c.Screen, c.Black)
	}
	if !w.clean {
		w.drawControls(c, &area)
	}
	switch {
	case w.onStage == nil:
		w.drawWaiting(c, area)
	case w.onMap:
		w.drawLand(c, area)
	default:
		w.hud.Around, w.hud.Menu = w.visit.showLobby, w.visit.showLobby
		room := w.hud.Draw(c)
		if hud.Compact(c) {
			room.Right = room.Right.CutRight(170)
		}
		w.drawRace(c, &room.Right, 4)
		if !w.visit.desk.Screens.Open() {
			space := w.hud.Share(c, room, area.Bottom()-hud.Margin, nil)
			w.hud.DrawStatuses(c, space)
			w.hud.DrawLog(c, space)
			w.hud.DrawBanner(c, space)
		}
	}
}

func (w *Watching) drawWaiting(c *widget.Context, area paint.Rect) {
	text := "Reaching the league…"
	if room := w.seen.Room; room != nil {
		_, left := w.seen.Clock(time.Now())
		if text = "The race has not begun"; room.Countdown > 0 {
			text = fmt.Sprint("The race is shown in ", int(left/time.Second)+1)
			c.Redraw(left%time.Second + time.Millisecond)
		}
	}
	c.Text(text, area, c.Title.At(paint.Centre))
}

// drawRace draws the clock, whose run is shown, and the standings.
func (w *Watching) drawRace(c *widget.Context, column *paint.Rect, most int) {
	defer c.LimitText(1.15)()
	r, own, note := w.race(), w.runner(), ""
	clock, _ := w.seen.Clock(time.Now())
	name := own.Name
	if w.onMap {
		name, own = fmt.Sprint("Race ", r.Round), nil
	}
	switch {
	case own != nil && own.State != league.Running:
		clock = own.Time.Duration()
	case r.Over():
		clock = slices.MaxFunc(r.Runners, func(a, b league.Runner) int { return int(a.Time - b.Time) }).Time.Duration()
	default:
		c.Redraw(time.Second - clock%time.Second)
	}
	if !w.seen.Up {
		note = "Offline"
	}
	whole, _, _ := strings.Cut(race.Format(clock), ".")
	head := c.Panel(column.CutTop(38))
	column.CutTop(2)
	c.Text(whole, head.CutRight(c.Width(whole, c.Heading)+4), c.Heading.In(c.Plain).At(paint.Right))
	c.Text(name, head, c.Body.In(c.Gold))
	drawStandings(c, column, r, own, note, most)
}

type landKey struct{ law *world.Law }

// drawLand draws every runner on the world map, with the standings beside it or over it.
func (w *Watching) drawLand(c *widget.Context, area paint.Rect) {
	const panel = 220
	column, most := area, 16
	if area.W > area.H {
		area = paint.Around(area.Centre(), min(area.W, area.H+panel+hud.Margin), area.H)
		column = area.CutRight(panel)
		area.CutRight(hud.Margin)
		w.drawRace(c, &column, min(most, int((area.H-80)/c.Small.Line())))
	} else {
		w.drawRace(c, &area, 6)
	}
	v, side := w.onStage.View(), min(area.W, area.H)
	land := paint.Around(area.Centre(), side, side)
	c.Stretch(c.Atlas.Picture(landKey{v.Law}, func() image.Image {
		return chart.Draw(v.Content, v.Law.Land, chart.Options{Sites: chart.Sites(v.Law.Plan(), v.Law)})
	}), land, paint.White)
	clip := c.Clip
	c.Clip = land
	w.ghosts.DrawPins(c, func(at grid.Point) paint.Point {
		return paint.Pt(land.X, land.Y).Add(paint.Pt(float64(at.X), float64(at.Y)).Mul(side / float64(w.plan.Land.Bounds().W())))
	})
	c.Clip = clip
	c.Frame(land, c.Dot(), c.Edge)
}

func (w *Watching) drawControls(c *widget.Context, area *paint.Rect) {
	defer c.LimitText(1)()
	strip := area.CutBottom(widget.Reach)
	area.CutBottom(hud.Margin)
	strip = paint.Around(strip.Centre(), min(strip.W, 620), strip.H)
	buttons := []widget.Button{
		{Label: "Next", Tip: "Follows another runner, as the left and right arrows do.", Action: input.Next, Do: func() { w.follow(1) }},
		{Label: "All", Tip: "Shows everyone on the map.", Action: input.Map, Do: func() { w.onMap = !w.onMap }, Chosen: w.onMap},
		{Label: "Clean", Tip: "Hides these buttons, for a stream. A tap brings them back.", Action: input.Examine, Do: func() { w.clean = true }},
		{Label: "Room", Action: input.Back, Do: w.visit.showLobby},
	}
	c.Add(widget.Target{Rect: strip})
	for i, b := range buttons {
		b.Aside = true
		c.Button(strip.Part(i, len(buttons), 4), b)
	}
}
