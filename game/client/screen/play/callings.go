package play

import (
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// drawCallings offers the callings until the first move, without standing in its way.
func drawCallings(c *widget.Context, v *view.View, area *paint.Rect, choose func(*item.Calling)) {
	callings, chosen := v.Content.Callings.All, v.Content.Callings.Index(v.Hero.Calling)
	side := 60.0
	if hud.Compact(c) {
		side = widget.Reach
	}
	width, faces := min(area.W, 640), float64(len(callings))*(side+3)
	style, lore := c.Small.In(c.Plain), callings[chosen].Lore
	wrapped := func(width float64) float64 { return float64(len(c.Wrap(lore, width, style))) * style.Line() }
	height := max(side, c.Heading.Line()+wrapped(width-26-faces))
	if hud.Narrow(c) {
		height = side + 4 + max(wrapped(width-20), 2*style.Line())
	}
	strip := area.CutBottom(height + 16)
	area.CutBottom(4)
	r := c.Panel(paint.Around(strip.Centre(), width, strip.H))
	var under paint.Rect
	if hud.Narrow(c) {
		under = r.CutBottom(height - side - 4)
	}
	row := paint.Around(r.CutLeft(faces).Centre(), faces, side)
	for i := range callings {
		c.Slot(row.CutLeft(side), widget.Button{
			Label: callings[i].Name, Tip: callings[i].Lore, Icon: hud.Portrait(c, v.Content, &callings[i]),
			Do: func() { choose(&callings[i]) }, Chosen: i == chosen, Aside: true,
		}, "")
		row.CutLeft(3)
	}
	c.On(input.Next, func() { choose(&callings[(chosen+1)%len(callings)]) })
	r.CutLeft(6)
	top := r.CutTop(c.Heading.Line())
	if key := c.Prompt(input.Next); key != "" {
		c.Key(key, top.CutRight(c.KeyWidth(key)).Centre())
	}
	if hud.Narrow(c) {
		c.Text("Your calling", r, c.Small)
		r = under
	} else {
		c.Text("Choose until your first move  ", top.CutRight(top.W*0.68), c.Small.At(paint.Right))
	}
	c.Text(callings[chosen].Name, top, c.Heading)
	c.Paragraph(lore, r, style)
}
