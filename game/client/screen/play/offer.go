package play

import (
	"fmt"
	"strings"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
)

// showOffer opens the choice that the rules have put: a boon, a shop's stock or a word with someone.
func (m *Mode) showOffer() {
	offer := m.view.Offer
	m.Screens.Push(func(c *widget.Context) {
		dialog, priced := widget.Dialog{Title: english.Capital(offer.Title), Width: 520, Binding: offer.Binding}, false
		var rows []widget.Row
		for i, option := range offer.Options {
			rows, priced = append(rows, m.optionRow(i, option)), priced || option.Price > 0
		}
		cards := offer.Binding && len(rows) == 3 && !rows[0].Icon.Empty() && !hud.Compact(c)
		if cards {
			dialog.Width = 720
		}
		c.Dialog(dialog, func(col *widget.Column) {
			if col.Say(offer.Text, c.Body.In(c.Story)); cards {
				col.Cards(rows)
				return
			}
			for _, row := range rows {
				col.Row(row)
			}
			if priced {
				line := col.Next(c.Body.Line())
				hud.Counter(c, &line, widget.Coin, fmt.Sprintf("You have %d gold.", m.view.Hero.Gold), c.Body.In(c.Dim))
			}
		})
		c.On(input.Menu, m.showMenu)
		c.On(input.Pack, m.showPack)
	})
	m.Screens.Announce(offer.Title + ". " + offer.Text)
}

func (m *Mode) optionRow(i int, option view.Option) widget.Row {
	row := widget.Row{Label: english.Capital(option.Label), Detail: option.Detail, Do: func() {
		if cmd := (game.Command{Verb: game.Choose, Slot: i}); !m.do(cmd) {
			m.Screens.Notify(m.hud.Log[len(m.hud.Log)-1].Text)
		}
	}}
	if i < input.Quicks {
		row.Action = input.Quick1 + input.Action(i)
	}
	if option.Item.ID != "" {
		about := describe.Item(m.Scene.Stage, option.Item)
		if row.Icon = about.Icon; row.Detail == "" {
			row.Detail = strings.Join(about.Facts, " ")
		}
	}
	if option.Price > 0 {
		row.Note = fmt.Sprintf("%d gold", option.Price)
	}
	return row
}
