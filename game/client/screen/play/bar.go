package play

import (
	"slices"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/pack"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
)

// bar is the one row of actions at the foot of the screen: quick slots, the bow, skills and tools.
type bar struct {
	stage  *stage.Stage
	use    func(slot int)
	press  func(input.Action)
	around func()

	quick  pack.Quick
	places Places
	held   pack.Holdings
}

const barGap = 1

func (b *bar) update(v *view.View) {
	b.quick.Refill(v)
	b.held.Update(v)
}

// draw draws the row, and returns the height of its top.
func (b *bar) draw(c *widget.Context) (top float64) {
	const parting, pad = 10, 2
	tools, side, row := hud.Tools[:], float64(widget.Reach+barGap), c.Screen
	switch {
	case hud.Narrow(c):
		tools = []hud.Tool{hud.ToolFor(input.Wait), hud.ToolFor(b.going()), hud.ToolFor(input.Pack)}
	case hud.Compact(c):
		tools = tools[:len(tools)-2]
	case row.W >= 1100:
		side = 60
	}
	row = row.CutBottom(side + 2*pad - barGap)
	room := int(row.W/side) - len(tools)
	if !hud.Narrow(c) {
		room = int((row.W-parting-2*pad)/side) - len(tools)
	}
	slots := b.slots(room, hud.Compact(c))
	left, right := float64(len(slots))*side, float64(len(tools))*side
	var things, buttons paint.Rect
	switch {
	case hud.Narrow(c):
		c.Panel(row)
		buttons = row.Inset(0, pad)
		side = row.W / float64(max(room, 0)+len(tools))
		things = buttons.CutLeft(row.W - side*float64(len(tools)))
	case hud.Compact(c): // Each thumb has a corner.
		things, buttons = paint.Box(0, row.Y, left+2*pad, row.H), paint.Box(row.W-right-2*pad, row.Y, right+2*pad, row.H)
		c.Panel(things)
		c.Panel(buttons)
		things, buttons = things.Inset(pad, pad), buttons.Inset(pad, pad)
	default:
		row = paint.Around(row.Centre(), left+parting+right+2*pad, row.H)
		c.Panel(row)
		buttons = row.Inset(pad, pad)
		things = buttons.CutLeft(left + parting)
	}
	for _, slot := range slots {
		b.drawSlot(c, things.CutLeft(side).Inset(barGap/2.0, 0), slot)
	}
	for _, tool := range tools {
		b.drawTool(c, buttons.CutLeft(side).Inset(barGap/2.0, 0), tool)
	}
	if c.Device != input.Touch {
		return row.Y - 7 // for the key caps
	}
	return row.Y
}

// going returns the tool between Wait and Pack on a narrow screen. None of the three spends anything,
// so a tap meant for the last does no harm.
func (b *bar) going() input.Action {
	switch v := b.stage.View; {
	case hunted(v):
		return input.Examine
	case v.Place.Outdoors():
		return input.Onward
	}
	return input.Explore
}

func hunted(v *view.View) bool {
	return slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Threat() && (a.Mind == view.Hunting || a.Mind == view.WindingUp) })
}

// slots returns the hero's slots to show in that many places, with -1 for a quick slot that is
// empty. Where room is short, a bow or a skill that is not held lends its place.
func (b *bar) slots(room int, short bool) (slots []int) {
	worn := []int{view.BowSlot}
	for slot := view.SkillSlot; slot < view.Slots; slot++ {
		worn = append(worn, slot)
	}
	if short {
		worn = slices.DeleteFunc(worn, func(slot int) bool { return b.held[slot].Stack.ID == "" })
	}
	if short && room <= input.Quicks {
		return b.places.lay(max(room, 0), worn, &b.quick)
	}
	worn = worn[max(len(worn)-max(room, 0), 0):]
	for i := range min(input.Quicks, room-len(worn)) {
		slots = append(slots, b.quick.Slot(i))
	}
	if !short {
		return append(slots, worn...)
	}
	for len(slots) > 0 && slots[len(slots)-1] < 0 { // The row is no longer than it need be, and nothing in it moves.
		slots = slots[:len(slots)-1]
	}
	return append(worn, slots...)
}

func (b *bar) drawTool(c *widget.Context, r paint.Rect, tool hud.Tool) {
	button := widget.Button{Label: tool.Action.String(), Tip: tool.Tip, Icon: c.Symbol(tool.Symbol), Do: func() { b.press(tool.Action) }, Aside: true}
	key := tool.Action
	if key == input.Menu && c.Device != input.Gamepad {
		key = input.Back
	} else if key == input.Examine && hud.Narrow(c) {
		button.Label, button.Tip, button.Do = "Foes", "Lists them, with what each blow would do.", b.around
	}
	c.Slot(r, button, "")
	c.Key(c.Prompt(key), paint.Pt(r.Centre().X, r.Y-1))
}

// drawOnward floats the tool that a narrow row has no place for, while nothing hunts the hero.
func (b *bar) drawOnward(c *widget.Context, space *hud.Space) {
	r := paint.Box(space.Foot.Right()-widget.Reach, space.Foot.Bottom()-widget.Reach, widget.Reach, widget.Reach)
	if hud.Narrow(c) && c.Device.Points() && b.going() == input.Explore && space.Claim(r) {
		b.drawTool(c, r, hud.ToolFor(input.Onward))
		space.Foot.CutRight(widget.Reach + 3)
	}
}

// drawSlot draws one of the hero's slots on the bar. A negative one is empty.
func (b *bar) drawSlot(c *widget.Context, r paint.Rect, slot int) {
	if slot < 0 || b.held[slot].Stack.ID == "" {
		c.Plate(r, c.Black, c.Raised)
		return
	}
	held, key := &b.held[slot], b.quick.Action(slot)
	if c.Device == input.Gamepad && slot >= view.SkillSlot {
		key = input.None // They share a button.
		defer c.Key(strings.TrimSpace(c.Prompt(input.Skill)+" "+c.Prompt(skillButtons[slot-view.SkillSlot])), paint.Pt(r.Centre().X, r.Y-1))
	}
	c.Slot(r, widget.Button{
		Label: held.Name, Tip: held.Tip, Icon: b.stage.ItemIcon(held.Stack.ID), Action: key,
		Do: func() { b.use(slot) }, Chosen: slot >= view.PackSlots, Aside: true,
	}, held.Count)
	if held.Spent {
		c.Fill(r.Inset(2, 2), c.Black.Fade(0.55))
	}
}

// skillButtons names each skill on a gamepad, by the action whose button picks it from the ready list.
var skillButtons = [...]input.Action{input.Confirm, input.Explore, input.Pack}

// showReady opens the skills and the quick slots, for a gamepad, which has too few buttons for them.
func (b *bar) showReady(screens *screen.Stack) {
	screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Use What?", Width: 420}, func(col *widget.Column) {
			add := func(slot int, action input.Action) {
				if held := &b.held[max(slot, 0)]; slot >= 0 && held.Stack.ID != "" {
					col.Row(widget.Row{Icon: b.stage.ItemIcon(held.Stack.ID), Label: held.Name, Note: held.Count, Action: action, Do: func() { b.use(slot) }})
				}
			}
			add(view.SkillSlot, input.None) // It has the focus.
			for slot := view.SkillSlot + 1; slot < view.Slots; slot++ {
				add(slot, skillButtons[slot-view.SkillSlot])
			}
			for i := range input.Quicks {
				add(b.quick.Slot(i), input.None)
			}
		})
		c.On(input.Skill, screens.Pop)
	})
}
