package play

import (
	"slices"
	"strconv"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
)

// cardWidth is the most that a card above the bar takes.
const cardWidth, cardPad = 560, 10

// drawTasks lists the quests' open steps under the hero's panel: those on this floor,
// and outdoors as many as fit. A tap opens the journal at them.
func drawTasks(c *widget.Context, v *view.View, column *paint.Rect, showJournal func()) {
	most := 3
	if hud.Compact(c) {
		most = 1
	}
	tasks := slices.DeleteFunc(slices.Clone(v.Tasks), func(t view.Task) bool { return !t.Here && !v.Place.Outdoors() })
	if tasks = tasks[:min(len(tasks), most)]; len(tasks) == 0 || c.Screen.H < 480 {
		return
	}
	const mark, pad = 20, 7
	width, height := column.W-mark-2*pad, 0.0
	for _, task := range tasks {
		height += float64(len(c.Wrap(task.Text, width, c.Small)))*c.Small.Line() + 3
	}
	r := column.CutTop(max(height+2*pad-3, widget.Reach))
	column.CutTop(hud.Margin)
	c.Plate(r, c.Ground.Fade(0.8), c.Raised)
	c.Add(widget.Target{Label: "Quests", Tip: "None of these is needed to win. They all pay.", Rect: r, Do: showJournal, Aside: true})
	r = r.Inset(pad, (r.H-height+3)/2)
	for _, task := range tasks {
		row, colour := r, c.Dim
		if task.Main {
			colour = c.Story
		}
		bullet := paint.Box(row.CutLeft(mark).X, row.Y+(c.Small.Line()-16)/2, 16, 16)
		if way := task.At.Sub(v.Hero.At); v.Place.Outdoors() && way.X|way.Y != 0 {
			c.Icon(c.Arrow(paint.Pt(float64(way.X), float64(way.Y))), bullet, colour)
		} else {
			c.Fill(bullet.Inset(5, 5), colour)
		}
		r.CutTop(c.Paragraph(task.Text, row, c.Small.In(colour)) + 3)
	}
}

// drawCard shows what the hero has come upon in passing, above the bar: a word from
// someone, a ware, or an inscription. It never takes the keys that move.
func drawCard(c *widget.Context, v *view.View, area *paint.Rect, showOffer func()) {
	width := min(area.W, cardWidth)
	plate := func(width, height float64, edge art.Ramp) paint.Rect {
		r := paint.Around(area.CutBottom(height+2*cardPad).Centre(), width, height+2*cardPad)
		area.CutBottom(hud.Margin)
		c.Plate(r, c.Ground, widget.Shade(edge, 1))
		return r
	}
	switch offer := v.Offer; {
	case offer != nil && offer.Prompt != "":
		b := widget.Button{Label: offer.Prompt, Action: input.Confirm, Do: showOffer, Chosen: true, Aside: true}
		if v.Act != "" {
			b.Action = input.Examine
		}
		style, room := c.Small.In(c.Story), width-2*cardPad-c.ButtonWidth(b)-cardPad
		r := plate(width, max(c.Body.Line()+float64(len(c.Wrap(offer.Text, room, style)))*style.Line(), widget.Reach), art.Sand)
		c.Add(widget.Target{Rect: r})
		r = r.Inset(cardPad, cardPad)
		c.Button(paint.Around(r.CutRight(c.ButtonWidth(b)).Centre(), c.ButtonWidth(b), widget.Reach), b)
		r.CutRight(cardPad)
		c.Text(offer.Title, r.CutTop(c.Body.Line()), c.Body.In(c.Gold))
		c.Paragraph(offer.Text, r, style)
	case v.Stone != nil && v.Turn > 0 && len(v.Threats()) == 0:
		carving := hud.LayCarving(c, v.Stone, width-2*cardPad)
		carving.Draw(c, plate(carving.Size.X+2*cardPad, carving.Size.Y-4, art.Teal).Inset(cardPad, cardPad))
	}
}

// markBusiness writes each ware's price on it, and puts a mark over each person who has a part in a quest.
func markBusiness(c *widget.Context, s *stage.Stage) {
	v := s.View
	for _, it := range v.Items {
		if it.Price > 0 && v.Visible.At(it.At) && it.At != v.Hero.At {
			tile := s.Rect(it.At)
			style := paint.Style{Size: max(tile.H*0.3, 11), Colour: c.Gold, Align: paint.Right, Outline: true}
			if it.Price > v.Hero.Gold {
				style.Colour = c.Plain
			}
			c.Text(strconv.Itoa(it.Price), paint.Box(tile.X-tile.W*0.35, tile.Bottom()-style.Line(), tile.W, style.Line()), style)
		}
	}
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Business {
			tile := s.Rect(a.At)
			style := paint.Style{Size: min(tile.H*0.55, 30), Colour: c.Gold, Align: paint.Centre, Outline: true}
			c.Text("!", paint.Box(tile.X, tile.Y-style.Line(), tile.W, style.Line()), style)
		}
	}
}
