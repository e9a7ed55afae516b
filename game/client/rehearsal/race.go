package rehearsal

import (
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/ui"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
)

// Record plays some of the run's turns into a store, as a runner who takes that long over each and has just stopped.
func (s *Script) Record(store save.Store, runner string, turns int, pace time.Duration) *replay.Recording {
	now := time.Now().Add(-time.Duration(turns) * pace)
	library := session.NewLibrary(s.Content, store, func() time.Time { return now })
	library.SetOptions(session.Options{Runner: runner})
	run := must(library.Open(s.Link))
	for _, cmd := range s.Commands[:turns] {
		now = now.Add(pace)
		must(run.Do(cmd))
	}
	run.Close()
	return run.Recording()
}

// raceStops returns the screens of racing, for a player with a best of their own and a rival who is just ahead.
func (t *Tour) raceStops() []Stop {
	const pace, site = 300 * time.Millisecond, "http://localhost/"
	stop := func(name string, turn func(*Script) int, then func(*Player, *replay.Recording)) Stop {
		return Stop{name, func(display ui.Display, device input.Device) *Player {
			s, store := t.won(), save.Memory()
			last := turn(s) - 1
			lead := 6 * pace / time.Duration(last) // puts the rival a few steps on
			rival := s.Record(save.Memory(), "Rival", len(s.Commands), pace-lead)
			s.Record(store, "Runner", len(s.Commands), pace+lead)
			_ = session.NewLibrary(s.Content, store, time.Now).AddGhost(rival)
			s.Record(store, "Runner", last, pace)
			p := Sit(ui.New(s.Content, ui.Host{Store: store}), display, device)
			p.Settings.NoHints = true
			p.Open(s.Link.Link(site))
			for range last/20 + 1 { // The ghosts catch up.
				p.Step()
			}
			p.Give(s.Commands[last])
			return p.finish(func(p *Player) { then(p, rival) })
		}}
	}
	midway := func(s *Script) int {
		return s.Best(func(v *view.View, _ []view.Event) int {
			return flag(v.Place.Depth == 2 && v.Offer == nil && len(v.Threats()) == 0, min(len(v.Items), 3))
		})
	}
	early := func(*Script) int { return 30 }
	menu := func(labels ...string) func(*Player, *replay.Recording) {
		return func(p *Player, _ *replay.Recording) {
			p.Ask(input.Menu)
			for _, label := range labels {
				p.Pick(label)
			}
		}
	}
	watch := func(then ...input.Action) func(*Player, *replay.Recording) {
		return func(p *Player, rival *replay.Recording) {
			p.Open(rival.Link(site))
			p.Step()
			p.Key("PageDown")
			p.Key("PageDown")
			for _, action := range then {
				p.Key(p.Settings.Bindings.Of(action, false)[0])
			}
			p.Expect(p.Device)
			p.Pause(time.Second)
		}
	}
	return []Stop{
		stop("race", midway, func(*Player, *replay.Recording) {}),
		stop("race-map", early, func(p *Player, _ *replay.Recording) { p.Ask(input.Map) }),
		stop("race-splits", midway, menu("Splits and rivals")),
		stop("race-result", func(s *Script) int { return len(s.Commands) }, func(p *Player, _ *replay.Recording) { p.Pause(2 * time.Second) }),
		stop("records", early, menu("Records")), stop("bests", early, menu("Records", "Bests", "Set seed, first try")),
		stop("racing", early, menu("Records", "Racing")),
		stop("replay", early, watch()), stop("replay-all", early, watch(input.Examine)), stop("replay-menu", early, watch(input.Menu)),
	}
}
