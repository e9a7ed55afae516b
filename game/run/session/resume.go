package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// Unfinished is a saved run, as a list shows it.
type Unfinished struct {
	Settings world.Settings
	Turns    int
	Time     time.Duration
	Played   time.Time

	slot   *save.Slot
	origin replay.Origin
	afresh bool
}

// Is reports whether this is a run's save.
func (u Unfinished) Is(r *Run) bool { return u.slot.Name == r.slot.Name }

// ID returns the run's id.
func (u Unfinished) ID() race.RunID { return runID(u.slot) }

// errSetAside says that a save was beyond use, and that a notice has been given.
var errSetAside = errors.New("the save is damaged, and has been set aside")

// unplayedLife is how long a run in which no move was made is kept, so that a
// reload finds its calling, and its seed still counts as random.
const unplayedLife = 48 * time.Hour

// Runs returns the runs in progress under every rules version, the last played first.
func (l *Library) Runs() []Unfinished {
	return slices.DeleteFunc(l.saves(anySave), func(u Unfinished) bool {
		if u.Turns == 0 && u.Settings.Rules == world.Rules && l.now().Sub(u.Played) > unplayedLife {
			l.locked(u.slot, u.slot.Remove)
		}
		return u.Turns == 0
	})
}

// locked changes a slot, unless another tab or process has it.
func (l *Library) locked(slot *save.Slot, change func() error) {
	if unlock, err := l.lock(slot.Name); err == nil {
		defer unlock()
		l.stored(change())
	}
}

// savesFor returns the saves that a link may resume, in the order to try them.
func (l *Library) savesFor(link world.Settings) []Unfinished {
	found := slices.DeleteFunc(l.saves(savePrefix+worldKey(link)), func(u Unfinished) bool { return race.Admit(link, u.Settings) != nil })
	unfit := func(u Unfinished) (n int) {
		if u.Turns == 0 && !u.afresh {
			n += 2
		}
		if race.Calling(u.Settings) != race.Calling(link) {
			n++
		}
		return n
	}
	slices.SortStableFunc(found, func(a, b Unfinished) int { return unfit(a) - unfit(b) })
	return found
}

func (l *Library) saves(prefix string) (found []Unfinished) {
	slots, err := save.Slots(l.store, prefix)
	l.stored(err)
	for _, slot := range slots {
		saved, recording, err := load(slot)
		if errors.Is(err, save.ErrNewer) {
			l.notify("A save cannot be opened: %v.", err)
		} else if err != nil && strings.HasPrefix(slot.Name, savePrefix) {
			l.locked(slot, func() error {
				if _, _, err := load(slot); err != nil { // It may only have been changing as it was read.
					return l.setAside(slot, err)
				}
				return nil
			})
		} else if err == nil {
			last := lastMove(saved, recording)
			found = append(found, Unfinished{recording.Settings, saved.Turns + len(saved.Moves), last.Clock, time.UnixMilli(last.Played), slot, recording.Origin, saved.Afresh})
		}
	}
	found = l.withLeaving(found, prefix)
	slices.SortStableFunc(found, func(a, b Unfinished) int { return b.Played.Compare(a.Played) })
	return found
}

func load(slot *save.Slot) (*save.Saved, *replay.Recording, error) {
	saved, err := slot.Load()
	if err != nil {
		return nil, nil, err
	}
	recording, err := replay.FromFile(saved.Recording)
	if errors.Is(err, replay.ErrFormat) {
		err = save.ErrNewer
	}
	return saved, recording, err
}

func lastMove(saved *save.Saved, recording *replay.Recording) save.Move {
	if n := len(saved.Moves); n > 0 {
		return saved.Moves[n-1]
	}
	return save.Move{Clock: recording.Time, Played: saved.Played}
}

// setAside moves a save that cannot be used to where it is kept but not opened.
func (l *Library) setAside(slot *save.Slot, cause error) error {
	if errors.Is(cause, save.ErrEmpty) { // What a kill left of a save that was being made or removed.
		return slot.Remove()
	}
	l.notify("A save cannot be opened: %v. It is kept as %s%s.", cause, save.KeptPrefix, slot.Name)
	if err := slot.Keep(); err != nil {
		return err
	}
	return slot.Remove()
}

