package replay

import (
	"fmt"
	"slices"
	"time"

	"lawfall/game/view"
	"lawfall/game/world"
)

// Split is the moment at which a run first came to a milestone.
type Split struct {
	Milestone
	// Stage is its place, from 1, among the Stages that every win passes, or 0 for a
	// detour. Stages let runs on different routes and seeds be compared.
	Stage int
	Turn  int
	Time  time.Duration
}

// Milestone is a floor reached, a seal taken, the tyrant killed or a realm freed.
type Milestone struct {
	Kind Feat
	view.Address
}

// Feat is the kind of a milestone.
type Feat uint8

// The feats.
const (
	DungeonFloor Feat = iota
	Seal
	CitadelFloor
	Tyrant
	Realm // freed; its Site is how many have been
	feats
)

// Name returns what a milestone is called on a world. With no plan, as for a run
// of another rules version, a dungeon has no name of its own.
func (m Milestone) Name(plan *world.Plan) string {
	site := "Dungeon"
	if plan != nil && m.Site < len(plan.Sites) {
		site = plan.Sites[m.Site].Name
	}
	switch siege := plan != nil && plan.Length.Scale().Siege(); {
	case m.Kind == Realm:
		return fmt.Sprint("Realm ", m.Site)
	case m.Kind == Seal:
		return site + " seal"
	case m.Kind == CitadelFloor && !siege:
		return fmt.Sprint("Citadel ", m.Depth)
	case m.Kind == Tyrant && siege:
		return "Warden"
	case m.Kind == Tyrant:
		return "Tyrant"
	}
	return fmt.Sprint(site, ", floor ", m.Depth)
}

// Stages returns the names of what every win of that length passes, in order.
func Stages(length world.Length) (names []string) {
	for i, s := range length.Stages() {
		switch siege := length.Scale().Siege(); {
		case length == world.Endless:
			names = append(names, Milestone{Realm, view.Address{Site: i + 1}}.Name(nil))
		case siege && s.Depth == 0:
			names = append(names, "Warden")
		case siege:
			names = append(names, fmt.Sprint("Floor ", s.Depth))
		case s.Seal == 0 && s.Depth == 0:
			names = append(names, "Tyrant")
		case s.Seal == 0:
			names = append(names, fmt.Sprint("Citadel, floor ", s.Depth))
		case s.Depth == 0:
			names = append(names, fmt.Sprint("Seal ", s.Seal))
		default:
			names = append(names, fmt.Sprintf("Dungeon %d, floor %d", s.Seal, s.Depth))
		}
	}
	return names
}

// reach adds a split, unless the run has been to that milestone before.
func (r *Result) reach(m Milestone) {
	seals := 0
	for _, s := range r.Splits {
		if s.Kind == Seal {
			seals++
		}
	}
	if len(r.Splits) == MaxSplits || slices.ContainsFunc(r.Splits, func(s Split) bool { return s.Milestone == m }) {
		return
	}
	stage := m.stage(r.Settings.Length, seals)
	if stage <= r.Furthest() {
		stage = 0
	}
	r.Splits = append(r.Splits, Split{m, stage, r.Turns, r.Time})
}

// stage returns the stage that the milestone is to a hero with that many seals.
func (m Milestone) stage(length world.Length, seals int) int {
	if m.Kind == Realm {
		return m.Site
	}
	s := world.Stage{Depth: m.Depth}
	if m.Kind == DungeonFloor || m.Kind == Seal {
		s.Seal = seals + 1
	}
	return slices.Index(length.Stages(), s) + 1
}

// Stage returns the run's split for a stage from 1. Stage 0 is the start.
func (r *Result) Stage(stage int) (split Split, reached bool) {
	if stage == 0 {
		return Split{}, true
	}
	if i := slices.IndexFunc(r.Splits, func(s Split) bool { return s.Stage == stage }); i >= 0 {
		return r.Splits[i], true
	}
	return Split{}, false
}

// Furthest returns the last stage that the run came to.
func (r *Result) Furthest() (stage int) {
	for _, s := range r.Splits {
		stage = max(stage, s.Stage)
	}
	return stage
}
