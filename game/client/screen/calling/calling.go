// Package calling is the screen on which a calling is chosen.
package calling

import (
	"fmt"
	"math"
	"strings"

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
	shown := from.Callings.Index(from.CallingOr(current).ID)
	accept := func() { screens.Pop(); choose(&all[shown]) }
	first := true
	addFaces := func(col *widget.Column) {
		columns := 4
		if col.Space.W > 500 {
			columns = 6
		}
		var row paint.Rect
		for i := range all {
			if i%columns == 0 {
				row = col.Next(min(max(col.Screen.H/8.5, 58), 84))
			}
			if first && i == shown {
				col.FocusNext()
			}
			pick := func() {
				if i == shown {
					accept()
				}
				shown = i
			}
			if drawFace(col.Context, row.Part(i%columns, columns, 4), from, &all[i], i == shown, pick) && !col.Device.Points() {
				shown = i
			}
		}
		first = false
	}
	screens.Push(func(c *widget.Context) {
		play := widget.Button{Label: "Be the " + strings.ToLower(all[shown].Name), Do: accept, Chosen: true, Aside: true}
		least := math.Inf(1) // The rule stands beside the portraits only on a screen that is too short for it to go under them.
		if c.Screen.H < 480 {
			least = 0
		}
		c.Dialog(widget.Dialog{Title: "Your Calling", Width: 640, Buttons: []widget.Button{play}}, func(col *widget.Column) {
			col.Beside(least, 0.52, addFaces, func(col *widget.Column) { addRule(col, from, shown) })
		})
	})
}

func drawFace(c *widget.Context, r paint.Rect, from *content.Content, calling *item.Calling, shown bool, pick func()) (lit bool) {
	lit = c.Slot(r, widget.Button{Label: calling.Name, Do: pick, Chosen: shown}, "")
	r = r.Inset(3, 3)
	if calling.Newcomer {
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
		lines = max(lines, len(col.Wrap(newrun.Rule(&from.Callings.All[i]), col.Space.W, style)))
	}
	calling := &from.Callings.All[shown]
	name := col.Space.CutTop(col.Heading.Line())
	col.Text(fmt.Sprint(calling.Health, " health"), name, col.Small.At(paint.Right))
	col.Text(calling.Name, name, col.Heading)
	col.Paragraph(newrun.Rule(calling), col.Next(float64(lines)*style.Line()), style)
}
