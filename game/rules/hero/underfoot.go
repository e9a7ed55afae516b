package hero

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/campaign"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/rules/trade"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// ferryFare is in gold.
const ferryFare = 15

// Option is what the Act command would do.
type Option struct {
	Does  Deed
	Item  item.Stack
	Price int
	To    view.Address

	action  Action
	refusal *fact.Refusal
}

// Deed is a kind of thing that the Act command does.
type Deed uint8

// The deeds.
const (
	Nothing Deed = iota
	Take
	Buy
	Steal
	TakeStairs
	UseProp
	DigBarrow
	TakeFerry
	Trade
	PayToll
	Climb
	DigShaft
	SetOut
)

// Underfoot returns the most pressing thing to do where the hero stands.
func Underfoot(r *resolve.Resolver) Option {
	for _, look := range [...]func(*resolve.Resolver) Option{treasure, stairs, climb, prop, ferry, toll, dealer, voyage, shaft} {
		if o := look(r); o.Does != Nothing {
			return o
		}
	}
	return Option{refusal: nothingHere}
}

var nothingHere = fact.Refuse(fact.NothingHere)

func treasure(r *resolve.Resolver) Option {
	i := r.Here.TreasureAt(r.You.At)
	if i < 0 {
		return Option{}
	}
	t := &r.Here.Treasure[i]
	o := Option{Does: Take, Item: t.Stack, Price: t.Price, action: aTurn(func() { act.Take(r, i) }), refusal: act.CannotTake(r.Board, t)}
	switch {
	case o.refusal != nil && r.Cell(t.At).Kind.Stairs():
		return Option{}
	case t.Price > 0:
		o.Does = Buy
	case act.Owned(t):
		o.Does, o.action = Steal, noTime(func() { story.OfferWare(r, t, state.WareOffer, false) })
	}
	return o
}

func stairs(r *resolve.Resolver) Option {
	o, ok := Option{Does: TakeStairs}, false
	switch kind, here := r.Cell(r.You.At).Kind, r.Here.Address; {
	case kind == tile.StairsUp:
		o.To, ok = r.Realm.Above(here), here.OnFloor()
	case kind != tile.StairsDown:
	case here.Outdoors() && r.Freed():
	case here.Outdoors():
		if o.To, ok = r.Realm.Entrance(r.You.At); ok && r.Realm.Final(o.To) && len(r.Cleared) < r.Realm.Seals {
			o.refusal = fact.Refuse(fact.NeedsSeals)
		}
	default:
		o.To, ok = r.Realm.Below(here)
	}
	if !ok {
		return Option{}
	}
	to := o.To
	o.action = aTurn(func() { r.Leave(resolve.Departure{To: to, Chase: place.FollowReach}) })
	return o
}

func prop(r *resolve.Resolver) Option {
	switch p := r.Prop(r.You.At); {
	case len(p.Use) > 0:
		return Option{Does: UseProp, action: offerProp(r, r.You.At)}
	case r.Here.Outdoors() && p.ID == world.BarrowProp:
		return Option{Does: DigBarrow, action: func() int { return story.DigBarrow(r) }}
	}
	return Option{}
}

func ferry(r *resolve.Resolver) Option {
	for p := range grid.Around(r.You.At, 1).Points() {
		if r.Prop(p).ID != "ferry" {
			continue
		}
		if to, ok := r.Plan.Ferry(p); ok {
			o := Option{Does: TakeFerry, Price: ferryFare, action: aTurn(func() {
				act.Pay(r, ferryFare)
				place.PassTime(r, state.TurnTicks)
				r.Leave(resolve.Departure{To: r.Here.Address, At: to})
			})}
			if r.Hero.Gold < ferryFare {
				o.refusal = &fact.Refusal{Why: fact.TooDear, Amount: ferryFare}
			}
			return o
		}
	}
	return Option{}
}

func toll(r *resolve.Resolver) Option {
	taker := place.TollTaker(r.Board)
	if taker == nil {
		return Option{}
	}
	o := Option{Does: PayToll, Price: r.Law().Toll(), action: aTurn(func() { place.PayToll(r, taker) })}
	if r.Hero.Gold < o.Price {
		o.refusal = &fact.Refusal{Why: fact.TooDear, Amount: o.Price}
	}
	return o
}

func dealer(r *resolve.Resolver) Option {
	if m := trade.Beside(r.Board, r.You.At); m != nil {
		return Option{Does: Trade, action: noTime(func() { trade.Open(r, m) })}
	}
	return Option{}
}

func voyage(r *resolve.Resolver) Option {
	if r.Here.Outdoors() && r.Freed() {
		return Option{Does: SetOut, action: noTime(func() { campaign.Open(r) })}
	}
	return Option{}
}
