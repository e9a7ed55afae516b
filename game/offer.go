package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Offer is an open choice, and what its answers mean. It is never changed once
// made, so clones of the state share it.
type Offer struct {
	view.Offer
	Kind   string
	At     grid.Point
	Amount int
	Values []int // one for each option
}

// The kinds of offer.
const (
	boonOffer    = "boon"
	sealOffer    = "seal" // a boon, and then the way to the surface
	enchantOffer = "enchant"
	propOffer    = "prop"
)

const boonChoices = 3

func (g *Game) intendChoice(i int) (deed, error) {
	offer := g.Offer
	switch {
	case offer == nil || i >= len(offer.Options):
		return nil, Refusal("There is no such choice.")
	case offer.Options[i].Price > g.Hero.Gold:
		return nil, Refusal("That costs " + number(offer.Options[i].Price) + " gold, and you have " + number(g.Hero.Gold) + ".")
	}
	return func() int { g.Offer = nil; return g.answer(offer, i) }, nil
}

// answer carries out a choice and returns its ticks.
func (g *Game) answer(offer *Offer, i int) int {
	switch offer.Kind {
	case boonOffer, sealOffer:
		if g.receive(offer.Options[i].Item); offer.Kind == sealOffer {
			g.surface()
		}
	case enchantOffer:
		g.enchant(offer.Values[i], offer.Amount)
	case talkOffer:
		return g.reply(offer, i)
	case theftOffer:
		return g.deal(offer, i)
	case propOffer:
		prop := g.prop(offer.At)
		g.setProp(offer.At, prop.Spent)
		g.emit(view.Event{Kind: view.Opened, To: offer.At, Text: "You use " + words.The(prop.Name) + "."})
		o := g.propOrigin(prop, offer.At)
		g.cause(o, prop.Use, g.hero.At)
		return TurnTicks
	}
	return 0
}

func (g *Game) enchant(slot, plus int) {
	held := &g.Hero.Slots[slot]
	held.Plus += plus
	g.refit()
	g.emit(view.Event{Kind: view.Gained, To: g.hero.At, Of: held.ID, Text: "You now have " + words.Some(g.Content, *held) + ".", Tone: view.Good})
}

// offerBoons deals three boons that the hero lacks. They are keyed by the dungeon,
// so a practised route always meets the same ones.
func (g *Game) offerBoons(text string, sealed bool) {
	offer := &Offer{Offer: view.Offer{Title: "Choose a boon", Text: text, Binding: true}, Kind: boonOffer}
	if sealed {
		offer.Kind = sealOffer
	}
	var boons []string
	for i := range g.Content.Items.All {
		if it := &g.Content.Items.All[i]; it.Kind == item.Boon {
			boons = append(boons, it.ID)
		}
	}
	deck := g.hero.Seed.Child(offer.Kind).Nth(g.Here.Site).Deck(len(boons))
	for range boons {
		boon := item.Stack{ID: boons[deck.Deal()], Count: 1}
		if len(offer.Options) < boonChoices && !slices.Contains(g.Hero.Gifts, boon) {
			offer.Options = append(offer.Options, view.Option{Label: words.Capital(g.name(boon)), Detail: words.Summary(g.Content, boon), Item: boon})
		}
	}
	g.Hero.Boons++
	if len(offer.Options) > 0 {
		g.Offer = offer
	} else if sealed {
		g.surface()
	}
}

func (g *Game) offerEnchantment(plus int) {
	offer := &Offer{Offer: view.Offer{Title: "Enchant", Text: "Choose what to make stronger.", Binding: true}, Kind: enchantOffer, Amount: plus}
	for slot := view.Slots - 1; slot >= 0; slot-- {
		held := g.Hero.Slots[slot]
		if kind := g.Content.Resolve(held).Kind; kind == item.Wand || kind == item.Skill || kind.Worn() && kind != item.Charm {
			better := held
			better.Plus += plus
			offer.Options = append(offer.Options, view.Option{Label: words.Capital(g.name(better)), Detail: words.Summary(g.Content, better), Item: better})
			offer.Values = append(offer.Values, slot)
		}
	}
	g.Offer = offer
}

// offerProp says what a shrine or a fountain would do, before it is used.
func (g *Game) offerProp(at grid.Point) {
	prop := g.prop(at)
	option := view.Option{Label: "Use it", Detail: words.PropUse(g.Content, prop)}
	for _, e := range prop.Use {
		if e.Do == item.Coins && e.Amount < 0 {
			option.Price -= e.Amount
		}
	}
	g.Offer = &Offer{Offer: view.Offer{Title: words.Capital(prop.Name), Options: []view.Option{option}}, Kind: propOffer, At: at}
}
