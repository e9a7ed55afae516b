package session

import (
	"cmp"
	"errors"
	"time"

	"lawfall/game"
	"lawfall/game/run/codex"
	"lawfall/game/run/race"
	"lawfall/game/run/race/livesplit"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/view"
	"lawfall/game/world"
)

// Run is one attempt. It is saved as it is played, and only one tab or process can
// have it open. Its Recorder's Game is the game, to be read but not commanded.
type Run struct {
	*replay.Recorder
	ID      race.RunID
	Resumed bool // from a save

	// Best is the records that the run is measured against, as they stood before it.
	Best   race.Records
	Rivals []*replay.Result // from links, the best first
	Ghosts []*Ghost
	Feats  []string // the ids of those that it was the first to earn, once it has ended

	library *Library
	named   string // the calling that the link named
	afresh  bool   // it was begun on purpose, so its link resumes it before any older run
	clock   race.Clock
	played  time.Time // when the last command was given, or the run opened

	slot      *save.Slot
	unlock    func()    // nil once the run is closed or filed
	unsnapped int       // turns since the last snapshot
	snapped   time.Time // when one was last tried
	failures  int       // the library's count when the save was last known to be whole
	notes     save.Notes

	noted    codex.Codex // what it has already put in the codex
	progress int         // how much the hero had met and gained by then
}

// Do is Game.Do. The clock starts at the first command that is accepted and stops
// at the one that ends the run, which is stored before Do returns.
func (r *Run) Do(cmd game.Command) ([]view.Event, error) {
	r.beforeFirstMove()
	now := r.library.now()
	clock := r.clock.Read(now)
	events, err := r.Recorder.Do(cmd, clock)
	if err != nil {
		return nil, err
	}
	if r.played = now; r.clock == (race.Clock{}) {
		r.clock = race.Start(now, 0)
	}
	r.log(save.Move{Command: cmd, Clock: clock, Played: now.UnixMilli()})
	if r.Turns == 1 {
		r.library.Saw(r.Settings.Seed)
	}
	if r.noteMet(); r.Outcome != view.Unfinished {
		r.file()
	}
	r.tellTimers()
	return events, nil
}

// SetClock starts the clock, or corrects it, for a run that a league is timing.
func (r *Run) SetClock(reading time.Duration) { r.clock = race.Start(r.library.now(), reading) }

// Elapsed returns the time on the run's clock.
func (r *Run) Elapsed() time.Duration {
	if r.Outcome != view.Unfinished {
		return r.Time
	}
	return r.clock.Read(r.library.now())
}

// Tick does what waits for a quiet moment. Call it every frame.
func (r *Run) Tick() {
	if r.snapshotDue(r.library.now()) {
		r.snapshot()
	}
	r.tellTimers()
}

func (r *Run) tellTimers() {
	r.library.timers.update(livesplit.Progress{
		Run: r.ID, Turns: r.Turns, Clock: r.Elapsed(), Splits: r.Splits,
		Over: r.Outcome != view.Unfinished, NoRecord: r.Assists != 0 || !r.Ranked(),
	})
}

// Link returns the address, on a site, that opens this run's world and resumes it here.
func (r *Run) Link(site string) string { return r.asOpened().Link(site) }

// asOpened returns the settings with even the default calling, if the link named it.
func (r *Run) asOpened() world.Settings {
	settings := r.Settings
	if r.named != "" {
		settings.Calling = r.named
	}
	return settings
}

// Category returns the category that the run is in so far.
func (r *Run) Category() race.Category { return race.CategoryOf(&r.Result) }

// CanChoose reports whether the calling can still be changed.
func (r *Run) CanChoose() bool { return r.Turns == 0 && r.named == "" }

// SetCalling replaces the game with one of another calling.
func (r *Run) SetCalling(id string) error {
	if !r.CanChoose() {
		return errors.New("the calling is fixed by the link or by the first move")
	}
	plan := *r.Game.Plan
	plan.Calling = id
	if err := plan.Settings.Check(r.Game.Content); err != nil {
		return err
	}
	claims := r.Claims
	r.Recorder = replay.NewRecorder(game.New(r.Game.Content, &plan))
	r.Claims = claims
	r.library.stored(r.slot.Remove())
	r.Compare()
	return nil
}

// Assist marks the run, for good, as having had a kind of help.
func (r *Run) Assist(kind replay.Assist) {
	if r.Assists&kind != kind && r.unlock != nil {
		r.Assists |= kind
		r.snapshot()
		r.Compare()
	}
}

// longRun is the turns past which a run must not be given up by a slip.
const longRun = 100

// Precious reports whether giving the run up should need confirming: it is long, or is
// the day's one first try at the daily.
func (r *Run) Precious() bool {
	return r.Outcome == view.Unfinished && (r.Turns > longRun || r.Turns > 0 && r.Origin == replay.DailyFirstTry)
}

// Restart gives the run up, keeping it in the history, and starts its seed again.
func (r *Run) Restart() (*Run, error) {
	r.file()
	return r.followedBy(r.library.start(r.Settings, r.Origin == replay.Random))
}

// Reroll starts a random seed with the same settings, and with a pack if one is named. A
// precious run stays saved, as does a first try at a set seed, and any other is given up.
func (r *Run) Reroll(pack string) (*Run, error) {
	settings := r.Settings
	settings.Pack = cmp.Or(pack, settings.Pack)
	if _, err := r.library.ContentFor(settings); err != nil { // They name what only the last pack had.
		settings.Calling, settings.Tune = "", world.Tune{Challenges: settings.Tune.Challenges, Decree: settings.Tune.Decree, Sliders: settings.Tune.Sliders}
	}
	next, err := r.followedBy(r.library.Roll(settings))
	if err == nil && (r.Precious() || r.Turns > 0 && r.Origin == replay.SetFirstTry) {
		r.Close()
	} else if err == nil {
		r.file()
	}
	return next, err
}

func (r *Run) followedBy(next *Run, err error) (*Run, error) {
	if err != nil {
		return nil, err
	}
	if next.named, next.afresh = "", true; race.Calling(next.Settings) == r.named {
		next.named = r.named
	}
	return next, nil
}
