package scene_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"lawfall/game/client/scene/chart"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// eyes holds matrices on linear RGB, from Machado, Oliveira and Fernandes (2009) at full severity, as Chromium's emulation has them.
var eyes = map[string][3][3]float64{
	"usual sight":  {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
	"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
	"tritanopia":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
}

// luminance returns how bright a colour is to an eye, on black.
func luminance(c color.Color, eye [3][3]float64) (y float64) {
	r, g, b, _ := c.RGBA()
	var linear [3]float64
	for i, part := range [...]uint32{r, g, b} {
		if linear[i] = float64(part) / 0xffff; linear[i] <= 0.04045 {
			linear[i] /= 12.92
		} else {
			linear[i] = math.Pow((linear[i]+0.055)/1.055, 2.4)
		}
	}
	for i, weight := range [...]float64{0.2126, 0.7152, 0.0722} {
		y += weight * min(max(eye[i][0]*linear[0]+eye[i][1]*linear[1]+eye[i][2]*linear[2], 0), 1)
	}
	return y
}

// wantApart checks that to every eye two pictures differ, by a contrast of 2 to 1 in brightness alone, in so many pixels.
func wantApart(t *testing.T, what string, a, b image.Image, least int) {
	t.Helper()
	for name, eye := range eyes {
		count := 0
		for y := a.Bounds().Min.Y; y < a.Bounds().Max.Y; y++ {
			for x := a.Bounds().Min.X; x < a.Bounds().Max.X; x++ {
				if p, q := luminance(a.At(x, y), eye)+0.05, luminance(b.At(x, y), eye)+0.05; max(p/q, q/p) >= 2 {
					count++
				}
			}
		}
		if count < least {
			t.Errorf("with %s, %s differ in only %d pixels", name, what, count)
		}
	}
}

func TestAMarkShowsOnAnyGroundWithoutColour(t *testing.T) {
	const least = 2 * art.Tile // half of a tile's outline
	v, at := cellar("..."), grid.Pt(1, 0)
	v.Place.Depth = 0
	s, window := showing(v), grid.Box(1, 0, 1, 1)
	for i, material := range builtin.Materials.All {
		for _, kind := range []tile.Kind{tile.Ground, tile.Grass, tile.Road, tile.Shallows, tile.Ice, tile.Carpet} {
			picture := func(marks ...view.Mark) image.Image {
				v.Map.Set(at, tile.Cell{Kind: kind, Material: uint8(i)})
				v.Marks = marks
				s.Update(v)
				return s.Picture(window, 0)
			}
			wantApart(t, "marked and plain "+material.ID+" "+kind.String(), picture(), picture(view.Mark{At: at}), least)
		}
	}
}

func TestSchoolsAreToldApartWithoutColour(t *testing.T) {
	const least = 9 * 9 / 5 // a fifth of a symbol
	schools := builtin.Schools.All
	for i := range schools {
		for j := range i {
			a, b := widget.SchoolSymbol(&schools[i]), widget.SchoolSymbol(&schools[j])
			wantApart(t, schools[i].ID+" and "+schools[j].ID, a.Picture(), b.Picture(), least)
		}
	}
}

// Patches of a real chart are compared: as they are, and hatched for each dawn.
func TestTheForecastShowsOnAnyLandWithoutColour(t *testing.T) {
	const side, pitch, least = 8, 40, 6
	land := chart.Draw(builtin, world.New(builtin, world.Settings{Seed: 1}).Land, chart.Options{})
	for cell := range grid.Box(0, 0, land.Rect.Dx()/pitch, land.Rect.Dy()/pitch).Points() {
		patch := func(dawn int) image.Image {
			picture := image.NewRGBA(image.Rect(0, 0, side, side))
			for p := range grid.Box(0, 0, side, side).Points() {
				picture.Set(p.X, p.Y, land.At(cell.X*pitch+p.X, cell.Y*pitch+p.Y))
				if ink, inked := chart.Hatch(dawn, p.X, p.Y); inked && dawn >= 0 {
					picture.Set(p.X, p.Y, ink)
				}
			}
			return picture
		}
		wantApart(t, "plain land and the next dawn's", patch(-1), patch(0), least)
		wantApart(t, "plain land and the second dawn's", patch(-1), patch(1), least)
		wantApart(t, "the two dawns' land", patch(0), patch(1), least)
	}
}
