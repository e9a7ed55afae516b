package layout

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// spacing is how large an architecture's rooms are, and how far apart, in tiles.
type spacing struct {
	small, large      grid.Point
	leastGap, mostGap int
}

// Sizes in tiles.
const (
	maxSpanW, maxSpanH = 56, 36 // of all the rooms together, which leaves rock for vaults
	facing             = 3      // of wall that linked rooms have opposite each other
	facingArena        = 5
	oneWayGap          = 4 // at most, so that the far room can be seen
)

// packing finds a box for each room of a figure, close to those it is linked with.
// Each lies at any offset from the last, so they follow no lattice.
type packing struct {
	*figure
	spacing
	r     *seed.Rand
	arena grid.Point  // its size, with its walls
	order []int       // in which the rooms are placed
	boxes []grid.Rect // empty until placed
	tries int         // left
}

// pack returns the boxes, somewhere on the board, or false if it gave up.
func (p *packing) pack() ([]grid.Rect, bool) {
	const starts, triesEach = 40, 150
	p.order, p.boxes = p.sequence(), make([]grid.Rect, len(p.rooms))
	for range starts {
		clear(p.boxes)
		size := p.size(p.order[0])
		p.boxes[p.order[0]], p.tries = grid.Box(0, 0, size.X, size.Y), triesEach
		if !p.place(1, p.boxes[p.order[0]]) {
			continue
		}
		span := p.boxes[0]
		for _, box := range p.boxes {
			span = span.Union(box)
		}
		corner := grid.Pt(p.r.Between(3, board.W-3-span.W()), p.r.Between(2, board.H-2-span.H()))
		for i, box := range p.boxes {
			p.boxes[i] = box.Moved(corner.Sub(span.Min))
		}
		return p.boxes, true
	}
	return nil, false
}

// sequence goes out by the short way and back by the long, and takes each other
// room as soon as all that it is linked with have come.
func (p *packing) sequence() (order []int) {
	ring := slices.Concat(p.short, p.long[1:len(p.long)-1])
	slices.Reverse(ring[len(p.short):])
	for _, next := range ring {
		order = append(order, next)
		for i := len(ring); i < len(p.rooms); i++ {
			waits := func(k link) bool { other, ok := k.beyond(i); return ok && !slices.Contains(order, other) }
			if !slices.Contains(order, i) && !slices.ContainsFunc(p.links, waits) {
				order = append(order, i)
			}
		}
	}
	return order
}

// beyond returns the room at the other end of a link from a room, if it has that room.
func (k link) beyond(room int) (int, bool) {
	return k.from + k.to - room, k.from == room || k.to == room
}

// place finds boxes for the rooms from the nth on, and takes back any that lead nowhere.
func (p *packing) place(n int, span grid.Rect) bool {
	const triesHere = 7
	if n == len(p.order) {
		return 4*p.length(p.long) >= 5*p.length(p.short)
	}
	room := p.order[n]
	for try := 0; try < triesHere && p.tries > 0; try++ {
		p.tries--
		box, ok := p.beside(room, p.size(room))
		wider := span.Union(box)
		if !ok || wider.W() > maxSpanW || wider.H() > maxSpanH || p.crowds(box) || p.strays(room, box) {
			continue
		}
		if p.boxes[room] = box; p.place(n+1, wider) {
			return true
		}
		p.boxes[room] = grid.Rect{}
	}
	return false
}

// size draws a room's size. The entry is small, and rooms for hard fights are large.
func (p *packing) size(room int) grid.Point {
	least, most := p.small, p.large
	switch middle, m := least.Add(most).Div(2), p.rooms[room]; {
	case m.Role == Arena:
		return p.arena
	case m.Role == Entry:
		most = least
	case m.Danger > LowDanger:
		least = middle
	}
	size := grid.Pt(p.r.Between(least.X, most.X), p.r.Between(least.Y, most.Y))
	if p.r.OneIn(3) {
		size.X, size.Y = size.Y, size.X
	}
	return size
}

// beside picks a box that faces every placed room that this one is linked with.
func (p *packing) beside(room int, size grid.Point) (grid.Rect, bool) {
	const far = 1 << 10
	var buffers [2][8]grid.Rect
	corners, narrowed := append(buffers[0][:0], grid.Around(grid.Point{}, far)), buffers[1][:0]
	for _, k := range p.links {
		if other, ok := k.beyond(room); ok && !p.boxes[other].Empty() {
			for _, side := range p.sides(k, p.boxes[other], size) {
				for _, c := range corners {
					if both := c.Intersect(side); !both.Empty() {
						narrowed = append(narrowed, both)
					}
				}
			}
			corners, narrowed = narrowed, corners[:0]
		}
	}
	if len(corners) == 0 {
		return grid.Rect{}, false
	}
	c := seed.Pick(p.r, corners)
	return grid.Box(c.Min.X+p.r.Below(c.W()), c.Min.Y+p.r.Below(c.H()), size.X, size.Y), true
}

// sides returns where the corner of a box of that size can lie, to face each side of another.
func (p *packing) sides(k link, other grid.Rect, size grid.Point) [4]grid.Rect {
	shared, most := facing, p.mostGap
	if k.join != open {
		most = min(most, oneWayGap)
	} else if p.rooms[k.to].Role == Arena {
		shared = facingArena
	}
	depth := most - p.leastGap + 1
	along := grid.Box(other.Min.X+shared-size.X, other.Min.Y+shared-size.Y, other.W()+size.X-2*shared+1, other.H()+size.Y-2*shared+1)
	return [...]grid.Rect{
		grid.Box(along.Min.X, other.Min.Y-size.Y-most, along.W(), depth), grid.Box(along.Min.X, other.Max.Y+p.leastGap, along.W(), depth),
		grid.Box(other.Min.X-size.X-most, along.Min.Y, depth, along.H()), grid.Box(other.Max.X+p.leastGap, along.Min.Y, depth, along.H()),
	}
}

func (p *packing) crowds(box grid.Rect) bool {
	box = box.Grow(p.leastGap)
	return slices.ContainsFunc(p.boxes, func(other grid.Rect) bool { return !box.Intersect(other).Empty() })
}

// strays reports whether a room of the long way is too far from the entry for the
// rooms between them to close the loop.
func (p *packing) strays(room int, box grid.Rect) bool {
	between := slices.Index(p.long, room) - 1
	return between > 0 && box.Grow(between*(p.large.Y+p.mostGap)+p.leastGap).Intersect(p.boxes[p.long[0]]).Empty()
}

// length returns the steps along a way, from the middle of each room to the next.
func (p *packing) length(way []int) (steps int) {
	for i, room := range way[1:] {
		steps += p.boxes[way[i]].Centre().Dist(p.boxes[room].Centre())
	}
	return steps
}
