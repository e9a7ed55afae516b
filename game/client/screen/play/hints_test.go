package play

import (
	"cmp"
	"image"
	"testing"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
)

func TestEveryHintForAFingerIsOneLineOnASmallPhoneEitherWayUp(t *testing.T) {
	const upright, sideways = 348, 202 // the width that 360×640 and 640×360 leave for a hint
	c := &widget.Context{List: &paint.NewFrame().HUD, Theme: widget.NewTheme(1, false)}
	c.List.Begin(image.Pt(720, 1280), 2)
	for _, a := range append(advices[:], secondTap) {
		full := cmp.Or(a.touch, a.keys)
		for text, room := range map[string]float64{full: upright, cmp.Or(a.brief, full): sideways} {
			if c.Width(text, c.Small)+hintPad+hintCross+1 > room {
				t.Errorf("%q is wider than %v", text, room)
			}
		}
	}
}
