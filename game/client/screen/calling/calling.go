// Package calling is the screen on which a calling is chosen.
package calling

import (
	"cmp"
	"strings"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/newrun"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Show opens every calling's portrait over the rule of the one that is picked out. Picking it again, or the button, calls choose.
func Show(screens *screen.Stack, from *content.Content, current string, choose func(*item.Calling)) {
	all := from.Callings.All
	shown := max(from.Callings.Index(cmp.Or(current, game.DefaultCalling)), 0)
	accept := func() { screens.Pop(); choose(&all[shown]) }
	first := true
	screens.Push(func(c *widget.Context) {
		play := widget.Button{Label: "Be the " + strings.ToLower(all[shown].Name), Do: accept, Chosen: true, Aside: true}
		if c.Screen.H < 480 {
			defer c.LimitText(1.15)()
		}
		c.Dialog(widget.Dialog{Title: "Your Calling", Width: 640, Buttons: []widget.Button{play}}, func(col *widget.Column) {
			faces, words := col.Space, col
			if c.Screen.H < 480 { // The words stand beside the portraits.
				words = &widget.Column{Context: c, Space: col.Space}
				faces = words.Space.CutLeft(col.Space.W * 0.52)
				words.Space.CutLeft(12)
			}
			columns := 4
			if faces.W > 500 {
				columns = 6
			}
			height := min(max(c.Screen.H/8.5, 58), 84)
			for i := range all {
				r := paint.Box(faces.X, faces.Y+float64(i/columns)*(height+4), faces.W, height).Part(i%columns, columns, 4)
				if first && i == shown {
					c.FocusNext()
				}
				pick := func() {
					if i == shown {
						accept()
					}
					shown = i
				}
				if drawFace(c, r, from, &all[i], i == shown, pick) && !c.Device.Points() {
					shown = i
				}
				col.Space.Y = r.Bottom() + 6
			}
			first = false
			addRule(words, from, shown)
			col.Space.Y = max(col.Space.Y, words.Space.Y)
		})
	})
}

func drawFace(c *widget.Context, r paint.Rect, from *content.Content, calling *item.Calling, shown bool, pick func()) (lit bool) {
	lit = c.Slot(r, widget.Button{Label: calling.Name, Do: pick, Chosen: shown}, "")
	r = r.Inset(3, 3)
	if calling.ID == game.DefaultCalling {
		c.Icon(c.Symbol(widget.Star), paint.Box(r.X, r.Y, 18, 18), paint.White)
	}
	c.Text(calling.Name, r.CutBottom(15), paint.Style{Size: 12, Colour: c.Plain, Align: paint.Centre})
	c.Icon(hud.Portrait(c, from, calling), r, paint.White)
	return lit
}

// addRule tells of one calling, in a space that is the same for any.
func addRule(col *widget.Column, from *content.Content, shown int) {
	style, lines := col.Small.In(col.Plain), 0
	for i := range from.Callings.All {
		lines = max(lines, len(col.Wrap(newrun.Rule(from, &from.Callings.All[i]), col.Space.W, style)))
	}
	calling := &from.Callings.All[shown]
	col.Text(calling.Name, col.Space.CutTop(col.Heading.Line()), col.Heading)
	col.Paragraph(newrun.Rule(from, calling), col.Next(float64(lines)*style.Line()), style)
}
