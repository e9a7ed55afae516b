package trade

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// grades is how many forgings an anvil offers: one from each equal part of them all, in order of price.
const grades = 3

// forgings is the content's, cheapest first.
type forgings []*item.Item

func listForgings(c *content.Content) *forgings {
	var all forgings
	for i := range c.Items.All {
		if it := &c.Items.All[i]; it.Kind == item.Forging {
			all = append(all, it)
		}
	}
	slices.SortStableFunc(all, func(a, b *item.Item) int { return a.Ore - b.Ore })
	return &all
}

// ForgingsLeft returns how many more the hero can bear now: there is room for one, and one more for each seal, so that mining is no grind.
func ForgingsLeft(b *board.Board) int {
	left := 1 + len(b.Cleared)
	for _, gift := range b.Hero.Gifts {
		if b.Content.Resolve(gift).Kind == item.Forging {
			left--
		}
	}
	return max(left, 0)
}

// OpenForge offers what the anvil or the smith at a spot can make, which is keyed by that spot.
func OpenForge(r *resolve.Resolver, at grid.Point) {
	all, key := *content.Derived(r.Content, listForgings), r.Here.Key(r.You.Seed.Child("anvil")).At(at.X, at.Y)
	r.Offer = &state.Offer{Kind: state.ForgeOffer, At: at, Options: []state.Option{{Does: state.Farewell}}}
	for grade := range grades {
		part := all[grade*len(all)/grades : (grade+1)*len(all)/grades]
		first := key.Nth(grade).Below(len(part))
		for i := range part {
			id := part[(first+i)%len(part)].ID
			if !slices.ContainsFunc(r.Hero.Gifts, func(held item.Stack) bool { return held.ID == id }) {
				r.Offer.Options = append(r.Offer.Options, state.Option{Does: state.Forge, Item: item.Stack{ID: id, Count: 1}})
				break
			}
		}
	}
}

// Forge carries out a choice from such an offer.
func Forge(r *resolve.Resolver, o state.Option) {
	if o.Does == state.Forge {
		r.Hero.Ore -= r.Content.Resolve(o.Item).Ore
		act.Receive(r, o.Item)
	}
}

func cannotForge(b *board.Board, s item.Stack) *fact.Refusal {
	switch price := b.Content.Resolve(s).Ore; {
	case ForgingsLeft(b) == 0:
		return fact.Refuse(fact.NoMoreForging)
	case price > b.Hero.Ore:
		return &fact.Refusal{Why: fact.NeedsOre, Amount: price}
	}
	return nil
}
