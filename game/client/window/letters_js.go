package window

import (
	"fmt"
	"image"
	"math"
	"syscall/js"

	"lawfall/game/client/paint"
)

// systemLetters has the browser draw text with its own fonts, which join and order any script as it should be.
func systemLetters() paint.Lender {
	return func(text string, pixels int) (mask *image.Alpha, baseline int) {
		canvas := js.Global().Get("document").Call("createElement", "canvas")
		pen, font := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}), fmt.Sprintf("%dpx sans-serif", pixels)
		pen.Set("font", font)
		size := image.Pt(int(math.Ceil(pen.Call("measureText", text).Get("width").Float())), pixels*3/2)
		size.X, baseline = min(max(size.X, 1), paint.SheetSide/2), pixels*11/10
		canvas.Set("width", size.X)
		canvas.Set("height", size.Y)
		pen.Set("font", font) // Sizing the canvas has reset it.
		pen.Call("fillText", text, 0, baseline)
		colours := make([]byte, 4*size.X*size.Y)
		js.CopyBytesToGo(colours, pen.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
		mask = image.NewAlpha(image.Rectangle{Max: size})
		for i := range mask.Pix {
			mask.Pix[i] = colours[4*i+3]
		}
		return mask, baseline
	}
}
