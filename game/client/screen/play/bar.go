package play

import (
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen/pack"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
)

// bar is the quick slots and the tools, at the foot of the screen.
type bar struct {
	stage *stage.Stage
	use   func(slot int)
	press func(input.Action)

	quick pack.Quick
	held  pack.Holdings
}

func (b *bar) update(v *view.View) {
	b.quick.Refill(v)
	b.held.Update(v)
}

// draw draws the quick slots and the tools: in one row if they fit, and else in two.
func (b *bar) draw(c *widget.Context, area *paint.Rect) {
	const gap, parting = 2, 10
	side, quicks := 58.0, input.Quicks
	if hud.Compact(c) || area.W < 920 {
		side = widget.Reach
	}
	var items, buttons paint.Rect
	if hud.Narrow(c) {
		side, quicks = min((area.W+gap)/float64(len(hud.Tools))-gap, 56), len(hud.Tools)-2
		width := float64(len(hud.Tools))*(side+gap) - gap
		buttons = paint.Around(area.CutBottom(side).Centre(), width, side)
		if area.CutBottom(gap); c.Device != input.Touch {
			area.CutBottom(7) // for the key caps
		}
		items = paint.Around(area.CutBottom(side).Centre(), width, side)
	} else {
		quicks = min(quicks, int((area.W-parting)/(side+gap))-len(hud.Tools)-2)
		buttons = paint.Around(area.CutBottom(side).Centre(), float64(quicks+2+len(hud.Tools))*(side+gap)+parting-gap, side)
		items = buttons.CutLeft(float64(quicks+2)*(side+gap) - gap)
		buttons.CutLeft(parting + gap)
	}
	c.Panel(paint.Box(items.X, items.Y, buttons.Right()-items.X, c.Screen.H).Inset(-hud.Margin, -hud.Margin))
	for i := range quicks {
		b.drawSlot(c, items.Part(i, quicks+2, gap), b.quick.Slot(i))
	}
	b.drawSlot(c, items.Part(quicks, quicks+2, gap), view.BowSlot)
	b.drawSlot(c, items.Part(quicks+1, quicks+2, gap), view.SkillSlot)
	for i, tool := range hud.Tools {
		action := tool.Action
		if action == input.Menu && c.Device != input.Gamepad {
			action = input.Back
		}
		press := func() { b.press(tool.Action) }
		r := buttons.Part(i, len(hud.Tools), gap)
		c.Slot(r, widget.Button{Label: tool.Action.String(), Tip: tool.Tip, Icon: c.Symbol(tool.Symbol), Do: press, Aside: true}, "")
		c.Key(c.Prompt(action), paint.Pt(r.Centre().X, r.Y-1))
	}
}

// drawSlot draws one of the hero's slots on the bar. A negative one is empty.
func (b *bar) drawSlot(c *widget.Context, r paint.Rect, slot int) {
	if slot < 0 || b.held[slot].Stack.ID == "" {
		c.Plate(r, c.Black, c.Raised)
		return
	}
	held := &b.held[slot]
	c.Slot(r, widget.Button{
		Label: held.Name, Tip: held.Tip, Icon: b.stage.ItemIcon(held.Stack.ID), Action: b.quick.Action(slot),
		Do: func() { b.use(slot) }, Chosen: slot >= view.PackSlots, Aside: true,
	}, held.Count)
}
