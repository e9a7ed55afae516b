package offer

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"lawfall/game/client/input"
	"lawfall/game/client/widget"
	"lawfall/game/view"
)

// drawTrade draws what can be bought beside or over what can be sold. A deal that is done keeps its
// row, at the size that it had, so that nothing moves under a finger.
func (s *Screen) drawTrade(c *widget.Context) {
	v := s.Stage.View
	var buys, sales []int
	var leave *widget.Button
	dialog := widget.Dialog{Title: fmt.Sprintf("%s · %d gold", v.Offer.Title, v.Hero.Gold), Width: 540}
	for i, option := range v.Offer.Options {
		if i >= len(s.first) {
			s.first = append(s.first, option)
		}
		switch first := s.first[i]; {
		case first.Pays > 0:
			sales = append(sales, i)
		case first.Item.ID != "" || first.Service != view.NoService:
			buys = append(buys, i)
		case !first.Gone:
			leave = &widget.Button{Label: option.Label, Do: s.pick(i)}
		}
	}
	shelf := func(title string, options []int) func(*widget.Column) {
		return func(col *widget.Column) {
			if len(options) > 0 {
				col.Section(title)
			}
			for _, i := range options {
				col.Row(s.deal(c, i))
			}
		}
	}
	least := math.Inf(1)
	if len(buys) > 0 && len(sales) > 0 {
		dialog.Width, least = 900, 580
	}
	c.Dialog(dialog, func(col *widget.Column) {
		col.Say(v.Offer.Text, c.Small.In(c.Story))
		col.Beside(least, 0.55, shelf("Buy", buys), shelf("Sell", sales))
		s.addTools(col, leave)
	})
}

var serviceSymbols = map[view.Service]*widget.Symbol{view.Heals: widget.Heart, view.Recharges: widget.Star, view.Redraws: widget.Sheets}

func (s *Screen) deal(c *widget.Context, i int) widget.Row {
	option := s.Stage.View.Offer.Options[i]
	row := s.row(c, i, option)
	if option.Gone {
		row = s.row(c, i, s.first[i])
		row.Colour, row.Note, row.Do = c.Dim, "Done", func() { s.Screens.Notify("That deal is done.") }
	} else if option.Pays > 0 {
		row.Note = fmt.Sprintf("+%d", option.Pays)
	} else {
		row.Note = strconv.Itoa(option.Price)
	}
	if row.Action = input.None; s.first[i].Pays > 0 && option.Item.ID != "" {
		row.Detail = ""
	}
	if symbol := serviceSymbols[option.Service]; symbol != nil {
		row.Icon = c.Symbol(symbol)
	}
	if !option.Gone && option.Pays > 0 && slices.Contains(s.Stage.View.Hero.Slots[view.PackSlots:], option.Item) && option.Item.ID != "" {
		row.Do = func() { s.Screens.Ask(row.Label+"?", "You are using it.", "Do it anyway", func() { s.Choose(i) }) }
	}
	return row
}
