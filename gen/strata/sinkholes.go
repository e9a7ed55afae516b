package strata

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

const (
	roadsidePercent = 40                    // of the clearings by a road, that could be a sinkhole
	wildPercent     = 2                     // of the rest
	apart           = 3 * overworld.Spacing // the fewest tiles between two
	rim             = 2 * chamberRadius     // tiles from the world's edge that galleries keep

	chamberRadius = 3
	galleryLength = 9 // the most tiles from a ladder to the next shaft
	// galleryReach is how far from its ladder a gallery changes the rock.
	galleryReach = galleryLength + 2*chamberRadius + 2
)

// Sinkholes returns those in an area. Each is at a junction of trails, and most can be seen from a road.
func (g *Ground) Sinkholes(area grid.Rect) (holes []grid.Point) {
	const slack = overworld.Spacing / 2 // between a node and its junction
	if g.content.Layer(1) == nil {
		return nil
	}
	for c := range g.land.Clearings(area, slack) {
		if own := g.weakness(c); own > 0 && area.Has(c.At) {
			weakest := true
			for other := range g.land.Clearings(grid.Around(c.At, 0), apart+slack) {
				weakest = weakest && (other.At.Dist(c.At) >= apart || g.weakness(other) <= own)
			}
			if weakest {
				holes = append(holes, c.At)
			}
		}
	}
	return holes
}

// weakness is how ready a clearing is to give way, or 0 if it never would. Of near ones only the weakest does.
func (g *Ground) weakness(c overworld.Clearing) int {
	luck, percent := g.chance.Child("sinkholes").At(c.At.X, c.At.Y), wildPercent
	if c.Roadside {
		percent = roadsidePercent
	}
	if luck.Below(100) >= percent || !g.land.Bounds().Grow(-rim).Has(c.At) || g.built(c.At) {
		return 0
	}
	return 1 + luck.Nth(0).Below(1<<30)
}

// Gallery is one layer's part of the cave under a sinkhole: a chamber round the ladder from above, and a
// passage that can always be walked, to the shaft to the next.
type Gallery struct {
	Ladder, End grid.Point

	anvil           grid.Point
	hasAnvil, sinks bool
	way             []grid.Point
}

// Galleries returns those of a layer that could change an area.
func (g *Ground) Galleries(layer int, area grid.Rect) (near []Gallery) {
	area = area.Grow(galleryReach)
	for _, at := range g.Sinkholes(area.Grow((layer - 1) * galleryLength)) {
		luck, heading := g.chance.Child("galleries").At(at.X, at.Y), grid.North
		var gallery Gallery
		for n := 1; n <= layer; n++ {
			r := luck.Nth(n).Rand()
			if heading = heading.Turn(r.Between(-2, 2)); n == 1 {
				heading = grid.Dir(r.Below(int(grid.Dirs)))
			}
			bend := g.inside(at.Add(heading.Turn(r.Between(-1, 1)).Offset().Mul(galleryLength / 2)))
			end := g.inside(at.Add(heading.Offset().Mul(galleryLength - 1)).Add(grid.Pt(r.Between(-1, 1), r.Between(-1, 1))))
			if end.Dist(at) <= chamberRadius { // The world's edge has cut it short.
				heading = heading.Turn(4)
				end = g.inside(at.Add(heading.Offset().Mul(galleryLength - 1)))
			}
			gallery = Gallery{
				Ladder: at, End: end, way: slices.Concat(grid.LineTo(at, bend), grid.LineTo(bend, end)),
				anvil: at.Add(heading.Turn(4).Offset().Mul(2)), hasAnvil: g.content.Layer(n).Anvil, sinks: g.content.Layer(n+1) != nil,
			}
			at = end
		}
		if area.Has(gallery.Ladder) {
			near = append(near, gallery)
		}
	}
	return near
}

// inside returns the nearest tile that is clear of the world's edge.
func (g *Ground) inside(at grid.Point) grid.Point {
	r := g.land.Bounds().Grow(-rim)
	return grid.Pt(grid.Clamp(at.X, r.Min.X, r.Max.X-1), grid.Clamp(at.Y, r.Min.Y, r.Max.Y-1))
}

// fitting returns what the gallery puts on a tile, or Void.
func (y *Gallery) fitting(at grid.Point) tile.Kind {
	switch {
	case at == y.Ladder:
		return tile.Ladder
	case at == y.End && y.sinks:
		return tile.Shaft
	case at == y.anvil && y.hasAnvil:
		return tile.Anvil
	}
	return tile.Void
}

// gap returns how many tiles outside the gallery's open floor a tile is.
func (y *Gallery) gap(at grid.Point) int {
	if at.Dist(y.Ladder) > galleryReach {
		return grid.Unreached
	}
	from := func(p grid.Point, radius int) int { return (grid.Sqrt(4*at.Dist2(p))+1)/2 - radius }
	gap := min(from(y.Ladder, chamberRadius), from(y.End, chamberRadius-1))
	for _, p := range y.way {
		gap = min(gap, from(p, 1))
	}
	return max(gap, 0)
}
