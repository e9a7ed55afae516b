package online

import (
	"cmp"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/client/screen"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
)

// Visit is the player's stay in one room. It lasts while its lobby, its run or its watching is on screen.
type Visit struct {
	desk   *Desk
	link   league.Link
	client league.Client
	line   *league.Line
	seen   league.Seen

	answered chan struct{}  // is closed when the last order has been
	delay    *league.Millis // that the host last chose here, which the league may have yet to hear

	lobby    *screen.Layer
	watching *Watching
	run      *session.Run
	entry    string // that the run is
	told     int    // the turns that the line has been given, or -1
}

// enter goes to a room: straight to a run that is unfinished there, since the league may be out of reach.
func (d *Desk) enter(link league.Link) {
	clean := link.Clean
	link.Clean = false
	if v := d.visit; v != nil && v.link == link {
		v.hangUp()
		v.line.Close()
		d.visit = nil
	}
	d.leave()
	d.GoHome()
	t, seated := d.papers.ticket(link)
	v := d.connect(link, seated && !clean)
	if clean {
		v.watch(true)
	} else if run := d.resume(t); run != nil {
		v.play(run, t.entry)
	} else {
		v.showLobby()
		d.SetLink(link.String())
	}
}

func (d *Desk) resume(t ticket) *session.Run {
	for _, saved := range d.Library.Runs() {
		if t.entry != "" && saved.ID() == t.run {
			run, _ := d.Library.Resume(saved) // If it cannot be opened, the league's moves make it again.
			return run
		}
	}
	return nil
}

func (d *Desk) connect(link league.Link, seated bool) *Visit {
	d.visit = &Visit{desk: d, link: link}
	d.visit.dial(seated)
	return d.visit
}

func (v *Visit) dial(seated bool) {
	if v.line != nil {
		v.line.Close()
	}
	if v.client = v.desk.client(v.link.League); !seated {
		v.client.Secret = ""
	}
	v.line, v.seen = v.client.Follow(v.link.Room, nil), league.Seen{Room: v.seen.Room, Heard: v.seen.Heard}
}

// Adopt returns the visit that a run coming on screen is part of, or nil. One that is resumed from its save rejoins its room.
func (d *Desk) Adopt(run *session.Run) *Visit {
	if d.visit != nil && d.visit.run == run {
		return d.visit
	}
	d.leave()
	if !run.Resumed {
		return nil
	}
	t, found := d.papers.find(func(t ticket) bool { return t.entry != "" && t.run == run.ID })
	if !found || d.Page && t.room.League != d.Served {
		return nil
	}
	v := d.connect(t.room, true)
	v.run, v.entry, v.told = run, t.entry, -1
	return v
}

// Link returns the room's.
func (v *Visit) Link() string { return v.link.String() }

func (v *Visit) playing() bool { return v.run != nil && v.desk.RunInPlay() == v.run }

func (v *Visit) shown() bool {
	return v.playing() || v.desk.Screens.Has(v.lobby) || v.watching != nil && v.desk.Spectating() == v.watching
}

func (v *Visit) hangUp() {
	if v.watching != nil {
		v.watching.line.Close()
	}
}

// leave gives up the seat, unless there is a run to come back to.
func (v *Visit) leave() {
	v.hangUp()
	v.tell()
	v.line.Release()
	if own := v.own(); v.seat() != nil && (own == nil || own.State != league.Running) {
		if v.desk.papers.forget(v.link); v.seen.Room.Kind == league.Contest {
			go func() { _ = v.client.Order(v.link.Room, league.Order{Do: league.Leave}) }() // The host can remove a seat that stays.
		}
	}
}

func (v *Visit) race() *league.Race {
	if v.seen.Room == nil {
		return nil
	}
	return v.seen.Room.Race
}

func (v *Visit) own() *league.Runner { return v.race().Runner(v.seen.You) }

func (v *Visit) seat() *league.Seat {
	if v.seen.Room == nil {
		return nil
	}
	return v.seen.Room.Seat(v.seen.You)
}

// order gives an order once the last has been answered, so that quick presses count in turn.
func (v *Visit) order(o league.Order) {
	client, before, answered := v.client, v.answered, make(chan struct{})
	v.answered = answered
	await(v.desk, func() (struct{}, error) {
		defer close(answered)
		if before != nil {
			<-before
		}
		return struct{}{}, client.Order(v.link.Room, o)
	}, func(struct{}) {}, func(err error) {
		v.delay = nil
		v.desk.Screens.Notify(english.Sentence(err.Error()))
	})
}

