package rehearsal

import (
	"errors"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/ui"
	"lawfall/game/run/save"
	"lawfall/game/world"
)

// Disk is a store that can be full.
type Disk struct {
	save.Store
	Full bool
}

var errFull = errors.New("the disk is full")

// Write fails while the disk is full.
func (d *Disk) Write(name string, data []byte) error {
	if d.Full {
		return errFull
	}
	return d.Store.Write(name, data)
}

// Append fails while the disk is full.
func (d *Disk) Append(name string, data []byte) error {
	if d.Full {
		return errFull
	}
	return d.Store.Append(name, data)
}

// warningStops returns what is asked and said when something of the player's is at stake, in the midst of a first try.
func (t *Tour) warningStops() []Stop {
	const site, turns = "http://localhost/", 12
	stop := func(name string, then func(*Player, *Script, *Disk)) Stop {
		return Stop{name, func(display ui.Display, device input.Device) *Player {
			s := t.won()
			disk := &Disk{Store: s.Store(turns)}
			p := Sit(ui.New(s.Content, ui.Host{Store: disk}), display, device)
			p.Settings.NoHints = true
			p.Open(s.Link.Link(site))
			p.Step()
			p.Pause(time.Second)
			return p.finish(func(p *Player) { then(p, s, disk); p.Step() })
		}}
	}
	rival := func(s *Script, name string) string { return s.Record(save.Memory(), name, 2*turns, thought).Link(site) }
	return []Stop{
		stop("spoil-by-watching", func(p *Player, s *Script, _ *Disk) { p.Open(rival(s, "Rival")) }),
		stop("spoil-by-playing", func(p *Player, s *Script, _ *Disk) { p.Open(s.Link.Link(site) + "&difficulty=hard") }),
		stop("spoil-daily", func(p *Player, s *Script, _ *Disk) {
			p.Open(rival(&Script{Content: s.Content, Link: must(world.ParseLink("daily", time.Now())), Commands: slices.Repeat([]game.Command{{Verb: game.Wait}}, 2*turns)}, "Rival"))
		}),
		stop("race-choice", func(p *Player, s *Script, _ *Disk) { p.Open(rival(s, "One") + " " + rival(s, "Two")) }),
		stop("refusal", func(p *Player, s *Script, _ *Disk) { p.Open(s.Link.Link(site) + "#beat=AQID") }),
		stop("cannot-save", func(p *Player, s *Script, disk *Disk) { disk.Full = true; p.Give(s.Commands[turns]) }),
	}
}
