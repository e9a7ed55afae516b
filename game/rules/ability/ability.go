// Package ability defines each thing that a monster can do: how it is checked,
// applied, described and valued.
package ability

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"lawfall/game/rules/act"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Definition is all that there is to know of one ability. It has every part down to
// Menace, and at least one of those after.
type Definition struct {
	ID       species.Part
	Defaults Numbers
	Check    func(a content.Audit, b species.Behaviour)
	Describe func(b species.Behaviour) string // as a phrase; its effects are added
	Menace   int                              // percent by which a bot should want its owner dead first; 0 is not allowed

	// Shape works a lasting quality into a breed.
	Shape func(breed *state.Breed, index int)

	// An action takes the monster's turn, when it is ready and Can says that it makes sense.
	Can     func(u Use) bool
	Do      func(u Use)
	Missile bool // it is what the monster uses from afar in place of a blow
	// Tells is what the log says that the monster does, if that is not plain to see.
	Tells string
	// An attack has Marks in place of Do, and lands on them after the hero's next action. Unless it is
	// Light, landing takes the monster's whole turn. A light one on any but the hero lands at once.
	Marks   func(u Use) []grid.Point
	Land    func(u Use, w *state.Windup)
	Light   bool
	Leads   bool // it can be aimed at where the hero may step, so its Marks must change nothing
	Blind   bool // it needs no sight of the hero
	Carries bool // it takes its user to its target

	// These ways of moving report whether they have taken the turn. They are asked in
	// a fight before any blow, in a fight in place of closing in, and with no enemy in sight.
	Before, Instead, Idle func(u Use) bool

	// Each runs on every turn on which the monster can act, and takes no time.
	Each func(u Use)
	// Answer is told each fact that Hears picks among those that the monster has a part in.
	Hears  func(m *state.Actor, f *fact.Fact) bool
	Answer func(u Use, f *fact.Fact)
}

// Numbers are what a behaviour that leaves them out takes.
type Numbers struct{ Range, Every, Amount int }

// usualWeight is that of an action among a monster's choices, where closing in and striking weighs 100.
const usualWeight = 200

// Use is one of a monster's abilities at work.
type Use struct {
	*state.Behaviour
	R      *resolve.Resolver
	M      *state.Actor
	Target *state.Actor
	Index  int // among the monster's behaviours

	skill *resolve.Cause // if the user is the hero
}

var all []Definition

// define adds abilities to the game. Each file of this package calls it for its own.
func define(list ...Definition) struct{} {
	all = append(all, list...)
	return struct{}{}
}

func indexOf(id species.Part) int {
	return slices.IndexFunc(all, func(d Definition) bool { return d.ID == id })
}

// Of returns an ability's definition, or nil if the content is wrong to name it.
func Of(id species.Part) *Definition {
	if i := indexOf(id); i >= 0 {
		return &all[i]
	}
	return nil
}

// IDs returns those of every ability, in order.
func IDs() (ids []species.Part) {
	for i := range all {
		ids = append(ids, all[i].ID)
	}
	slices.Sort(ids)
	return ids
}

// WithDefaults returns a behaviour with its zero numbers filled in.
func WithDefaults(b species.Behaviour) species.Behaviour {
	d := Of(b.Do).Defaults
	b.Weight, b.Range = cmp.Or(b.Weight, usualWeight), cmp.Or(b.Range, d.Range)
	b.Every, b.Amount = cmp.Or(b.Every, d.Every), cmp.Or(b.Amount, d.Amount)
	return b
}

// Shape works a breed's abilities into it.
func Shape(breed *state.Breed) {
	for i := range breed.Behaviours {
		b := &breed.Behaviours[i]
		b.Behaviour, b.Ability = WithDefaults(b.Behaviour), indexOf(b.Do)
		d := &all[b.Ability]
		if breed.Menace += d.Menace; d.Shape != nil {
			d.Shape(breed, i)
		}
	}
	breed.Darts = breed.Immortal || Darts(breed.Species)
}

// Uses visits each of a monster's abilities, as it might be used on a target.
func Uses(r *resolve.Resolver, m, target *state.Actor) iter.Seq2[*Definition, Use] {
	return func(yield func(*Definition, Use) bool) {
		for i, list := 0, m.Breed.Behaviours; i < len(list); i++ {
			if !yield(&all[list[i].Ability], Use{&list[i], r, m, target, i, nil}) {
				return
			}
		}
	}
}

// Ready reports whether the ability has rested since it was last used.
func (u Use) Ready() bool { return u.M.IsReady(u.Index, u.R.Turn) }

func (u Use) rest() { u.M.RestUntil(u.Index, u.R.Turn+u.Every) }

