package scenery

import (
	"image/color"

	"lawfall/gen/art"
	"lawfall/gen/tile"
)

// surface is what ground looks like, before its borders are shaped.
type surface struct {
	texture texture
	blend   blend
	lift    int     // added to the texture's light
	border  texture // whose way of meeting its neighbours it has
}

func newSurface(t texture, b blend, lift int) surface { return surface{t, b, lift, t} }

func (s surface) sunken() bool { return s.texture >= water }

func (p *Painter) surfaceOf(c tile.Cell) surface {
	m := p.material(c)
	worn := 0
	if !p.outdoors {
		worn = -42 // Ways that never see the sun are no paler than the floor.
	}
	if s := m.laid[c.Kind]; s != nil && (c.Kind == tile.Road || c.Kind == tile.Track && p.outdoors) {
		return *s
	}
	switch c.Kind {
	case tile.Grass, tile.TallGrass, tile.Thicket:
		return newSurface(lawn, blend{m.plants, m.ground.blend.main}, lawnLight(m)-textures[lawn].light)
	case tile.Crop:
		return newSurface(furrows, blend{art.Earth, art.Moss}, 10)
	case tile.Ash:
		return newSurface(cinders, blend{art.Ink, art.Bone}, 0)
	case tile.Rubble:
		return newSurface(scree, blend{m.ground.blend.main, m.stone.main}, textures[m.ground.texture].light)
	case tile.Mud:
		return newSurface(mire, blend{art.Earth, art.Moss}, 0)
	case tile.Ice:
		return newSurface(glaze, blend{art.Ice, art.Water}, worn/2)
	case tile.Crumbling:
		return newSurface(fissured, m.ground.blend, 0)
	case tile.Road:
		return newSurface(paving, blend{art.Bone, art.Sand}, worn)
	case tile.Track:
		if !p.outdoors { // It has rails.
			break
		}
		return newSurface(dirt, blend{art.Sand, art.Bone}, worn)
	case tile.Shallows, tile.Water:
		return newSurface(water, blend{art.Water, art.Teal}, 0)
	case tile.Lava:
		return newSurface(lava, blend{art.Ember, art.Blood}, 0)
	case tile.Acid:
		return newSurface(acid, blend{art.Leaf, art.Gold}, 0)
	case tile.Chasm:
		return newSurface(void, blend{art.Ink, art.Violet}, 0)
	}
	return m.ground
}

// covered reports whether terrain has no ground of its own, so that its
// neighbours' runs on beneath it.
func covered(k tile.Kind) bool {
	return Walled(k) || doorway(k) || k == tile.Void || k == tile.Bridge || k == tile.Boards || k == tile.Carpet
}

// patch is a quad with its surfaces looked up.
type patch struct {
	cells    quad
	surfaces [4]surface
	votes    [4]vote // on being sunken
	plain    bool    // all that vote have one surface
	first    int     // the first that votes
	// shares holds, for the first cell with each surface, a 1 for every cell that has it.
	shares [4][4]int
	none   surface
}

func (p *Painter) patch(column, row int) patch {
	pa := patch{cells: p.quad(column, row), plain: true, first: -1}
	for i, c := range pa.cells {
		if covered(c.Kind) {
			continue
		}
		pa.surfaces[i], pa.votes[i] = p.surfaceOf(c), outside
		if pa.surfaces[i].sunken() {
			pa.votes[i] = inside
		}
		earliest := 0
		for pa.votes[earliest] == abstain || pa.surfaces[earliest] != pa.surfaces[i] {
			earliest++
		}
		if pa.shares[earliest][i] = 1; pa.first < 0 {
			pa.first = i
		}
		pa.plain = pa.plain && earliest == pa.first
	}
	if pa.first < 0 {
		pa.first, pa.surfaces[0] = 0, p.material(p.beside(0, 0)).ground
	}
	return pa
}

