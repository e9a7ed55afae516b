package site

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"lawfall/gen/art/emblem"
)

// Icon returns the game's icon with sharp dots, in a square of the given side in pixels.
func Icon(side int) image.Image {
	return enlarge(emblem.Icon(), side, side)
}

// preview is the picture that chat programs show beside a link.
func preview() image.Image {
	const zoom, logoZoom = 3, 6
	img := enlarge(drawVista(), zoom*vistaWidth, zoom*vistaHeight)
	logo := emblem.Logo()
	place := image.Rectangle{Max: logo.Rect.Size().Mul(logoZoom)}.Add(image.Pt(96, 108))
	draw.NearestNeighbor.Scale(img, place, logo, logo.Rect, draw.Over, nil)
	return img
}

func enlarge(src image.Image, width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.NearestNeighbor.Scale(img, img.Rect, src, src.Bounds(), draw.Src, nil)
	return img
}

// PNG encodes a picture, which must not be empty.
func PNG(img image.Image) []byte {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&out, img); err != nil {
		panic(err) // Writing to memory fails only for an empty picture.
	}
	return out.Bytes()
}
