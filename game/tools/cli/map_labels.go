package cli

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lawfall/game/client/scene/chart"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// namedChart returns the world map enlarged, with every site and name on it.
func namedChart(drawn *image.RGBA, plan *world.Plan, law *world.Law) *image.RGBA {
	const zoom = 3
	sites := chart.Sites(plan, law)
	picture := enlarged(drawn, zoom)
	faces := map[bool]font.Face{true: typeface(gomedium.TTF, 17), false: typeface(gosmallcaps.TTF, 17)}
	measure := func(l chart.Label) image.Point {
		face := faces[l.Site()]
		return image.Pt(font.MeasureString(face, l.Text).Ceil()+4, face.Metrics().Height.Ceil())
	}
	for _, l := range chart.Arrange(plan, chart.Labels(plan, sites), picture.Rect, chart.SiteRadius*zoom*3/4, measure) {
		pen := font.Drawer{Dst: picture, Face: faces[l.Site()], Src: image.NewUniform(art.Fade(art.Ink.Shade(0), 150))}
		write := func(offset grid.Point) {
			pen.Dot = fixed.P(l.Box.Min.X+2+offset.X, l.Box.Min.Y+pen.Face.Metrics().Ascent.Ceil()+offset.Y)
			pen.DrawString(l.Text)
		}
		for offset := range grid.Around(grid.Point{}, 1).Points() {
			write(offset)
		}
		ink := art.Bone.Shade(4)
		if l.Kind == "sea" {
			ink = art.Ice.Shade(2)
		} else if !l.Site() {
			ink = art.Sand.Shade(4)
		}
		pen.Src = image.NewUniform(ink)
		write(grid.Point{})
	}
	return picture
}

func typeface(file []byte, pixels float64) font.Face {
	// The fonts are compiled in and parse, and NewFace has no way to fail.
	parsed, _ := opentype.Parse(file)
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
	return face
}

// enlarged returns a picture with each pixel made a square of that side.
func enlarged(picture *image.RGBA, zoom int) *image.RGBA {
	large := image.NewRGBA(image.Rectangle{Max: picture.Rect.Size().Mul(zoom)})
	draw.NearestNeighbor.Scale(large, large.Rect, picture, picture.Rect, draw.Src, nil)
	return large
}
