package replay

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lawfall/game"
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
	place    view.Address
	trying   *game.Command // outlasts Do only if the rules panic
}

// NewRecorder starts to record a game in which no move has been made.
func NewRecorder(g *game.Game) *Recorder {
	settings := g.Plan.Settings
	settings.Rules = cmp.Or(settings.Rules, world.Rules)
	if settings.Calling == game.DefaultCalling {
		settings.Calling = ""
	}
	return Continue(g, &Recording{Result: Result{Settings: settings}})
}

// Continue goes on with a recording, from a game that stands at its end.
func Continue(g *game.Game, r *Recording) *Recorder {
	recorder := &Recorder{g, r.Result, slices.Clip(r.Commands), slices.Clip(r.Times), slices.Clip(r.Checks), g.View().Place.Address, nil}
	recorder.Splits = slices.Clip(r.Splits)
	return recorder
}

// Do is Game.Do for a command given when the run's clock read that much.
func (r *Recorder) Do(cmd game.Command, clock time.Duration) ([]view.Event, error) {
	if r.Turns == MaxTurns {
		return nil, game.Refusal(fmt.Sprintf("A run cannot go on for more than %d turns.", MaxTurns))
	}
	r.trying = &cmd
	events, err := r.Game.Do(cmd)
	if r.trying = nil; err != nil {
		return nil, err
	}
	r.Turns++
	r.Outcome, r.Time = r.Game.Outcome, min(max(r.Time, clock.Truncate(time.Millisecond)), MaxTime)
	r.commands, r.times = append(r.commands, cmd), append(r.times, r.Time)
	if r.Turns%CheckTurns == 0 {
		r.checks = append(r.checks, uint16(r.Game.Hash()))
	}
	r.split(events)
	return events, nil
}

func (r *Recorder) split(events []view.Event) {
	has := func(kind view.Happening) bool {
		return slices.ContainsFunc(events, func(e view.Event) bool { return e.Kind == kind })
	}
	if has(view.Sealed) {
		r.reach(Milestone{Seal, view.Address{Site: r.place.Site}})
	}
	if has(view.Arrived) {
		if r.place = r.Game.View().Place.Address; !r.place.Outdoors() {
			kind := DungeonFloor
			if r.Game.Plan.Sites[r.place.Site].Kind == world.Citadel {
				kind = CitadelFloor
			}
			r.reach(Milestone{kind, r.place})
		}
	}
	if r.Outcome == view.Won {
		r.reach(Milestone{Kind: Tyrant})
	}
}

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
