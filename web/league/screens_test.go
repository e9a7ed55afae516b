package main

import (
	"context"
	"net/url"
	"strings"
	"testing"
	"time"

	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/world"
)

// device is the whole game with no window, worked by its keys.
type device struct {
	*rehearsal.Player
	t            *testing.T
	store        save.Store
	link, copied string
}

// switchOn starts the game with a league named, if any. The player gives some names in turn when asked.
func switchOn(t *testing.T, store save.Store, address string, names ...string) *device {
	d := &device{t: t, store: store}
	d.Player = rehearsal.Sit(ui.New(builtin(), ui.Host{
		Store: store, SetLink: func(link string) { d.link = link }, Copy: func(text string) error { d.copied = text; return nil },
		AskText: func(_, _ string, done func(string)) { done(names[0]); names = names[1:] },
	}), rehearsal.Desktop, input.Keyboard)
	t.Cleanup(d.Close)
	d.Settings.NoHints = true
	if d.Step(); address != "" {
		names = append([]string{address}, names...)
		d.picks("League", "Your league", "Race", "Close")
	}
	return d
}

func (d *device) picks(labels ...string) {
	for _, label := range labels {
		d.PickSoon(label)
	}
}

// begun waits for a run at turn 0 that is not on some seed, and returns the bot's way to end it.
func (d *device) begun(l *instance, notOn string, style bot.Style, waits int) *replay.Recording {
	d.Await("a run", func() bool { return d.Survey().View != nil && d.Status().Seed != notOn })
	room, _ := league.ParseLink(d.link)
	return anyEnd(d.t, must(l.store.Room(d.t.Context(), room.Room))(d.t).Race.World, style, waits)
}

func (d *device) playTo(run *replay.Recording, turn int) {
	for _, cmd := range run.Commands[d.Status().Turn:turn] {
		d.Give(cmd)
	}
}

func (d *device) end(l *instance, run *replay.Recording) {
	l.pass(race.LeastTime(run.Turns))
	d.playTo(run, run.Turns)
	d.Pause(2 * time.Second)
	d.Pause(time.Second)
}

func TestARaceThroughTheScreensOutlastsARestartOfEitherSide(t *testing.T) {
	t.Parallel()
	database := sqlite(t)
	l := start(t, database, options())
	host := switchOn(t, save.Memory(), l.address, "Ash")
	host.picks("League", "Difficulty", "Make a room", "Copy link")
	guest := switchOn(t, save.Memory(), "", "Birch")
	guest.Open(host.copied)
	guest.picks("Join", "Ready")
	host.picks("Ready")
	hosts, guests := host.begun(l, "", bot.Rush, 0), guest.begun(l, "", bot.Plain, 1)
	if guest.link != host.copied || hosts.Settings.Difficulty != world.Hard {
		t.Fatalf("the guest's address is %s, on %s", guest.link, hosts.Settings.Query())
	}

	// Both play on with the league down, and the host closes the game after the end.
	host.playTo(hosts, 10)
	l.stop()
	guest.playTo(guests, 20)
	guest.Close()
	guest = switchOn(t, guest.store, "")
	guest.picks("Continue")
	guest.playTo(guests, 30)
	host.end(l, hosts)
	host.Close()
	l = startAt(t, must(url.Parse(l.address))(t).Host, database, options(), l.fate)
	room := host.link
	host = switchOn(t, host.store, "")
	host.Open(room)
	guest.end(l, guests)
	link, _ := league.ParseLink(room)
	host.Await("both results", func() bool {
		guest.Step()
		runners := must(l.store.Room(t.Context(), link.Room))(t).Race.Runners
		return runners[0].Run != "" && runners[1].Run != "" && runners[0].Turns+runners[1].Turns == hosts.Turns+guests.Turns
	})

	guest.picks("Put it on the board", "See the board", "1. Birch", "Copy short link", "Close")
	guest.Press(input.Restart)
	host.picks("Ready")
	guest.begun(l, hosts.Settings.Seed.String(), bot.Rush, 0)
	host.begun(l, "", bot.Rush, 0)
	if host.Status() != guest.Status() {
		t.Errorf("the rematch is %+v and %+v", host.Status(), guest.Status())
	}

	// Giving up asks first, and readies the runner for the next race.
	second := host.Status().Seed
	for _, d := range []*device{host, guest} {
		d.Press(input.NewSeed)
		d.picks("Give up")
		d.Await("the room", func() bool { return d.Shows("Leave") })
	}
	host.begun(l, second, bot.Rush, 0)

	// A row of a board is raced for a place on it.
	rival := switchOn(t, save.Memory(), l.address, hosts.Settings.Link(""), "Cedar")
	rival.picks("League", "Seed")
	rival.Press(input.South)
	rival.Press(input.Confirm)
	rival.picks("1. Birch", "Race its ghost", "Start, for the board")
	if run := rival.begun(l, "", bot.Rush, 0); run.Settings != hosts.Settings {
		t.Errorf("racing a row starts %s", run.Settings.Query())
	}
	rival.Press(input.Menu)
	rival.picks("Splits and rivals", "Dismiss rivals")

	friend := switchOn(t, save.Memory(), "")
	friend.Open(guest.copied)
	friend.picks("Race this run")
	if friend.Status().Seed != hosts.Settings.Seed.String() {
		t.Errorf("the short link %s leads to %+v", guest.copied, friend.Status())
	}
}

