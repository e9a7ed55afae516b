// Package help is the screen that tells how to play, and what the controls are.
package help

import (
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/gen/grid"
)

// Show opens the screen.
func Show(screens *screen.Stack, controls screen.Controls) {
	tab := 0
	screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Help", Width: 560, Height: 600}, func(col *widget.Column) {
			if col.Tabs(&tab, "How to play", "Controls"); tab == 0 {
				addRules(col)
			} else {
				addControls(col, controls)
			}
		})
		c.On(input.Help, screens.Pop)
	})
}

func addRules(col *widget.Column) {
	for _, topic := range [...]struct {
		symbol      *widget.Symbol
		title, text string
	}{
		{widget.Wax, "Take the seals", "Wardens hold them at the bottom of their dungeons. Enough seals open the citadel, where the tyrant waits. Death ends the run."},
		{widget.Lens, "Read each fight", "Nothing moves until you do. Walk into a foe to strike it: its own blows mark their tiles a turn ahead, and its first miss leaves it open, as does any with a wall or a foe at your back."},
		{widget.Heart, "Waiting does not heal", "A new floor restores your charges, and more health the sooner you get there. A seal restores everything."},
		{widget.Bag, "Power is found", "There is no experience to grind. Treasure, and the skills and boons that bosses teach, make you strong, and any fight can be skipped."},
		{widget.Glass, "Time presses", "Law falls at each dawn, and monsters grow stronger. Linger on a floor and the Bailiff comes through the walls."},
		{widget.Chart, "Choose your route", "The map shows each dungeon's danger and reward. Roads are faster and safer than the wild."},
	} {
		col.Row(widget.Row{Icon: col.Symbol(topic.symbol), Label: topic.title, Detail: topic.text, Colour: col.Gold})
	}
}

func addControls(col *widget.Column, controls screen.Controls) {
	pairs := func(texts ...string) {
		for i := 0; i < len(texts); i += 2 {
			col.Pair(texts[i], texts[i+1])
		}
	}
	first := input.Wait
	for move := input.North; move < input.Wait; move++ {
		if controls.Changed(move) {
			first = input.North // The keys no longer lie in roses, so they are listed.
		}
	}
	switch col.Device {
	case input.Touch:
		pairs("Walk or strike", "Tap a tile", "Take one step", "Swipe", "Act or wait", "Tap your hero", "Examine", "Touch and hold", "Zoom", "Pinch")
		for _, tool := range hud.Tools {
			col.Row(widget.Row{Icon: col.Symbol(tool.Symbol), Label: tool.Action.String()})
		}
		return
	case input.Gamepad:
		pairs("Move", "Stick or d-pad")
	default:
		if first == input.Wait {
			drawRoses(col, controls)
		}
		pairs("Run", "Shift and a direction", "Walk or strike", "Click a tile", "Examine anything", "Right click")
	}
	for action := first; action < input.Actions; action++ {
		if names := controls.Names(action); len(names) > 0 {
			col.Keys(action.String(), names)
		}
	}
}

// drawRoses draws the movement keys as they lie: a rose for each set of them.
func drawRoses(col *widget.Column, controls screen.Controls) {
	const sets, pitch = 3, 22
	r := col.Next(3*pitch + 8)
	for set := range sets {
		centre := r.Part(set, sets, 0).Centre()
		for dir := range grid.Dirs {
			keys := controls.Names(input.Move(dir))
			if i := set + 1 - int(dir)%2; i < len(keys) { // A side's first key is its arrow.
				step := dir.Offset()
				col.Key(strings.TrimPrefix(keys[i], "Num "), centre.Add(paint.Pt(float64(step.X), float64(step.Y)).Mul(pitch)))
			}
		}
	}
	col.Say("Move with the arrows, or with any of these. The last is the number pad.", col.Small.At(paint.Centre))
}
