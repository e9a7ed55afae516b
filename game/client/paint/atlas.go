package paint

import (
	"image"
	"image/draw"
)

// SheetSide is the side of each of the texture's two square sheets, in pixels. The
// upper holds the scene's sprites, and the Atlas fills the lower.
const SheetSide = 2048

// solidSide is the side of the white square, in the lower sheet's corner, that fills are drawn from.
const solidSide = 4

// stagingBytes is enough for the uploads of any ordinary frame.
const stagingBytes = 1 << 18

// Upload is premultiplied pixels that the texture has yet to be given.
type Upload struct {
	To  image.Rectangle
	Pix []byte
}

// Atlas places glyphs, icons and maps in the texture as they are first needed.
type Atlas struct {
	Uploads []Upload // the renderer takes these before it draws
	Lender  Lender   // or nil
	// Copy, if set, is shown each upload, for a second texture. The pixels are only lent.
	Copy func(Upload)

	staging []byte            // holds their pixels, and is used again once they are taken
	shelves []image.Rectangle // the free part of each
	bottom  int
	full    bool
	placed  map[any]image.Rectangle
	faces   map[faceKey]*face
}

// NewAtlas returns an atlas that holds only the white square.
func NewAtlas() *Atlas {
	a := &Atlas{}
	a.empty()
	return a
}

func (a *Atlas) empty() {
	*a = Atlas{Uploads: a.Uploads, Lender: a.Lender, Copy: a.Copy, staging: a.staging, bottom: SheetSide, placed: map[any]image.Rectangle{}, faces: map[faceKey]*face{}}
	solid := image.NewRGBA(image.Rect(0, 0, solidSide, solidSide))
	draw.Draw(solid, solid.Rect, image.White, image.Point{}, draw.Src)
	a.place(solid)
}

// Overflowed reports whether something did not fit. If so the atlas has started
// afresh, and the frame must be drawn again.
func (a *Atlas) Overflowed() bool {
	if !a.full {
		return false
	}
	a.empty()
	return true
}

// Forget has the next frame overflow, so that all that it uses is uploaded again.
func (a *Atlas) Forget() { a.full = true }

// Picture returns where the picture with that key is, drawing it on first use.
// The answer is good for this frame.
func (a *Atlas) Picture(key any, picture func() image.Image) image.Rectangle {
	at, ok := a.placed[key]
	if !ok {
		at = a.place(picture())
		a.placed[key] = at
	}
	return at
}

// Write queues a picture's pixels for a part of the texture of the same size.
func (a *Atlas) Write(to image.Rectangle, picture image.Image) {
	if to.Empty() {
		return
	}
	if len(a.Uploads) == 0 {
		a.staging = a.staging[:0]
	}
	size := 4 * to.Dx() * to.Dy()
	if cap(a.staging)-len(a.staging) < size {
		a.staging = make([]byte, 0, max(size, stagingBytes))
	}
	packed := &image.RGBA{Pix: a.staging[len(a.staging):][:size], Stride: 4 * to.Dx(), Rect: to}
	a.staging = a.staging[:len(a.staging)+size]
	draw.Draw(packed, to, picture, picture.Bounds().Min, draw.Src)
	if a.Uploads = append(a.Uploads, Upload{to, packed.Pix}); a.Copy != nil {
		a.Copy(Upload{to, packed.Pix})
	}
}

func (a *Atlas) place(picture image.Image) image.Rectangle {
	const step = 8 // shelf heights are multiples of this, so that like sizes share one
	size := picture.Bounds().Size()
	height := (size.Y + step) / step * step
	i := 0
	for i < len(a.shelves) && (a.shelves[i].Dy() != height || a.shelves[i].Dx() < size.X) {
		i++
	}
	if i == len(a.shelves) {
		if a.bottom+height > 2*SheetSide || size.X > SheetSide {
			a.full = true
			return image.Rectangle{}
		}
		a.shelves = append(a.shelves, image.Rect(0, a.bottom, SheetSide, a.bottom+height))
		a.bottom += height
	}
	at := image.Rectangle{a.shelves[i].Min, a.shelves[i].Min.Add(size)}
	a.shelves[i].Min.X += size.X + 1
	a.Write(at, picture)
	return at
}
