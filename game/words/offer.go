package words

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/place"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/rules/teach"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
)

// Offer puts the open choice into words.
func Offer(b *board.Board) *view.Offer {
	c, o := b.Content, b.Offer
	shown := &view.Offer{Binding: o.Binding()}
	switch o.Kind {
	case state.BoonOffer:
		shown.Title, shown.Text = teaching(c, b.Hero.Lesson)
	case state.SkillOffer:
		shown.Title, shown.Text = "Give up a skill", "You can hold "+english.Number(view.Skills)+". "+english.Capital(Name(c, o.Options[0].Item))+" will take its place."
	case state.ShopOffer, state.TraderOffer:
		return trading(b)
	case state.ForgeOffer:
		return forgeOffer(b)
	case state.ShaftOffer:
		return shaftOffer(b)
	case state.VoyageOffer:
		return voyages(b)
	case state.KeepOffer:
		return keepsakes(b)
	case state.EnchantOffer:
		shown.Title, shown.Text = "Enchant", "Choose what to make stronger."
	case state.PropOffer:
		shown.Title = english.Capital(b.Prop(o.At).Name)
	case state.TalkOffer:
		if shown.Title, shown.Text = person(b, o.Who), "“"+lines(b, o.Says)+"”"; o.InPassing {
			shown.Prompt = "Talk"
		}
	case state.ForkOffer:
		shown.Title, shown.Text, shown.Prompt = Asker(b), "“"+b.Plan.Story.Fork.Text+"”", "Choose"
	case state.VaultOffer:
		shown.Title, shown.Text = "Speak to the Vault", vaultText(b)
	case state.WareOffer, state.TheftOffer:
		ware := wareAt(b, o.At)
		switch shown.Title, shown.Text = english.Capital(Some(c, ware.Stack)), "This is not yours."; {
		case o.Kind == state.TheftOffer:
			shown.Text = "This is theft, and you get one warning. Each theft brings the Bailiff " + english.Count(place.TheftHaste, "turn") + " sooner on every floor."
		case o.InPassing:
			shown.Text, shown.Prompt = Summary(c, ware.Stack), "More"
		}
	}
	for _, option := range o.Options {
		label, detail := answer(b, o, option)
		shown.Options = append(shown.Options, view.Option{Label: label, Detail: detail, Item: option.Item, Price: option.Price, Declines: option.Does == state.Decline})
		switch last := &shown.Options[len(shown.Options)-1]; option.Does {
		case state.TakeBoon:
			last.With, last.Detail = teach.WorksWith(b, option.Item), inDamage(detail, b.Outfit.Blow())
		case state.DrawSteel, state.Sleep:
			last.Grave = true
		case state.GiveUp:
			last.Item = b.Hero.Slots[option.Slot]
		default:
		}
	}
	return shown
}

var shareOfBlow = regexp.MustCompile(`\d+% of base blow`)

// inDamage puts before each share of the base blow in a text the damage that it now comes to.
func inDamage(text string, blow int) string {
	return shareOfBlow.ReplaceAllStringFunc(text, func(share string) string {
		figure, _, _ := strings.Cut(share, "%")
		percent, _ := strconv.Atoi(figure) // The pattern admits only digits.
		return fmt.Sprintf("about %d damage (%d%% of your blow)", (blow*percent+50)/100, percent)
	})
}

func wareAt(b *board.Board, at grid.Point) *state.Treasure {
	if i := b.Here.TreasureAt(at); i >= 0 {
		return &b.Here.Treasure[i]
	}
	return &state.Treasure{} // It has been moved since.
}

func answer(b *board.Board, offer *state.Offer, o state.Option) (label, detail string) {
	switch c := b.Content; o.Does {
	case state.TakeBoon, state.Improve:
		if offer.Kind == state.TalkOffer {
			return "Make it " + Name(c, o.Item), Summary(c, o.Item)
		}
		return english.Capital(Name(c, o.Item)), Summary(c, o.Item)
	case state.Decline:
		return "Take " + gold(act.GoldFrom(b, o.Item)) + " instead", ""
	case state.GiveUp:
		return english.Capital(Name(c, b.Hero.Slots[o.Slot])), Summary(c, b.Hero.Slots[o.Slot])
	case state.UseProp:
		return "Use it", PropUse(c, b.Prop(offer.At))
	case state.AskNews:
		who := story.Who(b, offer.Who)
		return "Ask for news", who.Name + " seems " + c.Quirks.Get(who.Quirks[0]).Name + " and " + c.Quirks.Get(who.Quirks[1]).Name + "."
	case state.PutOff:
		if offer.Kind == state.ForkOffer {
			return "Not now", "You will be asked again at the citadel's gate."
		}
		return "Say nothing", ""
	case state.TakeWay:
		return b.Plan.Way(o.Slot).Label, Stakes(b, b.Plan.Way(o.Slot))
	case state.SayWord:
		words, _ := b.Plan.Password(c, b.Here.Site)
		return words[o.Slot], ""
	case state.Help:
		return helping(b, offer.Who, o)
	case state.Farewell:
		return "Say farewell", ""
	case state.DrawSteel:
		return "Draw steel", "The watch will turn on you."
	case state.Sleep:
		return "Sleep until dawn", "Heals you fully. The law falls while you sleep."
	case state.Bless:
		return "Be blessed", english.Signed(story.BlessingHealth) + " health for good."
	case state.LiftCurses:
		return "Lift your curses", "Frees all cursed gear."
	case state.Lesson:
		people := b.Plan.Story.Peoples[b.Plan.Story.Builders[offer.Who.Site]].Name
		return "Take a lesson", "Learn " + english.Count(story.LessonLetters, "letter") + " of the " + people + " script, and this town's history."
	case state.Ride:
		return "Ride to " + b.Realm.Sites[o.Site].Name, "Safe, and four times as fast as the road."
	case state.Pardon:
		return "Buy a pardon", "The towns and the Bailiff forget."
	case state.ShowForgings:
		return "Forge with your ore", ""
	case state.ShowGoods:
		return "Sell something", ""
	case state.Buy:
		return "Buy it", ""
	case state.LeaveWare:
		return "Leave it", ""
	default:
		after := "its keeper will fight"
		if story.Witnessed(b, offer.At) {
			after = "the towns will remember"
		}
		return "Steal it", fmt.Sprintf("You are caught %d times in 100, and then lose it and %s, and must fight. Either way the Bailiff will come sooner, and %s.",
			o.Risk, gold(story.Fine(b, wareAt(b, offer.At))), after)
	}
}
