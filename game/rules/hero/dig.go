package hero

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Digging by hand is one turn to every creature, and many to the sun.

const digNoise = 6 // tiles

// pressed returns the refusal to dig with a hunter close by, if one is. One that cannot move does not count.
func pressed(b *board.Board) *fact.Refusal {
	if slices.ContainsFunc(b.Here.Monsters, func(m *state.Actor) bool {
		return m.Mind == view.Hunting && m.Alive() && m.FightsFor() == view.Foe && !m.Breed.Still && m.At.Dist(b.You.At) <= place.FollowReach && b.InSight(m)
	}) {
		return fact.Refuse(fact.NoTimeToDig)
	}
	return nil
}

// intendTunnel digs out a tile of a stratum, and steps into it.
func intendTunnel(r *resolve.Resolver, p grid.Point, d grid.Dir) (Action, *fact.Refusal) {
	if r.You.Is(item.Rooted) {
		return baulk(r, fact.Rooted), nil
	}
	return aTurn(func() {
		place.PassTime(r, (r.DigTurns(r.Here.Layer())-1)*state.TurnTicks)
		act.Dig(r, p, r.You)
		act.Noise(r, p, digNoise)
		if r.Free(p) { // A ghost may have been in the rock.
			r.Hero.Heading = d
			act.Step(r, r.You, p, nil)
		}
	}), pressed(r.Board)
}

// climb is the way up a ladder or down a shaft.
func climb(r *resolve.Resolver) Option {
	layer := r.Here.Layer()
	switch kind := r.Cell(r.You.At).Kind; {
	case r.Here.OnFloor():
		return Option{}
	case kind == tile.Shaft && r.Content.Layer(layer+1) != nil:
		layer++
	case kind == tile.Ladder && layer > 0:
		layer--
	default:
		return Option{}
	}
	return Option{Does: Climb, To: r.Here.AtLayer(layer), action: aTurn(func() { leaveFor(r, layer) })}
}

func leaveFor(r *resolve.Resolver, layer int) {
	r.Leave(resolve.Departure{To: r.Here.AtLayer(layer), At: r.You.At, Chase: place.FollowReach})
}

// shaft is the offer to dig one, which needs no tool and can be had anywhere in a stratum that no hunter is in sight of.
func shaft(r *resolve.Resolver) Option {
	if r.Stratum() == nil || r.Offer != nil && r.Offer.Kind == state.ShaftOffer || place.Hunters(r.Board) > 0 {
		return Option{}
	}
	return Option{Does: DigShaft, action: noTime(func() {
		layer := r.Here.Layer()
		// One press too many must do no harm, so the first option is to stay.
		r.Offer = &state.Offer{Kind: state.ShaftOffer, Options: []state.Option{{Does: state.Farewell}, {Does: state.Dig, Slot: layer - 1}}}
		if r.Content.Layer(layer+1) != nil {
			r.Offer.Options = append(r.Offer.Options, state.Option{Does: state.Dig, Slot: layer + 1})
		}
	})}
}

func digShaft(r *resolve.Resolver, o state.Option) {
	if o.Does != state.Dig {
		return
	}
	end := tile.Shaft
	if o.Slot < r.Here.Layer() {
		end = tile.Ladder
	}
	place.PassTime(r, r.ShaftTurns(o.Slot)*state.TurnTicks)
	act.SetMouth(r, r.You.At, end)
	leaveFor(r, o.Slot)
}
