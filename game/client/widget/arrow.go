package widget

import (
	"image"
	"math"

	"lawfall/game/client/paint"
	"lawfall/gen/art"
)

// arrowKey is a bearing, in steps clockwise from east.
type arrowKey int

// Arrow returns a white arrow, 13 pixels a side, that points along an offset.
func (c *Context) Arrow(way paint.Point) image.Rectangle {
	const side, step = 13, math.Pi / 4
	bearing := math.Round(math.Atan2(way.Y, way.X) / step)
	return c.Atlas.Picture(arrowKey(bearing), func() image.Image {
		sin, cos := math.Sincos(bearing * step)
		canvas := art.NewCanvas(side, side)
		for i := range side * side {
			x, y := float64(i%side-side/2), float64(i/side-side/2)
			along, across := x*cos+y*sin, math.Abs(y*cos-x*sin)
			if along > -0.6 && across < (5.8-along)*0.8 || along > -5.2 && along < 0 && across < 1.45 {
				canvas.Dot(i%side, i/side, art.Bone.Shade(4))
			}
		}
		canvas.Outline(art.Ink.Shade(0))
		return canvas.NRGBA
	})
}
