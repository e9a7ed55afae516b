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
	Over   bool           // won or lost
	// NoRecord is set for a run whose times must not count, such as an assisted one.
	NoRecord bool
}

// lastStage returns the split of the furthest stage, and the time at which its segment began.
func (p Progress) lastStage() (last replay.Split, begun time.Duration) {
	for _, s := range p.Splits {
		if s.Stage > 0 {
			last, begun = s, last.Time
		}
	}
	return last, begun
}

// slack is how far a timer's real time may be from the run's clock and still count as true.
const slack = time.Second

// attempt keeps one connected timer in step with the runs that are played.
//
// A timer stamps a split with its own real time, which cannot be set, and keeps any
// best when it is reset. So a split is sent only when that stamp cannot beat the
// truth, and every other is skipped.
type attempt struct {
	timer remote
	run   race.RunID

	started  bool
	missed   time.Duration // of the run, before the timer started
	stage    int           // the last that was split or skipped
	gameTime time.Duration
	halted   bool
}

// catchUp brings the timer up to date. clock reads the time since the run's first move.
// After an error it can be called again, and goes on from the step that failed.
func (a *attempt) catchUp(p Progress, clock func() time.Duration) error {
	if p.Run != a.run {
		if err := a.join(p, clock); err != nil {
			return err
		}
	}
	if !a.started && p.Turns > 0 && !p.Over && !p.NoRecord {
		late := clock()
		if err := a.timer.start(); err != nil {
			return err
		}
		if a.started = true; late > slack {
			a.missed = late
		}
	}
	if !a.started || a.halted {
		return nil
	}
	if last, begun := p.lastStage(); last.Stage > a.stage && !p.NoRecord {
		if err := a.reach(last, begun, clock); err != nil {
			return err
		}
		a.stage = last.Stage
	}
	if p.Over || p.NoRecord {
		return a.halt(p.Clock)
	}
	if p.Clock/time.Second > a.gameTime/time.Second {
		a.gameTime = p.Clock
		return a.timer.setGameTime(p.Clock)
	}
	return nil
}

// join turns to another run. A new connection that finds the timer already timing
// this one, as after a reload, takes that attempt over.
func (a *attempt) join(p Progress, clock func() time.Duration) error {
	state, err := a.timer.state()
	if err != nil {
		return err
	}
	inStep := false
	if a.run == 0 && p.Turns > 0 && state.phase == running {
		shown, err := a.timer.realTime()
		if err != nil {
			return err
		}
		inStep = (shown - clock()).Abs() <= slack
	}
	if !inStep && state.phase != notRunning && !p.Over {
		if err := a.timer.reset(); err != nil {
			return err
		}
	}
	*a = attempt{timer: a.timer, run: p.Run, started: inStep}
	return nil
}

// reach moves the timer past a stage. One that the runner has stopped is left alone.
func (a *attempt) reach(s replay.Split, begun time.Duration, clock func() time.Duration) error {
	state, err := a.timer.state()
	if err != nil || state.phase != running && state.phase != paused || state.segment < 0 || state.segment >= s.Stage {
		return err
	}
	for range s.Stage - 1 - state.segment {
		if err := a.timer.skip(); err != nil {
			return err
		}
	}
	if err := a.timer.setGameTime(s.Time); err != nil {
		return err
	}
	// A late stamp would shorten the next segment. A timer that started late is short
	// for the segment that it started in, and for the whole run.
	final := s.Kind == replay.Tyrant
	timedWhole := a.missed == 0 || begun >= a.missed && !final
	switch {
	case timedWhole && state.phase == running && clock()-s.Time <= slack:
		return a.timer.split()
	case final: // The last segment cannot be skipped, so the attempt is left unfinished.
		return nil
	}
	return a.timer.skip()
}

// halt pauses the timer for good. It looks first, since LiveSplit's pause starts a timer that is not running.
func (a *attempt) halt(gameTime time.Duration) error {
	state, err := a.timer.state()
	if err == nil && state.phase == running {
		if err = a.timer.setGameTime(gameTime); err == nil {
			err = a.timer.pause()
		}
	}
	a.halted = err == nil
	return err
}
