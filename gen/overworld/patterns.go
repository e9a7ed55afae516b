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
	at, onMesh grid.Point
	height     int
	luck       seed.Seed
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
		depth := f.depth(fill, layer, s)
		if depth > 0 {
			return body
		}
		return when(depth > -rimDepth && fill.Rim != tile.Void, rim)
	case content.Terraces:
		return f.terrace(fill, layer, s)
	}
	return f.parcel(fill, layer, s)
}

// depth returns how far inside one of the layer's patches a tile is. Layers take
// turns at the hills and hollows of two fields, so that they seldom overlap.
func (f *filler) depth(fill *content.Fill, layer int, s *spot) int {
	v := f.patches[layer/2%2].At(s.at.X, s.at.Y)
	if layer%2 == 1 {
		v = -v
	}
	return v - (50-fill.Share)*noise.One*18/1000
}

// terrace lays stretches of ledge where a contour passes within two tiles.
func (f *filler) terrace(fill *content.Fill, layer int, s *spot) part {
	const interval, step = 280, 2 * fraction / Spacing
	stretch := spot{at: s.at.Div(2)} // twice the size of other patches
	if f.depth(fill, layer, &stretch) <= 0 {
		return none
	}
	ledge := s.height / interval
	for _, d := range [...]grid.Dir{grid.South, grid.East, grid.West, grid.North} {
		if f.land.heightAt(s.onMesh.Add(d.Offset().Mul(step)))/interval < ledge {
			return body
		}
	}
	return none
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
