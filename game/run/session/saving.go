package session

import (
	"cmp"
	"slices"
	"time"

	"lawfall/game/run/race"
	"lawfall/game/run/save"
)

// Every command is logged as it is given. Snapshots take longer, so they wait for
// a lull in play unless the log has grown slow to replay.
const (
	lull         = 700 * time.Millisecond
	snapshotRest = 15 * time.Second // between snapshots taken in lulls
	retryRest    = 2 * time.Second  // after a failure
	longestLog   = 2000             // turns
)

func (r *Run) log(m save.Move) {
	if r.unlock == nil {
		return
	}
	r.unsnapped++
	if r.slot.Written() {
		r.library.stored(r.slot.Log(m))
	}
	if r.unsnapped%longestLog == 0 || r.exposed(r.played) {
		r.snapshot()
	}
}

// gapped reports whether the log may lack a move, which only a snapshot mends. A browser
// reports a failure to whatever change comes next, so any failure may have been the log's.
func (r *Run) gapped() bool { return r.failures != r.library.failures }

// exposed reports whether only a snapshot can save the run, and one may be tried.
func (r *Run) exposed(now time.Time) bool {
	if r.gapped() {
		return now.Sub(r.snapped) > retryRest
	}
	return !r.slot.Written()
}

// snapshotDue waits for a lull in play, but not before the first move, so that even an immediate reload finds the run.
func (r *Run) snapshotDue(now time.Time) bool {
	quiet := r.Turns == 0 || now.Sub(r.played) > lull
	return r.unlock != nil && quiet && (r.exposed(now) || r.unsnapped > 0 && now.Sub(r.snapped) > snapshotRest)
}

func (r *Run) snapshot() {
	r.snapped = r.library.now()
	if r.library.stored(r.writeSnapshot()) {
		r.library.recovered()
	}
}

func (r *Run) writeSnapshot() error {
	snapshot, err := save.Capture(r.Game)
	if err != nil {
		return err
	}
	snapshot.Recording, snapshot.Turns, snapshot.Played = r.Recording().File(), r.Turns, r.played.UnixMilli()
	snapshot.Named, snapshot.Afresh = r.named != "", r.afresh
	if err := r.slot.Write(snapshot); err != nil {
		return err
	}
	if r.unsnapped, r.failures = 0, r.library.failures; len(r.notes) == 0 {
		return nil
	}
	return r.slot.AddNotes(r.notes)
}

// Note saves a value of plain data with the run, for a screen to read when the run is
// resumed. One that is whole says all that the notes before it did, which may then be dropped.
func (r *Run) Note(value any, whole bool) {
	note, err := save.Note(value)
	if r.unlock == nil || !r.library.stored(err) {
		return
	}
	if whole {
		r.notes = nil
	}
	if r.notes = append(r.notes, note...); r.slot.Written() {
		r.library.stored(r.slot.AddNotes(note))
	}
}

// Notes returns the values that were noted, oldest first.
func (r *Run) Notes() save.Notes { return r.notes }

// Saved reports whether every command so far is in the store, as far as is known.
func (r *Run) Saved() bool { return r.slot.Written() && !r.gapped() }

// file moves the run from its save into the history. The save is removed last, and
// only if all else succeeded, so a kill at any point loses nothing.
func (r *Run) file() {
	if r.unlock == nil {
		return
	}
	l := r.library
	if r.Turns == 0 {
		l.letGo(r, true, r.slot.Remove)
		return
	}
	r.noteSightings()
	r.Runner = l.Options().Runner
	hash := r.Game.Hash()
	// Another tab may have imported this run's end while it was being played here.
	r.Restored = r.Restored || slices.ContainsFunc(l.History(), func(e *race.Entry) bool { return e.ID == r.ID && e.Hash != hash })
	recording := r.Recording()
	entry := &race.Entry{ID: r.ID, Result: recording.Result}
	l.letGo(r, true, func() error {
		if err := l.store.Write(recordingName(entry), recording.File()); err != nil {
			return err
		}
		if err := cmp.Or(l.store.Append(historyName, []byte(entry.Line())), l.store.Flush()); err != nil {
			return err
		}
		return r.slot.Remove()
	})
}

// Close saves the run and lets another tab or process open it. Give it no more commands.
func (r *Run) Close() {
	if r.unlock == nil {
		return
	}
	r.library.letGo(r, false, func() error {
		if r.unsnapped == 0 && r.Saved() {
			return nil
		}
		return r.writeSnapshot()
	})
}

// Abandon lets go of the run without saving it again, for when its state can no
// longer be trusted. The save holds every command that was carried out whole.
func (r *Run) Abandon() {
	if r.unlock != nil {
		r.library.stored(r.library.store.Flush())
		r.unlock()
		r.unlock = nil
	}
}
