package town

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// The materials of houses and streets, and of walls and the square.
const timber, masonry = "town", "city"

// clear levels the ground inside the wall, leaving rivers to be waded, and returns where the
// land's roads reach the bounds.
func (b *builder) clear() (roads []grid.Point) {
	bounds := b.Map.Bounds
	b.turf = b.commonTurf()
	for p := range bounds.Points() {
		cell := b.Map.At(p)
		paved := cell.Kind == tile.Road || cell.Kind == tile.Track || cell.Kind == tile.Bridge
		switch rim := !bounds.Grow(-1).Has(p); {
		case rim && paved:
			roads = append(roads, p)
		case rim:
		case cell.Kind == tile.Water || cell.Kind == tile.Shallows || cell.Kind == tile.Bridge:
			b.uses.Set(p, wet)
			b.Map.Set(p, tile.Cell{Kind: tile.Shallows, Material: cell.Material})
		case b.Within.Has(p):
			b.uses.Set(p, lawn)
			b.Map.Set(p, b.turf)
		case paved || !b.open(p) || cell.Kind == tile.TallGrass:
			b.Map.Set(p, b.turf)
		}
	}
	return roads
}

// commonTurf returns the plain ground of the land's commonest material: grass
// wherever a fair share of it is green.
func (b *builder) commonTurf() tile.Cell {
	var counts [256]int
	green := 0
	for _, cell := range b.Map.Cells {
		counts[cell.Material]++
		if cell.Kind.Flammable() {
			green++
		}
	}
	turf := tile.Cell{Kind: tile.Ground, Material: uint8(slices.Index(counts[:], slices.Max(counts[:])))}
	if green > len(b.Map.Cells)/25 {
		turf.Kind = tile.Grass
	}
	return turf
}

// fortify raises the wall, and opens a gate on each side that a road comes to.
func (b *builder) fortify(roads []grid.Point) {
	b.square = b.plan.Size.square(b.centre)
	for p := range b.Within.Points() {
		if !b.Within.Grow(-1).Has(p) {
			b.rampart(p)
		}
	}
	if b.plan.Size >= Walled {
		last := b.Within.Max.Sub(grid.Pt(1, 1))
		for _, corner := range []grid.Point{b.Within.Min, last, {X: last.X, Y: b.Within.Min.Y}, {X: b.Within.Min.X, Y: last.Y}} {
			b.tower(grid.Around(corner, 1))
		}
	}
	var gates [grid.Dirs]*grid.Point
	for i, road := range append([]grid.Point{b.plan.Facing}, roads...) {
		side := b.plan.Size.side(b.centre, road)
		if gates[side] == nil {
			gate := b.openGate(side, road)
			gates[side] = &gate
		}
		if i > 0 {
			b.approach(road, gates[side].Step(side).Step(side), side)
		}
	}
}

func (b *builder) rampart(p grid.Point) {
	if b.uses.At(p) == wet || b.plan.Size == Hamlet {
		return
	}
	b.uses.Set(p, built)
	if b.plan.Size == Village {
		b.Map.SetProp(p, b.c.Props.Index("fence"))
	} else {
		b.Map.Set(p, b.cell(tile.Wall, masonry))
	}
}

func (b *builder) tower(r grid.Rect) {
	for p := range r.Points() {
		b.rampart(p)
	}
}

// side returns which side of the town a point lies off.
func (s Size) side(centre, p grid.Point) grid.Dir {
	d, bounds := p.Sub(centre), s.Bounds(centre)
	if grid.Abs(d.X)*bounds.H() > grid.Abs(d.Y)*bounds.W() {
		return centre.Toward(grid.Pt(p.X, centre.Y))
	}
	return centre.Toward(grid.Pt(centre.X, p.Y))
}

// square returns the market square, which has the centre just south of its fountain.
func (s Size) square(centre grid.Point) grid.Rect {
	half := 2 + min(int(s), 2)
	return grid.Box(centre.X-half, centre.Y-half, 2*half+1, 2*half-1)
}

// Gate returns the gateway for a road that comes from a tile: as near the road as
// still looks down a straight avenue to the square.
func (s Size) Gate(centre, road grid.Point) grid.Point {
	from, walls := nearest(s.square(centre).Grow(-1), road), s.Bounds(centre).Grow(-verge)
	return nearest(walls, from.Add(s.side(centre, road).Offset().Mul(walls.W())))
}

// nearest returns the tile of r that is nearest to p.
func nearest(r grid.Rect, p grid.Point) grid.Point {
	return grid.Pt(grid.Clamp(p.X, r.Min.X, r.Max.X-1), grid.Clamp(p.Y, r.Min.Y, r.Max.Y-1))
}

