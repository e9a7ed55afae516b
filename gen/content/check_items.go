package content

import (
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Rarities returns the pools that loot is drawn from.
func Rarities() []item.Rarity { return []item.Rarity{item.Trash, item.Common, item.Rare, item.Relic} }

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
		a.Given("name", calling.Name != "")
		a.Between("health", calling.Health, 10, 200)
		Exists(a, "item", &c.Items, calling.Kit...)
		a.rule(calling.Gives)
		a.Given("rule that tells what it gives", calling.Gives == "" || calling.Rule != "")
		skill := c.Items.Get(calling.Skill)
		a.Given("skill that is an item of kind skill", skill != nil && skill.Kind == item.Skill)
	}
}

func (a Audit) item(it *item.Item) {
	a.Given("name", it.Name != "")
	a.Given("shape or sprite in its look", it.Look.Drawn() || it.Kind == item.Affix)
	for _, kind := range slices.Concat(it.Fits, []item.Kind{it.Kind}) {
		OneOf(a, "kind", kind, item.Weapon, item.Bow, item.Armour, item.Charm, item.Wand, item.Potion, item.Scroll, item.Bomb,
			item.Tool, item.Gold, item.Gem, item.Key, item.Quest, item.Seal, item.Upgrade, item.Emblem, item.Boon, item.Affix, item.Skill, item.Rule, item.Forging)
	}
	OneOf(a, "rarity", it.Rarity, append(Rarities(), "")...)
	OneOf(a, "pattern", it.Pattern, "", item.Cleave, item.Pierce, item.Sweep, item.Lunge, item.Flail, item.Lash, item.Heavy, item.Quick)
	a.Between("tier", it.Tier, 0, species.MaxLevel)
	a.Between("range", it.Range, 0, 20)
	a.Between("value", it.Value, 0, 10000)
	Exists(a, "trait", &a.Traits, it.Traits...)
	Exists(a, "school", &a.Schools, it.Schools...)
	a.Between("count of schools", len(it.Schools), 0, 2)
	OneOf(a, "role", it.Role, "", item.Setup, item.Payoff, item.Duel, item.Keystone, item.Mastered)
	Exists(a, "status", &a.Statuses, it.Immune...)
	for _, grant := range it.Grants {
		OneOf(a, "stat", grant.Of, Spellings(item.Stats)...)
		a.Between(grant.Of, grant.Amount, -500, 500)
	}
}

// itemWorks checks that an item has what its kind needs in order to do anything.
func (a Audit) itemWorks(it *item.Item) {
	is := func(kinds ...item.Kind) bool { return slices.Contains(kinds, it.Kind) }
	if is(item.Weapon, item.Bow) {
		a.Between("damage", it.Damage, 1, 100)
	}
	if is(item.Bow, item.Wand, item.Skill) {
		a.Between("charges", it.Charges, 1, 50)
	}
	if is(item.Bow, item.Bomb) {
		a.Given("range", it.Range > 0)
	}
	if is(item.Wand, item.Skill, item.Potion, item.Scroll, item.Bomb, item.Tool) {
		a.Given("use", len(it.Use) > 0 || it.Move != "")
	}
	if is(item.Armour, item.Charm, item.Upgrade, item.Boon, item.Affix, item.Rule, item.Forging) {
		a.Given("grant or effect", len(it.Grants)+len(it.Triggers())+len(it.Bonus)+len(it.Immune) > 0)
	}
	if is(item.Forging) {
		a.Between("ore", it.Ore, 1, 1000)
	}
	if is(item.Affix) {
		a.Given("kind that it fits", len(it.Fits) > 0)
	}
}
