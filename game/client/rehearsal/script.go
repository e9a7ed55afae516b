package rehearsal

import (
	"cmp"
	"strconv"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/ui"
	"lawfall/game/run/save"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// thought is how long each turn of a stored run took.
const thought = 380 * time.Millisecond

// Script is a whole run as a bot played it, to be joined at any turn.
type Script struct {
	Content  *content.Content
	Link     world.Link
	Commands []game.Command
	Outcome  string
	plan     *world.Plan
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// unplayed returns a run of a seed or a link, in the content's age if that names none.
func unplayed(c *content.Content, text string) *Script {
	s := &Script{Content: c, Link: must(world.ParseLink(text, time.Now()))}
	s.Link.Age = cmp.Or(s.Link.Age, c.Age().ID)
	s.plan = world.New(c, s.Link.Settings)
	return s
}

// Write lets a bot play a seed or a link.
func Write(c *content.Content, text string, style bot.Style) *Script {
	s := unplayed(c, text)
	s.Outcome = bot.Play(game.New(c, s.plan), style, func(cmd game.Command) { s.Commands = append(s.Commands, cmd) })
	return s
}

// Ending returns the first of some numbered seeds' runs that a bot of that style ends in that way.
func Ending(c *content.Content, style bot.Style, outcome view.Outcome) *Script {
	return firstEnding(c, "rehearsal ", style, outcome)
}

// WonDash returns a dash that the careful bot wins.
func WonDash(c *content.Content) *Script {
	return firstEnding(c, "?length=dash&seed=rehearsal", bot.Careful, view.Won)
}

func firstEnding(c *content.Content, prefix string, style bot.Style, outcome view.Outcome) *Script {
	const most = 60
	for n := range most {
		if s := Write(c, prefix+strconv.Itoa(n), style); s.Outcome == outcome.String() {
			return s
		}
	}
	panic("no run ends " + outcome.String())
}

// Game returns the game after that many turns.
func (s *Script) Game(turns int) *game.Game {
	g := game.New(s.Content, s.plan)
	for _, cmd := range s.Commands[:turns] {
		must(g.Do(cmd))
	}
	return g
}

// Best returns the first turn after which the view scores highest.
func (s *Script) Best(score func(*view.View, []view.Event) int) (turn int) {
	g, best := s.Game(0), 0
	for i, cmd := range s.Commands[:len(s.Commands)-1] {
		events := must(g.Do(cmd))
		if points := score(g.View(), events); points > best {
			turn, best = i+1, points
		}
	}
	return turn
}

// Store returns a store in which the run is saved after that many turns.
func (s *Script) Store(turns int) save.Store {
	store := save.Memory()
	s.Record(store, "", turns, thought)
	return store
}

// Join returns a player whose app has the run open after that many turns. The host's store is replaced.
func (s *Script) Join(turns int, host ui.Host, display ui.Display, device input.Device) *Player {
	host.Store = s.Store(turns)
	p := Sit(ui.New(s.Content, host), display, device)
	p.Open(s.Link.Link("http://localhost/"))
	p.Step()
	p.Pause(time.Second)
	return p
}

// Sit returns a player at an app that has yet to draw, with prompts for the device.
func Sit(app *ui.App, display ui.Display, device input.Device) *Player {
	app.Expect(device)
	return &Player{App: app, Display: display, Device: device}
}
