package art_test

import (
	"image/color"
	"testing"

	"lawfall/gen/art"
)

func TestPaletteIsSmallAndRampsRise(t *testing.T) {
	colours := map[color.NRGBA]bool{}
	for r := range art.Ramps {
		last := -1
		for shade := range art.Shades {
			c := r.Shade(shade)
			colours[c] = true
			grey := int(color.GrayModel.Convert(c).(color.Gray).Y)
			if grey <= last {
				t.Errorf("%v: shade %d is no lighter than the one before", r, shade)
			}
			last = grey
		}
	}
	if len(colours) > 64 {
		t.Errorf("the palette has %d colours", len(colours))
	}
}

func TestStampThenOutline(t *testing.T) {
	c := art.NewCanvas(4, 3)
	c.Stamp("2b", 1, 1, art.Dress(art.Blood, art.Leaf, art.Gold))
	c.Outline(art.Ink.Shade(0))
	for _, want := range []struct {
		x, y   int
		colour color.NRGBA
	}{{1, 1, art.Blood.Shade(2)}, {2, 1, art.Leaf.Shade(1)}, {0, 1, art.Ink.Shade(0)}, {0, 0, color.NRGBA{}}} {
		if got := c.NRGBAAt(want.x, want.y); got != want.colour {
			t.Errorf("at %d,%d: got %v, want %v", want.x, want.y, got, want.colour)
		}
	}
}
