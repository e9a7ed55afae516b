package ui

import (
	"fmt"
	"strings"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
)

// showOffer opens the choice that the rules have put: a boon, a shop's stock or a word with someone.
func (p *play) showOffer() {
	offer := p.view.Offer
	p.push(func(c *widget.Context) {
		dialog, priced := widget.Dialog{Title: words.Capital(offer.Title), Width: 520, Binding: offer.Binding}, false
		var rows []widget.Row
		for i, option := range offer.Options {
			rows, priced = append(rows, p.optionRow(i, option)), priced || option.Price > 0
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
				hud.Counter(c, &line, widget.Coin, fmt.Sprintf("You have %d gold.", p.view.Hero.Gold), c.Body.In(c.Dim))
			}
		})
		c.On(input.Menu, p.showMenu)
		c.On(input.Pack, p.showPack)
	})
	tell(p.host.Announce, offer.Title+". "+offer.Text)
}

func (p *play) optionRow(i int, option view.Option) widget.Row {
	row := widget.Row{Label: words.Capital(option.Label), Detail: option.Detail, Do: func() {
		if cmd := (game.Command{Verb: game.Choose, Slot: i}); !p.do(cmd) {
			p.notify(p.hud.Log[len(p.hud.Log)-1].Text)
		}
	}}
	if i < input.Quicks {
		row.Action = input.Quick1 + input.Action(i)
	}
	if option.Item.ID != "" {
		about := p.describeItem(option.Item)
		if row.Icon = about.icon; row.Detail == "" {
			row.Detail = strings.Join(about.facts, " ")
		}
	}
	if option.Price > 0 {
		row.Note = fmt.Sprintf("%d gold", option.Price)
	}
	return row
}
