package play

import (
	"cmp"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/screen/calling"
	"lawfall/game/client/widget"
)

// ChangeCalling labels the button that opens the callings before the first move.
const ChangeCalling = "Change"

// drawCalling names the calling and its rule until the first move, and offers the others without standing in the way.
func (m *Mode) drawCalling(c *widget.Context, space *hud.Space) {
	from := m.view.Content
	now := from.Callings.Get(m.view.Hero.Calling)
	change := widget.Button{Label: ChangeCalling, Action: input.Confirm, Aside: true, Do: func() {
		calling.Show(m.Screens, from, now.ID, m.setCalling)
	}}
	c.On(input.Next, func() { m.setCalling(&from.Callings.All[(from.Callings.Index(now.ID)+1)%len(from.Callings.All)]) })
	if !drawPassing(c, space, min(space.Foot.W, cardWidth), "Your calling: "+now.Name, cmp.Or(now.Rule, now.Lore), change) {
		drawPrompt(c, space, change)
	}
}
