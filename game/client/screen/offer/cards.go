package offer

import (
	"image"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

const (
	cardPad   = 9
	cardGap   = 6
	leastCard = 180 // of width, for cards to stand side by side
)

// card is one thing to choose.
type card struct {
	option  int
	label   string
	icon    image.Rectangle
	role    string
	schools []*item.School
	notes   []note
}

// note is a paragraph under a card's heading.
type note struct {
	text   string
	colour paint.Colour
}

func (s *Screen) card(c *widget.Context, i int) card {
	v := s.Stage.View
	option := v.Offer.Options[i]
	it := v.Content.Items.Get(option.Item.ID)
	k := card{option: i, label: english.Capital(option.Label), icon: s.Stage.ItemIcon(it.ID), role: words.Sort(v.Content, it), notes: []note{{option.Detail, c.Plain}}}
	if len(option.With) > 0 {
		var names []string
		for _, held := range option.With {
			names = append(names, words.Name(v.Content, held))
		}
		const mostNamed = 3
		if len(names) > mostNamed+1 {
			names = append(names[:mostNamed], english.Number(len(names)-mostNamed)+" more")
		}
		k.notes = append(k.notes, note{"Works with " + english.List(names) + ".", c.Good})
	}
	for _, id := range it.Schools {
		school := v.Content.Schools.Get(id)
		k.schools = append(k.schools, school)
		if text, reached := words.NextMastery(v.Content, school, content.BoonsOf(v.Hero.Build, id)+1); reached {
			k.notes = append(k.notes, note{text + ".", c.Gold})
		} else if text != "" && len(it.Schools) == 1 && len(v.Hero.Build) > 0 {
			k.notes = append(k.notes, note{text + ".", c.Dim})
		}
	}
	return k
}

// drawCards draws the cards side by side, or on a narrow screen one over another.
func (s *Screen) drawCards(c *widget.Context) {
	offer := s.Stage.View.Offer
	var cards []card
	var decline *widget.Button
	for i, option := range offer.Options {
		if option.Declines {
			decline = &widget.Button{Label: english.Capital(option.Label), Action: key(i), Do: s.pick(i)}
		} else {
			cards = append(cards, s.card(c, i))
		}
	}
	tools := func(col *widget.Column) {
		defer c.LimitText(1)()
		s.addTools(col, decline)
	}
	c.Dialog(widget.Dialog{Title: english.Capital(offer.Title), Width: 800, Binding: true, Foot: tools}, func(col *widget.Column) {
		col.Say(offer.Text, c.Small.In(c.Story))
		if width := col.Space.Part(0, len(cards), cardGap).W; width < leastCard {
			for _, k := range cards {
				s.drawCard(c, k, col.Next(k.height(c, col.Space.W, 0)), 0)
			}
		} else {
			picture, height := 0.0, 0.0
			if !hud.Compact(c) {
				picture = 84
			}
			for _, k := range cards {
				height = max(height, k.height(c, width, picture))
			}
			row := col.Next(height)
			for i, k := range cards {
				s.drawCard(c, k, row.Part(i, len(cards), cardGap), picture)
			}
		}
	})
}

const smallIcon = 38 // beside a card's name, where it has no large picture over it

// nameWidth returns the room for a card's name.
func nameWidth(c *widget.Context, width, picture float64) float64 {
	if picture == 0 {
		width -= smallIcon + c.KeyWidth(c.Prompt(input.Quick1))
	}
	return width - 2*cardPad
}

func (k *card) heading(c *widget.Context, width, picture float64) float64 {
	return max(float64(len(c.Wrap(k.label, nameWidth(c, width, picture), c.Heading)))*c.Heading.Line(), 24)
}

func (k *card) height(c *widget.Context, width, picture float64) float64 {
	height := 2*cardPad + picture + k.heading(c, width, picture) + c.Small.Line() + 4
	for _, n := range k.notes {
		height += float64(len(c.Wrap(n.text, width-2*cardPad, c.Small))) * c.Small.Line()
	}
	if len(k.schools) > 1 {
		height += c.Small.Line()
	}
	return height
}

func (s *Screen) drawCard(c *widget.Context, k card, r paint.Rect, picture float64) {
	whole := r
	c.Slot(r, widget.Button{Label: k.label, Do: s.pick(k.option)}, "")
	c.On(key(k.option), s.pick(k.option))
	band := r.Inset(2*c.Dot(), 2*c.Dot())
	band.H = picture + k.heading(c, r.W, picture) + c.Small.Line() + cardPad
	for i, school := range k.schools {
		part, ramp := band.Part(i, len(k.schools), 0), widget.SchoolRamp(school)
		c.Shade(part, widget.Shade(ramp, 1).Fade(0.55), paint.Colour{})
		c.Fill(part.CutTop(2*c.Dot()), widget.Shade(ramp, 3))
	}
	r = r.Inset(cardPad, cardPad)
	name := c.Prompt(key(k.option))
	c.Key(name, paint.Pt(r.Right()-c.KeyWidth(name)/2, r.Y+9))
	head, style := r, c.Heading
	if picture > 0 {
		c.Icon(k.icon, head.CutTop(picture).Inset(0, 2), paint.White)
		style.Align = paint.Centre
	} else {
		c.Icon(k.icon, paint.Box(head.CutLeft(smallIcon).X-2, r.Y+2, smallIcon-2, smallIcon-2), paint.White)
	}
	title := head.CutTop(k.heading(c, whole.W, picture))
	title.W = nameWidth(c, whole.W, picture)
	c.Paragraph(k.label, title, style)
	s.drawRole(c, k, &head)
	r.CutTop(head.Y - r.Y + 4)
	for _, n := range k.notes {
		r.CutTop(c.Paragraph(n.text, r, c.Small.In(n.colour)))
	}
}

// drawRole draws a card's role, and each school's symbol with how far the card would take it.
func (s *Screen) drawRole(c *widget.Context, k card, area *paint.Rect) {
	line, ink := area.CutTop(c.Small.Line()), c.Magic
	progress := func(line *paint.Rect, school *item.School) {
		if build := s.Stage.View.Hero.Build; len(build) > 0 { // A first offer has enough to explain.
			c.Pips(line, school, content.BoonsOf(build, school.ID), 1)
		}
	}
	switch len(k.schools) {
	case 0:
		c.Text(k.role, line, c.Small.In(ink))
	case 1:
		c.Icon(c.School(k.schools[0]), line.CutLeft(22).Inset(0, -3), paint.White)
		line.CutLeft(3)
		c.Text(k.role, line.CutLeft(min(c.Width(k.role, c.Small)+6, line.W)), c.Small.In(widget.SchoolInk(k.schools[0])))
		progress(&line, k.schools[0])
	default:
		c.Text(k.role, line, c.Small.In(c.Plain))
		line = area.CutTop(c.Small.Line())
		for i, school := range k.schools {
			part := line.Part(i, len(k.schools), 0)
			c.Icon(c.School(school), part.CutLeft(22).Inset(0, -3), paint.White)
			progress(&part, school)
		}
	}
}
