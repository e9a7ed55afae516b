package ability

import (
	"cmp"
	"slices"
	"strings"

	"lawfall/game/rules/effect"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// Skill is a monster's ability in the hero's hands. It gives no warning, and lands at once.
type Skill struct {
	use Use
	*Definition
}

// AsSkill aims an ability at a tile for the hero.
func AsSkill(r *resolve.Resolver, b species.Behaviour, at grid.Point, c resolve.Cause) Skill {
	target := r.ActorAt(at)
	if target == nil || target.IsHero() {
		target = &state.Actor{Body: view.Body{At: at}}
	}
	return Skill{Use{Behaviour: &state.Behaviour{Behaviour: WithDefaults(b), Ability: indexOf(b.Do)}, R: r, M: r.You, Target: target, skill: &c}, Of(b.Do)}
}

// Works reports whether the ability can be used as it is aimed.
func (s Skill) Works() bool {
	return s.Marks != nil && !s.Carries || s.Can(s.use)
}

// Perform uses the ability.
func (s Skill) Perform() {
	u := s.use
	if s.Marks == nil {
		s.Do(u)
		u.M.Calls = 0 // Charges are the hero's limit.
		return
	}
	w := &state.Windup{Heavy: !s.Light, Element: u.Of, Target: u.Target.At}
	w.Tiles = slices.DeleteFunc(s.Marks(u), func(p grid.Point) bool { return unmarkable(u.R, u.M, w, p) })
	u.M.Hidden, u.R.Reached = false, append(u.R.Reached, w.Tiles...)
	s.Land(u, w)
}

// Carries reports whether the ability with that id, if there is one, takes its user to its target.
func Carries(id string) bool { return id != "" && Of(species.Part(id)).Carries }

// CheckSkill reports what is wrong with the move that a skill names.
func CheckSkill(a content.Audit, id string) {
	usable := []species.Part{""}
	for i := range all {
		if all[i].Can != nil && all[i].ID != "explode" {
			usable = append(usable, all[i].ID)
		}
	}
	content.OneOf(a, "move", species.Part(id), usable...)
}

// DescribeSkill says what an ability does in the hero's hands, as a phrase.
func DescribeSkill(c *content.Content, b species.Behaviour, potency int) string {
	d := Of(b.Do)
	b = WithDefaults(b)
	text, after, _ := strings.Cut(d.Describe(b), ";")
	if b.Do == species.Summon {
		text += " (" + english.Number(b.Amount) + " of the " + cmp.Or(b.Of, "floor's") + " kind)"
	} else if d.Marks != nil {
		text += ", for " + english.Number(b.Amount*potency/100) + "% of base blow"
	}
	if done := (effect.Wording{Content: c}).All(b.Effects); done != "" {
		text += ", and " + done
	}
	if after != "" {
		text += ";" + after
	}
	return strings.NewReplacer("the user", "you", "before it", "before you", "round it", "round you", "its foe", "a foe", "stuns it", "stuns you").Replace(text)
}
