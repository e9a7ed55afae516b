// Package effect defines each thing that an item, a prop, a status or an ability can
// make happen: how it is checked, applied, described and valued.
package effect

import (
	"maps"
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Definition is all that there is to know of one effect.
type Definition struct {
	ID       item.Op
	Check    func(a content.Audit, e item.Effect)
	Apply    func(r *resolve.Resolver, j resolve.Job)
	Describe func(w Wording, e item.Effect) string // as a phrase, with "its target" and "the user" for those two
	Worth    func(c *content.Content, e item.Effect) Worth

	// Harmful reports whether it is bad for whoever it lands on. If nil, it never is.
	Harmful func(c *content.Content, e item.Effect) bool
	// Works reports whether it would change anything, so that a tool is not wasted. If nil, it always would.
	Works func(b *board.Board, j resolve.Job) bool
	// Needed reports whether the hero's trigger has any use for it at a tile. If nil, a harmful effect needs someone to harm.
	Needed func(b *board.Board, e item.Effect, at grid.Point) bool
	Aim    Aim
	// Ground says that it works on tiles, so that a heavy attack leaves it even where it hits nobody.
	Ground bool
	// Own says that it is for its user, so that its words need name no target.
	Own bool
}

// Aim is how an effect changes the way that its item is aimed.
type Aim uint8

// The aims.
const (
	Straight  Aim = iota
	Through       // passes everything, as far as the target
	Leap          // passes over heads, and carries the user there
	Exchanges     // carries the user to whoever it hits
)

// Worth is what an effect is good for, to a bot. The harm that it does at once is left to the preview.
type Worth struct {
	Damage  int  // its Amount, if that is damage
	Hinders int  // percent of one of its target's blows that it spares the hero
	Healing int  // percent of full health
	Lasting int  // 1 if it is a gain for good, and -1 if it is such a loss
	Cost    int  // percent of full health
	Price   int  // gold
	AtOnce  bool // its healing comes all in one turn
	Tonic   bool // makes its target stronger for a fight
	Escapes bool // takes its target out of a fight
	Messy   bool // leaves something behind that may do harm later
}

var all = map[item.Op]*Definition{}

// define adds effects to the game. Each file of this package calls it for its own.
func define(list ...Definition) struct{} {
	for i := range list {
		all[list[i].ID] = &list[i]
	}
	return struct{}{}
}

// Of returns an effect's definition, or nil if the content is wrong to name it.
func Of(e item.Effect) *Definition { return all[e.Do] }

// IDs returns those of every effect, in order.
func IDs() []item.Op { return slices.Sorted(maps.Keys(all)) }

// Apply makes an effect happen.
func Apply(r *resolve.Resolver, j resolve.Job) { Of(j.Effect).Apply(r, j) }

// Idle reports whether the hero's effects would all change nothing at a tile, so that a trigger is neither spent nor shown for them.
func Idle(b *board.Board, effects []item.Effect, at grid.Point) bool {
	return len(effects) > 0 && !slices.ContainsFunc(effects, func(e item.Effect) bool {
		p := at
		if e.Self {
			p = b.You.At
		}
		switch d := Of(e); {
		case d.Needed != nil:
			return d.Needed(b, e, p)
		case d.Ground || !Harmful(b.Content, e) || d.Worth(b.Content, e).Messy:
			return true
		case e.Radius == 0:
			return b.ActorAt(p) != nil
		}
		return foeWithin(b, p, e.Radius)
	})
}

func foeWithin(b *board.Board, p grid.Point, tiles int) bool {
	return slices.ContainsFunc(b.Here.Monsters, func(m *state.Actor) bool {
		return m.Alive() && m.FightsFor() == view.Foe && p.Within(m.At, tiles) && b.InSight(m)
	})
}

// Harmful reports whether an effect is bad for whoever it lands on.
func Harmful(c *content.Content, e item.Effect) bool {
	harmful := Of(e).Harmful
	return harmful != nil && harmful(c, e)
}

// WorthOf returns what an effect is good for.
func WorthOf(c *content.Content, e item.Effect) Worth { return Of(e).Worth(c, e) }

// Check reports what is wrong with lists of effects.
func Check(a content.Audit, lists ...[]item.Effect) {
	for _, e := range slices.Concat(lists...) {
		a.Between("effect's turns", e.Turns, 0, 500)
		a.Between("effect's radius", e.Radius, 0, 12)
		content.OneOf(a, "effect", e.Do, IDs()...)
		if d := Of(e); d != nil {
			d.Check(a, e)
		}
	}
}

// The parts that many definitions share.

func always(*content.Content, item.Effect) bool { return true }

func takesNothing(content.Audit, item.Effect) {}

func amount(least, most int) func(content.Audit, item.Effect) {
	return func(a content.Audit, e item.Effect) { a.Between(string(e.Do)+" amount", e.Amount, least, most) }
}

func says(phrase string) func(Wording, item.Effect) string {
	return func(Wording, item.Effect) string { return phrase }
}

func worth(w Worth) func(*content.Content, item.Effect) Worth {
	return func(*content.Content, item.Effect) Worth { return w }
}

// toEach makes an Apply out of what is done to each actor that the effect reaches.
func toEach(do func(r *resolve.Resolver, j resolve.Job, a *state.Actor)) func(*resolve.Resolver, resolve.Job) {
	return func(r *resolve.Resolver, j resolve.Job) {
		for _, a := range reach(r, j, r.Disc(j.At, j.Radius)) {
			if a.Alive() {
				do(r, j, a)
			}
		}
	}
}

// reach notes the tiles as reached, and lists whom the effect touches there, furthest
// first, so that those knocked back do not pile into each other.
func reach(r *resolve.Resolver, j resolve.Job, tiles []grid.Point) (actors []*state.Actor) {
	r.Reached = append(r.Reached, tiles...)
	for _, p := range slices.Backward(tiles) {
		a := r.ActorAt(p)
		if a == nil {
			continue
		}
		// What is aimed at one tile touches whoever is there, but the hero's things never turn on a friend by themselves.
		if aimed := len(tiles) == 1 && (!unbidden(j) || a.FightsFor() == view.Foe || a.IsHero() && (j.Self || j.About == a)); aimed || !spared(r, j, a) {
			actors = append(actors, a)
		}
	}
	return actors
}

// unbidden reports whether an effect is the hero's, but set off by a trigger or a trap and not by a command.
func unbidden(j resolve.Job) bool {
	return j.User.IsHero() && (j.Source.Kind == state.FromGear || j.Source.Kind == state.FromStatus || j.Means == resolve.Trap)
}

// spared reports whether an area leaves an actor out: a harmful one its user, and the
// hero's friends too; a helpful one the user's enemies.
func spared(r *resolve.Resolver, j resolve.Job, a *state.Actor) bool {
	switch {
	case j.User == nil || !j.Spares:
		return false
	case Harmful(r.Content, j.Effect):
		return a == j.User || j.User.IsHero() && a.FightsFor() != view.Foe
	}
	return a.FightsFor() != j.User.FightsFor()
}
