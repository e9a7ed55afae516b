// Package replay records a run as its commands, packs the recording into a link
// or a file, and plays it again: to verify it, to watch it, or as a ghost.
package replay

import (
	"sort"
	"strings"
	"time"
	"unicode"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/game/world"
)

// The limits of a recording.
const (
	MaxTurns  = 1_000_000
	MaxBytes  = 700_000 // packed; a link of this much is within world.MaxLink
	MaxSplits = 1000
	MaxRunner = 24 // letters in a runner's name
	MaxTime   = 20 * 365 * 24 * time.Hour
)

// CheckTurns is how many turns pass between the hashes that locate a disagreement.
const CheckTurns = 256

// Recording is a run: what was done, and what came of it.
type Recording struct {
	Result
	Commands []game.Command  // one for each turn; none if the rules version is not this build's
	Times    []time.Duration // the clock at each command; packing keeps only the second
	Checks   []uint16        // the low bits of the state's hash after every CheckTurns turns

	foreign []byte // under earlier rules, the commands as they were packed, to be passed on as they came
}

// Result is all that is said of a run without its commands. Every later version
// of the game can read it.
type Result struct {
	Settings world.Settings // with no Calling for the default one
	Claims
	Outcome view.Outcome
	Turns   int
	Time    time.Duration // from the first command to the last, in whole milliseconds
	Hash    uint64        // of the last state
	Splits  []Split
}

// Ranked reports whether the run can take a record, as a trial of one floor cannot.
func (r *Result) Ranked() bool { return !r.Unranked && r.Settings.Tune.Floor == "" }

// Claims is what the runner's own game said of a run. Playing it again proves none of it.
type Claims struct {
	Runner   string
	Origin   Origin
	Assists  Assist
	Restored bool // it went on from a save that was imported or rolled back
	Unranked bool // version 1 went on with it in a changed world, so it cannot be played again
}

// Origin is how a run came by its seed.
type Origin uint8

// The origins. A seed that was already played, watched or viewed is practice.
const (
	SetPractice Origin = iota
	SetFirstTry
	Random
	DailyPractice
	DailyFirstTry
	origins
)

// String returns the origin as a category names it.
func (o Origin) String() string {
	return [origins]string{"set seed, practice", "set seed, first try", "random seed", "daily, practice", "daily, first try"}[o]
}

// Practice reports whether the seed had been seen before the run.
func (o Origin) Practice() bool { return o == SetPractice || o == DailyPractice }

// Assist is a set of kinds of help.
type Assist uint8

// The assists.
const (
	Bot     Assist = 1 << iota // the bot had the controls
	Scouted                    // the world was watched or viewed while the run was in progress
)

// String lists the assists, and is empty if there are none.
func (a Assist) String() string {
	var names []string
	for i, name := range []string{"bot", "scouted"} {
		if a&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

// CleanName returns a runner's name as one line of at most MaxRunner visible letters.
func CleanName(name string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(strings.ToValidUTF8(name, ""), func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r)
	}), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxRunner)]))
}

// untimedTurn is how long each turn is shown for when a run has no clock, as the bot's has not.
const untimedTurn = 125 * time.Millisecond

// TurnAt returns how many commands had been given when the clock read that much.
func (r *Recording) TurnAt(clock time.Duration) int {
	return sort.Search(len(r.Times), func(i int) bool { return r.TimeAt(i+1) > clock })
}

// TimeAt returns what the clock read after that many turns.
func (r *Recording) TimeAt(turn int) time.Duration {
	switch turn = min(turn, len(r.Times)); {
	case turn <= 0:
		return 0
	case r.Time == 0:
		return time.Duration(turn) * untimedTurn
	}
	return r.Times[turn-1]
}
