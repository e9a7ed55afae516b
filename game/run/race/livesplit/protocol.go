// Package livesplit drives the LiveSplit timers from a run, and writes their
// splits files. It talks only to this machine, and never makes the game wait.
package livesplit

import (
	"time"

	"lawfall/game/run/race"
	"lawfall/game/run/replay"
)

// The ports that the settings start with.
const (
	ServerPort = 16834 // LiveSplit's own default
	OnePort    = 16835 // where the desktop game serves LiveSplit One
)

// Progress is how a run stands.
type Progress struct {
	Run    race.RunID
	Turns  int
	Clock  time.Duration
	Splits []replay.Split // which must not change afterwards
	Died   bool
}

// dialect is the words of one kind of timer.
type dialect struct {
	reset, split, skip, pause string
	start                     []string
	setTime                   func(string) string
}

// classic is what LiveSplit's server takes.
func classic() dialect {
	return dialect{
		"reset", "split", "skipsplit", "pause", []string{"starttimer", "pausegametime", "setgametime 0"},
		func(clock string) string { return "setgametime " + clock },
	}
}

// told is what one timer has been told. Sending the difference from how the run
// stands means that a timer which comes late, or comes back, misses no split.
type told struct {
	run     race.RunID
	started bool
	stage   int
	clock   time.Duration
	paused  bool
}

// catchUp returns the commands that bring the timer up to date.
func (t *told) catchUp(d dialect, p Progress) (commands []string) {
	if p.Run != t.run {
		*t, commands = told{run: p.Run}, append(commands, d.reset)
	}
	if !t.started && p.Turns > 0 {
		t.started, commands = true, append(commands, d.start...)
	}
	for _, s := range p.Splits {
		if s.Stage <= t.stage {
			continue
		}
		for t.stage++; t.stage < s.Stage; t.stage++ {
			commands = append(commands, d.skip)
		}
		t.clock, commands = s.Time, append(commands, d.setTime(race.Format(s.Time)), d.split)
	}
	dying := p.Died && !t.paused
	if dying || p.Clock/time.Second > t.clock/time.Second {
		t.clock, commands = p.Clock, append(commands, d.setTime(race.Format(p.Clock)))
	}
	if dying {
		t.paused, commands = true, append(commands, d.pause)
	}
	return commands
}
