package content

import (
	"cmp"
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// SchoolOf returns the school that a boss teaches. Every species has one.
func (c *Content) SchoolOf(s *species.Species) *item.School {
	if own := c.Schools.Get(s.School); own != nil {
		return own
	}
	for _, trait := range slices.Backward(c.Theme(s)) {
		for i := range c.Schools.All {
			if slices.Contains(c.Schools.All[i].Traits, trait) {
				return &c.Schools.All[i]
			}
		}
	}
	return &c.Schools.All[len(s.ID)%len(c.Schools.All)]
}

// SchoolOfItem returns the first school of an item, or nil if it has none or is not an item.
func (c *Content) SchoolOfItem(id string) *item.School {
	if it := c.Items.Get(id); it != nil && len(it.Schools) > 0 {
		return c.Schools.Get(it.Schools[0])
	}
	return nil
}

// Emblem returns what a boss guards.
func (c *Content) Emblem(s *species.Species) item.Stack {
	return item.Stack{ID: c.SchoolOf(s).Emblem, Count: 1, Teacher: s.ID}
}

// plainMove is what a boss teaches if the hero could use none of its abilities.
const plainMove species.Part = "smash"

// skillFor returns the id of the skill by which the hero uses an ability, or nothing.
func (c *Content) skillFor(move species.Part) string {
	type skills map[species.Part]string
	return (*Derived(c, func(c *Content) *skills {
		ids := skills{}
		for i := range c.Items.All {
			if it := &c.Items.All[i]; it.Kind == item.Skill && it.Move != "" && len(it.Use) == 0 {
				ids[species.Part(it.Move)] = cmp.Or(ids[species.Part(it.Move)], it.ID)
			}
		}
		return &ids
	}))[move]
}

// Signature returns the skill that a boss teaches: the move that it names, or else the first of its
// own that the hero could use, and a plain one last.
func (c *Content) Signature(s *species.Species) item.Stack {
	id := c.skillFor(s.Signature)
	for _, b := range s.Behaviours {
		if b.Do != plainMove {
			id = cmp.Or(id, c.skillFor(b.Do))
		}
	}
	return item.Stack{ID: cmp.Or(id, c.skillFor(plainMove)), Count: 1, Teacher: s.ID}
}

// MoveOf returns the ability that a skill uses: its teacher's, with the skill's own strength and reach.
func (c *Content) MoveOf(s item.Stack) species.Behaviour {
	skill := c.Items.Get(s.ID)
	move := species.Behaviour{Do: species.Part(skill.Move)}
	if teacher := c.Species.Get(s.Teacher); teacher != nil {
		if i := slices.IndexFunc(teacher.Behaviours, func(b species.Behaviour) bool { return b.Do == move.Do }); i >= 0 {
			move = teacher.Behaviours[i]
		}
		if move.Do == species.Summon && move.Of == "" {
			move.Of = append(slices.Clone(teacher.Summons), teacher.Family)[0]
		}
	}
	move.Range, move.Amount = skill.Range, skill.Damage
	return move
}

// Schooling is how many boons of a school are held.
type Schooling struct {
	School string `json:"school"`
	Boons  int    `json:"boons"`
}

// Build counts the boons among some gifts by school, the fullest first, and then in the order begun.
// A boon of two schools counts for both, and a mastery for none.
func (c *Content) Build(gifts []item.Stack) (build []Schooling) {
	for _, s := range gifts {
		it := c.Items.Get(s.ID)
		if it == nil || it.Kind != item.Boon || it.Role == item.Mastered {
			continue
		}
		for _, school := range it.Schools {
			i := slices.IndexFunc(build, func(held Schooling) bool { return held.School == school })
			if i < 0 {
				i, build = len(build), append(build, Schooling{School: school})
			}
			build[i].Boons++
		}
	}
	slices.SortStableFunc(build, func(a, b Schooling) int { return b.Boons - a.Boons })
	return build
}

// BoonsOf returns how many boons of a school a build holds.
func BoonsOf(build []Schooling, school string) int {
	for _, held := range build {
		if held.School == school {
			return held.Boons
		}
	}
	return 0
}

func (c *Content) checkSchools(report reporter) {
	for _, s := range c.Schools.All {
		a := c.audit(report, "school", s.ID)
		a.Given("name", s.Name != "")
		emblem := c.Items.Get(s.Emblem)
		a.Given("emblem that is an item of kind emblem", emblem != nil && emblem.Kind == item.Emblem)
		Exists(a, "trait", &c.Traits, s.Traits...)
		for _, m := range s.Masteries {
			boon := c.Items.Get(m.Gives)
			a.Given("boon for a mastery to give", boon != nil && boon.Kind == item.Boon)
			a.Between("mastery's at", m.At, 1, 50)
		}
	}
}
