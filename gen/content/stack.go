package content

import (
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// wandPlus is the percentage that each enchantment adds to a wand's damage.
const wandPlus = 20

// Potency returns the percentage of its effects' damage that a stack's use deals.
func (c *Content) Potency(s item.Stack) int {
	if it := c.Items.Get(s.ID); it != nil && (it.Kind == item.Wand || it.Kind == item.Skill) {
		return 100 + wandPlus*s.Plus
	}
	return 100
}

// Resolve returns what a stack really does: its item with the affix and the
// enchantment worked in. An id that the content lacks gives a thing of no use.
func (c *Content) Resolve(s item.Stack) item.Item {
	base := c.Items.Get(s.ID)
	if base == nil {
		return item.Item{ID: s.ID, Name: s.ID}
	}
	it := *base
	if s.Affix == "" && s.Plus == 0 && !s.Uncursed {
		return it
	}
	if affix := c.Items.Get(s.Affix); affix != nil {
		it.Damage, it.Range, it.Charges = it.Damage+affix.Damage, it.Range+affix.Range, it.Charges+affix.Charges
		it.Cursed, it.Grants = it.Cursed || affix.Cursed, slices.Concat(it.Grants, affix.Grants)
		it.Use, it.Hit = slices.Concat(it.Use, affix.Use), slices.Concat(it.Hit, affix.Hit)
		it.Kill, it.Hurt = slices.Concat(it.Kill, affix.Kill), slices.Concat(it.Hurt, affix.Hurt)
		it.Bonus, it.Immune = slices.Concat(it.Bonus, affix.Bonus), slices.Concat(it.Immune, affix.Immune)
		it.Floor, it.On = slices.Concat(it.Floor, affix.Floor), slices.Concat(it.On, affix.On)
	}
	it.Cursed = it.Cursed && !s.Uncursed
	switch {
	case s.Plus == 0:
	case it.Kind == item.Weapon || it.Kind == item.Bow:
		it.Damage += s.Plus
	case it.Kind == item.Armour:
		it.Grants = slices.Concat(it.Grants, []item.Grant{{Of: item.Defence.String(), Amount: s.Plus}})
	case it.Kind == item.Wand || it.Kind == item.Skill:
		it.Charges += s.Plus
	}
	return it
}

// Container reports whether a prop is something that may hold treasure.
// One that bites passes for one.
func (c *Content) Container(p *tile.Prop) bool {
	return p.Solid && slices.ContainsFunc(c.Manifests.All, func(m Manifest) bool { return m.ID == p.ID || m.Biter == p.ID })
}
