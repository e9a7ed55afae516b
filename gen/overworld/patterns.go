package overworld

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// spot is what a pattern knows of a tile.
type spot struct {
	at, warp grid.Point
	height   int
	luck     seed.Seed

	cover, rival *cover
	lead         int // of its biome's claim over the rival's, in fractions
	onRim        bool
	ledge        tile.Kind // that it would be, on a rim

	patches [2]int // the filler's fields here, once known
	known   [2]bool
}

// roll returns the tile's own number below 100 for one layer.
func (s *spot) roll(layer int) int { return int(s.luck>>(10*layer)&1023) * 100 / 1024 }

// part is what a pattern makes of a tile.
type part uint8

const (
	none   part = iota
	body        // the fill's tile and prop
	bare        // its tile alone
	hedge       // its prop alone
	rim         // its rim
	debris      // rubble
)

func when(is bool, p part) part {
	if is {
		return p
	}
	return none
}

func (f *filler) pattern(fill *content.Fill, layer int, s *spot) part {
	switch fill.As {
	case content.Strewn:
		return when(s.roll(layer) < fill.Share, body)
	case content.Groves:
		const thinnest, thickest = 25, 55 // percent of tiles, at a grove's edge and heart
		depth := f.depth(fill, layer, s)
		return when(depth > 0 && s.roll(layer) < min(thinnest+depth*100/noise.One, thickest), body)
	case content.Ponds:
		const rimDepth = noise.One / 4
		depth := f.pondDepth(fill, layer, s)
		if depth > 0 {
			return body
		}
		return when(depth > -rimDepth && fill.Rim != tile.Void, rim)
	case content.Terraces:
		return when(s.onRim && fill.Tile != tile.Cliff && f.stretch(s, fill.Share), body) // Cliffs are the land's own ledges.
	}
	return f.parcel(fill, layer, s)
}

// depth returns how far inside one of the layer's patches a tile is. Layers take
// turns at the hills and hollows of two fields, so that they seldom overlap.
func (f *filler) depth(fill *content.Fill, layer int, s *spot) int {
	v := f.patch(layer/2%2, s)
	if layer%2 == 1 {
		v = -v
	}
	return v - (50-fill.Share)*noise.One*18/1000
}

func (f *filler) patch(field int, s *spot) int {
	if !s.known[field] {
		s.patches[field], s.known[field] = f.patches[field].At(s.at.X, s.at.Y), true
	}
	return s.patches[field]
}

// pondDepth is depth for a pond, which shelves towards the edge of its biome and, if it cannot be walked, towards
// a trail. So neither cuts it with a line.
func (f *filler) pondDepth(fill *content.Fill, layer int, s *spot) int {
	const shelf, deepest = 2, noise.One / 2 // the former in tiles
	depth := min(f.depth(fill, layer, s), deepest)
	if others := s.rival.fill; layer >= len(others) || others[layer].Tile != fill.Tile {
		depth -= (fraction - s.lead) * (fraction - s.lead) * noise.One / (fraction * fraction)
	}
	if depth <= 0 || fill.Tile.Safe() || fill.Tile == tile.Void {
		return depth
	}
	if f.trails.Cells == nil {
		f.trails = f.land.nearTrails(f.bounds, shelf)
	}
	return max(depth-deepest*[...]int{8, 4, 2, 2, 1, 0}[f.trails.At(s.at)]/8, 0)
}

// stretch reports whether a tile of a terrace's rim is in the share of it that is built up.
func (f *filler) stretch(s *spot, share int) bool {
	return f.patches[0].At(s.at.Y/2, s.at.X/2) > (50-share)*noise.One*18/1000
}

// parcel divides the land like brickwork, and works the fill's share of the parcels.
func (f *filler) parcel(fill *content.Fill, layer int, s *spot) part {
	const w, h = 11, 7
	row := s.at.Y / h
	x := s.at.X + f.chance.Nth(row).Below(w)
	in, own := grid.Pt(x%w, s.at.Y%h), f.chance.Nth(layer).At(x/w, row)
	if own.Below(100) >= fill.Share {
		return none
	}
	switch {
	case fill.As == content.Rows:
		return when(in.X%3 == 1 && in.Y%3 == 2 && in.X < w-1, body)
	case fill.As == content.Ruins:
		return ruin(own, in, s.roll(layer))
	case fill.Tile == tile.Void:
		return when(in.X > 1 && in.Y%2 == 1, body)
	case in.Y == 0:
		const gap = 3 // tiles, for a gate
		return when(in.X > 0 && (in.X+own.Nth(0).Below(w))%w >= gap && own&1 == 0, hedge)
	}
	return when(in.X > 0, bare)
}

// ruin returns a tile of the house that stood in a parcel.
func ruin(own seed.Seed, in grid.Point, roll int) part {
	const standing, fallen = 68, 84 // percent of the wall, cumulatively
	house := grid.Box(1+own.Nth(0).Below(3), 1, 4+own.Nth(1).Below(4), 4+own.Nth(2).Below(2))
	switch {
	case !house.Has(in):
		return none
	case house.Grow(-1).Has(in):
		return when(roll < 100-fallen, debris)
	case roll < standing:
		return body
	}
	return when(roll < fallen, debris)
}
