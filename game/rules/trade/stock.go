package trade

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/state"
	"lawfall/game/rules/teach"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// BindPercent is how much of full health the trader's healing gives back.
const BindPercent = 60

// What the trader's services are worth, in gold.
const (
	bindWorth   = 35
	refillWorth = 20
	redrawWorth = 80
)

// Prices, in percent of a thing's worth.
const (
	bidPercent    = 25 // paid to the hero, and far below the least that anyone asks
	askPercent    = 60
	askPerLevel   = 25
	repeatPercent = 50 // more, for each time that the same thing has been bought here
	tariffPercent = 20 // more under that decree, for each purchase here
)

const healingPotion = "healing-potion"

// bid is what anyone pays for a stack. Luck with money plays no part, so that nothing can be sold for more than it cost.
func bid(b *board.Board, s item.Stack) int {
	gold := b.Content.Value(s) * bidPercent / 100
	if b.Under(world.Pauper) {
		gold = (gold + 1) / 2
	}
	return gold
}

// line is one thing that a trader sells.
type line struct {
	does  state.Answer
	item  item.Stack
	worth int
	most  int  // times that it can be bought
	idle  bool // it would do nothing now
}

// lines returns all that this floor's trader sells. His wares are keyed by the floor.
func lines(b *board.Board, level int) [state.StallLines]line {
	c, key := b.Content, b.Here.Key(b.You.Seed.Child("trader"))
	ware := func(s item.Stack, most int) line {
		return line{state.BuyStock, s, c.Value(s), most, s.ID == content.Gold || c.Items.Get(s.ID) == nil}
	}
	// What works only on certain ground, as a rope does, is of no use in the fight ahead.
	draw := func(kind item.Kind) line {
		const tries = 8
		r, s := key.Child(string(kind)).Rand(), item.Stack{}
		for range tries {
			if s = c.LootOf(r, kind, item.Common, level); slices.ContainsFunc(c.Resolve(s).Use, func(e item.Effect) bool { return effect.Of(e).Works == nil }) {
				break
			}
		}
		return ware(s, 1)
	}
	var upgrades []item.Stack
	for i := range c.Items.All {
		if it := &c.Items.All[i]; it.Kind == item.Upgrade && len(it.Towns) == 0 {
			upgrades = append(upgrades, item.Stack{ID: it.ID, Count: 1})
		}
	}
	deck := key.Deck(len(upgrades))
	const manyDraws = 9
	return [...]line{
		{does: state.Bind, worth: bindWorth, most: 1, idle: b.You.Health == b.You.Full},
		{does: state.Refill, worth: refillWorth, most: 1, idle: !slices.ContainsFunc(b.Hero.Slots[:], func(s item.Stack) bool { return s.Used > 0 })},
		{does: state.Redraw, worth: redrawWorth, most: manyDraws, idle: !teach.CanRedraw(b)},
		ware(upgrades[deck.Deal()], 1),
		ware(upgrades[deck.Deal()], 1),
		ware(item.Stack{ID: healingPotion, Count: 1}, 2),
		draw(item.Bomb),
		draw(item.Tool),
	}
}

// stock lists what the trader has left that would do anything, at what he now asks.
func stock(b *board.Board) (list []state.Option) {
	level, sales := b.Plan.LevelAt(b.Here.Site, b.Here.Depth), &b.Here.Stall.Sales
	percent := askPercent + askPerLevel*level
	if b.Decreed(content.Tariff) {
		for _, n := range sales {
			for range n {
				percent = percent * (100 + tariffPercent) / 100
			}
		}
	}
	for i, l := range lines(b, level) {
		banned := b.Decreed(content.Embargo) && b.Content.Resolve(l.item).Kind == item.Upgrade
		if !l.idle && !banned && sales[i] < l.most {
			price := l.worth * percent / 100 * (100 + repeatPercent*sales[i]) / 100
			list = append(list, state.Option{Does: l.does, Item: l.item, Slot: i, Price: max(1, price)})
		}
	}
	return list
}
