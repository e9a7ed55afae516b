package diorama

import "slices"

// The meshes. Each has its own stretch of the one buffer.
const (
	roomMesh = iota
	tableMesh
	solidMesh // terrain, and all but creatures that stands on it
	figureMesh
	sheerMesh // shadows, stains and gas
	reliefMesh
	mapMesh // a flat screen's
	markMesh
	hudMesh
	leftMesh
	rightMesh
	globeMesh
	meshes
)

// capacities is how many quads each mesh can have. Any more are left out.
var capacities = [meshes]int{
	roomMesh: 1 << 10, tableMesh: 1 << 10, solidMesh: 36 << 10, figureMesh: 12 << 10, sheerMesh: 6 << 10, reliefMesh: 7 << 10, mapMesh: 12 << 10,
	markMesh: 8 << 10, hudMesh: 16 << 10, leftMesh: 1 << 6, rightMesh: 1 << 6, globeMesh: 1 << 10,
}

// BufferQuads is the size of the one buffer.
var BufferQuads = start(meshes)

func start(mesh int) (first int) {
	for _, quads := range capacities[:mesh] {
		first += quads
	}
	return first
}

// page is how many quads are sent again if one of them changes.
const page = 16

// mesh is quads, and which of them the painters have yet to be sent.
type mesh struct {
	capacity int
	quads    []Quad
	stale    []bool // by page
}

func (m *mesh) put(i int, q *Quad) {
	if i == len(m.quads) {
		m.quads = append(m.quads, *q)
	} else if m.quads[i] == *q {
		return
	}
	if m.quads[i] = *q; i/page == len(m.stale) {
		m.stale = append(m.stale, true)
	}
	m.stale[i/page] = true
}

// fill replaces all of the quads.
func (m *mesh) fill(quads []Quad) {
	quads = quads[:min(len(quads), m.capacity)]
	m.quads = m.quads[:min(len(m.quads), len(quads))]
	for i := range quads {
		m.put(i, &quads[i])
	}
}

// edits appends each run of stale pages, for a mesh that begins at a place in the buffer.
func (m *mesh) edits(edits []Edit, first int) []Edit {
	for from := 0; from*page < len(m.quads); from++ {
		to := from
		for ; to < len(m.stale) && m.stale[to]; to++ {
			m.stale[to] = false
		}
		if to > from {
			quads := slices.Clone(m.quads[from*page : min(to*page, len(m.quads))])
			for i := range quads {
				quads[i].bound()
			}
			edits, from = append(edits, Edit{first + from*page, quads}), to
		}
	}
	return edits
}

// parts fills a mesh, whose order does not matter, with things that come and go. A key holds
// all that its part's quads depend on, so a part that is wanted again is not made again.
type parts[K comparable] struct {
	mesh   *mesh
	held   map[K]*part
	free   []int32 // places in the mesh, the lowest last
	round  int
	wanted []K // this round, and not yet held
}

type part struct {
	places []int32
	round  int // in which it was last wanted
}

func (p *parts[K]) want(key K) {
	if held := p.held[key]; held != nil {
		held.round = p.round
	} else {
		p.wanted = append(p.wanted, key)
	}
}

// settle drops the parts that have not been wanted since the last call, and makes the new ones in their places.
func (p *parts[K]) settle(build func(K, *builder)) {
	if p.held == nil {
		p.held = map[K]*part{}
	}
	for key, held := range p.held {
		if held.round != p.round {
			p.free = append(p.free, held.places...)
			delete(p.held, key)
		}
	}
	slices.SortFunc(p.free, func(a, b int32) int { return int(b - a) })
	var b builder
	for _, key := range p.wanted {
		if p.held[key] == nil {
			b.quads = b.quads[:0]
			build(key, &b)
			p.held[key] = &part{p.store(b.quads), p.round}
		}
	}
	for len(p.free) > 0 && int(p.free[0]) == len(p.mesh.quads)-1 {
		p.free, p.mesh.quads = p.free[1:], p.mesh.quads[:p.free[0]]
	}
	for _, place := range p.free {
		p.mesh.put(int(place), &Quad{})
	}
	p.round, p.wanted = p.round+1, p.wanted[:0]
}

func (p *parts[K]) store(quads []Quad) []int32 {
	places := make([]int32, 0, len(quads))
	for i := range quads {
		place := len(p.mesh.quads)
		if last := len(p.free) - 1; last >= 0 {
			place, p.free = int(p.free[last]), p.free[:last]
		} else if place == p.mesh.capacity {
			break
		}
		p.mesh.put(place, &quads[i])
		places = append(places, int32(place))
	}
	return places
}

func (p *parts[K]) clear() {
	*p = parts[K]{mesh: p.mesh}
	p.mesh.fill(nil)
}
