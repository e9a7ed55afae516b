package scenery

import (
	"lawfall/gen/art"
	"lawfall/gen/grid"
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
		p.corn(c, r, m.crop, variant)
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

// corn draws two rows of stalks, which are the riper the higher the variant.
func (p *Painter) corn(c art.Canvas, r *seed.Rand, colours blend, variant int) {
	green := 130 - variant*30
	for _, y := range [...]int{12, 20} {
		for x := 3; x < side+3; x++ {
			height := r.Between(5, 7) + x&1
			for up := range height {
				t := tone{96 + up*(64+x&1*30)/height, green + (height-up)*12}
				c.Dot(x, y-up, art.Mix(p.tones.of(colours, t), p.tones.of(blend{art.Sand, art.Leaf}, t), 110))
			}
		}
	}
}

// Ripeness returns the variant of the crop on a tile, which changes slowly across a field.
func (p *Painter) Ripeness(at grid.Point) int {
	return grid.Clamp((p.grains.cloud.at(at.X, at.Y*3/2)+70)/24, 0, PlantVariants-1)
}

// Spire draws a pinnacle to stand on the open top of a cliff.
func (p *Painter) Spire(cell tile.Cell, variant int) Picture {
	w, h, colours := 18+2*variant, 15+3*variant, p.material(cell).stone
	c := art.NewCanvas(w+2, h+2)
	left, right, ridge := w/2, w/2+1, w/2
	for y := range h {
		n := speck(variant, y)
		left, right = max(left-n%3/2-n>>2%4/3, 1), min(right+n>>4%3/2+n>>6%4/3, w)
		ridge = grid.Clamp(ridge+speck(variant+9, y/2)%3-1, left, right)
		for x := left; x <= right; x++ {
			t := tone{176 - y*54/h + 10*p.grains.pebbles.at(x*2+variant*20, y).lit(2), 30}
			if x > ridge {
				t = tone{t.light*3/5 + y*16/h, 70}
			}
			if y < h-speck(x, variant)%3-grid.Abs(x-ridge)/4 {
				c.Dot(x, y+1, p.tones.of(colours, t))
			}
		}
		c.Dot(right+1, y, shadow(110))
		c.Dot(left-1, y, shadow(60))
	}
	return Picture{Image: c.NRGBA}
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
