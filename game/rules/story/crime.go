package story

import (
	"cmp"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	// rememberingLaw is the least law, of 255, at which crimes are recorded and known of.
	rememberingLaw = 96
	outlawWeight   = 2  // of crimes, from which guards attack on sight
	outcryReach    = 10 // tiles within which a crime turns guards and keepers on the hero

	pardonWorth = 50  // gold, for each of the crimes' weight
	pardonGoods = 150 // percent of what was stolen

	// The chance of being caught stealing, in percent.
	leastRisk, usualRisk, mostRisk = 10, 30, 85
	goldPerRisk                    = 5 // of the ware's worth, for each point more
	riskPerStealth                 = 5
)

// weight is how bad a record is, in thefts.
func weight(c state.Crimes) int { return c.Thefts + 2*c.Assaults + 4*c.Murders }

func pardonPrice(c state.Crimes) int { return pardonWorth*weight(c) + c.Goods*pardonGoods/100 }

// remembers reports whether a town has law enough to know of crimes.
func remembers(b *board.Board, site int) bool {
	return b.Law().Land.LawNow(b.Realm.Sites[site].At) >= rememberingLaw
}

func wanted(b *board.Board, site int) bool {
	return (b.Tale.Crimes.Caught || weight(b.Tale.Crimes) >= outlawWeight) && remembers(b, site)
}

// Witnessed reports whether a crime on a tile goes on the record.
func Witnessed(b *board.Board, at grid.Point) bool {
	return b.Here.Outdoors() && b.Law().Land.LawNow(at) >= rememberingLaw
}

func worthOf(b *board.Board, t *state.Treasure) int {
	return cmp.Or(t.Price, b.Content.Resolve(t.Stack).Value*t.Count)
}

// Fine is what a thief pays who is caught at a ware, as far as the thief has it.
func Fine(b *board.Board, t *state.Treasure) int { return min(worthOf(b, t)/2, b.Hero.Gold) }

// OfferWare shows the ways of getting treasure that is somebody's.
func OfferWare(r *resolve.Resolver, t *state.Treasure, kind state.OfferKind, inPassing bool) {
	honest := state.Option{Does: state.LeaveWare}
	if t.Price > 0 {
		honest = state.Option{Does: state.Buy, Item: t.Stack, Price: t.Price}
	}
	risk := grid.Clamp(usualRisk+worthOf(r.Board, t)/goldPerRisk-riskPerStealth*r.Outfit.Stats[item.Stealth], leastRisk, mostRisk)
	r.Offer = &state.Offer{Kind: kind, At: t.At, InPassing: inPassing, Options: []state.Option{honest, {Does: state.Steal, Risk: risk}}}
}

// Deal buys or steals a ware, and returns the ticks taken. The first theft of a run is stopped by a warning.
func Deal(r *resolve.Resolver, at grid.Point, o state.Option) int {
	i := r.Here.TreasureAt(at)
	if i < 0 || !act.Owned(&r.Here.Treasure[i]) || o.Does == state.LeaveWare {
		return 0
	}
	switch t := &r.Here.Treasure[i]; {
	case act.CannotTake(r.Board, &state.Treasure{Treasure: item.Treasure{Stack: t.Stack}}) != nil:
		r.To(r.You, fact.Fact{Kind: fact.Left, Item: t.Stack})
		return 0
	case o.Does == state.Buy:
		act.Take(r, i)
	case !r.Tale.Crimes.Warned:
		r.Tale.Crimes.Warned = true
		OfferWare(r, t, state.TheftOffer, false)
		return 0
	default:
		steal(r, i, o.Risk)
	}
	return state.TurnTicks
}

// steal is a gamble whose luck is keyed by the ware. A thief who is caught loses the ware and a fine.
func steal(r *resolve.Resolver, i, risk int) {
	t, crimes := &r.Here.Treasure[i], &r.Tale.Crimes
	r.Unsure = r.Foreseeing
	caught := !r.Foreseeing && r.Here.Key(r.You.Seed.Child("theft")).At(t.At.X, t.At.Y).Below(100) < risk
	r.Tale.Deeds.Thefts++
	r.Tale.Deeds.Unpardoned++
	witnessed := Witnessed(r.Board, t.At)
	crimes.Goods += worthOf(r.Board, t) // Seen or not, the Bailiff has it written down.
	if witnessed {
		crimes.Thefts++
		crimes.Caught = crimes.Caught || caught
	}
	if caught || !witnessed {
		outcry(r, t.At)
	}
	f := fact.Fact{Kind: fact.Stole, By: r.You, Item: t.Stack, Seen: true}
	if caught {
		f.Of, f.Amount = fact.Caught, Fine(r.Board, t)
		r.At(t.At, f)
		act.Remove(r, i)
		act.Pay(r, f.Amount)
		return
	}
	r.At(t.At, f)
	t.Price = 0
	act.Take(r, i)
}

// assault is the hero's harming, by whatever means, someone who was at peace.
func assault(r *resolve.Resolver, m *state.Actor) {
	if m.Side != view.Neutral || m.Mind == view.Caged {
		return
	}
	if Witnessed(r.Board, m.At) {
		r.Tale.Crimes.Assaults++
	}
	if m.Alive() {
		enrage(r, m)
		speak(r, m, phrase("assaulted"))
	}
	outcry(r, m.At)
}

// isStray reports whether harm is what people forgive while a town is under siege: no blow or shot, and no death.
func isStray(r *resolve.Resolver, f *fact.Fact) bool {
	p, resident := f.Actor.Person()
	return resident && r.Law().State(p.Site) == world.Besieged && f.Source.Kind > state.FromItem && f.Actor.Alive()
}

// outcry turns the armed folk within earshot of a crime on the hero.
func outcry(r *resolve.Resolver, at grid.Point) {
	for _, m := range r.Here.Monsters {
		if m.Alive() && m.Side == view.Neutral && m.Mind != view.Caged && m.Breed.Has("armed") && m.At.Within(at, outcryReach) {
			enrage(r, m)
		}
	}
}

func enrage(r *resolve.Resolver, m *state.Actor) {
	m.Side = view.Foe
	act.Alert(r, m)
	act.Announce(r, fact.Spotted, m)
}

// mourn records that a townsperson is dead for good, and whether that was murder.
func mourn(r *resolve.Resolver, m, killer *state.Actor) {
	r.Tale.Fork.Lost = r.Tale.Fork.Lost || isAsker(m)
	p, resident := m.Person()
	if !resident {
		return
	}
	note(&r.Tale.Dead, p)
	if killer.IsHero() {
		r.Tale.Deeds.Murders++
		if Witnessed(r.Board, m.At) {
			r.Tale.Crimes.Murders++
		}
		outcry(r, m.At)
	}
}

// pardon wipes the record, and calms the townspeople.
func pardon(r *resolve.Resolver) {
	r.Tale.Crimes, r.Tale.Deeds.Unpardoned = state.Crimes{Warned: true}, 0
	for _, m := range r.Here.Monsters {
		if _, resident := m.Person(); resident {
			m.Side, m.Mind, m.Windup = view.Neutral, view.Unaware, nil
		}
	}
}