// paintGround fills the canvas, except where walls will cover it.
func (p *Painter) paintGround(solid *mask) {
	const shoreline, rough = 116, 150
	var patches [2][2]patch
	var sunken mask
	for row := range 2 {
		for column := range 2 {
			patches[row][column] = p.patch(column, row)
			p.contour(&sunken, column, row, patches[row][column].votes, shoreline, rough)
		}
	}
	p.sunken = sunken
	if s, ok := uniform(&patches); ok && !s.sunken() {
		p.fill(s, solid)
		return
	}
	for y := range side {
		for x := range side {
			if solid.has(x, y) {
				continue
			}
			pa, u, v := &patches[(y+margin)/side][(x+margin)/side], (x+margin)%side, (y+margin)%side
			if sunken.has(x, y) {
				s, _, _ := p.winner(pa, inside, u, v, x, y)
				p.set(x, y, p.sunkenPixel(*s, &sunken, pa, x, y))
			} else {
				p.set(x, y, p.borderPixel(pa, &sunken, u, v, x, y))
			}
		}
	}
}

// uniform returns the one surface that all the patches have, if they do.
func uniform(patches *[2][2]patch) (surface, bool) {
	s := patches[0][0].surfaces[patches[0][0].first]
	for i := range 4 {
		if pa := &patches[i/2][i%2]; !pa.plain || pa.surfaces[pa.first] != s {
			return s, false
		}
	}
	return s, true
}

// fill paints a cell that no border crosses, as most are.
func (p *Painter) fill(s surface, solid *mask) {
	pattern := &textures[s.texture]
	last, colour := tone{second: -1}, color.NRGBA{}
	for i := range side * side {
		if x, y := i%side, i/side; !solid.has(x, y) {
			if t := pattern.paint(&p.grains, p.corner.X+x, p.corner.Y+y); t != last {
				last, colour = t, p.tones.of(s.blend, t.lit(pattern.light+s.lift))
			}
			p.set(x, y, colour)
		}
	}
}

// winner returns the surface, of those that cast a vote, with the strongest claim
// on a pixel, the one with the next strongest, and how strong that is in 256ths of the first.
func (p *Painter) winner(pa *patch, cast vote, u, v, x, y int) (s, rival *surface, near int) {
	s, rival = &pa.none, &pa.none
	if pa.plain {
		return &pa.surfaces[pa.first], rival, 0
	}
	pull := pulls(u, v)
	best, next := 0, 0
	for i := range pa.surfaces {
		candidate, has := &pa.surfaces[i], &pa.shares[i]
		if pa.votes[i] != cast || has[i] == 0 {
			continue
		}
		claim := has[0]*pull[0] + has[1]*pull[1] + has[2]*pull[2] + has[3]*pull[3]
		own := int(candidate.texture)*29 + int(candidate.blend.main)*53 + int(candidate.blend.second)*17
		noise := p.grains.cloud.at((p.corner.X+x)*2+own, (p.corner.Y+y)*2+own*3)
		if spread := textures[candidate.border].spread; spread > 50 {
			claim = claim * (100 + spread + noise/3) / 100
		} else {
			ragged := speck(p.corner.X+x+own, (p.corner.Y+y)>>1)&63 - 32
			claim = claim * max(100+spread+noise+ragged, 10) / 100
		}
		if claim++; claim > best {
			s, rival, best, next = candidate, s, claim, best
		} else if claim > next {
			rival, next = candidate, claim
		}
	}
	return s, rival, next * 256 / max(best, 1)
}

// borderPixel paints ground near a border. Outdoors, one soil fades into the next; anything else has an edge.
func (p *Painter) borderPixel(pa *patch, sunken *mask, u, v, x, y int) color.NRGBA {
	const rimFrom, fadeStep = 180, 32
	s, rival, near := p.winner(pa, outside, u, v, x, y)
	if !p.outdoors || s.border >= cobbles || rival.border >= cobbles || near < fadeStep {
		return p.landPixel(s, near > rimFrom, sunken, x, y)
	}
	return art.Mix(p.landPixel(s, false, sunken, x, y), p.landPixel(rival, false, sunken, x, y), (near*256/(near+256)+fadeStep/2)/fadeStep*fadeStep)
}

func (p *Painter) landPixel(s *surface, atRim bool, sunken *mask, x, y int) color.NRGBA {
	pattern := &textures[s.texture]
	t := pattern.paint(&p.grains, p.corner.X+x, p.corner.Y+y).lit(pattern.light + s.lift)
	switch {
	case sunken.has(x, y+1):
		t = t.lit(18)
	case sunken.has(x-1, y) || sunken.has(x+1, y) || sunken.has(x, y-1):
		t = t.lit(-20)
	case atRim:
		t = t.lit(pattern.rim)
	}
	return p.tones.of(s.blend, t)
}
