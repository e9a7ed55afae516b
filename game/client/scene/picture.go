package scene

import (
	"image"
	"time"

	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

// Survey returns a view of a whole place with everything in sight: at noon if the
// address is outdoors.
func Survey(c *content.Content, place *content.Place, address view.Address) *view.View {
	v := &view.View{Content: c, Map: place.Map, Visible: grid.New[bool](place.Map.Bounds)}
	v.Place.Address, v.Sky.Minute = address, view.Noon
	v.Visible.Fill(true)
	for i, m := range place.Monsters {
		a := view.Actor{ID: view.HeroID + 1 + i, Species: m.Species, Modifier: m.Modifier, Mind: view.Unaware}
		a.At, a.Look, a.FacesWest = m.At, lookOf(c, m.Species, m.Modifier), luck(m.At)&1 == 0
		if m.Captive {
			a.Mind = view.Caged
		} else if m.Asleep {
			a.Mind = view.Sleeping
		}
		v.Actors = append(v.Actors, a)
	}
	for _, t := range place.Treasure {
		v.Items = append(v.Items, view.Item{Treasure: t, Buried: place.Map.At(t.At).Kind.Solid(), Guarded: t.Source == "boss"})
	}
	return v
}

// Portrait draws the whole of a view's map.
func Portrait(v *view.View) *image.RGBA {
	s := New(v.Content)
	s.Update(v)
	return s.Picture(v.Map.Bounds, 0)
}

// Picture draws any rectangle of tiles in memory, as the screen would show it
// at one device pixel to the pixel. Its bounds are in world pixels.
func (s *Scene) Picture(area grid.Rect, clock time.Duration) *image.RGBA {
	picture := image.NewRGBA(pixels(area))
	for y := area.Min.Y; y < area.Max.Y; y += MaxRows {
		for x := area.Min.X; x < area.Max.X; x += MaxColumns {
			window := grid.Box(x, y, MaxColumns, MaxRows).Intersect(area)
			f, part := s.Frame(window, clock), picture.SubImage(pixels(window)).(*image.RGBA)
			for _, sprite := range f.Sprites {
				s.blit(part, sprite)
			}
			illuminate(part, f)
			for _, sprite := range f.Overlay {
				s.blit(part, sprite)
			}
		}
	}
	return picture
}

func (s *Scene) blit(to *image.RGBA, sprite Sprite) {
	area := sprite.Src.Sub(sprite.Src.Min).Add(sprite.At).Intersect(to.Rect)
	tint, alpha := [3]uint8{sprite.Tint.R, sprite.Tint.G, sprite.Tint.B}, int(sprite.Tint.A)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			u := sprite.Src.Min.X + x - sprite.At.X
			if sprite.Flip {
				u = sprite.Src.Max.X - 1 - x + sprite.At.X
			}
			src, dst := s.atlas.image.Pix[s.atlas.image.PixOffset(u, sprite.Src.Min.Y+y-sprite.At.Y):], to.Pix[to.PixOffset(x, y):]
			through := 255 - int(src[3])*alpha/255
			for k := 0; k < 3 && src[3] != 0; k++ {
				dst[k] = uint8((int(src[k])*int(tint[k])*alpha/255 + int(dst[k])*through) / 255)
			}
		}
	}
}

// illuminate multiplies the picture by the frame's light, read with a linear
// filter, and makes it opaque.
func illuminate(to *image.RGBA, f *Frame) {
	span := 2 * f.LightBounds.Dx() / f.Light.Rect.Dx() // of a texel, in half pixels
	for y := to.Rect.Min.Y; y < to.Rect.Max.Y; y++ {
		v := 2*(y-f.LightBounds.Min.Y) + 1 - span/2
		for x := to.Rect.Min.X; x < to.Rect.Max.X; x++ {
			u := 2*(x-f.LightBounds.Min.X) + 1 - span/2
			upper := f.Light.Pix[f.Light.PixOffset(u/span, v/span):]
			lower, dst, a, b := upper[f.Light.Stride:], to.Pix[to.PixOffset(x, y):], u%span, v%span
			for k := range 3 {
				light := (int(upper[k])*(span-a)+int(upper[k+4])*a)*(span-b) + (int(lower[k])*(span-a)+int(lower[k+4])*a)*b
				dst[k] = uint8(min(int(dst[k])*light/(span*span*Unchanged), 255))
			}
			dst[3] = 255
		}
	}
}
