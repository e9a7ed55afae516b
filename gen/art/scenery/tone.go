package scenery

import (
	"image/color"

	"lawfall/gen/art"
)

// blend is the two ramps that a surface is painted in.
type blend struct{ main, second art.Ramp }

func blendOf(colours []string) blend {
	main := art.Nth(colours, 0, art.Stone)
	return blend{main, art.Nth(colours, 1, main)}
}

// tone picks a colour from any blend. Textures speak of brightness and not of
// shades, so that one is equally quiet in a dark ramp and in a pale one.
type tone struct {
	light  int // 0 to 255
	second int // the second ramp's share, out of 256
}

// lamp, as a wall's share of its second ramp, stands for the pure colour of its lights.
const lamp = -1

func (t tone) lit(by int) tone { return tone{t.light + by, t.second} }

const toneStep = 4

// tones holds each ramp's colour at every brightness, mixed from its two nearest shades.
type tones [art.Ramps][256 / toneStep]color.NRGBA

func brightness(c color.NRGBA) int { return (77*int(c.R) + 150*int(c.G) + 29*int(c.B)) >> 8 }

func (ts *tones) fill() {
	// The loudest ramps are greyed by this share of 256, so that creatures stand out on them.
	calm := [art.Ramps]int{art.Violet: 130, art.Teal: 90, art.Rose: 100, art.Blood: 36, art.Leaf: 24, art.Earth: 30, art.Skin: 30}
	for r := range art.Ramps {
		stops := []color.NRGBA{{A: 255}}
		for shade := range art.Shades {
			stops = append(stops, r.Shade(shade))
		}
		stops = append(stops, color.NRGBA{255, 255, 255, 255})
		for i := range ts[r] {
			for brightness(stops[1]) <= i*toneStep {
				stops = stops[1:]
			}
			low, high := brightness(stops[0]), brightness(stops[1])
			grey := color.NRGBA{uint8(i * toneStep), uint8(i * toneStep), uint8(i * toneStep), 255}
			ts[r][i] = art.Mix(art.Mix(stops[0], stops[1], (i*toneStep-low)*256/(high-low)), grey, calm[r])
		}
	}
}

func (ts *tones) of(b blend, t tone) color.NRGBA {
	i := min(max(t.light, 0), 255) / toneStep
	return art.Mix(ts[b.main][i], ts[b.second][i], t.second)
}

// shadow is a glaze of cool dark.
func shadow(alpha uint8) color.NRGBA { return art.Fade(art.Ink.Shade(0), alpha) }
