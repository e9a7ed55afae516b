package paint

import (
	"image"
	"image/draw"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Lender draws text that the game's own font has no letters for, at a size in device pixels.
type Lender func(text string, pixels int) (mask *image.Alpha, baseline int)

// Lacks returns the first character of a text that cannot be drawn, or 0.
func (a *Atlas) Lacks(text string) rune {
	for _, r := range text {
		if a.Lender == nil && a.face(faceKey{pixels: 15}).glyph(r).lacking {
			return r
		}
	}
	return 0
}

type faceKey struct {
	pixels   int
	capitals bool
}

// face is a font at one size in device pixels, with the glyphs drawn so far.
type face struct {
	font.Face
	faceKey
	atlas  *Atlas
	ascii  [128]*glyph
	others map[rune]*glyph
	lent   map[string]*glyph
}

type glyph struct {
	lacking    bool // the font has only its empty box for the character
	advance    float32
	offset     image.Point // from the pen to the corner of the body
	mask       *image.Alpha
	body, halo image.Rectangle // in the texture, once drawn
}

func (a *Atlas) face(key faceKey) *face {
	if f := a.faces[key]; f != nil {
		return f
	}
	file := gomedium.TTF
	if key.capitals {
		file = gosmallcaps.TTF
	}
	// Both files are compiled in and parse, and NewFace has no way to fail.
	parsed, _ := opentype.Parse(file)
	sized, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72})
	a.faces[key] = &face{Face: sized, faceKey: key, atlas: a, others: map[rune]*glyph{}, lent: map[string]*glyph{}}
	return a.faces[key]
}

// next returns the first glyph of a text, and how many bytes it stands for. All of a phrase
// that the font lacks is one glyph, so that whoever lends it can join and order its letters.
func (f *face) next(text string) (*glyph, int) {
	r, size := utf8.DecodeRuneInString(text)
	if g := f.glyph(r); !g.lacking || f.atlas.Lender == nil {
		return g, size
	}
	const longest = 24 * 4 // bytes
	for i, r := range text {
		if lacking := f.glyph(r).lacking; lacking && i < longest {
			size = i + utf8.RuneLen(r)
		} else if r != ' ' {
			break
		}
	}
	phrase := text[:min(size, len(text))]
	if f.lent[phrase] == nil {
		mask, baseline := f.atlas.Lender(phrase, f.pixels)
		f.lent[phrase] = &glyph{advance: float32(mask.Rect.Dx()), offset: image.Pt(0, -baseline), mask: mask}
	}
	return f.lent[phrase], len(phrase)
}

func (f *face) glyph(r rune) *glyph {
	if int(r) < len(f.ascii) {
		if f.ascii[r] == nil {
			f.ascii[r] = f.rasterise(r)
		}
		return f.ascii[r]
	}
	if f.others[r] == nil {
		f.others[r] = f.rasterise(r)
	}
	return f.others[r]
}

func (f *face) rasterise(r rune) *glyph {
	bounds, mask, corner, advance, has := f.Glyph(fixed.Point26_6{}, r)
	g := &glyph{lacking: !has && r >= 0x80, advance: float32(advance.Round()), offset: bounds.Min}
	if bounds.Empty() {
		return g
	}
	g.mask = image.NewAlpha(image.Rectangle{Max: bounds.Size()})
	draw.Draw(g.mask, g.mask.Rect, mask, corner, draw.Src)
	if f.capitals { // The small capitals come in one weight, too light for a heading.
		weight := (f.pixels + 12) / 24
		g.mask = spread(g.mask, weight, weight/2)
		g.advance += float32(weight)
	}
	return g
}

// source returns where the glyph is in the texture, and how far that reaches beyond its body.
func (f *face) source(g *glyph, halo bool) (src image.Rectangle, margin int) {
	if !halo {
		if g.body.Empty() {
			g.body = f.atlas.place(g.mask)
		}
		return g.body, 0
	}
	margin = max((f.pixels+4)/12, 1)
	if g.halo.Empty() {
		g.halo = f.atlas.place(spread(g.mask, 2*margin, 2*margin))
	}
	return g.halo, margin
}

// spread smears a mask rightwards and downwards by that many pixels.
func spread(mask *image.Alpha, right, down int) *image.Alpha {
	w, h := mask.Rect.Dx(), mask.Rect.Dy()
	wide := image.NewAlpha(image.Rect(0, 0, w+right, h+down))
	for dy := range down + 1 {
		for dx := range right + 1 {
			for y := range h {
				to := wide.Pix[(y+dy)*wide.Stride+dx:]
				for x, alpha := range mask.Pix[y*mask.Stride:][:w] {
					to[x] = max(to[x], alpha)
				}
			}
		}
	}
	return wide
}
