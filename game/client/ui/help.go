package ui

import (
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/gen/grid"
)

func (a *App) showHelp() {
	tab := 0
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Help", Width: 560, Height: 600}, func(col *widget.Column) {
			if col.Tabs(&tab, "How to play", "Controls"); tab == 0 {
				rulesHelp(col)
			} else {
				a.controlsHelp(col)
			}
		})
		c.On(input.Help, a.pop)
	})
}

func rulesHelp(col *widget.Column) {
	for _, topic := range [...]struct {
		symbol      *widget.Symbol
		title, text string
	}{
		{widget.Wax, "Take the seals", "Wardens hold them at the bottom of their dungeons. Enough seals open the citadel, where the tyrant waits. Death ends the run."},
		{widget.Lens, "Read each fight", "Nothing moves until you do. Walk into a foe to strike it: blows never miss, and heavy ones mark their tiles a turn ahead."},
		{widget.Heart, "Waiting does not heal", "A new floor restores a quarter of your health and all your charges. A seal restores everything."},
		{widget.Bag, "Power is found", "There is no experience to grind. Treasure, bosses' upgrades and boons make you strong, and any fight can be skipped."},
		{widget.Glass, "Time presses", "Law falls at each dawn, and monsters grow stronger. Linger on a floor and the Bailiff comes through the walls."},
		{widget.Chart, "Choose your route", "The map shows each dungeon's danger and reward. Roads are faster and safer than the wild."},
	} {
		col.Row(widget.Row{Icon: col.Symbol(topic.symbol), Label: topic.title, Detail: topic.text, Colour: col.Gold})
	}
}

func (a *App) controlsHelp(col *widget.Column) {
	pairs := func(texts ...string) {
		for i := 0; i < len(texts); i += 2 {
			col.Pair(texts[i], texts[i+1])
		}
	}
	switch col.Device {
	case input.Touch:
		pairs("Walk or strike", "Tap a tile", "Take one step", "Swipe", "Act or wait", "Tap your hero", "Examine", "Touch and hold", "Zoom", "Pinch")
		for _, tool := range tools {
			col.Row(widget.Row{Icon: col.Symbol(tool.symbol), Label: tool.action.String()})
		}
		return
	case input.Gamepad:
		pairs("Move", "Stick or d-pad")
	default:
		a.drawRoses(col)
		pairs("Run", "Shift and a direction", "Walk or strike", "Click a tile", "Examine anything", "Right click")
	}
	for action := input.Wait; action < input.Actions; action++ {
		if controls := a.controlsOf(action); len(controls) > 0 {
			col.Keys(action.String(), controls)
		}
	}
}

// drawRoses draws the movement keys as they lie: a rose for each set of them.
func (a *App) drawRoses(col *widget.Column) {
	const sets, pitch = 3, 22
	r := col.Next(3*pitch + 8)
	for set := range sets {
		centre := r.Part(set, sets, 0).Centre()
		for dir := range grid.Dirs {
			keys := a.Settings.Bindings.Of(input.Move(dir), false)
			if i := set + 1 - int(dir)%2; i < len(keys) { // A side's first key is its arrow.
				step := dir.Offset()
				col.Key(strings.TrimPrefix(a.cap(keys[i]), "Num "), centre.Add(paint.Pt(float64(step.X), float64(step.Y)).Mul(pitch)))
			}
		}
	}
	col.Say("Move with the arrows, or with any of these. The last is the number pad.", col.Small.At(paint.Centre))
}
