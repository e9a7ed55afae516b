package content

import (
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

func rarities() []item.Rarity { return []item.Rarity{item.Trash, item.Common, item.Rare, item.Relic} }

// checkItems checks the items and the callings.
func (c *Content) checkItems(report func(table, id, problem, mend string)) {
	for i := range c.Items.All {
		it := &c.Items.All[i]
		a := c.audit(report, "item", it.ID)
		a.item(it)
		a.itemWorks(it)
	}
	for _, calling := range c.Callings.All {
		a := c.audit(report, "calling", calling.ID)
		a.given("name", calling.Name != "")
		a.between("health", calling.Health, 10, 200)
		exists(a, "item", &c.Items, calling.Kit...)
		skill := c.Items.Get(calling.Skill)
		a.given("skill that is an item of kind skill", skill != nil && skill.Kind == item.Skill)
	}
}

func (a audit) item(it *item.Item) {
	a.given("name", it.Name != "")
	a.given("shape or sprite in its look", it.Look.Drawn() || it.Kind == item.Affix)
	for _, kind := range slices.Concat(it.Fits, []item.Kind{it.Kind}) {
		oneOf(a, "kind", kind, item.Weapon, item.Bow, item.Armour, item.Charm, item.Wand, item.Potion, item.Scroll, item.Bomb,
			item.Tool, item.Gold, item.Gem, item.Key, item.Quest, item.Seal, item.Upgrade, item.Boon, item.Affix, item.Skill)
	}
	oneOf(a, "rarity", it.Rarity, append(rarities(), "")...)
	oneOf(a, "pattern", it.Pattern, "", item.Cleave, item.Pierce, item.Sweep, item.Lunge, item.Flail, item.Lash, item.Heavy, item.Quick)
	a.between("tier", it.Tier, 0, species.MaxLevel)
	a.between("range", it.Range, 0, 20)
	a.between("value", it.Value, 0, 10000)
	exists(a, "trait", &a.Traits, it.Traits...)
	for _, grant := range it.Grants {
		oneOf(a, "stat", grant.Of, spellings(item.Stats)...)
		a.between(grant.Of, grant.Amount, -500, 500)
	}
	a.effects(it.Use, it.Hit, it.Kill, it.Hurt, it.Floor)
}

// itemWorks checks that an item has what its kind needs in order to do anything.
func (a audit) itemWorks(it *item.Item) {
	is := func(kinds ...item.Kind) bool { return slices.Contains(kinds, it.Kind) }
	if is(item.Weapon, item.Bow) {
		a.between("damage", it.Damage, 1, 100)
	}
	if is(item.Bow, item.Wand, item.Skill) {
		a.between("charges", it.Charges, 1, 50)
	}
	if is(item.Bow, item.Bomb) {
		a.given("range", it.Range > 0)
	}
	if is(item.Wand, item.Skill, item.Potion, item.Scroll, item.Bomb, item.Tool) {
		a.given("use", len(it.Use) > 0)
	}
	if is(item.Armour, item.Charm, item.Upgrade, item.Boon, item.Affix) {
		a.given("grant or effect", len(it.Grants)+len(it.Hit)+len(it.Kill)+len(it.Hurt)+len(it.Floor) > 0)
	}
	if is(item.Affix) {
		a.given("kind that it fits", len(it.Fits) > 0)
	}
}
