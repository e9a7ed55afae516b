// Package trade is selling to shops, and all dealings with the trader who waits before each arena.
// A deal takes no time, and leaves its offer open.
package trade

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/teach"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// shopkeeper is the species that keeps a dungeon's shops.
const shopkeeper = "shopkeeper"

// Deals reports whether walking into someone opens a trade. Townsfolk are talked to first.
func Deals(m *state.Actor) bool {
	return m != nil && m.Alive() && m.Side == view.Neutral && (m.Species == world.Trader || m.Species == shopkeeper)
}

// Beside returns someone within a step of a tile who deals, or nil.
func Beside(b *board.Board, at grid.Point) *state.Actor {
	for d := range grid.Dirs {
		if m := b.ActorAt(at.Step(d)); Deals(m) {
			return m
		}
	}
	return nil
}

// Open begins a trade with someone.
func Open(r *resolve.Resolver, m *state.Actor) {
	kind := state.ShopOffer
	if m.Species == world.Trader {
		kind = state.TraderOffer
	}
	begin(r, kind)
}

// OpenShop begins a trade with a shop, which only buys: its own wares lie on its floor.
func OpenShop(r *resolve.Resolver) { begin(r, state.ShopOffer) }

func begin(r *resolve.Resolver, kind state.OfferKind) {
	r.Offer = &state.Offer{Kind: kind, Options: options(r.Board, kind)}
}

// Hail lets the trader call to a hero whose step from a tile has brought them beside him.
func Hail(r *resolve.Resolver, from grid.Point) {
	if m := Beside(r.Board, r.You.At); m != nil && m.Species == world.Trader && m.At.Dist(from) > 1 && r.Offer == nil && !r.Here.Arena.Shut {
		Open(r, m)
		r.Offer.InPassing = true
	}
}

// options lists the deals to be had now. One press too many must do no harm, so the first is to leave.
func options(b *board.Board, kind state.OfferKind) []state.Option {
	list := []state.Option{{Does: state.Farewell}}
	if kind == state.TraderOffer {
		list = append(list, stock(b)...)
	}
	if b.Decreed(content.Embargo) {
		return list
	}
	if spare := Spares(b); len(spare) > 1 {
		all := state.Option{Does: state.SellSpares}
		for _, slot := range spare {
			all.Pays += bid(b, b.Hero.Slots[slot])
		}
		list = append(list, all)
	}
	for slot, held := range b.Hero.Slots[:view.PackSlots] {
		if held.Count = 1; bid(b, held) > 0 {
			list = append(list, state.Option{Does: state.Sell, Item: held, Slot: slot, Pays: bid(b, held)})
		}
	}
	return list
}

// Spares returns the slots of the pack that hold weapons, bows, armour and charms that can be sold.
func Spares(b *board.Board) (slots []int) {
	for slot, held := range b.Hero.Slots[:view.PackSlots] {
		if b.Content.Resolve(held).Kind.Worn() && bid(b, held) > 0 {
			slots = append(slots, slot)
		}
	}
	return slots
}

// Answer carries out a choice from one of these offers.
func Answer(r *resolve.Resolver, offer *state.Offer, o state.Option) {
	switch o.Does {
	case state.Farewell:
		return
	case state.Sell:
		sell(r, o.Slot)
	case state.SellSpares:
		for _, slot := range Spares(r.Board) {
			sell(r, slot)
		}
	default:
		buy(r, o)
	}
	r.Settle()
	if r.Offer == nil && r.Playing() {
		r.Offer = &state.Offer{Kind: offer.Kind, Options: inPlaceOf(offer.Options, options(r.Board, offer.Kind))}
	}
}

// inPlaceOf orders fresh options so that each keeps the number it had, and those that have gone leave a gap.
func inPlaceOf(old, fresh []state.Option) []state.Option {
	list := slices.Clone(old)
	for i, was := range old {
		now := slices.IndexFunc(fresh, func(o state.Option) bool { return o.Does == was.Does && o.Slot == was.Slot && o.Item == was.Item })
		if now < 0 {
			list[i].Gone, list[i].Price, list[i].Pays = true, 0, 0
			continue
		}
		list[i] = fresh[now]
		fresh = slices.Delete(fresh, now, now+1)
	}
	return append(list, fresh...)
}

func sell(r *resolve.Resolver, slot int) {
	sold := act.Spend(&r.Hero, slot)
	gold := item.Stack{ID: content.Gold, Count: bid(r.Board, sold)}
	r.Hero.Gold += gold.Count
	r.To(r.You, fact.Fact{Kind: fact.Took, Item: gold, Amount: gold.Count, Of: fact.Sold, Source: state.Source{Kind: state.FromItem, ID: sold.ID}})
}

func buy(r *resolve.Resolver, o state.Option) {
	act.Pay(r, o.Price)
	stall := &r.Here.Stall
	stall.Sales[o.Slot]++
	switch o.Does {
	case state.Bind:
		act.Cure(r, r.You)
		act.Heal(r, r.You, BindPercent)
	case state.Refill:
		act.Recharge(&r.Hero)
	case state.Redraw:
		teach.Redraw(r)
	default:
		act.Receive(r, o.Item)
	}
}

// Refusal says why an option of an offer cannot be had, its price aside, if that is so.
func Refusal(b *board.Board, o state.Option) *fact.Refusal {
	switch {
	case o.Gone:
		return fact.Refuse(fact.NoSuchChoice)
	case o.Does == state.Forge:
		return cannotForge(b, o.Item)
	case o.Does == state.BuyStock:
		return act.CannotTake(b, &state.Treasure{Treasure: item.Treasure{Stack: o.Item}})
	}
	return nil
}
