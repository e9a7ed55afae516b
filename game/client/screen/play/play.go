// Package play is the mode in which a run is played: the map, the bar, aiming, travel
// and hints. It knows the game only as a Game.
package play

import (
	"fmt"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/newrun"
	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/ending"
	"lawfall/game/client/screen/journal"
	"lawfall/game/client/screen/maps"
	"lawfall/game/client/screen/offer"
	"lawfall/game/client/screen/pack"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/screen/voyage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Game is all that the screens of a run can see of it or do to it.
type Game interface {
	View() *view.View
	Preview(game.Command) game.Preview
	Do(game.Command) ([]view.Event, error)

	Chronicle() view.Chronicle
	Ending() []string
	Stats() view.Stats
	// Lesson returns the last turn on which a death could have been avoided, or nil.
	Lesson() *ending.Lesson
	// Plan returns the land as it was made, which the world map draws.
	Plan() *world.Plan

	// CanChoose reports whether the calling can still be changed.
	CanChoose() bool
	SetCalling(id string) error
	// HandOver asks whether the bot is to play. If so it marks the run as assisted, and gives begin what chooses the bot's commands.
	HandOver(begin func(choose func(*view.View) game.Command))

	// Note saves a note with the run, and Notes returns those of earlier visits.
	Note(Note)
	Notes() []Note
}

// Given is what the mode needs from the app.
type Given struct {
	Game     Game
	Race     *racing.Live
	Screens  *screen.Stack
	Scene    screen.Scene
	Controls screen.Controls
	Settings *prefs.Stored

	Entries []widget.Button // of the menu, which lead to screens that are not the run's own

	// MayStart reports whether the first move can be made. If not it asks the player, and on a yes calls start.
	MayStart func(start func()) bool

	Help, CopyLink, Restart, NewSeed, Title func()
}

// Mode is a run on screen.
type Mode struct {
	Given
	timing *screen.Timing
	view   *view.View
	hud    hud.HUD

	bar     bar
	pointer pointer
	hints   hints
	taken   Taken
	trade   *offer.Screen // while a deal is being made on it
	cursor  *cursor       // while aiming or examining
	driver  *driver       // while the hero moves by itself

	sphere     voyage.Sphere
	mapChoices maps.Choices
	notes      notes

	pointers []hud.Pointer // as last drawn
	picks    []pick        // the free picks that exploring has stopped for
	foes     []int         // the ids of those in sight
	endAt    time.Duration // when the end screen is due, if it is
}

// New puts a run on stage, with the events that open it. A resumed one came from a save.
func New(given Given, opening []view.Event, resumed bool) *Mode {
	m := &Mode{Given: given, timing: given.Screens.Timing}
	stage := m.Scene.Stage
	m.hud = hud.HUD{Stage: stage, Seed: m.Game.Plan().Seed.String(), CopySeed: m.CopyLink, Chart: m.showMap, Hero: func() { m.openJournal(journal.Hero) }}
	m.hud.Around, m.hud.Menu = m.showAround, m.showMenu
	m.bar = bar{stage: stage, use: m.useQuickly, around: m.showAround, press: func(action input.Action) { m.press(input.Event{Action: action}) }}
	m.pointer = pointer{scene: m.Scene, finder: pilot.Finder{Sneaks: true}}
	m.sphere.Stage = stage
	m.hints = hints{settings: m.Settings, controls: m.Controls, announce: m.Screens.Announce, botPlays: m.botPlays}
	stage.Cut(m.Game.View(), m.timing.Now)
	var hint *advice
	if notes := m.Game.Notes(); len(notes) > 0 {
		hint, opening = m.restore(notes, m.Game.View().Turn), nil
	}
	m.show(opening)
	m.hints.remark(hint)
	m.greet(resumed, opening == nil)
	return m
}

// greet says what is unusual about a run that has just come on screen. A log that
// was restored is left as it was.
func (m *Mode) greet(resumed, restored bool) {
	switch challenge := m.Race.Challenge(); {
	case m.view.Outcome != view.Unfinished:
	case resumed && m.view.Turn > 0:
		say := m.remark
		if restored {
			say = m.Screens.Announce
		}
		say(fmt.Sprintf("You go on from turn %d.", m.view.Turn))
	case challenge != "":
		m.Screens.Notify(challenge)
		if !slices.ContainsFunc(m.hud.Log, func(said hud.Message) bool { return said.Text == challenge }) {
			m.hud.Log.Add(m.view.Turn, []view.Event{{Text: challenge, Tone: view.Alarm}})
		}
	}
}

// Cursor returns the tile that is being aimed at or examined, or nil.
func (m *Mode) Cursor() *grid.Point {
	if m.cursor == nil {
		return nil
	}
	return &m.cursor.at
}

// Aimed returns the hero's slot that is being aimed, or -1.
func (m *Mode) Aimed() int {
	if m.cursor == nil || !m.cursor.aiming {
		return -1
	}
	return m.cursor.command.Slot
}

// Log returns the messages so far.
func (m *Mode) Log() hud.Log { return m.hud.Log }

// Pointers returns those that were last drawn at the screen's edge.
func (m *Mode) Pointers() []hud.Pointer { return m.pointers }

// Tick is called every frame.
func (m *Mode) Tick() {
	if m.drive(); m.view.Offer != nil && m.view.Offer.Binding && !m.Screens.Open() && !m.botPlays() {
		m.showOffer() // The bot has left it unanswered.
	}
	m.hud.Minimap().Pins = m.Race.MoveGhosts()
	if m.endAt != 0 && m.timing.Now >= m.endAt {
		m.showEnding()
	}
	m.saveNotes()
}

// Leave notes the last of what was said, before the run is closed.
func (m *Mode) Leave() { m.saveNotes() }

// order carries out a command of the player's own, after any question that it calls for.
func (m *Mode) order(cmd game.Command) {
	m.cursor = nil
	if f := foresee(m.Game, m.view, cmd); f.question != "" {
		m.Screens.Ask(f.question, f.warning, "Do it anyway", func() { m.do(cmd) })
	} else {
		m.do(cmd)
	}
}

// do carries out a command, and reports whether the rules accepted it.
func (m *Mode) do(cmd game.Command) bool {
	if m.view.Turn == 0 && !m.MayStart(func() { m.do(cmd) }) {
		m.driver = nil
		return false
	}
	marked, before := m.view.Threatened(m.view.Hero.At), m.view.Hero.Slots
	events, err := m.Game.Do(cmd)
	m.timing.Stale, m.timing.Touched = true, m.timing.Now
	if err != nil {
		m.Controls.Halt()
		m.Scene.Sound("menu refuse")
		m.remark(err.Error())
		return false
	}
	m.Screens.Clear()
	m.Race.Moved()
	m.hints.follow(cmd, events, marked)
	m.show(events)
	if cmd.Verb == game.Act {
		m.taken.notice(before[:], m.view)
	} else if cmd.Verb == game.Use && cmd.Slot == m.taken.Slot {
		m.taken = Taken{} // Its slot now holds what was taken off.
	}
	return true
}

// remark adds a line of the interface's own to the log.
func (m *Mode) remark(text string) {
	events := []view.Event{{Text: text}}
	m.hud.Log.Add(m.view.Turn, events)
	m.noteSaid(events)
	m.Scene.Hear(m.view, events)
	m.timing.Stale = true
}

// show brings the screen up to the run's present state.
func (m *Mode) show(events []view.Event) {
	const endDelay = 1100 * time.Millisecond // lets the last blow be seen, and a stray press land harmlessly
	m.view = m.Game.View()
	m.Scene.Stage.Show(m.view, events, m.timing.Now)
	m.Scene.Stage.Prices = prices(m.Game, m.view)
	m.hud.Show(m.view, events, m.timing.Now)
	m.noteSaid(events)
	m.Scene.Hear(m.view, events)
	m.bar.update(m.view)
	m.mapChoices.Follow(m.view)
	m.pointer.path = nil
	m.hints.consider(m.view)
	if m.newFoe() || m.view.Threatened(m.view.Hero.At) || slices.ContainsFunc(events, startling) {
		m.Controls.Halt()
	}
	if m.view.Outcome != view.Unfinished {
		m.driver, m.endAt = nil, m.timing.Now+endDelay
	} else if m.view.Offer != nil && m.view.Offer.Prompt == "" && !m.botPlays() {
		m.driver = nil
		if m.showOffer(); slices.ContainsFunc(events, m.view.SlaysBoss) {
			m.Screens.HangBack()
		}
	}
}

// newFoe reports whether a foe has come into sight since the last call.
func (m *Mode) newFoe() (found bool) {
	var foes []int
	for i := range m.view.Actors {
		if a := &m.view.Actors[i]; a.Side == view.Foe && !a.Sensed {
			foes, found = append(foes, a.ID), found || !slices.Contains(m.foes, a.ID)
		}
	}
	m.foes = foes
	return found
}

// startling reports whether an event is new danger, after which a step needs a fresh press.
func startling(e view.Event) bool {
	switch e.Kind {
	case view.Spotted, view.Noticed, view.WoundUp, view.Struck, view.Arrived, view.Sprung:
		return true
	}
	return e.Tone == view.Alarm || e.Kind == view.Hurt && e.Actor == view.HeroID
}

func (m *Mode) setCalling(calling *item.Calling) {
	if err := m.Game.SetCalling(calling.ID); err != nil {
		m.Screens.Notify(english.Capital(err.Error()))
		return
	}
	m.bar.quick, m.bar.places = pack.Quick{}, Places{}
	m.show(nil)
	m.Screens.Announce(calling.Name + ". " + newrun.Rule(calling))
}
