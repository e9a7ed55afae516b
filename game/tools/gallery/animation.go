package main

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/gen/grid"
)

const (
	animationTurns = 12
	framesPerTurn  = 6
	unnoticed      = 20 // change in a pixel, summed over red, green and blue
	frameDelay     = 6  // hundredths of a second
)

// animate writes the busiest stretch of a fight as a GIF.
func animate(w io.Writer, tour *rehearsal.Tour) error {
	cam := &camera{}
	defer cam.Release()
	var frames []*image.RGBA
	first, commands := tour.Fight(animationTurns)
	p := tour.Won().Approach(first, ui.Display{Size: image.Pt(720, 420), Scale: 1}, input.Keyboard)
	p.Settings.Steady = true
	for _, cmd := range commands {
		p.Give(cmd)
		for range framesPerTurn {
			frames = append(frames, cam.shoot(p))
			p.Pause(frameDelay*10*time.Millisecond - rehearsal.FrameTime)
		}
	}
	return gif.EncodeAll(w, reduce(frames))
}

// coarse rounds a colour, so that near ones are counted together.
func coarse(c color.RGBA) color.RGBA { return color.RGBA{c.R&^7 | 4, c.G&^7 | 4, c.B&^7 | 4, 255} }

func apart(a, b color.RGBA) int {
	return grid.Abs(int(a.R)-int(b.R)) + grid.Abs(int(a.G)-int(b.G)) + grid.Abs(int(a.B)-int(b.B))
}

// paletteOf picks a clear entry and then the commonest colours, each some way from those before it.
func paletteOf(frames []*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for _, f := range frames {
		for i := 0; i < len(f.Pix); i += 4 * 7 {
			counts[coarse(color.RGBA{f.Pix[i], f.Pix[i+1], f.Pix[i+2], 255})]++
		}
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] })
	palette := color.Palette{color.RGBA{}}
	for _, c := range common {
		near := palette.Convert(c).(color.RGBA)
		if len(palette) < 256 && (near.A == 0 || apart(c, near) > len(palette)/7) {
			palette = append(palette, c)
		}
	}
	return palette
}

// reduce gives the frames one palette, and leaves clear in each what the one before has drawn.
func reduce(frames []*image.RGBA) *gif.GIF {
	palette, indexes, film := paletteOf(frames), map[color.RGBA]uint8{}, &gif.GIF{}
	shown := make([]uint8, len(frames[0].Pix)/4)
	for _, f := range frames {
		changes := image.NewPaletted(f.Rect, palette)
		for i := range changes.Pix {
			c := coarse(color.RGBA{f.Pix[4*i], f.Pix[4*i+1], f.Pix[4*i+2], 255})
			if indexes[c] == 0 {
				indexes[c] = uint8(1 + palette[1:].Index(c))
			}
			if shown[i] == 0 || shown[i] != indexes[c] && apart(c, palette[shown[i]].(color.RGBA)) > unnoticed {
				shown[i], changes.Pix[i] = indexes[c], indexes[c]
			}
		}
		film.Image, film.Delay = append(film.Image, changes), append(film.Delay, frameDelay)
	}
	return film
}
