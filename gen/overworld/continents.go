package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/seed"
)

// Heights, as HeightAt and the mesh give them. Land.Height is a sixteenth of these.
const (
	SeaHeight = 1024
	MaxHeight = 4095
)

// SeaShare is the percentage of every world that lies under the sea.
const SeaShare = 42

// profile gives the height below which each percentage of the world lies. The
// stretches between its points are the height bands of the Whittaker table.
var profile = [...]struct{ share, height int }{
	{0, 0}, {SeaShare, SeaHeight}, {54, 1250}, {72, 1650}, {86, 2250}, {95, 3050}, {100, MaxHeight},
}

// raise lifts the land out of the sea. Only the largest landmass is open, so the
// middle of the world is lifted further until that one holds most of the land.
func (l maker) raise(s seed.Seed) {
	const mainlandShare, firstDome, tries = 80, 3000, 7
	if l.Tract != nil {
		l.adopt()
		return
	}
	plates := l.collide(s)
	for try := range tries {
		if l.level(&plates, firstDome<<try) >= mainlandShare {
			return
		}
	}
}

// collide returns the heights that drifting plates give: ranges where they push
// together, and rifts where they pull apart.
func (l maker) collide(s seed.Seed) grid.Grid[int] {
	const buoyancy, speed = 2200, 100
	nodes, across := l.Mesh.bounds(), 3+l.Size/24
	plates := newVoronoi(s.Child("plates"), nodes, across, func(grid.Point) bool { return true })
	r, side := s.Rand(), nodes.W()/across
	drift, lift := make([]grid.Point, across*across), make([]int, across*across)
	for i := range drift {
		drift[i], lift[i] = grid.Pt(r.Between(-speed, speed), r.Between(-speed, speed)), r.Between(-buoyancy, buoyancy)
	}
	height, stress := grid.New[int](nodes), grid.New[int](nodes)
	crumple := 1 + side/12 // nodes each way from a fault
	for n := range nodes.Grow(-1).Points() {
		a := plates.owner.At(n)
		height.Set(n, lift[a])
		for _, d := range [...]grid.Dir{grid.East, grid.South} {
			if b := plates.owner.At(n.Step(d)); a != b {
				from, to, closing := plates.centres.Cells[a], plates.centres.Cells[b], drift[a].Sub(drift[b])
				push := (closing.X*(to.X-from.X) + closing.Y*(to.Y-from.Y)) / max(distance(from, to), 1)
				stress.Set(n, push*(2*crumple+1)*36)
			}
		}
	}
	blur(&height, crumple)
	blur(&stress, crumple)
	hills, ridges := noise.New(s.Child("hills"), 10+side/2), noise.New(s.Child("ridges"), 9)
	for n := range nodes.Points() {
		i := height.Index(n)
		push := stress.Cells[i]
		if push > 0 {
			push = push * (3*noise.One/2 - grid.Abs(ridges.At(n.X, n.Y))) / noise.One
		}
		height.Cells[i] += push + hills.Octaves(n.X, n.Y, 4)*2/3
	}
	return height
}

// level sinks the rim of the world, fits the heights to the profile and lets in
// the sea. It returns the percentage of the land that is mainland.
func (l maker) level(plates *grid.Grid[int], dome int) int {
	const rimDrop = 7000 // the fall across the shelf
	m, raw := &l.Mesh, plates.Clone()
	half := m.bounds().W() / 2
	shelf := 6 + l.Size/12 // in nodes
	sample := make([]int, 0, l.Size*l.Size)
	for n := range m.bounds().Points() {
		i, out := raw.Index(n), n.Dist2(grid.Pt(half, half))*fraction/(half*half)
		rim := max(shelf-half+n.Dist(grid.Pt(half, half)), 0)
		raw.Cells[i] -= dome*out*out/(fraction*fraction) + rimDrop*rim*rim/(shelf*shelf)
		if n.X%2 == 1 && n.Y%2 == 1 {
			sample = append(sample, raw.Cells[i])
		}
	}
	rank, inside := ranker(sample), m.bounds().Grow(-2)
	for n := range m.bounds().Points() {
		i := raw.Index(n)
		h := heightOfRank(rank(raw.Cells[i]))
		if !inside.Has(n) {
			h = min(h, SeaHeight*3/4)
		}
		m.Relief.Cells[i], m.Ground.Cells[i] = uint16(h), Sea
		if h >= SeaHeight {
			m.Ground.Cells[i] = Open
		}
	}
	m.fillPuddles()
	return m.keepMainland()
}

// fillPuddles makes land of scraps of sea that are too small for a river to end in.
func (m *Mesh) fillPuddles() {
	const smallest = 8 // in nodes
	for _, piece := range m.pieces(func(g Ground) bool { return g == Sea }) {
		if len(piece) < smallest {
			for _, n := range piece {
				m.Ground.Set(n, Open)
				m.Relief.Set(n, SeaHeight)
			}
		}
	}
}

func heightOfRank(rank int) int {
	i := 1
	for rank*100 > profile[i].share*topRank {
		i++
	}
	low, high := profile[i-1], profile[i]
	return low.height + (high.height-low.height)*(rank*100-low.share*topRank)/((high.share-low.share)*topRank)
}

// keepMainland closes all open ground but its largest piece, and returns that
// piece's percentage of it.
func (m *Mesh) keepMainland() int {
	pieces, total := m.pieces(Ground.walkable), 0
	mainland := slices.MaxFunc(pieces, func(a, b []grid.Point) int { return len(a) - len(b) })
	for _, piece := range pieces {
		total += len(piece)
		if piece[0] != mainland[0] {
			m.setGround(piece, Closed)
		}
	}
	return 100 * len(mainland) / total
}

func (m *Mesh) setGround(nodes []grid.Point, g Ground) {
	for _, n := range nodes {
		m.Ground.Set(n, g)
	}
}
