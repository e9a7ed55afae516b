package race

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
)

// RunID names a run by the millisecond at which it was opened.
type RunID int64

func (id RunID) String() string { return strconv.FormatInt(int64(id), 36) }

// Time returns when the run was opened.
func (id RunID) Time() time.Time { return time.UnixMilli(int64(id)) }

// ParseRunID is the inverse of String.
func ParseRunID(text string) (RunID, error) {
	id, err := strconv.ParseInt(text, 36, 64)
	return RunID(id), err
}

// Entry is a run that was won, lost or given up.
type Entry struct {
	ID RunID
	replay.Result
}

// Line returns the entry as the history stores it. It begins on a new line, so
// that one cut short by a full disk cannot spoil the next.
func (e *Entry) Line() string { return "\n" + e.ID.String() + " " + e.BeatLink("") }

// History is runs in the order in which they were opened. Records are worked out
// from it, so two histories merge by joining their lines.
type History []*Entry

// With returns the history with more lines made by Entry.Line, and counts those
// that it cannot read: damaged ones, and those of a newer version.
func (h History) With(text string) (_ History, unread int) {
	h = slices.Clone(h)
	for line := range strings.SplitSeq(text, "\n") {
		if e, err := parseEntry(line); err == nil {
			h = append(h, e)
		} else if line != "" {
			unread++
		}
	}
	slices.SortStableFunc(h, func(a, b *Entry) int { return int(a.ID - b.ID) })
	return slices.CompactFunc(h, func(a, b *Entry) bool { return a.ID == b.ID && a.Hash == b.Hash }), unread
}

func parseEntry(line string) (*Entry, error) {
	name, address, _ := strings.Cut(line, " ")
	id, err := ParseRunID(name)
	if err != nil {
		return nil, err
	}
	link, err := world.ParseLink(address, time.Time{})
	if err != nil {
		return nil, err
	}
	result, err := replay.ResultToBeat(link)
	return &Entry{id, result}, err
}

// Where returns the entries that pass a test.
func (h History) Where(keep func(*Entry) bool) History {
	return slices.DeleteFunc(slices.Clone(h), func(e *Entry) bool { return !keep(e) })
}

// InCategory returns the runs, on any seed, in a category.
func (h History) InCategory(c Category) History {
	return h.Where(func(e *Entry) bool { return CategoryOf(&e.Result) == c })
}

// OnSeed returns the runs with the same seed, settings and help as a run, whether
// first tries or practice.
func (h History) OnSeed(r *replay.Result) History {
	return h.Where(func(e *Entry) bool {
		return e.Settings == r.Settings && e.Assists == r.Assists && e.Restored == r.Restored && e.Unranked == r.Unranked
	})
}

// Peers returns the runs that a run is measured against as it is played: those on
// its seed for practice, and those in its category for a seed never seen before.
func (h History) Peers(r *replay.Result) History {
	if r.Origin.Practice() {
		return h.OnSeed(r)
	}
	return h.InCategory(CategoryOf(r))
}

// Records is the best of some runs of one length.
type Records struct {
	Attempts, Wins  int
	Fastest, Fewest *Entry    // wins, by time and by turns; the earlier keeps a tie
	Furthest        *Entry    // which for endless runs is the one that freed most realms
	Segments        []Segment // the best of each stage, from any run
}

// Segment is what it took to get from one stage to the next. It is zero if unknown.
type Segment struct {
	Time  time.Duration
	Turns int
}

// SegmentOf returns a run's way to a stage from the stage before.
func SegmentOf(r *replay.Result, stage int) (s Segment, ok bool) {
	from, started := r.Stage(stage - 1)
	to, ended := r.Stage(stage)
	if !started || !ended {
		return s, false
	}
	return Segment{to.Time - from.Time, to.Turn - from.Turn}, true
}

// Records returns the best of the runs, leaving out unranked ones.
func (h History) Records() Records {
	best := Records{Attempts: len(h)}
	for _, e := range h {
		if !e.Ranked() {
			continue
		}
		if best.Furthest == nil || e.Furthest() > best.Furthest.Furthest() {
			best.Furthest = e
		}
		if best.Segments == nil {
			best.Segments = make([]Segment, len(replay.Stages(e.Settings.Length)))
		}
		for i, old := range best.Segments {
			if s, ok := SegmentOf(&e.Result, i+1); ok && old == (Segment{}) {
				best.Segments[i] = s
			} else if ok {
				best.Segments[i] = Segment{min(s.Time, old.Time), min(s.Turns, old.Turns)}
			}
		}
		if e.Outcome != view.Won {
			continue
		}
		if best.Wins++; best.Fastest == nil || e.Time < best.Fastest.Time {
			best.Fastest = e
		}
		if best.Fewest == nil || e.Turns < best.Fewest.Turns {
			best.Fewest = e
		}
	}
	return best
}

// Beaten reports which of the two records a run takes.
func (best Records) Beaten(r *replay.Result) (fastest, fewest bool) {
	if r.Outcome != view.Won || !r.Ranked() {
		return false, false
	}
	return best.Fastest == nil || r.Time < best.Fastest.Time, best.Fewest == nil || r.Turns < best.Fewest.Turns
}
