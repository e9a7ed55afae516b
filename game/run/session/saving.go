package session

import (
	"time"

	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
)

// Every command is logged as it is given. Snapshots take longer, so they wait for
// a lull in play unless the log has grown slow to replay.
const (
	lull         = 700 * time.Millisecond
	snapshotRest = 15 * time.Second // between snapshots taken in lulls
	retryRest    = 3 * time.Second  // after a failure
	longestLog   = 2000             // turns
)

func (r *Run) log(m save.Move) {
	if r.unlock == nil {
		return
	}
	r.unsnapped++
	if r.slot.Written() && !r.library.stored(r.slot.Log(m)) {
		r.unlogged = true
	}
	if r.unsnapped%longestLog == 0 || r.exposed(r.played) {
		r.snapshot()
	}
}

// exposed reports whether only a snapshot can save the run, and one may be tried.
func (r *Run) exposed(now time.Time) bool {
	if r.unlogged {
		return now.Sub(r.snapped) > retryRest
	}
	return !r.slot.Written()
}

func (r *Run) snapshotDue(now time.Time) bool {
	return r.unlock != nil && now.Sub(r.played) > lull && (r.exposed(now) || r.unsnapped > 0 && now.Sub(r.snapped) > snapshotRest)
}

func (r *Run) snapshot() {
	r.snapped = r.library.now()
	if r.unlogged = !r.library.stored(r.writeSnapshot()); !r.unlogged {
		r.unsnapped = 0
	}
}

func (r *Run) writeSnapshot() error {
	snapshot, err := save.Capture(r.Game)
	if err != nil {
		return err
	}
	snapshot.Recording, snapshot.Turns, snapshot.Played = r.Recording().File(), r.Turns, r.played.UnixMilli()
	return r.slot.Write(snapshot)
}

// file moves the run from its save into the history. The save is removed last, and
// only if all else succeeded, so a kill at any point loses nothing.
func (r *Run) file() {
	if r.unlock == nil {
		return
	}
	defer r.release()
	l := r.library
	r.noteScouting()
	if r.Turns > 0 {
		r.Runner = l.Options().Runner
		recording := r.Recording()
		entry := &race.Entry{ID: r.ID, Result: recording.Result}
		if !l.stored(l.store.Write(recordingName(entry), recording.File())) ||
			!l.stored(l.store.Append(historyName, []byte(entry.Line()))) || !l.stored(l.store.Flush()) {
			return
		}
	}
	l.stored(r.slot.Remove())
}

// noteScouting marks a run on a fresh seed whose world has since been seen in
// another way: its own opening is the only sighting that it may have.
func (r *Run) noteScouting() {
	if !r.Origin.Practice() && r.library.timesSeen(r.Settings.Seed) > 1 {
		r.Assists |= replay.Scouted
	}
}

func (r *Run) release() {
	r.library.stored(r.library.store.Flush())
	r.unlock()
	r.unlock = nil
}

// Close saves the run and lets another tab or process open it. Commands given
// afterwards are not saved.
func (r *Run) Close() {
	if r.unlock == nil {
		return
	}
	if r.unsnapped > 0 || r.unlogged || !r.slot.Written() && !r.Origin.Practice() {
		r.snapshot()
	}
	r.release()
}

// Abandon lets go of the run without saving it again, for when its state can no
// longer be trusted. The save holds every command that was carried out whole.
func (r *Run) Abandon() {
	if r.unlock != nil {
		r.release()
	}
}
