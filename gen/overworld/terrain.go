package overworld

import (
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/tile"
)

// warp bends the mesh, so that nothing drawn from it has straight edges.
type warp struct{ east, south noise.Field }

func (l *Land) warp() warp {
	const size = 17 // in tiles
	return warp{noise.New(l.Seed.Nth(-1), size), noise.New(l.Seed.Nth(-2), size)}
}

// at returns how far a tile is moved, in fractions of a node.
func (w warp) at(p grid.Point) grid.Point {
	const most = stray * fraction / Spacing
	return grid.Pt(w.east.At(p.X, p.Y)*most/noise.One, w.south.At(p.X, p.Y)*most/noise.One)
}

// onMesh returns where a warped tile lies on the mesh, in fractions of a node.
func onMesh(at, warp grid.Point) grid.Point { return at.Mul(fraction / Spacing).Add(warp) }

// HeightAt returns the height of a tile, from 0 to MaxHeight.
func (l *Land) HeightAt(at grid.Point) int { return l.heightAt(onMesh(at, l.warp().at(at))) }

// Ashore reports whether the node nearest to a tile is land.
func (l *Land) Ashore(at grid.Point) bool { return l.Mesh.Ground.At(nearestNode(at)) >= Closed }

func (l *Land) heightAt(p grid.Point) int { return blend(&l.Mesh.Relief, p.X, p.Y) }

// TerrainAt returns a tile as a map shows it, before rivers, roads and plants:
// Water or Shallows, the Cliff, Wall or Thicket of a barrier, or else Ground.
func (l *Land) TerrainAt(at grid.Point) tile.Kind {
	p := onMesh(at, l.warp().at(at))
	return l.terrainAt(p, l.heightAt(p))
}

// Each of these is how much of the mesh round a tile must be lake or barrier, in
// fractions, for the tile to be so.
const (
	lakeShore  = 100
	lakeDeeps  = 150
	barrierHem = 140
	barrierTop = 180
)

// wading is the depth of sea that can be waded.
const wading = 45

func (l *Land) terrainAt(p grid.Point, height int) tile.Kind {
	if height < SeaHeight-wading {
		return tile.Water
	}
	m, n := &l.Mesh, p.Div(fraction)
	var lake, barred [4]int
	barrier, marked := tile.Void, false
	for i := range 4 {
		corner := grid.Pt(n.X+i%2, n.Y+i/2)
		if m.Ground.At(corner) == Lake {
			lake[i], marked = fraction, true
		}
		if kind := m.Barrier.At(corner); kind != tile.Void {
			barred[i], barrier, marked = fraction, kind, true
		}
	}
	wet, closed := 0, 0
	if marked {
		in := p.Sub(n.Mul(fraction))
		wet = mix(lake[0], lake[1], lake[2], lake[3], in.X, in.Y)
		closed = mix(barred[0], barred[1], barred[2], barred[3], in.X, in.Y)
	}
	switch {
	case wet >= lakeDeeps:
		return tile.Water
	case closed >= barrierTop:
		return barrier
	case height < SeaHeight || wet >= lakeShore || closed >= barrierHem && barrier == tile.Water:
		return tile.Shallows
	}
	return tile.Ground
}
