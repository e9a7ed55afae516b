package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// What the trader's deals are worth, in percent of full health.
const (
	bindWorth    = 60
	chargeWorth  = 6 // for each that has been spent
	redrawWorth  = 90
	upgradeWorth = 3 // for each point of its quality
)

// stall is the trader whom the bot last saw.
type stall struct {
	place view.Address
	at    grid.Point
	done  bool
}

// shopper is the part of a bot that deals with traders and racks.
type shopper struct{ *Bot }

// haggle makes the best deal of an open trade, while there is one worth making.
func (b shopper) haggle() (game.Command, bool) {
	v := b.v
	if i := slices.IndexFunc(v.Actors, func(a view.Actor) bool { return a.Species == world.Trader }); i >= 0 {
		b.stall = stall{v.Place.Address, v.Actors[i].At, b.stall.done && b.stall.place == v.Place.Address}
	}
	if v.Offer == nil || !v.Offer.Trade || v.Offer.Prompt != "" || len(b.foes()) > 0 {
		return game.Command{}, false
	}
	best, most := -1, 0
	for i := range v.Offer.Options {
		switch o := &v.Offer.Options[i]; {
		case o.Gone || o.Price > v.Hero.Gold:
		case o.Pays > 0 && o.Item.ID != "" && b.worth(o.Item) <= 0:
			return game.Command{Verb: game.Choose, Slot: i}, true
		case o.Price > 0:
			if bargain := 1000 * b.dealWorth(o) / o.Price; bargain > most {
				best, most = i, bargain
			}
		}
	}
	b.stall.done = b.stall.done || best < 0 && b.stall.at.Dist(v.Hero.At) == 1
	return game.Command{Verb: game.Choose, Slot: best}, best >= 0
}

func (b shopper) dealWorth(o *view.Option) (worth int) {
	h := &b.v.Hero
	switch it := b.v.Content.Resolve(o.Item); {
	case o.Service == view.Heals:
		return min(bindWorth, 100-100*h.Health/h.Full)
	case o.Service == view.Recharges:
		for _, s := range h.Slots {
			worth += chargeWorth * s.Used
		}
		return worth
	case o.Service == view.Redraws:
		return redrawWorth
	case it.Kind == item.Upgrade:
		return upgradeWorth * b.quality(&it)
	case view.Room(b.v.Content, o.Item, &h.Slots) < 0:
		return 0
	}
	return b.worth(o.Item)
}

// callOnTrader is the last errand before an arena.
func (b shopper) callOnTrader() (game.Command, bool) {
	v, at := b.v, b.stall.at
	switch {
	case b.stall.place != v.Place.Address || b.stall.done || v.Place.Arena.Empty() || v.Place.Outdoors():
		return game.Command{}, false
	case at.Dist(v.Hero.At) == 1 && v.Offer != nil && v.Offer.Trade && v.Offer.Prompt == "": // Something is keeping it from haggling.
		b.stall.done = true
		return game.Command{}, false
	case at.Dist(v.Hero.At) == 1:
		return move(v.Hero.At.Toward(at)), true
	}
	cmd, ok := b.head("trader", func(p grid.Point) bool { return p.Dist(at) == 1 && v.Safe(p) && !v.Place.Arena.Grow(1).Has(p) })
	if !ok || !b.harmless(b.finder.Ahead()) {
		b.stall.done = true
		return game.Command{}, false
	}
	return cmd, true
}

// pickArm takes the best weapon of a rack, if it is better than the one in hand.
func (b shopper) pickArm() (game.Command, bool) {
	v := b.v
	var best *view.Item
	most := 0
	for i := range v.Items {
		it := &v.Items[i]
		if it.Source == item.Racked && !slices.Contains(b.shunned, it.At) && view.Room(v.Content, it.Stack, &v.Hero.Slots) >= 0 && b.worth(it.Stack) > most {
			best, most = it, b.worth(it.Stack)
		}
	}
	switch {
	case best == nil:
		return game.Command{}, false
	case best.At == v.Hero.At:
		b.shunned = append(b.shunned, best.At)
		return game.Command{Verb: game.Act}, true
	}
	return b.fetch([]grid.Point{best.At})
}
