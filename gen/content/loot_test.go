package content_test

import (
	"slices"
	"testing"

	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

func TestLootSuitsItsRarityAndLevel(t *testing.T) {
	c, r := content.Builtin(), seed.Seed(1).Rand()
	met := map[string]bool{}
	drawn := []item.Rarity{item.Trash, item.Common, item.Rare}
	for i := range 60_000 {
		rarity, level := drawn[i%3], 1+i%species.MaxLevel
		stack := c.Loot(r, rarity, level)
		it, affix := c.Items.Get(stack.ID), c.Items.Get(stack.Affix)
		if it.Rarity != rarity || it.Tier > level+1 || affix != nil && !slices.Contains(affix.Fits, it.Kind) {
			t.Fatalf("%s loot of level %d is %+v", rarity, level, stack)
		}
		if affix != nil && slices.ContainsFunc(affix.Traits, func(trait string) bool { return slices.Contains(it.Traits, trait) }) {
			t.Fatalf("%+v says one thing twice", stack)
		}
		if plain := c.Value(item.Stack{ID: stack.ID, Count: 1}); stack.Plus > 0 && c.Value(stack) <= plain {
			t.Fatalf("%+v is worth no more than a plain one", stack)
		}
		met[stack.ID], met[stack.Affix] = true, true
	}
	for _, it := range c.Items.All {
		if slices.Contains(drawn, it.Rarity) && !met[it.ID] {
			t.Errorf("%s is never found", it.ID)
		}
	}
}

func TestLootLeansTowardsTraits(t *testing.T) {
	c, r := content.Builtin(), seed.Seed(2).Rand()
	fiery := func(traits ...string) (n int) {
		for range 3000 {
			if slices.Contains(c.Items.Get(c.Loot(r, item.Common, 4, traits...).ID).Traits, "fire") {
				n++
			}
		}
		return n
	}
	if plain, themed := fiery(), fiery("fire"); themed < 2*plain {
		t.Errorf("fiery loot comes %d times when asked for and %d when not", themed, plain)
	}
}
