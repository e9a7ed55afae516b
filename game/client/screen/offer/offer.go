// Package offer is the screen of a choice that the rules have put: boons, a trader's stock, or a word with someone.
package offer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/build"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
)

// Screen shows the offer of the view that is on stage.
type Screen struct {
	Screens *screen.Stack
	Stage   *stage.Stage

	Choose     func(option int)
	Pack, Menu func()

	layer *screen.Layer
	first []view.Option // of a trade, as each first was
}

// Show opens the screen, which ignores presses that were meant for what came before it.
// Shown again, for the next deal of a trade, it keeps its place.
func (s *Screen) Show() {
	offer, was := s.Stage.View.Offer, s.layer
	s.layer = s.Screens.Push(func(c *widget.Context) {
		switch offer := s.Stage.View.Offer; {
		case offer == nil:
		case offer.Trade:
			s.drawTrade(c)
		case dealt(offer):
			s.drawCards(c)
		default:
			s.drawList(c)
		}
		c.On(input.Menu, s.Menu)
		c.On(input.Pack, s.Pack)
	})
	if s.Screens.IgnoreFlurry(); was != nil {
		s.layer.TakePlaceOf(was)
	} else {
		s.Screens.Announce(offer.Title + ". " + offer.Text)
	}
}

// dealt reports whether an offer is a few things to choose between, with nothing to pay.
func dealt(offer *view.Offer) bool {
	cards := slices.DeleteFunc(slices.Clone(offer.Options), func(o view.Option) bool { return o.Declines })
	return offer.Binding && len(cards) > 0 && len(cards) <= 3 && !slices.ContainsFunc(cards, func(o view.Option) bool { return o.Item.ID == "" || o.Price != 0 })
}

func key(option int) input.Action {
	if option < input.Quicks {
		return input.Quick1 + input.Action(option)
	}
	return input.None
}

// pick returns what chooses an option, after asking if it is grave.
func (s *Screen) pick(i int) func() {
	option := s.Stage.View.Offer.Options[i]
	return func() {
		if option.Grave {
			s.Screens.Ask(english.Capital(option.Label)+"?", option.Detail, "Do it anyway", func() { s.Choose(i) })
		} else {
			s.Choose(i)
		}
	}
}

func (s *Screen) drawList(c *widget.Context) {
	v := s.Stage.View
	c.Dialog(widget.Dialog{Title: english.Capital(v.Offer.Title), Width: 540, Binding: v.Offer.Binding}, func(col *widget.Column) {
		col.Say(v.Offer.Text, c.Body.In(c.Story))
		if v.Offer.Trade || slices.ContainsFunc(v.Offer.Options, func(o view.Option) bool { return o.Price != 0 }) {
			line := col.Next(c.Body.Line())
			hud.Counter(c, &line, widget.Coin, fmt.Sprintf("You have %d gold.", v.Hero.Gold), c.Body)
		}
		for i, option := range v.Offer.Options {
			col.Row(s.row(c, i, option))
		}
		s.addTools(col, nil)
	})
}

func (s *Screen) row(c *widget.Context, i int, option view.Option) widget.Row {
	row := widget.Row{Label: english.Capital(option.Label), Detail: option.Detail, Action: key(i), Do: s.pick(i)}
	if option.Item.ID != "" {
		about := describe.Item(s.Stage, option.Item)
		row.Icon, row.Detail = about.Icon, cmp.Or(row.Detail, strings.Join(about.Facts, " "))
	}
	if option.Price > 0 {
		row.Note = fmt.Sprintf("%d gold", option.Price)
	}
	if option.Ore > 0 {
		row.Note = fmt.Sprintf("%d ore", option.Ore)
	}
	if option.Grave {
		row.Colour = c.Bad
	} else if option.Price > s.Stage.View.Hero.Gold || option.Ore > s.Stage.View.Hero.Ore {
		row.Colour = c.Dim
	}
	return row
}

// addTools adds the ways to look into things before answering, beside an answer if one is given.
func (s *Screen) addTools(col *widget.Column, answer *widget.Button) {
	offer := s.Stage.View.Offer
	var tools []widget.Button
	if slices.ContainsFunc(offer.Options, func(o view.Option) bool { return o.Item.ID != "" }) {
		tools = append(tools, widget.Button{Label: "Explain", Tip: "Tells more of each, and what the words mean.", Icon: col.Symbol(widget.Lens), Action: input.Examine, Do: s.explain})
	}
	if offer.Binding {
		tools = append(tools,
			widget.Button{Label: input.Pack.String(), Tip: "What you hold, and your build.", Icon: col.Symbol(widget.Bag), Action: input.Pack, Do: s.Pack},
			widget.Button{Label: input.Menu.String(), Icon: col.Symbol(widget.Cog), Action: input.Menu, Do: s.Menu})
	}
	if len(tools) == 0 && answer == nil {
		return
	}
	width := float64(len(tools)) * (widget.Reach + 4)
	if answer != nil && col.Width(answer.Label, col.Body)*0.85+14 > col.Space.W-width {
		col.Buttons(*answer)
		answer = nil
	}
	if col.Device != input.Touch {
		col.Space.CutTop(5) // for the key caps
	}
	r := col.Next(widget.Reach)
	row := r.CutRight(width)
	if answer != nil {
		col.Button(r, *answer)
	}
	for _, tool := range tools {
		row.CutLeft(4)
		col.Slot(row.CutLeft(widget.Reach), tool, "")
	}
}

// explain opens all that can be told of the things on offer.
func (s *Screen) explain() {
	v := s.Stage.View
	s.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "What Is on Offer", Width: 520}, func(col *widget.Column) {
			for _, option := range v.Offer.Options {
				if option.Item.ID != "" && !option.Declines {
					about := describe.Item(s.Stage, option.Item)
					col.Section(about.Title)
					about.Add(col, s.Screens, v.Content)
					build.AddNextMasteries(col, s.Stage, v.Content.Items.Get(option.Item.ID).Schools)
				}
			}
		})
		c.On(input.Examine, s.Screens.Pop)
	})
}
