package overworld

import (
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// The land rises in terraces. Each is this much higher than the last, the first ones less, since most land is low.
const (
	tierRise  = 450
	lowTiers  = 2
	lowRise   = 270
	knollRise = 2  // for each fraction by which the mesh is warped, so that even a plain has knolls and hollows
	townSkirt = 12 // tiles round a town over which the land comes to its level
)

// Tier returns which terrace a tile is on, counting up from the shore. It is the same under any law.
func (l *Land) Tier(at grid.Point) int {
	warp := l.warp().at(at)
	return l.tier(at, warp, l.heightAt(onMesh(at, warp)), l.Towns)
}

// tier is Tier for a tile whose warp and height are known, and which only these towns can be near.
func (l *Land) tier(at, warp grid.Point, height int, towns []Town) int {
	above := height - SeaHeight
	above += warp.X * knollRise * grid.Clamp(above, 0, lowRise) / lowRise
	for _, town := range towns {
		if out := max(town.At.Dist(at)-town.Radius, 0); out < townSkirt {
			level := int(l.Mesh.Relief.At(nearestNode(town.At))) - SeaHeight
			above = level + (above-level)*out/townSkirt
		}
	}
	if above < lowTiers*lowRise {
		return max(above, 0) / lowRise
	}
	return lowTiers + (above-lowTiers*lowRise)/tierRise
}

// ledge returns the ledge that a tile would be, if it is on the rim of a terrace. Rims are joined by their sides, so none is passed aslant.
func ledge(tiers *grid.Grid[uint8], at grid.Point) (tile.Kind, bool) {
	i, w := tiers.Index(at), tiers.Bounds.W()
	c := tiers.Cells
	own, fall := c[i], grid.Point{}
	if min(c[i-w-1], c[i-w], c[i-w+1], c[i-1], c[i+1], c[i+w-1], c[i+w], c[i+w+1]) >= own {
		return tile.Void, false
	}
	for d := range grid.Dirs {
		if tiers.At(at.Step(d)) < own {
			fall = fall.Add(d.Offset().Mul(2 - int(d&1)))
		}
	}
	if grid.Abs(fall.X) > grid.Abs(fall.Y) {
		return tile.Ledge(at.Toward(at.Add(grid.Pt(fall.X, 0)))), true
	} else if fall.Y < 0 {
		return tile.LedgeNorth, true
	}
	return tile.LedgeSouth, true
}
