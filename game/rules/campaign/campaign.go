// Package campaign is an endless run between its realms: the choice of the next, what the hero
// takes there, and what is kept of the last.
package campaign

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/planet"
)

// Hear counts a realm as freed once its tyrant's seal is taken.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	if f.Kind == fact.Sealed && r.Freed() {
		r.Campaign.Freed++
	}
}

// Day returns how many have passed since the hero came to this planet.
func Day(b *board.Board) int { return b.Campaign.Days + b.Clock().Dawns() }

// VisitTo returns what is kept of a realm, or nil if the hero has not left it behind.
func VisitTo(s *state.State, realm uint64) *state.Visit {
	if i := slices.IndexFunc(s.Campaign.Left, func(v *state.Visit) bool { return v.Realm == realm }); i >= 0 {
		return s.Campaign.Left[i]
	}
	return nil
}

// Destination returns the realm that a voyage leads to, or nil if that is on the next planet.
func Destination(b *board.Board, v world.Voyage) *world.Province {
	if v.By == world.BySky {
		return nil
	}
	_, cell, _ := planet.Split(v.To)
	return world.NewProvince(b.Content, b.Plan.Province.Planet, cell)
}

// Open offers the ways on, and the way back to the last realm.
func Open(r *resolve.Resolver) {
	voyages, here := r.Plan.Voyages(), r.Plan.Province
	if left := r.Campaign.Left; len(left) > 0 && !here.IsThrone() {
		if last := left[len(left)-1].Realm; !slices.ContainsFunc(voyages, func(v world.Voyage) bool { return v.To == last }) {
			_, cell, _ := planet.Split(last)
			voyages = append(voyages, here.VoyageTo(cell))
		}
	}
	r.Offer = &state.Offer{Kind: state.VoyageOffer}
	for _, v := range voyages {
		r.Offer.Options = append(r.Offer.Options, state.Option{Does: state.Embark, Voyage: v})
	}
}

// Refusal says why an option cannot be chosen, if that is so. A browser may be unable to fetch the next planet's age.
func Refusal(b *board.Board, o state.Option) *fact.Refusal {
	voyage := o.Voyage
	if o.Does == state.Keep || o.Does == state.KeepNoMore { // The run may have been opened elsewhere since it was chosen.
		voyage = b.Offer.Journey.Voyage
	} else if o.Does != state.Embark {
		return nil
	}
	if _, err := b.Plan.ContentAt(b.Content, voyage.To); err != nil {
		return fact.Refuse(fact.AgeMissing)
	}
	return nil
}

// Answer carries out a choice of a voyage, or of something to take on it. The hero sets out once there is no more to choose.
func Answer(r *resolve.Resolver, offer *state.Offer, o state.Option) {
	journey := state.Journey{Voyage: o.Voyage}
	switch o.Does {
	case state.PutOff:
		Open(r)
		return
	case state.Keep:
		journey = *offer.Journey
		journey.Kept = append(slices.Clip(journey.Kept), state.Keepsake{Stack: o.Item, Slot: o.Slot})
	case state.KeepNoMore:
		journey = *offer.Journey
	default:
	}
	if left := keepable(r.Board, journey.Kept); o.Does != state.KeepNoMore && len(left) > 0 && len(journey.Kept) < Room(r.Board, journey.Voyage) {
		r.Offer = &state.Offer{Kind: state.KeepOffer, Journey: &journey, Options: append(left, state.Option{Does: state.KeepNoMore}, state.Option{Does: state.PutOff})}
		return
	}
	r.Leave(resolve.Departure{To: view.Address{Realm: journey.To}, Journey: &journey})
}
