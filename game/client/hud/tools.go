package hud

import (
	"slices"

	"lawfall/game/client/input"
	"lawfall/game/client/widget"
)

// Tool is a button that is not one of the hero's things.
type Tool struct {
	Action input.Action
	Symbol *widget.Symbol
	Tip    string
}

// Tools is the buttons at the right of the bar. A phone's strip has the last two.
var Tools = [...]Tool{
	{input.Wait, widget.Glass, "Lets foes come to you. It does not heal."},
	{input.Explore, widget.Compass, "Walks on until something turns up."},
	{input.Onward, widget.Steps, "Follows known ground, and stops at danger."},
	{input.Examine, widget.Lens, "Tells of anything on the map. So does a right click, or a long touch."},
	{input.Pack, widget.Bag, "What you carry and wear."},
	{input.Map, widget.Chart, "Pick a spot on it to travel there."},
	{input.Menu, widget.Cog, "The journal, settings and help."},
}

// ToolFor returns an action's tool.
func ToolFor(action input.Action) Tool {
	return Tools[slices.IndexFunc(Tools[:], func(t Tool) bool { return t.Action == action })]
}
