package overworld

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Fill returns a block's natural ground: water, barriers, terraces and what each biome
// grows. Each tile depends only on where it is, so blocks meet
// with no seam. The caller builds on it, and calls Pave and Tread.
func (l *Land) Fill(c *content.Content, block grid.Point) tile.Map {
	m := tile.NewMap(BlockBounds(block))
	if !l.Law.Bounds.Has(block) {
		return m
	}
	f := filler{land: l, content: c, covers: *content.Derived(c, newCovers), chance: l.Seed.Child("fill"), bounds: m.Bounds, biomes: l.biomesNear(m.Bounds)}
	f.patches = [...]noise.Field{noise.New(f.chance.Nth(0), 13), noise.New(f.chance.Nth(1), 9)}
	for _, town := range l.Towns {
		if town.At.Dist(m.Bounds.Centre()) <= town.Radius+townSkirt+BlockSize {
			f.towns = append(f.towns, town)
		}
	}
	var spots [BlockSize * BlockSize]spot
	f.tiers = grid.New[uint8](m.Bounds.Grow(1))
	warp := l.warp()
	for at := range f.tiers.Bounds.Points() {
		bent := warp.at(at)
		height := l.heightAt(onMesh(at, bent))
		if f.tiers.Set(at, uint8(l.tier(at, bent, height, f.towns))); m.Bounds.Has(at) {
			s := &spots[m.Index(at)]
			s.at, s.warp, s.height = at, bent, height
		}
	}
	f.level = slices.Min(f.tiers.Cells) == slices.Max(f.tiers.Cells)
	f.open = true
	for n := range f.biomes.Bounds.Points() {
		f.open = f.open && l.Mesh.Ground.At(n) != Lake && l.Mesh.Barrier.At(n) == tile.Void
	}
	for i := range spots {
		m.Cells[i] = f.cell(&spots[i])
	}
	if square, ok := l.landmarkSquare(block); ok {
		at := squareMiddle(square)
		l.raiseLandmark(c, &m, at, spots[m.Index(at)].cover.material)
	}
	return m
}

// filler holds what the tiles of one block share.
type filler struct {
	land    *Land
	content *content.Content
	covers  covers
	chance  seed.Seed
	bounds  grid.Rect
	biomes  grid.Grid[uint16] // by node
	tiers   grid.Grid[uint8]
	level   bool             // it is all one terrace
	open    bool             // no lake or barrier is near
	trails  grid.Grid[uint8] // how near each tile is to one; made when a pool first needs it
	patches [2]noise.Field
	towns   []Town // those that are near
}

// cover is a biome with its ids looked up.
type cover struct {
	material, margin, mottle uint8 // the last two are 0 if it has none
	lawless                  bool
	fill                     []content.Fill
	props                    [content.MaxFills]uint16
	litter                   []uint16
	ledges                   int // the percentage of its terraces' rims that are ledges
}

// covers holds those of all the content's biomes.
type covers []cover

// usualLedges is the percentage of a terrace's rim that is a ledge, besides what a biome's terraces add. The rest is a ramp.
const usualLedges = 45

func newCovers(c *content.Content) *covers {
	all := make(covers, len(c.Biomes.All))
	index := func(material string) uint8 { return uint8(c.Materials.Index(material)) }
	for i := range all {
		b := &c.Biomes.All[i]
		m := &c.Materials.All[index(b.Material)]
		v := cover{material: index(b.Material), margin: index(m.Margin), mottle: index(m.Mottle), lawless: b.Law.Has(0), ledges: usualLedges}
		v.fill = b.Fill[:min(len(b.Fill), len(v.props))]
		for j, fill := range v.fill {
			if v.props[j] = uint16(c.Props.Index(fill.Prop)); fill.As == content.Terraces && fill.Tile == tile.Cliff {
				v.ledges += fill.Share
			}
		}
		for _, id := range m.Litter {
			v.litter = append(v.litter, uint16(c.Props.Index(id)))
		}
		all[i] = v
	}
	return &all
}