// Resume opens a saved run. Its clock has run on since the last command. A run of
// other rules gives a world.VersionError, and is left as it is.
func (l *Library) Resume(u Unfinished) (*Run, error) {
	if u.Settings.Rules != world.Rules {
		return nil, world.VersionError(u.Settings.Rules)
	}
	if r := l.takeBack(u.slot); r != nil {
		return r, nil
	}
	unlock, err := l.lock(u.slot.Name)
	if err != nil {
		return nil, err
	}
	l.stored(l.splitStrays(u.slot))
	r := &Run{ID: runID(u.slot), library: l, slot: save.NewSlot(l.store, u.slot.Name), unlock: unlock, Resumed: true, failures: l.failures}
	if err := r.restore(); err != nil {
		unlock()
		return nil, err
	}
	r.Compare()
	if r.Outcome != view.Unfinished { // The game was closed before it could file the run.
		r.file()
	}
	return r, nil
}

func (r *Run) restore() error {
	l := r.library
	saved, recording, err := load(r.slot)
	if errors.Is(err, save.ErrNewer) {
		return fmt.Errorf("the save cannot be opened: %w", err)
	}
	if err != nil {
		l.stored(l.setAside(r.slot, err))
		return errSetAside
	}
	c, err := l.ContentFor(recording.Settings)
	if err != nil {
		return err
	}
	if err = r.rebuild(c, saved, recording); err != nil || saved.Damage != nil {
		if err := missingAge(c, recording.Settings); err != nil {
			return err
		}
	}
	if err != nil {
		l.stored(l.setAside(r.slot, err))
		return errSetAside
	}
	if r.afresh = saved.Afresh; saved.Named {
		r.named = race.Calling(r.Settings)
	}
	r.notes, _ = r.slot.Notes() // The run is whole without them.
	last := lastMove(saved, recording)
	r.played, r.unsnapped = time.UnixMilli(last.Played), len(saved.Moves)
	if r.Turns > 0 {
		r.clock = race.Start(l.now(), r.Time+max(0, l.now().Sub(r.played)))
	}
	ended := r.Outcome == view.Unfinished && slices.ContainsFunc(l.History(), func(e *race.Entry) bool { return e.ID == r.ID })
	r.Restored = r.Restored || saved.Restored || ended || saved.Damage != nil
	if saved.Damage != nil {
		l.notify("The latest save could not be used: %v. It is kept, and the run goes on from turn %d, marked as restored.", saved.Damage, r.Turns)
		l.stored(r.slot.Keep())
		r.snapshot()
		r.snapshot() // The one to fall back on must be sound too.
	}
	return nil
}

// missingAge returns why an age that a run may have crossed into cannot be had. Until it can, a sound save looks damaged.
func missingAge(c *content.Content, settings world.Settings) error {
	if settings.Length != world.Endless || settings.Pack != "" {
		return nil
	}
	for _, age := range content.Ages() {
		if _, err := c.InAge(age); err != nil {
			return err
		}
	}
	return nil
}

// rebuild makes the game from a snapshot and plays the log's moves on it. A move that
// the rules refuse is damage to the log, which is cut short there.
func (r *Run) rebuild(c *content.Content, saved *save.Saved, recording *replay.Recording) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("this build cannot play it (%v)", fault)
		}
	}()
	g, err := saved.Resume(c, recording.Settings)
	if err != nil {
		return err
	}
	if g.Hash() != recording.Hash {
		return errors.New("its state is not the one that its recording ends in")
	}
	r.Recorder = replay.Continue(g, recording)
	for i, m := range saved.Moves {
		if _, err := r.Recorder.Do(m.Command, m.Clock); err != nil {
			saved.Moves, saved.Damage = saved.Moves[:i], errors.New("its log holds a command that the rules refuse")
			break
		}
	}
	r.Runner = cmp.Or(r.library.Options().Runner, r.Runner)
	return nil
}