func TestTheDailyGoesOnFromAnotherDeviceAndEndsWithAPlace(t *testing.T) {
	t.Parallel()
	l := start(t, sqlite(t), options())
	l.player("Ash")
	first := switchOn(t, save.Memory(), l.address, "ash", "Birch") // The first name is taken.
	first.picks("League", "Daily", "Start your one try", "Start, for the board")
	run := first.begun(l, "", bot.Rush, 0)
	exported := must(session.NewLibrary(builtin(), first.store, time.Now).Export())(t)
	first.playTo(run, 12)
	room, _ := league.ParseLink(first.link)
	first.Await("the moves to be stored", func() bool { return must(l.store.Room(t.Context(), room.Room))(t).Race.Runners[0].Turns == 12 })
	first.Close()

	second := switchOn(t, save.Memory(), "")
	second.OpenFile("lawfall.lawsave", exported)
	second.picks("Close")
	second.picks("League", "Daily", "Start your one try", "Start, for the board")
	second.Await("the run", func() bool { return second.Status().Turn == 12 })
	second.end(l, run)
	second.Await("the place", func() bool { return must(l.store.Room(t.Context(), room.Room))(t).Race.Runners[0].Of == 1 })
	second.picks("Copy replay", "Short link")
	second.Await("the link", func() bool { return strings.HasPrefix(second.copied, l.address+"r/") })
	second.picks("See the board", "1. Birch", "Delete", "Delete")
	second.Await("the run to go", func() bool { return second.Shows("Ranked by") && !second.Shows("1. Birch") })
	if second.Shows("Start your one try") {
		t.Error("a second try is offered")
	}
}

// silent is a network that must not be used.
type silent struct{ t *testing.T }

func (s silent) Fetch(_ context.Context, _, address, _ string, _ []byte) (int, []byte, error) {
	s.t.Errorf("the game asked for %s", address)
	return 0, nil, league.ErrUnreachable
}

func (s silent) Dial(_ context.Context, address string) (league.Socket, error) {
	s.t.Errorf("the game dialled %s", address)
	return nil, league.ErrUnreachable
}

func TestTheGameTalksToNoLeagueUnasked(t *testing.T) {
	t.Parallel()
	run := anyEnd(t, "seed=ash&"+harsh, bot.Rush, 0)
	for _, host := range []ui.Host{{}, {Site: "http://127.0.0.1/"}, {Site: "http://127.0.0.1/", League: true}} {
		host.Network, host.Copy = silent{t}, func(string) error { return nil }
		d := &device{t: t, Player: rehearsal.Sit(ui.New(builtin(), host), rehearsal.Desktop, input.Keyboard)}
		if d.Step(); d.Shows("League") != (host.Site == "" || host.League) {
			t.Errorf("on %+v, the title's way to a league is wrong", host)
		}
		if host.Site != "" {
			d.Open("http://localhost/?room=abcdefghijkl")
			d.picks("OK")
		}
		d.Open(run.Settings.Link(""))
		d.Step()
		d.playTo(run, run.Turns)
		d.Pause(2 * time.Second)
		d.Pause(time.Second)
		d.picks("Copy result", "Copy replay")
		if d.Shows("Short link") != host.League {
			t.Errorf("on %+v, the offer of a short link is wrong", host)
		}
		d.Close()
	}
}
