package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/paint"
)

// Renderer draws frames on the GPU: each list of quads in one call, from one texture.
type Renderer struct {
	// HUD is the HUD's layer, clear wherever the map shows through.
	HUD *ebiten.Image

	texture, light *ebiten.Image
	vertices       []ebiten.Vertex
	indices        []uint32
}

func unmanaged(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// Sized returns the image if it has that size, and else a new one in its place.
func Sized(old *ebiten.Image, size image.Point) *ebiten.Image {
	if old != nil && old.Bounds().Size() == size {
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return unmanaged(size)
}

// Render draws the map on world and the HUD on its own image. If nothing has
// changed it draws nothing, and returns false.
func (r *Renderer) Render(world *ebiten.Image, f *paint.Frame) (drew bool) {
	if !f.MapChanged && !f.HUDChanged {
		return false
	}
	r.Upload(f.Atlas)

	// Ebitengine shows a frame only if the world was drawn on, so it always is.
	r.draw(world, f.World.Quads)
	r.shine(world, f.Light)
	r.draw(world, f.Overlay.Quads)
	if f.HUDChanged {
		r.HUD = Sized(r.HUD, f.Size)
		r.HUD.Clear()
		r.draw(r.HUD, f.HUD.Quads)
	}
	f.MapChanged, f.HUDChanged = false, false
	return true
}

// Upload gives the texture what the atlas has for it.
func (r *Renderer) Upload(atlas *paint.Atlas) {
	r.texture = Sized(r.texture, image.Pt(paint.SheetSide, 2*paint.SheetSide))
	for _, u := range atlas.Uploads {
		r.texture.SubImage(u.To).(*ebiten.Image).WritePixels(u.Pix)
	}
	atlas.Uploads = nil
}

// Release frees the renderer's images.
func (r *Renderer) Release() {
	for _, held := range [...]*ebiten.Image{r.HUD, r.texture, r.light} {
		if held != nil {
			held.Deallocate()
		}
	}
}

// Compose draws both layers on one image.
func (r *Renderer) Compose(to interface {
	DrawImage(*ebiten.Image, *ebiten.DrawImageOptions)
}, world *ebiten.Image) {
	to.DrawImage(world, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	if r.HUD != nil {
		to.DrawImage(r.HUD, nil)
	}
}

func (r *Renderer) draw(to *ebiten.Image, quads []paint.Quad) {
	if len(quads) == 0 {
		return
	}
	for n := uint32(len(r.vertices)); int(n) < 4*len(quads); n += 4 {
		r.indices = append(r.indices, n, n+1, n+2, n+1, n+3, n+2)
		r.vertices = append(r.vertices, make([]ebiten.Vertex, 4)...)
	}
	for i := range quads {
		q, v := &quads[i], r.vertices[4*i:][:4]
		corner(&v[0], q.X0, q.Y0, q.U0, q.V0, &q.Top)
		corner(&v[1], q.X1, q.Y0, q.U1, q.V0, &q.Top)
		corner(&v[2], q.X0, q.Y1, q.U0, q.V1, &q.Bottom)
		corner(&v[3], q.X1, q.Y1, q.U1, q.V1, &q.Bottom)
	}
	options := &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	to.DrawTriangles32(r.vertices[:4*len(quads)], r.indices[:6*len(quads)], r.texture, options)
}

func corner(v *ebiten.Vertex, x, y, u, w float32, c *paint.Colour) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = x, y, u, w
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c[0], c[1], c[2], c[3]
}

// shine multiplies the world by twice the light.
func (r *Renderer) shine(world *ebiten.Image, light paint.Light) {
	if light.Image == nil || light.Image.Rect.Empty() {
		return
	}
	size := light.Image.Rect.Size()
	r.light = Sized(r.light, size)
	r.light.WritePixels(light.Image.Pix[:4*size.X*size.Y])
	options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true, Blend: ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}}
	options.GeoM.Scale(light.Over.W/float64(size.X), light.Over.H/float64(size.Y))
	options.GeoM.Translate(light.Over.X, light.Over.Y)
	world.DrawImage(r.light, options)
}
