package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// ScatterChance is the chance in 1,000 of treasure on a tile, for each solid side.
const ScatterChance = 16

// healingItem is the item that every floor holds.
const healingItem = "healing-potion"

// Enclosure counts the solid tiles on the four sides of p. Doors do not count.
func (f *Floor) Enclosure(props tile.Props, p grid.Point) (sides int) {
	for _, d := range grid.Sides() {
		if c := f.Map.At(p.Step(d)); props.Solid(c) && c.Kind != tile.LockedDoor {
			sides++
		}
	}
	return sides
}

// scatterTreasure gives each open tile a chance in proportion to its enclosure. A
// sealed pocket in the wall counts four.
func (b *builder) scatterTreasure() {
	const sealed, pocketsIn32 = 4, 13
	props := b.c.Tiles()
	for p := range b.Walk.Minus(b.locked).Minus(b.shop).Minus(b.puzzle).Minus(board.Of(b.floor.Entry, b.floor.Exit)).Points() {
		// The first roll is against the best chance, to spare most tiles the count.
		if roll := b.r.Below(1000); roll < sealed*ScatterChance {
			if sides := b.floor.Enclosure(props, p); roll < sides*ScatterChance && b.Map.At(p).Kind != tile.Door {
				b.drop(p, b.prize(sides, b.themeAt(p)), "scatter")
			}
		}
	}
	pockets := b.Rock.Where(b.Rock, grid.North, grid.East, grid.South, grid.West).And(b.Walk.Grow())
	pockets = pockets.And(layout.Inside()).Minus(board.Rect(b.Arena)).Minus(b.taken).And(board.Noise(b.r, pocketsIn32))
	for p := range pockets.Points() {
		if b.r.Below(1000) < sealed*ScatterChance {
			b.drop(p, b.prize(sealed, b.themeAt(p)), "buried")
		}
	}
}

// prize rolls treasure that is worth about twice as much for each solid side.
func (b *builder) prize(sides int, theme []string) item.Stack {
	roll := b.r.Below(100)
	switch {
	case sides <= 1:
		return b.gold(1)
	case sides == 2 && roll < 70:
		return b.gold(3)
	case sides == 2:
		return b.c.LootOf(b.r, item.Gem, item.Common, b.plan.Level)
	case sides == 3:
		return b.loot(item.Common, theme)
	case roll < 35:
		return b.c.LootOf(b.r, item.Gem, item.Rare, b.plan.Level+2)
	}
	return b.loot(item.Rare, theme)
}

// richness is a percentage that grows with depth and with lawlessness.
func (b *builder) richness() int {
	return 100 + 10*max(b.plan.Depth-1, 0) + (255-grid.Clamp(b.plan.Law, 0, 255))*100/255
}

func (b *builder) gold(handfuls int) item.Stack {
	coins := content.Coins(b.r, b.plan.Level)
	coins.Count = coins.Count * handfuls * b.richness() / 170
	return coins
}

// loot rolls an item, and tries not to repeat one that the floor has. On rich floors
// a common one is sometimes rare instead.
func (b *builder) loot(rarity item.Rarity, theme []string) item.Stack {
	const rewardPercent = 20
	if rarity == item.Common && b.r.Percent((b.richness()-100)/8) {
		rarity = item.Rare
	}
	return b.fresh(func() item.Stack {
		if rarity != item.Trash && b.plan.Reward != "" && b.r.Percent(rewardPercent) {
			return b.reward(rarity, theme)
		}
		return b.c.Loot(b.r, rarity, b.plan.Level, theme...)
	})
}

// fresh rolls a few times for an item that is not yet on the floor.
func (b *builder) fresh(roll func() item.Stack) (stack item.Stack) {
	const rolls = 6
	for range rolls {
		stack = roll()
		if stack.ID == content.Gold || !slices.ContainsFunc(b.floor.Treasure, func(t item.Treasure) bool { return t.ID == stack.ID }) {
			break
		}
	}
	return stack
}

// lootOf rolls a fresh item of one kind.
func (b *builder) lootOf(kind item.Kind, rarity item.Rarity, theme []string) item.Stack {
	return b.fresh(func() item.Stack { return b.c.LootOf(b.r, kind, rarity, b.plan.Level, theme...) })
}

// reward rolls the kind of treasure that the dungeon is known for.
func (b *builder) reward(rarity item.Rarity, theme []string) item.Stack {
	const hoard = 8 // handfuls
	if b.plan.Reward == item.Gold {
		return b.gold(hoard)
	}
	return b.lootOf(b.plan.Reward, rarity, theme)
}

func (b *builder) drop(p grid.Point, stack item.Stack, source string) {
	b.taken.Add(p)
	b.floor.Treasure = append(b.floor.Treasure, item.Treasure{Stack: stack, At: p, Source: source})
}

// provision places what every floor owes, none of it behind a lock: its puzzle's means,
// healing near the way across, something by the entry, the dungeon's kind of reward
// and the plan's gifts.
func (b *builder) provision() {
	b.layMeans()
	public := b.public().Minus(b.taken).Minus(b.vaults)
	near := b.way.Creep(public, 3)
	if p, ok := near.And(b.rooms).Minus(b.calm).And(public).Else(public).Pick(b.r); ok {
		b.drop(p, item.Stack{ID: healingItem, Count: 1}, "healing")
	}
	if p, ok := b.calm.And(near).Minus(b.taken).Pick(b.r); ok {
		b.drop(p, b.loot(item.Common, nil), "welcome")
	}
	aside := near.Creep(public, 5).Minus(near).Minus(b.calm)
	b.chest(aside, b.reward(item.Common, nil), "container")
	for _, gift := range b.plan.Gifts {
		// What a quest seeks lies in plain view, where a hero who keeps to the way will pass it.
		if p, ok := near.Minus(b.calm).Minus(b.taken).And(public).Pick(b.r); ok && b.c.Resolve(gift).Kind == item.Quest {
			b.drop(p, gift, "plot")
		} else {
			b.chest(aside, gift, "plot")
		}
	}
}
