package content

import (
	"maps"
	"slices"

	"lawfall/gen/species"
	"lawfall/gen/vignette"
)

// Role is a part that a monster can play in an encounter. A species fills it by any one of
// Does, Traits, Speed and Health. A role with none of those takes all that Not allows.
type Role struct {
	ID     string
	Does   []species.Part
	Traits []string
	Speed  int // the least
	Health int // likewise
	Not    []species.Part

	Counters []string // items that work on a boss that fills it

	Plain  bool // simple enough for the first floor
	Needed bool // every ecology has one, if any of its boss's kin will do
}

// FilledBy reports whether a species can play the role.
func (r *Role) FilledBy(s *species.Species) bool {
	does := func(parts []species.Part) bool {
		for i := range s.Behaviours { // They are too large to copy.
			if slices.Contains(parts, s.Behaviours[i].Do) {
				return true
			}
		}
		return false
	}
	open := len(r.Does)+len(r.Traits)+r.Speed+r.Health == 0
	return !does(r.Not) && (open || does(r.Does) || slices.ContainsFunc(r.Traits, s.Has) ||
		r.Speed > 0 && s.Pace() >= r.Speed || r.Health > 0 && s.Health >= r.Health)
}

// The sizes of an encounter's group.
const (
	LeastGroup = 2
	MostGroup  = 5
)

// Encounter is a group of monsters and the ground that they hold, drawn with the hero coming in from below.
type Encounter struct {
	ID     string
	Level  int  // the least
	Asleep bool // the group is found sleeping

	Rows string
	Cast map[string]string // a character's role. One species plays all its tiles
	Key  map[string]string // a character's ground, as in a vignette. One of the cast may have ground too
}

// Scene returns the encounter's ground as a vignette.
func (e *Encounter) Scene() *vignette.Vignette {
	key := map[string]string{}
	for _, glyph := range slices.Sorted(maps.Keys(e.Cast)) {
		key[glyph] = ""
	}
	maps.Copy(key, e.Key)
	return &vignette.Vignette{ID: e.ID, Site: vignette.Room, Rows: e.Rows, Key: key}
}

// RoleAt returns the id of the role that stands on a cell of the drawing, if any.
func (e *Encounter) RoleAt(cell *vignette.Cell) string { return e.Cast[string(cell.Glyph)] }
