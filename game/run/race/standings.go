package race

import (
	"cmp"
	"fmt"
	"slices"

	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
)

// Standing is one verified run's place in a race.
type Standing struct {
	*replay.Recording
	Source string // where the run came from
	Place  int    // from 1, and shared in a tie; 0 for a run that did not win
	Copy   string // why it looks like a copy of an earlier entry, if it does
}

// Admit returns an error naming the first setting in which a run differs from a
// race's link. A link that names no calling allows any.
func Admit(race, run world.Settings) error {
	if race.Calling == "" {
		run.Calling = ""
	} else {
		run.Calling = Calling(run)
	}
	for _, name := range world.Parameters() {
		if want, got := race.Get(name), run.Get(name); want != got {
			return fmt.Errorf("its %s is %s and the race's is %s", name, cmp.Or(got, "none"), cmp.Or(want, "none"))
		}
	}
	return nil
}

// Rank flags copies and sorts the entries: wins by time or by turns, and then the
// rest by how far they came.
func Rank(entries []Standing, byTurns bool) {
	for i := range entries {
		for _, earlier := range entries[:i] {
			entries[i].Copy = cmp.Or(entries[i].Copy, likeness(entries[i], earlier))
		}
	}
	order := func(a, b Standing) int {
		byTime := cmp.Compare(cmp.Or(a.Time, replay.MaxTime), cmp.Or(b.Time, replay.MaxTime)) // An untimed run comes last.
		if byTurns {
			byTime = 0
		}
		return cmp.Or(cmp.Compare(b.Furthest(), a.Furthest()), byTime, cmp.Compare(a.Turns, b.Turns))
	}
	slices.SortStableFunc(entries, order)
	for i := range entries {
		if entries[i].Outcome != view.Won {
			break
		}
		if entries[i].Place = i + 1; i > 0 && order(entries[i-1], entries[i]) == 0 {
			entries[i].Place = entries[i-1].Place
		}
	}
}

// leastCopied is the fewest turns that two runners could not share by chance.
const leastCopied = 200

// likeness says how a run copies another: all its moves, or most of them at its
// start and end, which a wait slipped in or a changed ending does not hide.
func likeness(run, other Standing) string {
	a, b := run.Commands, other.Commands
	if slices.Equal(a, b) {
		return "the same moves as " + other.Source
	}
	shorter, head, tail := min(len(a), len(b)), 0, 0
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	if head+tail >= max(leastCopied, shorter/2) {
		return fmt.Sprintf("shares %d of its moves with %s", head+tail, other.Source)
	}
	return ""
}
