package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
)

// MaxGhosts is the most runs from links that are raced at once.
const MaxGhosts = 6

// Ghost is a run being raced.
type Ghost struct {
	*replay.Ghost
	Name string
	Own  bool // the player's best
}

// AddGhost keeps a recording to be raced on its world until it is dismissed.
func (l *Library) AddGhost(r *replay.Recording) error {
	if r.Unranked {
		return replay.ErrUnranked
	}
	if _, err := l.ContentFor(r.Settings); err != nil && !r.Settings.Earlier() {
		return err
	}
	l.Saw(r.Settings.Seed)
	l.keepRival(&r.Result, "replay", r.Link(""))
	return nil
}

// AddRival keeps the result or the recording in a link, if it has one, to be raced.
func (l *Library) AddRival(link world.Link) error {
	switch {
	case link.Replay != "":
		recording, err := replay.FromLink(link)
		if err != nil {
			return err
		}
		return l.AddGhost(recording)
	case link.Beat != "":
		result, err := replay.ResultToBeat(link)
		if err != nil {
			return err
		}
		l.keepRival(&result, "beat", result.BeatLink(""))
	}
	return nil
}

// keepRival also holds the link in memory, so that racing needs no storage.
func (l *Library) keepRival(r *replay.Result, kind, link string) {
	name := fmt.Sprintf("%s%s%016x.%s", rivalPrefix, worldKey(r.Settings), r.Hash, kind)
	l.unstoredRivals[name] = link
	l.persist(name, func() error { return l.store.Write(name, []byte(link)) }, func() { delete(l.unstoredRivals, name) })
}

func (l *Library) rivalNames(s world.Settings) []string {
	prefix := rivalPrefix + worldKey(s)
	names, _ := l.store.List(prefix)
	for name := range l.unstoredRivals {
		if strings.HasPrefix(name, prefix) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// rivals returns the runs kept for a world, the best first. One that came as a
// result to beat has no commands.
func (l *Library) rivals(s world.Settings) (found []race.Standing) {
	s.Calling = ""
	for _, name := range l.rivalNames(s) {
		link, err := world.ParseLink(cmp.Or(l.unstoredRivals[name], l.readText(name)), l.now())
		if err != nil || race.Admit(s, link.Settings) != nil {
			continue
		}
		recording := new(replay.Recording)
		if link.Beat != "" {
			recording.Result, err = replay.ResultToBeat(link)
		} else {
			recording, err = replay.FromLink(link)
		}
		if err != nil {
			continue
		}
		// A run's result and its recording are one rival, and the recording's name comes later.
		found = slices.DeleteFunc(found, func(s race.Standing) bool { return s.Hash == recording.Hash && s.Time == recording.Time })
		found = append(found, race.Standing{Recording: recording})
	}
	race.Rank(found, l.Options().ByTurns)
	return found
}

// Compare works out afresh what the run is measured against: records, rivals and
// ghosts. Call it when the options change or a ghost is added.
func (r *Run) Compare() {
	l := r.library
	if r.unlock != nil {
		r.noteSightings()
	}
	history := l.History().Where(func(e *race.Entry) bool { return e.ID != r.ID })
	r.Best, r.Rivals, r.Ghosts = history.Peers(&r.Result).Records(), nil, nil
	for _, rival := range l.rivals(r.Settings) {
		if r.Rivals = append(r.Rivals, &rival.Result); rival.Commands != nil && len(r.Ghosts) < MaxGhosts {
			r.haunt(rival.Recording, cmp.Or(rival.Runner, "Rival"), false)
		}
	}
	if best := r.ownBest(history.OnSeed(&r.Result)); best != nil && !l.Options().HideBest {
		if recording, err := l.Recording(best); err == nil {
			r.haunt(recording, "Your best", true)
		}
	}
}

// ownBest returns the best win among some runs, or else the one that came furthest
// if it got as far as a dungeon.
func (r *Run) ownBest(runs race.History) *race.Entry {
	if best := runs.Records().Raced(r.library.Options().ByTurns); best != nil || len(runs) == 0 {
		return best
	}
	if best := slices.MaxFunc(runs, func(a, b *race.Entry) int { return a.Furthest() - b.Furthest() }); best.Furthest() > 0 {
		return best
	}
	return nil
}

func (r *Run) haunt(recording *replay.Recording, name string, own bool) {
	if slices.ContainsFunc(r.Ghosts, func(g *Ghost) bool { return g.Hash == recording.Hash && g.Time == recording.Time }) {
		return
	}
	if ghost, err := replay.NewGhost(r.Game.Content, recording); err == nil {
		r.Ghosts = append(r.Ghosts, &Ghost{ghost, name, own})
	}
}

// Dismiss forgets the rivals on the run's world.
func (r *Run) Dismiss() {
	l := r.library
	for _, name := range l.rivalNames(r.Settings) {
		delete(l.unstoredRivals, name)
		l.persist(name, func() error { return l.store.Remove(name) }, nil)
	}
	r.Compare()
}

// Spot returns where a ghost is now, by the clock or by turns as the player chose.
func (r *Run) Spot(g *Ghost) (spot replay.Spot, ok bool) {
	if r.library.Options().ByTurns || r.Turns == 0 {
		return g.At(r.Turns)
	}
	return g.At(g.TurnAt(r.Elapsed()))
}

// ToBeat returns the result that the splits' gaps are to, if any, and whose it is:
// a rival's win, or else the personal best, or else a rival's loss.
func (r *Run) ToBeat() (result *replay.Result, whose string) {
	if best := r.Best.Raced(r.library.Options().ByTurns); best != nil && (len(r.Rivals) == 0 || r.Rivals[0].Outcome != view.Won) {
		return &best.Result, "Your best"
	}
	if len(r.Rivals) > 0 {
		return r.Rivals[0], cmp.Or(r.Rivals[0].Runner, "Rival")
	}
	return nil, ""
}
