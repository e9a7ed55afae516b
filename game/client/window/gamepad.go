package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
)

var padButtons = [...]string{
	ebiten.StandardGamepadButtonRightBottom: "PadA", ebiten.StandardGamepadButtonRightRight: "PadB",
	ebiten.StandardGamepadButtonRightLeft: "PadX", ebiten.StandardGamepadButtonRightTop: "PadY",
	ebiten.StandardGamepadButtonFrontTopLeft: "PadLB", ebiten.StandardGamepadButtonFrontTopRight: "PadRB",
	ebiten.StandardGamepadButtonFrontBottomLeft: "PadLT", ebiten.StandardGamepadButtonFrontBottomRight: "PadRT",
	ebiten.StandardGamepadButtonCenterLeft: "PadSelect", ebiten.StandardGamepadButtonCenterRight: "PadStart",
	ebiten.StandardGamepadButtonLeftStick: "PadL3", ebiten.StandardGamepadButtonRightStick: "PadR3",
	ebiten.StandardGamepadButtonLeftTop: "PadUp", ebiten.StandardGamepadButtonLeftBottom: "PadDown",
	ebiten.StandardGamepadButtonLeftLeft: "PadLeft", ebiten.StandardGamepadButtonLeftRight: "PadRight",
}

// gamepad reads all the pads that have the standard layout as one.
type gamepad struct {
	ids  []ebiten.GamepadID
	down [len(padButtons)]bool
	tilt paint.Point
}

// poll appends what has changed since the last call.
func (g *gamepad) poll(signals []input.Signal) []input.Signal {
	g.ids = ebiten.AppendGamepadIDs(g.ids[:0])
	for button, name := range padButtons {
		if down := g.pressed(ebiten.StandardGamepadButton(button)); down && !g.down[button] {
			signals = append(signals, input.Signal{Kind: input.Down, Control: name})
		} else if !down && g.down[button] {
			signals = append(signals, input.Signal{Kind: input.Up, Control: name})
		} else {
			continue
		}
		g.down[button] = !g.down[button]
	}
	var tilt paint.Point
	for _, id := range g.ids {
		tilt.X += ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		tilt.Y += ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	}
	if tilt != g.tilt {
		g.tilt, signals = tilt, append(signals, input.Signal{Kind: input.Tilt, At: tilt})
	}
	return signals
}

// pressed reports whether the button is down on any pad.
func (g *gamepad) pressed(button ebiten.StandardGamepadButton) bool {
	return slices.ContainsFunc(g.ids, func(id ebiten.GamepadID) bool { return ebiten.IsStandardGamepadButtonPressed(id, button) })
}