// Perform uses an action, or marks an attack.
func (u Use) Perform() {
	u.rest()
	u.M.Face(u.Target.At)
	u.announce(u.Target)
	if d := &all[u.Ability]; d.Marks != nil {
		mark(u.R, u.M, u.Target, &state.Windup{Behaviour: u.Index, Heavy: !d.Light, Element: u.Of, Tiles: d.Marks(u)})
	} else {
		d.Do(u)
	}
}

func (u Use) announce(target *state.Actor) {
	u.R.At(u.M.At, fact.Fact{Kind: fact.Acted, By: u.M, Actor: target, Source: state.Source{ID: string(u.Do)}, Of: u.Power})
	u.R.Facts[len(u.R.Facts)-1].Seen = u.R.InSight(u.M)
}

func (u Use) cause() resolve.Cause {
	if u.skill != nil {
		return *u.skill
	}
	return act.ByMonster(u.R, u.M, u.Do)
}

// cast makes the ability's effects happen at a tile.
func (u Use) cast(at grid.Point) { u.R.Queue(u.cause(), u.Effects, at) }

// assail lands the ability on a target: its damage and then, unless that was blocked, the effects.
func (u Use) assail(target *state.Actor, effects []item.Effect) {
	if c := u.cause(); u.Amount == 0 || act.Harm(u.R, target, c.Scale*u.Amount/100, u.Of, c) > 0 {
		u.R.Queue(c, effects, target.At)
	}
}

func (u Use) dist() int { return u.M.At.Dist(u.Target.At) }

func inRange(u Use) bool { return u.M.At.Within(u.Target.At, u.Range) }

// Hear lets the abilities of both parties to a fact answer it.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	for i, m := range [...]*state.Actor{f.By, f.Actor} {
		if m == nil || i == 1 && m == f.By {
			continue
		}
		for d, u := range Uses(r, m, nil) {
			if d.Hears != nil && d.Hears(m, f) {
				d.Answer(u, f)
			}
		}
	}
}

// Check reports what is wrong with behaviours.
func Check(a content.Audit, list ...species.Behaviour) {
	for _, b := range list {
		content.OneOf(a, "behaviour", b.Do, IDs()...)
		d, name := Of(b.Do), string(b.Do)
		if d == nil {
			continue
		}
		a.Between(name+" weight", b.Weight, 0, 10000)
		a.Between(name+" range", b.Range, 0, 20)
		a.Between(name+" every", b.Every, 0, 100)
		a.Between(name+" amount", b.Amount, 0, 500)
		effect.Check(a, b.Effects)
		checkNoLock(a, b)
		d.Check(a, b)
	}
}

// checkNoLock checks that a behaviour which takes away its target's turns leaves it at least as many in between.
func checkNoLock(a content.Audit, b species.Behaviour) {
	for _, e := range b.Effects {
		s := a.Statuses.Get(e.Of)
		if s != nil && !e.Self && s.Qualities()&(item.Helpless|item.Rooted) != 0 && (e.Turns == 0 || b.Every < 2*e.Turns+1) {
			a.Fault(fmt.Sprintf("its %s could keep the hero %s for ever", b.Do, e.Of), "give the effect turns, and make every more than twice that")
		}
	}
}

// Describe says all that a behaviour does, as a phrase.
func Describe(c *content.Content, b species.Behaviour) string {
	d := Of(b.Do)
	text, after, _ := strings.Cut(d.Describe(WithDefaults(b)), ";")
	if d.Marks != nil && !d.Light {
		text = "after a turn's warning, " + text
	}
	switch done := strings.ReplaceAll(effect.Wording{Content: c}.All(b.Effects), "the user", "it"); {
	case done == "":
	case strings.HasPrefix(text, "its "):
		text += " " + done
	case strings.HasSuffix(text, "allies"):
		text += ", which " + strings.ReplaceAll(done, "its target", "them")
	default:
		text += ", which " + done
	}
	if after != "" {
		text += ";" + after
	}
	return text
}

// The parts that many definitions share.

func ofElement(a content.Audit, b species.Behaviour) { a.TraitOfKind("element", b.Of) }

func needsEffects(a content.Audit, b species.Behaviour) {
	a.Given("effect for "+string(b.Do), len(b.Effects) > 0)
}

// says describes by a phrase in which {range}, {every} and {element} stand for the behaviour's own.
// What follows a semicolon comes after the effects.
func says(phrase string) func(species.Behaviour) string {
	return func(b species.Behaviour) string {
		element := ""
		if b.Of != "" {
			element = " (" + b.Of + ")"
		}
		return strings.NewReplacer("{range}", english.Count(b.Range, "tile"), "{every}", english.Count(b.Every, "turn"), "{element}", element).Replace(phrase)
	}
}

func reaches(breed *state.Breed, i int) { breed.Reach = max(breed.Reach, breed.Behaviours[i].Range) }