// openGate makes the gateway for a road, and paves the avenue through it.
func (b *builder) openGate(side grid.Dir, road grid.Point) grid.Point {
	gate := b.plan.Size.Gate(b.centre, road)
	across := side.Turn(2).Offset()
	width := 0
	if b.plan.Size >= Walled {
		width = 1
		for _, flank := range []int{-3, 3} {
			b.tower(grid.Around(gate.Add(across.Mul(flank)), 1))
			b.hang(gate.Add(across.Mul(flank)).Step(grid.South), "town-banner")
		}
	}
	for p := nearest(b.square, gate); b.Map.Bounds.Grow(-1).Has(p); p = p.Step(side) {
		for i := -width; i <= width; i++ {
			b.pave(p.Add(across.Mul(i)))
		}
	}
	b.Gates = append(b.Gates, gate)
	return gate
}

// hang puts a prop on a wall, if there is one.
func (b *builder) hang(p grid.Point, prop string) {
	if b.Map.At(p).Kind == tile.Wall {
		b.Map.SetProp(p, b.c.Props.Index(prop))
	}
}

// approach paves a way along the verge, from where a road ends to before a gate.
func (b *builder) approach(road, before grid.Point, side grid.Dir) {
	p := nearest(b.Map.Bounds.Grow(-1), road)
	for b.pave(p); p != before; b.pave(p) {
		if along := side == grid.North || side == grid.South; along && p.Y != before.Y || !along && p.X != before.X {
			p = p.Step(side)
		} else {
			p = p.Step(p.Toward(before))
		}
	}
}

// pave lays a street, or a bridge over water.
func (b *builder) pave(p grid.Point) {
	switch kind := b.Map.At(p).Kind; {
	case kind == tile.Bridge:
	case b.uses.At(p) == wet:
		b.Map.SetKind(p, tile.Bridge)
	default:
		b.Map.Set(p, tile.Cell{Kind: tile.Road, Material: b.turf.Material})
	}
	if b.Within.Has(p) {
		b.uses.Set(p, street)
	}
}

// staffGates posts the guards, and sets the reeve, the coach and the town's
// inscribed stone just inside the first gate.
func (b *builder) staffGates() {
	for i, gate := range b.Gates {
		in := b.plan.Size.side(b.centre, gate).Turn(4)
		ahead, across := in.Offset(), in.Turn(2).Offset()
		if b.plan.Size >= Walled {
			b.post("guard", gate.Add(across).Sub(ahead))
			b.post("guard", gate.Sub(across).Sub(ahead))
			b.block(gate.Add(across.Mul(2)).Sub(ahead.Mul(2)), "lamp-post")
			b.block(gate.Sub(across.Mul(2)).Sub(ahead.Mul(2)), "lamp-post")
		} else if b.plan.Size == Village && i == 0 {
			b.post("guard", b.claim(gate.Add(across).Add(ahead)))
		}
		if i > 0 {
			continue
		}
		b.post("reeve", b.claim(gate.Add(ahead.Mul(2)).Add(across)))
		b.Stone = b.claim(gate.Add(ahead.Mul(2)).Sub(across.Mul(2)))
		b.block(b.Stone, "rune-stone")
		b.block(b.claim(gate.Add(ahead.Mul(4)).Add(across.Mul(2))), "coach")
		b.post("coachman", b.claim(gate.Add(ahead.Mul(3)).Add(across.Mul(2))))
	}
}

// claim makes a tile dry ground that nothing will be built on.
func (b *builder) claim(p grid.Point) grid.Point {
	if u := b.uses.At(p); u == wet || u == lawn {
		b.uses.Set(p, yard)
		b.Map.Set(p, b.turf)
	}
	return p
}

// post adds someone who keeps one spot at all hours.
func (b *builder) post(trade string, at grid.Point) {
	b.kept.Set(at, true)
	b.Posts = append(b.Posts, Post{Trade: trade, Work: at, Haunt: at, Home: at})
}

// lodge stands beside the first avenue anyone who is needed and has no building,
// and the keepers of those that found no lot.
func (b *builder) lodge(unbuilt []*content.Building) {
	trades := slices.Clone(b.plan.Needs)
	for _, kind := range unbuilt {
		trades = append(trades, kind.Trades[:min(len(kind.Trades), 1)]...)
	}
	in := b.plan.Size.side(b.centre, b.Gates[0]).Turn(4)
	at := b.Gates[0].Add(in.Offset().Mul(3)).Step(in.Turn(-2))
	for _, trade := range trades {
		if slices.ContainsFunc(b.Posts, func(p Post) bool { return p.Trade == trade }) {
			continue
		}
		for b.Within.Has(at.Step(in)) && (!b.open(at) || b.kept.At(at)) {
			at = at.Step(in)
		}
		b.post(trade, at)
	}
}
