package race

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
)

// Standing is one verified run's place in a race.
type Standing struct {
	*replay.Recording
	Source string // where the run came from
	Place  int    // from 1, and shared in a tie; 0 for a run that neither won nor freed a realm
	Copy   string // why it or another entry looks like a copy, if one does
}

// quickestTurn is the least that turns can take on average. Travel is paced at twice this, and a held key at four times.
const quickestTurn = 25 * time.Millisecond

// TooFast reports whether a run's clock is faster than the game can be played.
func TooFast(r *replay.Result) bool { return r.Time > 0 && r.Time < LeastTime(r.Turns) }

// LeastTime returns the time below which that many turns are TooFast.
func LeastTime(turns int) time.Duration { return time.Duration(turns-1) * quickestTurn }

// believed returns the time that a run is ranked by. With none, or a false one, it comes last.
func believed(r *replay.Result) time.Duration {
	if r.Time == 0 || TooFast(r) {
		return replay.MaxTime
	}
	return r.Time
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
// rest by how far they came. Nothing in two files says which is the copy, so both are flagged.
func Rank(entries []Standing, byTurns bool) {
	for i := range entries {
		var alike []string
		for j, other := range entries {
			if how := Likeness(entries[i].Commands, other.Commands); j != i && how != "" {
				alike = append(alike, how+" "+other.Source)
			}
		}
		slices.Sort(alike)
		entries[i].Copy = strings.Join(alike, "; ")
	}
	order := func(a, b Standing) int {
		byTime := cmp.Compare(believed(&a.Result), believed(&b.Result))
		if byTurns {
			byTime = 0
		}
		return cmp.Or(cmp.Compare(b.Furthest(), a.Furthest()), byTime, cmp.Compare(a.Turns, b.Turns))
	}
	slices.SortStableFunc(entries, order)
	for i := range entries {
		if e := &entries[i]; e.Outcome != view.Won && (e.Settings.Length != world.Endless || e.Furthest() == 0) {
			break
		}
		if entries[i].Place = i + 1; i > 0 && order(entries[i-1], entries[i]) == 0 {
			entries[i].Place = entries[i-1].Place
		}
	}
}

// LeastCopied is the fewest turns that two runners could not share by chance.
const LeastCopied = 200

// Likeness says how one run's moves copy another's, in words that the other's name can follow: all
// of them, or most at its start and end, which a wait slipped in or a changed ending does not hide.
func Likeness(a, b []game.Command) string {
	if slices.Equal(a, b) {
		return "the same moves as"
	}
	shorter, head, tail := min(len(a), len(b)), 0, 0
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	if head+tail >= max(LeastCopied, shorter/2) {
		return fmt.Sprintf("shares %d of its moves with", head+tail)
	}
	return ""
}