// claim works out which biome has a tile, which other has most claim on it, and by how much the first leads.
func (f *filler) claim(s *spot) {
	const fray = 160 // how much noise can add to a claim or take from it, in fractions
	p := s.at.Mul(fraction / Spacing).Add(s.warp.Mul(2))
	n := p.Div(fraction)
	a, b, c, d := f.biomes.At(n), f.biomes.At(grid.Pt(n.X+1, n.Y)), f.biomes.At(grid.Pt(n.X, n.Y+1)), f.biomes.At(grid.Pt(n.X+1, n.Y+1))
	s.cover, s.rival, s.lead = &f.covers[a], &f.covers[a], fraction
	if a == b && a == c && a == d {
		return
	}
	corners := [4]uint16{a, b, c, d}
	in, sway := p.Sub(n.Mul(fraction)), f.patches[1].At(2*s.at.X, 2*s.at.Y)*fray/noise.One
	first, second := 0, 0
	for i, biome := range corners {
		if slices.Contains(corners[:i], biome) {
			continue
		}
		whole := fraction + sway*(int(biome*11>>1)%3-1)
		has := func(corner uint16) int {
			if corner == biome {
				return whole
			}
			return 0
		}
		switch claim := mix(has(a), has(b), has(c), has(d), in.X, in.Y); {
		case claim > first:
			s.cover, s.rival, first, second = &f.covers[biome], s.cover, claim, first
		case claim > second:
			s.rival, second = &f.covers[biome], claim
		}
	}
	s.lead = fraction * (first - second) / max(first+second, 1)
}

// material returns a tile's: its biome's own, or that of its margin where it meets something quite unlike it.
func (f *filler) material(s *spot) uint8 {
	const marginLead = 150
	own, other := s.cover, s.rival
	alike := own.material == other.material || own.margin == other.material || other.margin == own.material || own.lawless && other.lawless
	if own.margin != 0 && !alike && s.lead < marginLead {
		return own.margin
	}
	return own.material
}

func (f *filler) cell(s *spot) tile.Cell {
	s.luck = f.chance.At(s.at.X, s.at.Y)
	f.claim(s)
	cell := tile.Cell{Kind: tile.Ground, Material: f.material(s)}
	if !f.open || s.height < SeaHeight {
		cell.Kind = f.land.terrainAt(onMesh(s.at, s.warp), s.height)
	}
	if cell.Kind != tile.Ground {
		return cell
	}
	if !f.level {
		s.ledge, s.onRim = ledge(&f.tiers, s.at)
	}
	f.grow(s, &cell)
	switch {
	case s.onRim && (cell.Kind.Safe() && cell.Kind != tile.Shallows || cell.Kind == tile.Cliff) && f.stretch(s, s.cover.ledges):
		cell.Kind, cell.Prop = s.ledge, 0
	case cell.Kind == tile.Ground && cell.Prop == 0:
		f.dress(s, &cell)
	}
	if !cell.Kind.Safe() && slices.ContainsFunc(f.towns, func(t Town) bool { return t.At.Dist(s.at) <= t.Radius }) {
		cell.Kind = tile.Ground
	}
	return cell
}

// grow lays a biome's fills on a tile.
func (f *filler) grow(s *spot, cell *tile.Cell) {
	for i := range s.cover.fill {
		layer := &s.cover.fill[i]
		switch f.pattern(layer, i, s) {
		case body:
			cell.Prop = s.cover.props[i]
			if layer.Tile != tile.Void {
				cell.Kind = layer.Tile
			}
			if layer.As == content.Ruins && cell.Kind == tile.Wall {
				cell.Material = uint8(f.content.Materials.Index("ruin"))
			}
		case bare:
			cell.Kind, cell.Prop = max(layer.Tile, tile.Ground), 0
		case hedge:
			cell.Kind, cell.Prop = tile.Ground, s.cover.props[i]
		case rim:
			cell.Kind, cell.Prop = max(layer.Rim, tile.Ground), 0
		case debris:
			cell.Kind, cell.Prop = tile.Rubble, 0
		case none:
			continue
		}
		if cell.Prop != 0 || cell.Kind != tile.Grass && cell.Kind != tile.Ash && cell.Kind != tile.Ground {
			return // nothing more grows here
		}
	}
}

// dress breaks up bare ground with patches of another material, and litters their edges.
func (f *filler) dress(s *spot, cell *tile.Cell) {
	const patchAt, litterFrom, thickPercent, thinPercent = noise.One / 2, noise.One / 8, 14, 2
	v, litter := f.patch(1, s), thinPercent
	if v > patchAt && s.cover.mottle != 0 && cell.Material == s.cover.material {
		cell.Material = s.cover.mottle
	}
	if v > litterFrom && v < patchAt+litterFrom {
		litter = thickPercent
	}
	if luck := s.luck.Nth(0); len(s.cover.litter) > 0 && luck.Below(100) < litter {
		cell.Prop = s.cover.litter[luck.Nth(0).Below(len(s.cover.litter))]
	}
}
