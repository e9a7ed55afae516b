package session

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/gen/seed"
)

// Saw notes that seeds were played, watched or viewed, so that a run on one is practice.
func (l *Library) Saw(codes ...seed.Code) {
	unsure := len(l.unstoredSeen) > 0
	for _, code := range codes {
		l.unstoredSeen = append(l.unstoredSeen, fmt.Sprintf("\n%s %s", code, race.RunID(l.now().UnixMilli())))
	}
	l.persist(seenName, func() error {
		stored := ""
		if unsure {
			stored = l.readText(seenName)
		}
		unsure = true
		return l.store.Append(seenName, []byte(l.seenBeyond(stored)))
	}, func() { l.unstoredSeen = nil })
}

// seenBeyond returns the sightings that wait to be stored and are not in a text. A browser
// can report a failure and yet have taken them, and none may count twice.
func (l *Library) seenBeyond(stored string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(l.unstoredSeen), func(line string) bool { return strings.Contains(stored, line) }), "")
}

func (l *Library) timesSeen(code seed.Code) int {
	stored := l.readText(seenName)
	return strings.Count(stored+l.seenBeyond(stored), code.String())
}

// origin detects how a new run came by its seed. Only the day's own daily can be a first try.
func (l *Library) origin(code seed.Code, random bool) replay.Origin {
	_, daily := code.Day()
	switch {
	case l.timesSeen(code) > 0 || daily && code != seed.Daily(l.now()):
		return practiceOn(code)
	case daily:
		return replay.DailyFirstTry
	case random:
		return replay.Random
	}
	return replay.SetFirstTry
}

func practiceOn(code seed.Code) replay.Origin {
	if _, daily := code.Day(); daily {
		return replay.DailyPractice
	}
	return replay.SetPractice
}

// FirstTry returns the first try in progress that would be marked as scouted if its
// seed were now watched, raced or played in another run.
func (l *Library) FirstTry(code seed.Code) (try Unfinished, found bool) {
	if l.timesSeen(code) != 1 {
		return try, false
	}
	for _, u := range l.saves(anySave) {
		if u.Settings.Seed == code && u.Turns > 0 && !u.origin.Practice() {
			return u, true
		}
	}
	return try, false
}

// DailyUntried reports whether a seed is today's daily, and a run on it would be a first try.
func (l *Library) DailyUntried(code seed.Code) bool {
	return l.origin(code, false) == replay.DailyFirstTry
}

// noteSightings brings a run on a fresh seed up to what has been seen of its world. Before
// its first move any sighting makes it practice. That move is its own one sighting, and
// any more mark it as scouted.
func (r *Run) noteSightings() {
	if r.Origin.Practice() {
		return
	}
	l, code := r.library, r.Settings.Seed
	switch seen := l.timesSeen(code); {
	case r.Turns == 0 && seen > 0:
		r.Origin = practiceOn(code)
		r.snapshot()
	case r.Turns > 0 && seen == 0: // The game was closed in the midst of the first move.
		l.Saw(code)
	case r.Turns > 0 && seen > 1:
		r.Assists |= replay.Scouted
	}
}

// beforeFirstMove settles whether the run is a first try, which another tab may have taken since it opened.
func (r *Run) beforeFirstMove() {
	if r.Turns == 0 && !r.Origin.Practice() && r.library.timesSeen(r.Settings.Seed) > 0 {
		r.Compare()
		r.library.notify("The world %s has been played or watched since this run opened, so the run is practice.", r.Settings.Get("seed"))
	}
}
