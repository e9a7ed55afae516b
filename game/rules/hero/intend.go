// Package hero checks the player's commands, and carries them out.
package hero

import (
	"cmp"

	"lawfall/game/rules/act"
	"lawfall/game/rules/campaign"
	"lawfall/game/rules/command"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/rules/teach"
	"lawfall/game/rules/trade"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Action carries out a command that has been accepted, and returns the ticks that it takes.
type Action func() int

// Intend checks a command and changes nothing, so that a refusal costs nothing.
func Intend(r *resolve.Resolver, cmd command.Command) (Action, *fact.Refusal) {
	switch {
	case r.Outcome != view.Unfinished:
		return nil, fact.Refuse(fact.RunOver)
	case !cmd.WellFormed(view.Slots):
		return nil, fact.Refuse(fact.NoCommand)
	case cmd.Verb == command.Choose:
		return intendChoice(r, cmd.Slot)
	case r.Offer != nil && r.Offer.Binding():
		return nil, fact.Refuse(fact.ChooseFirst)
	}
	action, refusal := intendAction(r, cmd)
	if refusal == nil && r.You.Is(item.Helpless) {
		return baulk(r, fact.Helpless), nil
	}
	return action, refusal
}

func intendAction(r *resolve.Resolver, cmd command.Command) (Action, *fact.Refusal) {
	switch cmd.Verb {
	case command.Move:
		return intendMove(r, cmd.Dir)
	case command.Act:
		here := Underfoot(r)
		return here.action, here.refusal
	case command.Use, command.Throw:
		return intendUse(r, cmd)
	case command.Drop:
		return intendDrop(r, cmd.Slot)
	default:
		return aTurn(func() { r.To(r.You, fact.Fact{Kind: fact.Waited}) }), nil
	}
}

// aTurn is an action that takes the usual time.
func aTurn(do func()) Action { return func() int { do(); return state.TurnTicks } }

// noTime is an action that the world does not answer.
func noTime(do func()) Action { return func() int { do(); return 0 } }

func baulk(r *resolve.Resolver, why string) Action {
	return aTurn(func() { r.To(r.You, fact.Fact{Kind: fact.Baulked, Of: why}) })
}

func intendChoice(r *resolve.Resolver, i int) (Action, *fact.Refusal) {
	offer := r.Offer
	switch {
	case offer == nil || i >= len(offer.Options):
		return nil, fact.Refuse(fact.NoSuchChoice)
	case offer.Options[i].Price > r.Hero.Gold:
		return nil, &fact.Refusal{Why: fact.TooDear, Amount: offer.Options[i].Price}
	}
	o := offer.Options[i]
	return func() int { return answer(r, offer, o) }, cmp.Or(trade.Refusal(r.Board, o), campaign.Refusal(r.Board, o))
}

func answer(r *resolve.Resolver, offer *state.Offer, o state.Option) int {
	switch offer.Kind {
	case state.BoonOffer, state.SkillOffer:
		teach.Answer(r, o)
	case state.EnchantOffer:
		act.Improve(r, o)
	case state.ShopOffer, state.TraderOffer:
		trade.Answer(r, offer, o)
	case state.ForgeOffer:
		trade.Forge(r, o)
	case state.ShaftOffer:
		digShaft(r, o)
	case state.TalkOffer:
		story.Reply(r, offer.Who, o)
	case state.VoyageOffer, state.KeepOffer:
		campaign.Answer(r, offer, o)
	case state.ForkOffer:
		story.Decide(r, o)
	case state.VaultOffer:
		return story.SayWord(r, offer.At, o)
	case state.WareOffer, state.TheftOffer:
		return story.Deal(r, offer.At, o)
	case state.PropOffer:
		prop := r.Prop(offer.At)
		r.SetProp(offer.At, prop.Spent)
		c := act.ByProp(r, prop, offer.At, r.You)
		r.At(offer.At, fact.Fact{Kind: fact.Opened, By: r.You, Source: c.Source, Of: fact.Prayed})
		r.Queue(c, prop.Use, r.You.At)
		return state.TurnTicks
	}
	return 0
}

// offerProp says what a shrine or a fountain would do, before it is used.
func offerProp(r *resolve.Resolver, at grid.Point) Action {
	return noTime(func() {
		option := state.Option{Does: state.UseProp}
		for _, e := range r.Prop(at).Use {
			option.Price += effect.WorthOf(r.Content, e).Price
		}
		r.Offer = &state.Offer{Kind: state.PropOffer, At: at, Options: []state.Option{option}}
	})
}
