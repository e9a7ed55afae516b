package words

import (
	"strings"

	"lawfall/game/rules/board"
	"lawfall/game/rules/state"
	"lawfall/game/rules/trade"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// trading puts an open trade into words.
func trading(b *board.Board) *view.Offer {
	o := b.Offer
	shown := &view.Offer{Title: "Shop", Text: "“Let's see what you have.”", Trade: true}
	if o.Kind == state.TraderOffer {
		shown.Title, shown.Text = "Trader", "“Last stop before the gate. You can't spend it in there.”"
	}
	switch {
	case o.InPassing:
		shown.Prompt = "Trade"
	case b.Decreed(content.Embargo):
		shown.Text = "“I'm not allowed to buy from you. Decree.”"
	case len(o.Options) == 1:
		shown.Text = "“Come back when you have something to sell.”"
	}
	for _, option := range o.Options {
		shown.Options = append(shown.Options, deal(b, option))
	}
	return shown
}

func deal(b *board.Board, o state.Option) view.Option {
	c, shown := b.Content, view.Option{Item: o.Item, Price: o.Price, Pays: o.Pays, Gone: o.Gone}
	switch o.Does {
	case state.Bind:
		shown.Service, shown.Label = view.Heals, "Have your wounds bound"
		shown.Detail = "Heals " + english.Number(trade.BindPercent) + "% of full health, and ends every bad status."
	case state.Refill:
		shown.Service, shown.Label, shown.Detail = view.Recharges, "Recharge", "Refills every wand, bow and skill."
	case state.Redraw:
		shown.Service, shown.Label, shown.Detail = view.Redraws, "Draw again", "Your last offer of boons, dealt afresh. You keep what you chose."
	case state.BuyStock:
		shown.Label, shown.Detail = "Buy "+Some(c, o.Item), Summary(c, o.Item)
		if c.Resolve(o.Item).Kind == item.Upgrade {
			shown.Label, shown.Detail = "Buy "+Name(c, o.Item), "For good: "+shown.Detail
		}
	case state.Sell:
		shown.Label, shown.Detail = "Sell "+Some(c, o.Item), "For "+gold(o.Pays)+"."
	case state.SellSpares:
		var names []string
		for _, slot := range trade.Spares(b) {
			names = append(names, Name(c, b.Hero.Slots[slot]))
		}
		shown.Label, shown.Detail = "Sell all spare gear", "For "+gold(o.Pays)+": "+strings.Join(names, ", ")+"."
	default:
		shown.Label = "Leave"
	}
	if o.Gone && (o.Does == state.Sell || o.Does == state.SellSpares) {
		shown.Detail = "Sold."
	}
	return shown
}
