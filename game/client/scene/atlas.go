package scene

import (
	"image"
	"image/draw"

	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
	"lawfall/gen/item"
)

// The atlas holds terrain at the top, a slot for each cell of a window that wraps
// round as the hero walks, and all other pictures on shelves below.
const (
	atlasSide      = 2048
	terrainColumns = atlasSide / art.Tile
	terrainRows    = 96
	shelvesTop     = terrainRows * art.Tile
	gutter         = 1 // clear pixels between pictures, so that none bleeds into the next
)

// key names a picture: its kind, and whatever else sets it apart.
type key struct {
	kind           kind
	id, detail     string
	variant, frame int
}

type kind uint8

const (
	drawingKind kind = iota
	propKind
	undergrowthKind
	spireKind
	roofKind
	liquidKind
	gasKind
	weatherKind
	shadowKind
	itemKind
	creatureKind
	heroKind
	corpseKind
	whiteKind
)

// entry is a picture's place in the atlas.
type entry struct {
	src                   image.Rectangle
	flat, sways, flickers bool
	form                  Form
}

type shelf struct {
	next   image.Point
	height int
}

type atlas struct {
	image   *image.RGBA
	entries map[key]entry
	shelves []shelf
	bottom  int  // of the last shelf
	full    bool // a picture did not fit
	fresh   []image.Rectangle
	edition int
}

func newAtlas() atlas {
	return atlas{image: image.NewRGBA(image.Rect(0, 0, atlasSide, atlasSide)), entries: map[key]entry{}, bottom: shelvesTop}
}

// Atlas returns the image that every sprite is cut from.
func (s *Scene) Atlas() *image.RGBA { return s.atlas.image }

// Fresh returns the parts of the atlas that have changed since it was last
// called. They are good until the scene next draws.
func (s *Scene) Fresh() []image.Rectangle {
	fresh := s.atlas.fresh
	s.atlas.fresh = fresh[:0]
	return fresh
}

// get returns the picture with that key, drawing it if it is not yet in the atlas.
func (a *atlas) get(k key, paint func() scenery.Picture) entry {
	e, ok := a.entries[k]
	if !ok {
		p := paint()
		e = entry{a.shelve(p.Image.Rect.Size()), p.Flat, p.Sways, p.Flickers, formOf(k, p)}
		draw.Draw(a.image, e.src.Inset(-gutter), image.Transparent, image.Point{}, draw.Src)
		a.put(e.src, p.Image)
		a.touch(e.src.Inset(-gutter))
		a.entries[k] = e
	}
	return e
}

// shelve finds room for a picture. If there is none it returns an empty place,
// and the next frame starts the shelves afresh.
func (a *atlas) shelve(size image.Point) image.Rectangle {
	const step = 8 // shelves come in heights of this many pixels
	w, h := size.X+2*gutter, (size.Y+2*gutter+step-1)/step*step
	i := 0
	for i < len(a.shelves) && (a.shelves[i].height != h || a.shelves[i].next.X+w > atlasSide) {
		i++
	}
	if i == len(a.shelves) {
		if a.bottom+h > atlasSide {
			a.full = true
			return image.Rectangle{}.Add(image.Pt(-gutter, -gutter))
		}
		a.shelves = append(a.shelves, shelf{image.Pt(0, a.bottom), h})
		a.bottom += h
	}
	at := a.shelves[i].next.Add(image.Pt(gutter, gutter))
	a.shelves[i].next.X += w
	return image.Rectangle{at, at.Add(size)}
}

func (a *atlas) empty() {
	clear(a.entries)
	a.edition++
	a.shelves, a.bottom, a.full = a.shelves[:0], shelvesTop, false
}

func (a *atlas) put(place image.Rectangle, picture *image.NRGBA) {
	if !picture.Opaque() {
		draw.Draw(a.image, place, picture, picture.Rect.Min, draw.Src)
		return
	}
	// Opaque pixels need no premultiplying, so whole rows are copied.
	draw.Draw(a.image, place, (*image.RGBA)(picture), picture.Rect.Min, draw.Src)
}

// touch notes a change. Neighbours in a row are joined, to keep uploads few, and
// the list stays short even if nobody reads it.
func (a *atlas) touch(r image.Rectangle) {
	const slack, longest = 4 * art.Tile, 256
	if r = r.Intersect(a.image.Rect); r.Empty() {
		return
	}
	if n := len(a.fresh); n > 0 {
		if last := &a.fresh[n-1]; n == longest || last.Min.Y == r.Min.Y && last.Inset(-slack).Overlaps(r) {
			*last = last.Union(r)
			return
		}
	}
	a.fresh = append(a.fresh, r)
}

// drawing returns a shape from the book, in its usual colours.
func (s *Scene) drawing(shape string, frame int) entry {
	return s.atlas.get(key{id: shape, frame: frame}, func() scenery.Picture {
		return s.drawings.Draw(item.Look{Shape: shape}, frame)
	})
}

// White returns a part of the atlas that is plain white, for drawing boxes. Like
// the icons, it is good until the next Frame.
func (s *Scene) White() image.Rectangle {
	return s.atlas.get(key{kind: whiteKind}, func() scenery.Picture {
		c := art.NewCanvas(4, 4)
		c.Box(0, 0, 4, 4, opacity(255))
		return scenery.Picture{Image: c.NRGBA}
	}).src.Inset(1)
}
