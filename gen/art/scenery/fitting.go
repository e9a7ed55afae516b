package scenery

import (
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// paintFlooring lays what was built on the ground, before walls shade it.
func (p *Painter) paintFlooring() {
	switch p.beside(0, 0).Kind {
	case tile.Boards:
		p.paintBoards()
	case tile.Carpet:
		p.paintCarpet()
	case tile.Bridge:
		p.paintBridge()
	case tile.Track:
		if !p.outdoors {
			p.paintRails()
		}
	case tile.Web:
		p.canvas.Stamp(web, 0, 0, &art.Inks{'w': art.Fade(art.Bone.Shade(4), 200), '-': art.Fade(art.Bone.Shade(3), 130)})
	}
	if p.beside(0, -1).Kind == tile.Bridge && p.beside(0, 0).Kind != tile.Bridge && p.liquid != tile.Void {
		p.canvas.Box(0, 0, side, 3, shadow(80))
	}
}

// laidColours returns those in which the cell's material lays its terrain, or else the usual ones.
func (p *Painter) laidColours(usual blend) blend {
	if s := p.material(p.beside(0, 0)).laid[p.beside(0, 0).Kind]; s != nil {
		return s.blend
	}
	return usual
}

// lay paints a pixel of flooring: in its material's texture if there is one, and otherwise as given.
func (p *Painter) lay(x, y int, b blend, t tone) {
	if s := p.material(p.beside(0, 0)).laid[p.beside(0, 0).Kind]; s != nil {
		pattern := &textures[s.texture]
		b, t = s.blend, pattern.paint(&p.grains, p.corner.X+x, p.corner.Y+y).lit(pattern.light)
	}
	p.set(x, y, p.tones.of(b, t))
}

func (p *Painter) paintBoards() {
	for y := range side {
		for x := range side {
			u, v, id := course(p.corner.X+x, p.corner.Y+y, 23, 4)
			t := tone{104 + id%3*5 + 4*bands(p.grains.cloud.at(p.corner.X+x, (p.corner.Y+y)*9), 36), 50}
			if u == 0 || v == 3 {
				t = t.lit(-18)
			}
			p.lay(x, y, blend{art.Earth, art.Bone}, t)
		}
	}
}

// paintCarpet draws a woven field, with a gold border wherever the carpet ends.
func (p *Painter) paintCarpet() {
	ends := func(dx, dy int) bool { k := p.beside(dx, dy).Kind; return k != tile.Carpet && k != tile.Void }
	colours := p.laidColours(blend{art.Blood, art.Gold})
	for y := range side {
		for x := range side {
			dx, dy := x/margin*2-1, y/margin*2-1
			across, down, inset := min(x, side-1-x), min(y, side-1-y), side
			if ends(dx, 0) {
				inset = across
			}
			if ends(0, dy) {
				inset = min(inset, down)
			}
			if ends(dx, dy) {
				inset = min(inset, max(across, down))
			}
			t := tone{62, 30}
			switch motif := grid.Abs(x&7-4) + grid.Abs(y&7-4); {
			case inset == 0:
				t = tone{40, 0}
			case inset == 2:
				t = tone{130, 230}
			case inset > 3 && (motif == 3 || motif == 0):
				t = tone{74, 50}
			}
			if inset == 0 || inset == 2 {
				p.set(x, y, p.tones.of(colours, t))
			} else {
				p.lay(x, y, colours, t)
			}
		}
	}
}

// paintBridge lays planks, and a rail on each side that is open
// to the drop.
func (p *Painter) paintBridge() {
	for y := range side {
		for x := range side {
			u, v, id := course(p.corner.X+x, p.corner.Y+y, 29, 4)
			t := tone{[...]int{126, 116, 112, 70}[v] + id%3*6, 60}
			if u == 0 || u == 2 && v == 1 { // the plank's end, and a nail
				t.light = 76
			}
			p.lay(x, y, blend{art.Earth, art.Sand}, t)
		}
	}
	inks := dress(art.Earth, art.Earth, art.Earth).With('k', p.laidColours(blend{art.Earth, art.Earth}).second)
	for _, rail := range [...]struct {
		dx, dy, x, y int
		picture      art.Template
	}{{0, -1, 0, 0, railAcross}, {0, 1, 0, side - 5, railAcross}, {-1, 0, 0, 0, railDown}, {1, 0, side - 3, 0, railDown}} {
		if p.surfaceOf(p.beside(rail.dx, rail.dy)).sunken() {
			p.canvas.Stamp(rail.picture, rail.x, rail.y, inks)
		}
	}
}

// paintRails lays an underground track's rails towards each neighbour that has them too.
func (p *Painter) paintRails() {
	inks := dress(art.Stone, art.Stone, art.Stone)
	for _, way := range grid.Sides() {
		d := way.Offset()
		if p.beside(d.X, d.Y).Kind != tile.Track {
			continue
		}
		for at := range grid.Box(0, 0, side, margin).Points() { // across the way, and out along it
			along := margin + at.Y*(d.X+d.Y) + min(d.X+d.Y, 0)
			ink := [2]string{"....s=....s=....", "..nnslnnnnslnn.."}[along>>1&1][at.X]
			if d.X == 0 {
				p.canvas.Dot(at.X, along, inks[ink])
			} else {
				p.canvas.Dot(along, at.X, inks[ink])
			}
		}
	}
}

// fittings names each one's drawing from the front, and edge on.
var fittings = [tile.Kinds][2]string{
	tile.StairsDown: {"stairs-down", "stairs-down"}, tile.StairsUp: {"stairs-up", "stairs-up"}, tile.Gate: {"gate", "gate"},
	tile.Door: {"door", "door-edge"}, tile.OpenDoor: {"open-door", "open-door-edge"}, tile.LockedDoor: {"locked-door", "locked-door-edge"},
}

// paintFittings draws doors and stairs, which must stand out from all round them.
func (p *Painter) paintFittings() {
	names := fittings[p.beside(0, 0).Kind]
	name := names[0]
	if name == "" || p.above && IsDoor(p.beside(0, 0).Kind) {
		return
	}
	if Walled(p.beside(0, -1).Kind) && !Walled(p.beside(-1, 0).Kind) || Walled(p.beside(0, 1).Kind) && !Walled(p.beside(1, 0).Kind) {
		name = names[1]
	}
	p.stamp(name)
}

// stamp lays a drawing over the cell, in its usual colours.
func (p *Painter) stamp(name string) {
	d := p.book[name]
	p.canvas.Stamp(d.template, 0, 0, d.inks(item.Look{}))
}

// dress returns the inks of scenery's templates. Beside the usual ones, "fghij"
// is fire, "klmno" wood, "pqrst" iron and stone, "uvwxy" bone, "FGHIJ" gold,
// "KLMNO" leaf and "PQRST" blood; '_' is a shadow, '=' a deeper one and '%' a red glaze.
func dress(main, second, accent art.Ramp) *art.Inks {
	inks := art.Dress(main, second, accent).With('f', art.Ember).With('k', art.Earth).With('p', art.Stone).
		With('u', art.Bone).With('F', art.Gold).With('K', art.Leaf).With('P', art.Blood)
	inks['_'], inks['='], inks['%'] = shadow(70), shadow(150), art.Fade(art.Blood.Shade(2), 70)
	return inks
}