func (v *Visit) tick() {
	v.tell()
	seen := v.line.Seen()
	if seen.Version == v.seen.Version {
		return
	}
	if seen.Room == nil {
		seen.Room, seen.Heard = v.seen.Room, v.seen.Heard
	}
	was := v.seen
	v.seen, v.desk.Screens.Timing.Stale = seen, true
	v.announce(was)
	switch own := v.own(); {
	case seen.Refusal != nil:
		v.refused(seen.Refusal)
	case own != nil && own.State == league.Running && (own.Entry != v.entry || v.playing() && v.line.Astray()):
		v.begin(own)
	case v.seat() != nil && seen.Room.Countdown > 0 && !v.desk.Screens.Has(v.lobby):
		v.showLobby()
	}
}

// announce tells a runner of each rival's end.
func (v *Visit) announce(was league.Seen) {
	if was.Room == nil || !v.playing() || v.run.Outcome != view.Unfinished || v.race() == nil {
		return
	}
	for _, r := range v.race().Runners {
		before := was.Room.Race.Runner(r.Player)
		if before != nil && before.State != r.State && (r.State == league.Won || r.State == league.Died) {
			v.desk.Screens.Notify(r.Name + " " + fate(r) + ".")
		}
	}
}

func (v *Visit) refused(why *league.Refusal) {
	d := v.desk
	if why.Status != statusConflict { // The same league, at the game's own version, would take the run.
		d.papers.forget(v.link)
	}
	switch {
	case v.playing():
		d.Screens.Notify("The league is no longer timing this run: " + why.Reason + ".")
	case v.client.Secret != "" && why.Status == statusForbidden:
		v.dial(false)
	default:
		d.GoHome()
		d.fail(why)
	}
}

// tell gives the line any new moves.
func (v *Visit) tell() {
	if r := v.run; r != nil && r.Turns != v.told {
		v.told = r.Turns
		play := league.Play{Entry: v.entry, Commands: r.Commands(), Spot: league.SpotOf(r.Game.View()), Stage: r.Furthest()}
		if r.Outcome != view.Unfinished {
			play.Finish = finishOf(r.Recording())
		}
		v.line.Play(play)
	}
}

func finishOf(r *replay.Recording) *league.Finish {
	return &league.Finish{Hash: r.Hash, Assisted: r.Assists&replay.Bot != 0}
}

// begin puts the player's entry on screen, as far as the league has it.
func (v *Visit) begin(own *league.Runner) {
	d := v.desk
	tape, _ := v.line.Tape(own.Entry)
	if ended := v.endedHere(own.Entry); ended != nil && len(tape) <= ended.Turns && slices.Equal(tape, ended.Commands[:len(tape)]) {
		v.run, v.entry = nil, own.Entry
		v.line.Play(league.Play{Entry: own.Entry, Commands: ended.Commands, Stage: ended.Furthest(), Finish: finishOf(ended)})
		return
	}
	link, err := world.ParseLink("?"+v.race().World, time.Now())
	var run *session.Run
	if link.Calling = cmp.Or(own.Calling, game.DefaultCalling); err == nil && own.Entry == v.entry {
		d.Screens.Notify("This run went on elsewhere, and you have caught up with it.")
		run, err = v.run.Restart()
	} else if err == nil {
		run, err = d.Library.StartAfresh(link.Settings)
	}
	if err != nil {
		v.entry = own.Entry
		d.fail(err)
		return
	}
	readings := append(slices.Clip(own.Splits), own.Time) // so that each split falls when it did
	for _, cmd := range tape {
		run.SetClock(readings[min(run.Furthest(), len(own.Splits))].Duration())
		_, _ = run.Do(cmd) // They are the player's own, which the rules took before.
	}
	clock, _ := v.seen.Clock(time.Now())
	run.SetClock(clock)
	d.papers.keep(ticket{v.link, own.Entry, run.ID})
	v.play(run, own.Entry)
}

// endedHere returns the recording of an entry that ended on this device without the league hearing of it.
func (v *Visit) endedHere(entry string) *replay.Recording {
	library := v.desk.Library
	if t, found := v.desk.papers.ticket(v.link); found && t.entry == entry && entry != v.entry {
		for _, e := range library.History().Where(func(e *race.Entry) bool { return e.ID == t.run && e.Outcome != view.Unfinished }) {
			if r, err := library.Recording(e); err == nil {
				return r
			}
		}
	}
	return nil
}

func (v *Visit) play(run *session.Run, entry string) {
	v.hangUp()
	v.run, v.entry, v.told, v.watching = run, entry, -1, nil
	v.desk.Play(run)
	v.tell()
}
