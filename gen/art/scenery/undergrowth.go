package scenery

import (
	"lawfall/gen/art"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Overgrown reports whether something grows out of the terrain.
func Overgrown(k tile.Kind) bool { return k >= tile.Thicket && k <= tile.Crop }

// Undergrowth draws what grows out of an overgrown cell, in one of PlantVariants ways.
func (p *Painter) Undergrowth(cell tile.Cell, variant int) Picture {
	m := p.material(cell)
	r := seed.Seed(variant).Nth(int(cell.Kind)).Rand()
	c := art.NewCanvas(side+6, side+6)
	switch cell.Kind {
	case tile.Thicket:
		return thicket(m, variant)
	case tile.Crop:
		for _, y := range [...]int{10, 15, 20} {
			for x := 3 + y&1; x < side+3; x += 2 + r.Below(2) {
				top := y - r.Between(4, 6)
				c.Line(x, y, x, top, art.Moss.Shade(3))
				c.Stamp(seed.Pick(r, []art.Template{"d. dc cb", "d. cH cb", ".d Hc b."}), x, top-1, dress(m.plants, art.Sand, m.plants))
			}
		}
	case tile.TallGrass:
		for _, y := range [...]int{12, 16, 21} {
			for x := 3 + y&1; x < side+3; x += 2 {
				p.blade(c, m, x, y-r.Below(2), r.Between(6, 10), r.Between(-2, 2))
			}
		}
	default:
		for i := range 2 {
			x, y := r.Between(5, side), 11+5*i+r.Below(4)
			for lean := -1; lean <= 1; lean++ {
				p.blade(c, m, x+lean, y, r.Between(2, 4), lean)
			}
			if variant == 0 && i == 0 {
				c.Stamp("ED DC", x, y-5, dress(m.plants, m.plants, m.flowers))
			}
		}
	}
	return Picture{Image: trimmed(c), Sways: true, Flat: cell.Kind == tile.Grass}
}

// blade draws one leaf of grass, dark at the root and pale at the tip.
func (p *Painter) blade(c art.Canvas, m *material, x, y, height, lean int) {
	colours := blend{m.plants, m.ground.blend.main}
	base := lawnLight(m) - 14 - 3*height
	for up := range height + 1 {
		t := tone{base + up*(36+7*height)/height, 50}
		c.Dot(x+lean*up*up/(height*height), y-up, p.tones.of(colours, t))
		if height > 5 && up < height/2 {
			c.Dot(x+1, y-up, p.tones.of(colours, t.lit(-12)))
		}
	}
}

// lawnLight is the brightness of a material's grass, a little under its ground's.
func lawnLight(m *material) int { return textures[m.ground.texture].light*3/4 + 18 }

// thicket draws a hedge of thorns that fills its tile.
func thicket(m *material, variant int) Picture {
	look := item.Look{Parts: []string{"bush"}, Colours: []string{m.plants.String()}}
	c := art.NewCanvas(side+10, side+10)
	for i, at := range [...][2]int{{-2, 6}, {3, 5}, {0, 0}} {
		bush := plant(look, true, variant*3+i).Image
		c.Draw(bush, (c.Rect.Dx()-bush.Rect.Dx())/2+at[0], c.Rect.Dy()-bush.Rect.Dy()-at[1]+1)
	}
	for i := range 5 {
		n := speck(variant, i)
		c.Stamp([...]art.Template{"n.. .m. k.l", "..n .m. l.k"}[n&1], 5+n>>1%14, 9+n>>6%11, dress(m.plants, m.plants, m.plants))
	}
	return Picture{Image: trimmed(c)}
}
