package story

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/teach"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// What the twists of a fork come to.
const (
	HardenPercent = 25 // more of the tyrant's health
	Bodyguards    = 2
	guardsWeaker  = 20 // than the tyrant, in tenths of a level
	companionLead = 10 // over the first floor of the next dungeon, likewise
	askerReach    = 14 // tiles from a mouth within which the asker is set there
)

// ForkOpen reports whether the story's choice is waiting for an answer.
func ForkOpen(b *board.Board) bool {
	return len(b.Plan.Story.Fork.Ways) > 0 && len(b.Cleared) > 0 && b.Tale.Fork.Way == 0 && !b.Tale.Fork.Lost && !b.Freed()
}

// AskingAt returns the site at whose mouth the fork's asker waits: one whose seal the hero has just come up with, or else the citadel.
func AskingAt(b *board.Board) int {
	if last := b.Cleared[len(b.Cleared)-1]; b.Here.Outdoors() && b.Realm.Sites[last].At.Dist(b.You.At) <= askerReach {
		return last
	}
	return b.Realm.Last
}

func isAsker(m *state.Actor) bool { return m.Origin.Kind == state.Asking }

// awaitAnswer keeps the asker at the mouth that the hero is near. They speak up once at each, as the hero stands on its stairs.
func awaitAnswer(r *resolve.Resolver) {
	if !ForkOpen(r.Board) {
		return
	}
	site := AskingAt(r.Board)
	mouth, who := r.Realm.Sites[site].At, &r.Plan.Story.Fork.Asker
	if mouth.Dist(r.You.At) > askerReach {
		return
	}
	var m *state.Actor
	if i := slices.IndexFunc(r.Here.Monsters, isAsker); i >= 0 {
		m = r.Here.Monsters[i]
	}
	switch at := r.FreeNear(mouth.Step(grid.NorthEast)); {
	case !r.Free(at):
		return
	case m == nil:
		spawn := species.Spawn{Species: r.Content.Trades.Get(who.Trade).Species, Name: who.Name, At: at, Ecology: -1}
		m = act.Hatch(r, spawn, state.Origin{Kind: state.Asking}, r.Danger())
		m.Role, m.Side = who.Trade, view.Neutral
		r.Admit(m)
	case m.Side == view.Neutral && m.At.Dist(mouth) > askerReach:
		r.Put(m, at)
	}
	if r.You.At == mouth && r.Tale.Fork.AskedAt != site && r.Offer == nil && len(r.Hero.Owed) == 0 {
		r.Tale.Fork.AskedAt = site
		putFork(r, m)
	}
}

// putFork offers the ways in passing. The first option puts the choice off, so that one press too many does no harm.
func putFork(r *resolve.Resolver, m *state.Actor) {
	if !ForkOpen(r.Board) || m.Side != view.Neutral {
		return
	}
	options := []state.Option{{Does: state.PutOff}}
	for i := range r.Plan.Story.Fork.Ways {
		o := state.Option{Does: state.TakeWay, Slot: i + 1}
		for _, e := range r.Plan.Way(o.Slot).Price.Effects {
			o.Price += effect.WorthOf(r.Content, e).Price
		}
		options = append(options, o)
	}
	speak(r, m)
	r.Offer = &state.Offer{Kind: state.ForkOffer, Options: options, InPassing: true}
}

// Decide carries out an answer to the fork.
func Decide(r *resolve.Resolver, o state.Option) {
	if o.Does != state.TakeWay {
		return
	}
	r.Tale.Fork.Way = o.Slot
	r.To(r.You, fact.Fact{Kind: fact.Tasked, Lines: []state.Line{{Kind: state.WayLine}}})
	way := r.Plan.Way(o.Slot)
	for _, stake := range []content.Stake{way.Price, way.Prize} {
		r.Queue(act.ByHero(r, state.Source{Kind: state.FromStory, ID: "fork"}), stake.Effects, r.You.At)
		switch stake.Twist {
		case content.Vigil:
			place.PassTime(r, r.Clock().ToDawn())
		case content.Teaching:
			teach.Redraw(r)
		case content.Companion:
			bringChampion(r, r.You.At, 10*r.Law().SiteLevel(place.NextGoal(r.Board).Site)+companionLead)
		default: // The rest wait for the citadel, or are the law's.
		}
	}
}

// openPostern makes the stairs that a way has won, as the hero comes to a floor of the citadel.
func openPostern(r *resolve.Resolver) {
	if r.Plan.Way(r.Tale.Fork.Way).Has(content.Postern) && r.Realm.Final(r.Here.Address) && !r.Foreseeing && place.MakeHatch(r, r.You.At) {
		tell(r, phrase("fork.postern"))
	}
}

// twistFight lays the way that was taken on the fight with the tyrant, once.
func twistFight(r *resolve.Resolver, tyrant *state.Actor) {
	fork := &r.Tale.Fork
	if fork.Way == 0 || fork.Faced || !r.Realm.Final(r.Here.Address) {
		return
	}
	fork.Faced = true
	way := r.Plan.Way(fork.Way)
	for _, twist := range []content.Twist{way.Price.Twist, way.Prize.Twist} {
		switch twist {
		case content.Harden:
			more := tyrant.Full * HardenPercent / 100
			tyrant.Full, tyrant.Health = tyrant.Full+more, tyrant.Health+more
		case content.Guard:
			for range Bodyguards {
				spawn := species.Spawn{Species: r.Content.Trades.Get(guardTrade).Species, At: tyrant.At, Ecology: -1}
				if m := act.Bring(r, spawn, tyrant.Strength-guardsWeaker, view.Foe, tyrant); m != nil {
					m.Bound, m.Risen, m.Energy = true, true, -act.FullEnergy
				}
			}
		case content.Twist(content.Unmask), content.Twist(content.Wound), content.Twist(content.Champion):
			turnAgainst(r, tyrant, content.Favour(twist), resolve.Cause{Source: state.Source{Kind: state.FromStory, ID: "fork"}})
		default:
			continue
		}
		tell(r, phrase("fork."+string(twist)))
	}
}
