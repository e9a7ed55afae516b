package content

import (
	"slices"
	"sort"

	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// Gold is the id of money, whose stacks are worth their count.
const Gold = "gold"

// Loot rolls an item of a rarity for a level, perhaps with an affix and a plus.
// Items with one of the traits are likelier. If nothing fits, it gives gold.
func (c *Content) Loot(r *seed.Rand, rarity item.Rarity, level int, traits ...string) item.Stack {
	return c.LootOf(r, "", rarity, level, traits...)
}

// LootOf is Loot of one kind: of that rarity if there is any, and else of another.
func (c *Content) LootOf(r *seed.Rand, kind item.Kind, rarity item.Rarity, level int, traits ...string) item.Stack {
	pools := Derived(c, sortLoot)
	pool := (*pools)[lootPool{kind, rarity}]
	if len(pool) == 0 {
		pool = (*pools)[lootPool{kind, ""}]
	}
	found := pickItem(r, pool, level, traits)
	if found == nil {
		return Coins(r, level)
	}
	stack := item.Stack{ID: found.ID, Count: 1}
	if rarity != item.Common && rarity != item.Rare {
		return stack
	}
	affixPercent, plus := 12+2*level, r.Below(level+2)/3
	if rarity == item.Rare {
		affixPercent, plus = 50, plus+r.Below(2)
	}
	if r.Percent(affixPercent) {
		if affix := pickItem(r, (*pools)[lootPool{found.Kind, affixes}], level, traits); affix != nil && !repeats(affix, found) {
			stack.Affix = affix.ID
		}
	}
	if found.Kind == item.Weapon || found.Kind == item.Bow || found.Kind == item.Armour {
		stack.Plus = plus
	}
	return stack
}

// repeats reports whether an affix has one of an item's own traits, as with a flaming flame brand.
func repeats(affix, it *item.Item) bool {
	return slices.ContainsFunc(affix.Traits, func(t string) bool { return slices.Contains(it.Traits, t) })
}

// Coins rolls a handful of gold for a level.
func Coins(r *seed.Rand, level int) item.Stack {
	return item.Stack{ID: Gold, Count: r.Between(3+level, 7+2*level)}
}

// Value returns what a stack is worth in gold.
func (c *Content) Value(s item.Stack) int {
	const plusPercent = 35 // of the item's worth, for each point
	base := c.Items.Get(s.ID)
	if s.ID == Gold {
		return s.Count
	} else if base == nil {
		return 0
	}
	worth := base.Value
	if affix := c.Items.Get(s.Affix); affix != nil {
		worth += affix.Value
	}
	return max(0, worth+worth*s.Plus*plusPercent/100) * max(s.Count, 1)
}

// lootPool names a list of items, lowest tier first. An empty field stands for any.
type lootPool struct {
	kind   item.Kind
	rarity item.Rarity
}

// affixes stands in for a rarity in the pools of affixes that fit a kind.
const affixes item.Rarity = "affix"

func sortLoot(c *Content) *map[lootPool][]*item.Item {
	pools := map[lootPool][]*item.Item{}
	byTier := make([]*item.Item, len(c.Items.All))
	for i := range byTier {
		byTier[i] = &c.Items.All[i]
	}
	slices.SortStableFunc(byTier, func(a, b *item.Item) int { return a.Tier - b.Tier })
	for _, it := range byTier {
		var in []lootPool
		switch {
		case it.Kind == item.Affix:
			for _, kind := range it.Fits {
				in = append(in, lootPool{kind, affixes})
			}
		case len(it.Towns) > 0:
		case it.Kind == item.Upgrade:
			in = []lootPool{{it.Kind, ""}}
		case it.Rarity == item.Relic:
			in = []lootPool{{"", it.Rarity}, {it.Kind, it.Rarity}}
		case it.Rarity != "":
			in = []lootPool{{"", it.Rarity}, {it.Kind, it.Rarity}, {it.Kind, ""}}
		}
		for _, pool := range in {
			pools[pool] = append(pools[pool], it)
		}
	}
	return &pools
}

// pickItem favours what suits the level and the traits. An item turns up now and
// then a level early, and gear that the level has outgrown grows scarce. What is
// used up is twice as common as what lasts.
func pickItem(r *seed.Rand, pool []*item.Item, level int, traits []string) *item.Item {
	const usual, early, outgrown, themed = 12, 4, 4, 3
	pool = pool[:sort.Search(len(pool), func(i int) bool { return pool[i].Tier > level+1 })]
	// Drawing until one is accepted looks at far fewer items than weighing them all.
	for len(pool) > 0 {
		it, weight := seed.Pick(r, pool), usual
		if it.Tier > level {
			weight = early
		} else if it.Tier < level-2 && (it.Damage > 0 || it.Kind == item.Armour || it.Kind == item.Gem) {
			weight = outgrown
		}
		if slices.Contains([]item.Kind{item.Weapon, item.Bow, item.Armour, item.Charm, item.Wand}, it.Kind) {
			weight /= 2
		}
		roll := r.Below(usual * themed)
		if roll < weight || roll < weight*themed && slices.ContainsFunc(it.Traits, func(t string) bool { return slices.Contains(traits, t) }) {
			return it
		}
	}
	return nil
}
