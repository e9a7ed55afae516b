package platforms_test

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"testing"
	"time"

	"lawfall/game/client/paint"
	stagehand "lawfall/game/client/rehearsal"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/world"
)

// screen returns the virtual screen's picture.
func (d *desktop) screen() *image.RGBA {
	dump, picture := must(os.ReadFile(d.dump))(d.t), image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight))
	copy(picture.Pix, dump[len(dump)-len(picture.Pix):])
	for i := 0; i < len(picture.Pix); i += 4 {
		picture.Pix[i], picture.Pix[i+2], picture.Pix[i+3] = picture.Pix[i+2], picture.Pix[i], 255
	}
	return picture
}

// findGems returns where each of the table's gems that is in a part of a picture is.
func findGems(picture *image.RGBA, part image.Rectangle) map[int]paint.Point {
	gems := map[int]paint.Point{}
	for i, gem := range diorama.Gems {
		if at, found := stagehand.Find(picture, part, gem.Colour); found {
			gems[i] = at.Sub(paint.Pt(float64(part.Min.X), 0))
		}
	}
	return gems
}

func TestSideBySideShowsTheTableInDepth(t *testing.T) {
	lawfall, link := binary(t, runtime.GOARCH), must(world.ParseLink("?seed=ash", time.Time{}))(t)
	for _, mode := range []string{"full", "half"} {
		t.Run(mode, func(t *testing.T) {
			d := launch(t, lawfall("--stereo", mode), link, t.TempDir())
			d.shows("deep", func() string {
				const north, east, west, half = 0, 1, 3, screenWidth / 2
				screen := d.screen()
				left, right := findGems(screen, image.Rect(0, 0, half, screenHeight)), findGems(screen, image.Rect(half, 0, 2*half, screenHeight))
				// The further off a point is, the further to the right the right eye has it.
				shift := func(gem int) float64 { return right[gem].X - left[gem].X }
				tall := mode == "full" // Only then is the far side in view.
				if len(left) < 2 || len(right) != len(left) || shift(east) < 2 || shift(west) < 2 || tall && shift(north) < shift(east)+2 {
					return fmt.Sprint("gems at ", left, " and ", right)
				}
				return "deep"
			})
		})
	}
}
