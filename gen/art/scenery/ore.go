package scenery

import (
	"lawfall/gen/art"
	"lawfall/gen/tile"
)

// paintOre studs a seam's rock with nuggets. They lie by world position, so that a seam runs on from tile to tile.
func (p *Painter) paintOre(solid *mask) {
	cell := p.beside(0, 0)
	if cell.Kind != tile.Ore {
		return
	}
	const nuggets = 170 // of the 256 stones
	metal := p.material(cell).flowers
	for y := range side {
		for x := range side {
			s := p.grains.pebbles.at(p.corner.X+x, p.corner.Y+y)
			// A stone whose middle is in another tile is left out, so that no tile's edge cuts one.
			mx, my := x-int(s.dx), y-int(s.dy)
			if !solid.has(x, y) || s.id >= nuggets || mx < 1 || my < 1 || mx >= side-1 || my >= side-1 {
				continue
			}
			switch reach := int(s.dx)*int(s.dx) + int(s.dy)*int(s.dy); {
			case reach <= 2:
				p.set(x, y, metal.Shade(min(3+s.lit(1), 4)))
			case reach <= 5:
				p.canvas.Dot(x, y, art.Fade(metal.Shade(1), 200))
			}
		}
	}
}
