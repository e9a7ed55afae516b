package chart

import (
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// paintBorder dims what lies beyond a realm of a planet, and dashes the line between.
func (ch *chart) paintBorder() {
	const dash = 3 // pixels
	for p := range grid.Box(0, 0, ch.Rect.Dx(), ch.Rect.Dx()).Points() {
		if ch.land.Tract.Beyond(p.Mul(overworld.BlockSize).Div(ch.Scale)) {
			ch.Dot(p.X, p.Y, art.Fade(art.Ink.Shade(1), 120))
		}
	}
	corners := ch.land.Tract.Outline
	for i, corner := range corners {
		steps, end := 0, ch.pixel(corners[(i+1)%len(corners)])
		for p := range grid.Line(ch.pixel(corner), end) {
			if steps++; steps/dash%2 == 0 {
				ch.Dot(p.X, p.Y, art.Bone.Shade(4))
			}
			if p == end {
				break
			}
		}
	}
}
