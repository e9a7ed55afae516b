package paint_test

import (
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lawfall/game/client/paint"
)

func list(unit float64) *paint.List {
	l := &paint.List{Atlas: paint.NewAtlas()}
	l.Begin(image.Pt(800, 600), unit)
	return l
}

func TestWrappedTextFitsAndLosesNothing(t *testing.T) {
	l, style := list(1.25), paint.Style{Size: 15}
	rapid.Check(t, func(t *rapid.T) {
		text, width := rapid.StringOf(rapid.RuneFrom([]rune("iWmé  \n"))).Draw(t, "text"), rapid.Float64Range(20, 300).Draw(t, "width")
		lines := l.Wrap(text, width, style)
		for _, line := range lines {
			if l.Width(line, style) > width+0.01 {
				t.Fatalf("%q is wider than %v", line, width)
			}
		}
		if got, want := strings.Fields(strings.Join(lines, " ")), strings.Fields(text); strings.Join(got, "") != strings.Join(want, "") {
			t.Fatalf("%q became %q", text, lines)
		}
	})
}

func TestPixelArtIsScaledByWholeDevicePixels(t *testing.T) {
	for _, unit := range []float64{1, 1.1, 1.25, 1.75, 2.625} {
		l := list(unit)
		l.Icon(image.Rect(0, 0, 16, 16), paint.Box(3.3, 7.7, 41, 45), paint.White)
		if q := l.Quads[0]; int(q.X1-q.X0)%16 != 0 || q.X1-q.X0 != q.Y1-q.Y0 || q.X0 != float32(int(q.X0)) {
			t.Errorf("at %v the icon is %+v", unit, q)
		}
	}
}

func TestClippingCutsTheSourceToo(t *testing.T) {
	l := list(1)
	l.Clip = paint.Box(10, 0, 100, 100)
	l.Stretch(paint.Mirrored(image.Rect(0, 0, 16, 16)), paint.Box(2, 0, 32, 32), paint.White)
	if q := l.Quads[0]; q.X0 != 10 || q.U0 != 12 || q.U1 != 0 {
		t.Errorf("the clipped quad is %+v", q)
	}
}

func TestAFullAtlasStartsAfresh(t *testing.T) {
	a := paint.NewAtlas()
	large := func() image.Image { return image.NewAlpha(image.Rect(0, 0, 1100, 1100)) }
	if a.Picture(1, large).Empty() || a.Overflowed() {
		t.Fatal("one picture did not fit")
	}
	if !a.Picture(2, large).Empty() || !a.Overflowed() || a.Picture(2, large).Empty() {
		t.Error("a second did not make room for itself")
	}
}
