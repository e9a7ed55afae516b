package play

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
)

// cardWidth is the most that a card above the bar takes.
const cardWidth, cardPad = 560, 7

// drawTasks lists the quests' open steps under the hero's panel: those on this floor,
// and outdoors as many as fit. A tap opens the journal at them.
func drawTasks(c *widget.Context, v *view.View, column *paint.Rect, hero paint.Rect, showJournal func()) {
	const most = 3
	tasks := slices.DeleteFunc(slices.Clone(v.Tasks), func(t view.Task) bool { return !t.Here && !v.Place.Outdoors() })
	if tasks = tasks[:min(len(tasks), most)]; len(tasks) == 0 || hud.Fighting(v) {
		return
	}
	const mark, pad = 20, 7
	width, height := column.W-mark-2*pad, 0.0
	for _, task := range tasks {
		height += float64(len(c.Wrap(task.Text, width, c.Small)))*c.Small.Line() + 3
	}
	r := paint.Box(column.X, column.Y, column.W, max(height+2*pad-3, widget.Reach))
	if r.Overlaps(hero) || r.Bottom() > c.Screen.H*0.7 {
		return
	}
	column.CutTop(r.H + hud.Margin)
	c.Add(widget.Target{Rect: r})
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
func drawCard(c *widget.Context, v *view.View, space *hud.Space, showOffer func()) {
	width := min(space.Foot.W, cardWidth)
	switch offer := v.Offer; {
	case offer != nil && offer.Prompt != "":
		b := widget.Button{Label: offer.Prompt, Action: input.Confirm, Do: showOffer, Chosen: true, Aside: true}
		if v.Act != "" {
			b.Action = input.Examine
		}
		if !drawPassing(c, space, width, offer.Title, offer.Text, b) {
			drawPrompt(c, space, b)
		}
	case v.Stone != nil && v.Turn > 0 && len(v.Threats()) == 0:
		drawStone(c, v.Stone, space, min(width, space.Top.W)-2*cardPad)
	}
}

// drawStone hangs an inscription, under a line that says why it has gaps if it has any.
func drawStone(c *widget.Context, stone *view.Inscription, space *hud.Space, width float64) {
	const caption = "Old script. Each stone teaches more letters."
	carving, style := hud.LayCarving(c, stone, width), paint.Style{Size: 12, Colour: c.Story, Align: paint.Centre}
	size, head := carving.Size, 0.0
	if strings.ContainsRune(stone.Text, view.Unread) {
		size.X = min(max(size.X, c.Width(caption, style)+1), width)
		head = float64(len(c.Wrap(caption, size.X, style)))*style.Line() + 3
	}
	r, ok := space.Hang(size.X+2*cardPad, head+size.Y-4+2*cardPad)
	if !ok {
		return
	}
	c.Plate(r, c.Ground, widget.Shade(art.Teal, 1))
	if r = r.Inset(cardPad, cardPad); head > 0 {
		c.Paragraph(caption, r.CutTop(head).Moved(0, -2), style)
	}
	carving.Draw(c, r)
}

// drawPassing draws a title and as much of a text as fits beside a button, and reports whether there was room.
func drawPassing(c *widget.Context, space *hud.Space, width float64, title, text string, b widget.Button) bool {
	if hud.Compact(c) {
		defer c.LimitText(1.15)()
	}
	const leastText = 170 // of width, beside the button
	style, room, under := c.Small.In(c.Story), width-3*cardPad-c.ButtonWidth(b), 0.0
	if room < leastText {
		room, under = width-2*cardPad, widget.Reach+4
	}
	lines := min(float64(len(c.Wrap(text, room, style))), math.Floor((space.Foot.H-2*cardPad-under-c.Body.Line())/style.Line()))
	if lines < 1 {
		return false
	}
	r, ok := space.Stand(width, max(c.Body.Line()+lines*style.Line()+under, widget.Reach)+2*cardPad)
	if !ok {
		return false
	}
	c.Plate(r, c.Ground, widget.Shade(art.Sand, 1))
	c.Add(widget.Target{Rect: r})
	r = r.Inset(cardPad, cardPad)
	if under > 0 {
		c.Button(r.CutBottom(widget.Reach), b)
	} else {
		c.Button(paint.Around(r.CutRight(c.ButtonWidth(b)).Centre(), c.ButtonWidth(b), widget.Reach), b)
	}
	r.W = room
	c.Text(title, r.CutTop(c.Body.Line()), c.Body.In(c.Gold))
	c.Excerpt(text, r, style)
	return true
}

// markBusiness writes each ware's price on it, labels free picks, and puts a mark over each person who has a part in a quest, and over the opening's goals.
func markBusiness(l *paint.List, c *widget.Context, s *stage.Stage) {
	v := s.View
	for _, it := range v.Items {
		if tile := s.Rect(it.At); freePick(v, &it) && it.At != v.Hero.At {
			style := paint.Style{Size: max(tile.H*0.3, 11), Colour: c.Good, Align: paint.Centre, Outline: true}
			l.Text("pick 1", tile.CutBottom(style.Line()).Inset(-4, 0), style)
		}
		if it.Price > 0 && v.Visible.At(it.At) && it.At != v.Hero.At {
			tile := s.Rect(it.At)
			style := paint.Style{Size: max(tile.H*0.3, 11), Colour: c.Gold, Align: paint.Right, Outline: true}
			if it.Price > v.Hero.Gold {
				style.Colour = c.Plain
			}
			l.Text(strconv.Itoa(it.Price), paint.Box(tile.X-tile.W*0.35, tile.Bottom()-style.Line(), tile.W, style.Line()), style)
		}
	}
	for i := 0; v.Opening != nil && i < len(v.Opening.Left); i++ {
		tile := s.Rect(v.Opening.Left[i])
		side, first := min(tile.H*0.4, 22), len(l.Quads)
		l.Icon(c.Symbol(widget.Star), paint.Around(paint.Pt(tile.Centre().X, tile.Y-side*0.6), side, side), paint.White)
		s.Stand(l, first, v.Opening.Left[i])
	}
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Business {
			tile := s.Rect(a.At)
			style := paint.Style{Size: min(tile.H*0.55, 30), Colour: c.Gold, Align: paint.Centre, Outline: true}
			first := len(l.Quads)
			l.Text("!", paint.Box(tile.X, tile.Y-style.Line(), tile.W, style.Line()), style)
			s.Stand(l, first, a.At)
		}
	}
}
