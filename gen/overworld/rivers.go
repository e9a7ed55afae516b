package overworld

import (
	"slices"

	"lawfall/gen/grid"
)

const (
	lakeDepth  = 170 // a shallower hollow silts up
	brookWidth = 2   // in tiles; anything wider is too deep to wade
)

// drain gives the land its lakes and rivers.
func (l maker) drain() {
	m := &l.Mesh
	if l.Tract != nil {
		l.drainTract()
	} else {
		nowhere := func(grid.Point) bool { return false }
		l.gather(l.rise(nowhere, nowhere, true), new(grid.New[int32](m.bounds())))
	}
	m.keepMainland()
	l.Height = grid.New[uint8](grid.Box(0, 0, l.Size, l.Size))
	for block := range l.Height.Bounds.Points() {
		l.Height.Set(block, uint8(m.Relief.At(middleNode(block))/16))
	}
}

// rise lets water come over the land from the sea and any other outlets, lowest ground first, and returns the nodes in
// that order. The way that it came to each is the way downhill. If it fills the hollows, the deep ones become lakes.
func (l maker) rise(outlet, barred func(grid.Point) bool, fills bool) (order []grid.Point) {
	m := &l.Mesh
	var rising grid.Queue[grid.Point]
	reached := grid.New[bool](m.bounds())
	spill := func(from grid.Point, level int) {
		for i := range grid.Dirs {
			d := 2*i%8 + i/4 // sides first, so that level ground drains straight
			n := from.Step(d)
			if m.Ground.At(n) == Sea || reached.At(n) || barred(n) {
				continue
			}
			j := reached.Index(n)
			reached.Cells[j], m.Flow.Cells[j] = true, d.Turn(4)
			height := int(m.Relief.Cells[j])
			if fills {
				if m.Relief.Cells[j] = uint16(max(height, level)); level-height > lakeDepth {
					m.Ground.Cells[j] = Lake
				}
			}
			// Going by the bed, not the surface, makes rivers wind through what has silted up.
			rising.Push(n, height)
			order = append(order, n)
		}
	}
	for n := range m.bounds().Points() {
		if m.Ground.At(n) == Sea {
			spill(n, SeaHeight)
		} else if outlet(n) {
			reached.Set(n, true)
			rising.Push(n, int(m.Relief.At(n)))
		}
	}
	for rising.Len() > 0 {
		n, _ := rising.Pop()
		spill(n, int(m.Relief.At(n)))
	}
	return order
}

// brook returns how many nodes must drain through one for it to have a brook.
func (l maker) brook() int32 { return int32(22 + l.Size/2) }

// gather adds the rain of the nodes, which come after those that they drain to,
// and makes a river wherever enough has collected.
func (l maker) gather(order []grid.Point, rain *grid.Grid[int32]) {
	m, brook := &l.Mesh, l.brook()
	for _, n := range slices.Backward(order) {
		i := rain.Index(n)
		rain.Cells[i]++
		rain.Cells[rain.Index(n.Step(m.Flow.Cells[i]))] += rain.Cells[i]
		switch drained := rain.Cells[i]; {
		case drained >= 6*brook:
			m.River.Cells[i] = brookWidth + 3
		case drained >= 2*brook:
			m.River.Cells[i] = brookWidth + 2
		case drained >= brook:
			m.River.Cells[i] = brookWidth
		}
	}
}

// riverLinks returns the ways by which a river comes to a node and leaves it.
func (m *Mesh) riverLinks(n grid.Point) Links {
	links := Links(1 << m.Flow.At(n))
	for d := range grid.Dirs {
		if up := n.Step(d); m.River.At(up) > 0 && m.Flow.At(up) == d.Turn(4) {
			links |= 1 << d
		}
	}
	return links
}
