package replay

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/rules/fact"
	"lawfall/game/view"
	"lawfall/game/world"
)

// Recorder plays a game and records the commands that it accepts.
type Recorder struct {
	Game *game.Game
	// Result is the run so far, but for its Hash. The caller sets its Claims.
	Result

	commands []game.Command
	times    []time.Duration
	checks   []uint16
	trying   *game.Command // outlasts Do only if the rules panic
}

// NewRecorder starts to record a game in which no move has been made.
func NewRecorder(g *game.Game) *Recorder {
	settings := g.Plan.Settings
	settings.Rules = cmp.Or(settings.Rules, world.Rules)
	if settings.Calling == g.Content.CallingOr("").ID {
		settings.Calling = ""
	}
	return Continue(g, &Recording{Result: Result{Settings: settings}})
}

// Continue goes on with a recording, from a game that stands at its end.
func Continue(g *game.Game, r *Recording) *Recorder {
	recorder := &Recorder{g, r.Result, slices.Clip(r.Commands), slices.Clip(r.Times), slices.Clip(r.Checks), nil}
	recorder.Splits = slices.Clip(r.Splits)
	return recorder
}

// Do is Game.Do for a command given when the run's clock read that much.
func (r *Recorder) Do(cmd game.Command, clock time.Duration) ([]view.Event, error) {
	if err := r.Play(cmd, clock); err != nil {
		return nil, err
	}
	return r.Game.Events(), nil
}

// Play is Do for when nobody is watching.
func (r *Recorder) Play(cmd game.Command, clock time.Duration) error {
	if r.Turns == MaxTurns {
		return game.Refusal(fmt.Sprintf("A run cannot go on for more than %d turns.", MaxTurns))
	}
	r.trying = &cmd
	err := r.Game.Play(cmd)
	if r.trying = nil; err != nil {
		return err
	}
	r.Turns++
	r.Outcome, r.Time = r.Game.Outcome, min(max(r.Time, clock.Truncate(time.Millisecond)), MaxTime)
	r.commands, r.times = append(r.commands, cmd), append(r.times, r.Time)
	if r.Turns%CheckTurns == 0 {
		r.checks = append(r.checks, uint16(r.Game.Hash()))
	}
	r.split()
	return nil
}

func (r *Recorder) split() {
	facts, here, realm := r.Game.Facts(), r.Game.Here.Address, r.Game.Plan.Realm()
	if realm.OneOfMany {
		if freed := r.Game.Campaign.Freed; freed > len(r.Splits) {
			r.reach(Milestone{Realm, view.Address{Site: freed}})
		}
		return
	}
	for i := range facts {
		switch f := &facts[i]; {
		case f.Kind == fact.Sealed:
			r.reach(Milestone{Seal, realm.Floor(r.Game.Cleared[f.Amount-1], 0)})
		case f.Kind == fact.Arrived && realm.Final(here):
			r.reach(Milestone{CitadelFloor, here})
		case f.Kind == fact.Arrived && here.OnFloor():
			r.reach(Milestone{DungeonFloor, here})
		}
	}
	if r.Outcome == view.Won {
		r.reach(Milestone{Kind: Tyrant})
	}
}

// Commands returns those accepted so far. Later ones do not change the list.
func (r *Recorder) Commands() []game.Command { return slices.Clip(r.commands) }

// Recording returns the run so far. Later commands do not change it.
func (r *Recorder) Recording() *Recording {
	result := r.Result
	result.Hash, result.Splits = r.Game.Hash(), slices.Clip(r.Splits)
	return &Recording{Result: result, Commands: slices.Clip(r.commands), Times: slices.Clip(r.times), Checks: slices.Clip(r.checks)}
}

// Reproduction is Recording for after a panic. If the rules panicked, it ends with the
// command that they panicked on, and has no last hash since the state is half changed.
func (r *Recorder) Reproduction() *Recording {
	if r.trying == nil {
		return r.Recording()
	}
	result := r.Result
	result.Turns++
	checks := append(slices.Clip(r.checks), 0)[:result.Turns/CheckTurns]
	return &Recording{Result: result, Commands: append(slices.Clip(r.commands), *r.trying), Times: append(slices.Clip(r.times), r.Time), Checks: checks}
}
