package ui

import (
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/item"
)

// tools is the buttons at the right of the bar.
var tools = [...]struct {
	action input.Action
	symbol *widget.Symbol
	tip    string
}{
	{input.Wait, widget.Glass, "Lets foes come to you. It does not heal."},
	{input.Explore, widget.Compass, "Walks on until something turns up."},
	{input.Onward, widget.Steps, "Follows known ground, and stops at danger."},
	{input.Examine, widget.Lens, "Tells of anything on the map. So does a right click, or a long touch."},
	{input.Pack, widget.Bag, "What you carry and wear."},
	{input.Map, widget.Chart, "Pick a spot on it to travel there."},
	{input.Menu, widget.Cog, "The journal, settings and help."},
}

func (p *play) drawMap(c *widget.Context) {
	centre := c.Screen.Centre()
	if !hud.Narrow(c) {
		centre.Y -= 14 // The bar hides more than the goal does.
	}
	p.stage.Look = p.look(c)
	p.drawStage(c, centre)
	p.drawGhosts(c)
	if p.cursor != nil {
		p.drawCursor(c)
	} else {
		p.drawPointing(c)
	}
}

func (p *play) draw(c *widget.Context) {
	p.markBusiness(c)
	room := p.hud.Draw(c, c.Screen)
	if hud.Compact(c) {
		column := paint.Box(room.Left.X, room.Left.Y, room.Right.W, room.Left.H)
		restore := c.LimitText(1)
		p.drawTimer(c, &column)
		restore()
		room.Left.Y = column.Y
	} else {
		p.drawTimer(c, &room.Right)
	}
	p.drawTasks(c, &room.Left)
	area := c.Screen.Inset(hud.Margin, hud.Margin)
	switch {
	case p.view.Outcome != view.Unfinished:
	case p.cursor != nil:
		p.drawCursorCard(c, &area)
	default:
		p.drawBar(c, &area)
	}
	area.CutBottom(hud.Margin + 6)
	if len(p.screens) > 0 {
		return
	}
	if p.cursor == nil {
		p.drawPrompts(c, &area, room)
	}
	p.hud.DrawLog(c, area)
	p.marked = p.hud.DrawPointers(c)
	if at, over := p.hovered(c); over {
		if about := p.describe(at); about.notable {
			c.Tooltip(p.stage.Rect(at), about.title, strings.Join(about.brief(), "\n"))
		}
	}
}

// drawBar draws the quick slots and the tools: in one row if they fit, and else in two.
func (p *play) drawBar(c *widget.Context, area *paint.Rect) {
	const gap, parting = 2, 10
	side, quicks := 58.0, input.Quicks
	if hud.Compact(c) || area.W < 920 {
		side = widget.Reach
	}
	var items, buttons paint.Rect
	if hud.Narrow(c) {
		side, quicks = min((area.W+gap)/float64(len(tools))-gap, 56), len(tools)-2
		width := float64(len(tools))*(side+gap) - gap
		buttons = paint.Around(area.CutBottom(side).Centre(), width, side)
		if area.CutBottom(gap); c.Device != input.Touch {
			area.CutBottom(7) // for the key caps
		}
		items = paint.Around(area.CutBottom(side).Centre(), width, side)
	} else {
		quicks = min(quicks, int((area.W-parting)/(side+gap))-len(tools)-2)
		buttons = paint.Around(area.CutBottom(side).Centre(), float64(quicks+2+len(tools))*(side+gap)+parting-gap, side)
		items = buttons.CutLeft(float64(quicks+2)*(side+gap) - gap)
		buttons.CutLeft(parting + gap)
	}
	c.Panel(paint.Box(items.X, items.Y, buttons.Right()-items.X, c.Screen.H).Inset(-hud.Margin, -hud.Margin))
	for i := range quicks {
		p.drawSlot(c, items.Part(i, quicks+2, gap), p.quick[i]-1)
	}
	p.drawSlot(c, items.Part(quicks, quicks+2, gap), view.BowSlot)
	p.drawSlot(c, items.Part(quicks+1, quicks+2, gap), view.SkillSlot)
	for i, tool := range tools {
		action := tool.action
		if action == input.Menu && c.Device != input.Gamepad {
			action = input.Back
		}
		press := func() { p.press(input.Event{Action: tool.action}) }
		r := buttons.Part(i, len(tools), gap)
		c.Slot(r, widget.Button{Label: tool.action.String(), Tip: tool.tip, Icon: c.Symbol(tool.symbol), Do: press, Aside: true}, "")
		c.Key(c.Prompt(action), paint.Pt(r.Centre().X, r.Y-1))
	}
}

// drawSlot draws one of the hero's slots on the bar. A negative one is empty.
func (p *play) drawSlot(c *widget.Context, r paint.Rect, slot int) {
	if slot < 0 || p.held[slot].stack.ID == "" {
		c.Plate(r, c.Black, c.Raised)
		return
	}
	held := &p.held[slot]
	c.Slot(r, widget.Button{
		Label: held.name, Tip: held.tip, Icon: p.stage.ItemIcon(held.stack.ID), Action: p.quick.action(slot),
		Do: func() { p.use(slot) }, Chosen: slot >= view.PackSlots, Aside: true,
	}, held.count)
}

// holding is the words for one of the hero's slots, kept so that the bar need not make them each frame.
type holding struct {
	stack            item.Stack
	name, tip, count string
}

func (p *play) reviewHoldings() {
	for slot, stack := range p.view.Hero.Slots {
		held := &p.held[slot]
		if stack != held.stack && stack.ID != "" {
			held.name, held.tip = words.Capital(words.Name(p.content, stack)), strings.Join(words.Facts(p.content, stack), "\n")
		}
		if held.stack = stack; stack.ID != "" {
			held.count = count(p.view, slot)
		}
	}
}

// drawPrompts draws what stands above the bar: the choice of calling, what can be done here, and a hint.
func (p *play) drawPrompts(c *widget.Context, area *paint.Rect, room hud.Room) {
	b := widget.Button{Label: p.view.Act, Action: input.Confirm, Do: p.act, Chosen: true, Aside: true}
	if p.botPlays() {
		b = widget.Button{Label: "Take the controls back", Action: input.Bot, Do: p.toggleBot, Chosen: true, Aside: true}
	}
	if p.run.CanChoose() {
		p.drawCallings(c, area)
	} else if b.Label != "" && (p.driver == nil || p.driver.bot) && p.view.Outcome == view.Unfinished {
		strip := *area
		c.Button(paint.Around(strip.CutBottom(widget.Reach).Centre(), min(c.ButtonWidth(b), strip.W), widget.Reach), b)
		area.CutBottom(widget.Reach + 4)
	}
	p.drawCard(c, area)
	p.drawHint(c, room)
}
