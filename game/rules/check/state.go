package check

import (
	"errors"
	"slices"

	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/tile"
)

// The reasons for which a stored state is refused.
var (
	errMissing = errors.New("the run has a place missing")
	errDamaged = errors.New("the run has a damaged place")
	errUnknown = errors.New("the run has scenery or a status that this game lacks")
	errStory   = errors.New("the run's story does not fit its world")
)

// State reports what would make a stored state impossible to play.
func State(c *content.Content, plan *world.Plan, s *state.State) error {
	lacking := func(v *state.Visit) bool { return v == nil || slices.Contains(v.Blocks, nil) }
	if s.Here == nil || slices.Contains(s.Shelf, nil) || slices.Contains(s.Blocks, nil) || slices.ContainsFunc(s.Campaign.Left, lacking) ||
		s.Offer != nil && s.Offer.Kind == state.KeepOffer && s.Offer.Journey == nil {
		return errMissing
	}
	unknown := func(cell tile.Cell) bool {
		return int(cell.Prop) >= len(c.Props.All) || int(cell.Material) >= len(c.Materials.All)
	}
	strange := func(a *state.Actor) bool {
		return slices.ContainsFunc(a.Statuses, func(held view.Status) bool { return c.Statuses.Get(held.ID) == nil })
	}
	for _, p := range append([]*state.Place{s.Here}, s.Shelf...) {
		switch {
		case p.Site < 0 || p.Site >= len(plan.Sites) || p.Layer() > len(c.Layers()) || !p.Outdoors() && p.Map.Bounds != p.Memory.Bounds || slices.Contains(p.Monsters, nil):
			return errDamaged
		case slices.ContainsFunc(p.Map.Cells, unknown) || slices.ContainsFunc(p.Memory.Cells, unknown) || slices.ContainsFunc(p.Monsters, strange) || strange(&s.Hero.Actor):
			return errUnknown
		case slices.ContainsFunc(p.Monsters, func(m *state.Actor) bool { return !plan.HasHost(m.Host) }):
			return errDamaged
		case slices.ContainsFunc(p.Wave.Changes, func(c state.Patch) bool { return unknown(c.Cell) || c.Cell.Kind >= tile.Kinds }):
			return errUnknown
		}
	}
	beyond := func(list []int, n int) bool {
		return slices.ContainsFunc(list, func(i int) bool { return i < 0 || i >= n })
	}
	untrue := func(secret view.Secret) bool {
		boss := c.Species.Get(secret.Species)
		teaches := secret.Kind == view.Teaching && c.Schools.Get(secret.Of) != nil
		return boss == nil || !teaches && !slices.Contains(view.SecretsOf(boss), secret)
	}
	if t, story := &s.Tale, plan.Story; len(s.Towns) != len(plan.Land.Towns) || beyond(s.Held, len(s.Cleared)+1) || len(t.Quests) != len(story.Quests) || len(t.Letters) != len(story.Peoples) ||
		beyond(t.Heard, len(story.Rumours)) || beyond(t.Visited, len(plan.Land.Towns)) || slices.ContainsFunc(t.Secrets, untrue) ||
		slices.ContainsFunc(t.Stones, func(r state.Reading) bool { return r.Site < 0 || r.Site >= len(story.Builders) }) {
		return errStory
	}
	return nil
}
