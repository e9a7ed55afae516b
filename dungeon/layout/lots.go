package layout

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// Sizes in tiles. A lot includes one wall of the two that part it from the next.
const (
	minLotW, minLotH = 10, 9
	arenaW, arenaH   = 17, 13 // with its walls
	sharedEdge       = 4      // that two lots need to be joined
)

// loops is how many links a floor has beyond those that join it up.
const loops = 3

// divide cuts the floor into lots, gives most of them a room, and chooses which
// to join. One lot is left as rock, for vaults to be cut into.
func (l *Layout) divide(arena bool) {
	w, h := l.r.Between(12, 16), l.r.Between(10, 14)
	if arena {
		w, h = arenaW+1, arenaH+1
	}
	l.lots = append(make([]grid.Rect, 0, 24), grid.Box(0, 0, w, h))
	if l.r.OneIn(2) {
		l.split(grid.Box(0, h, w, board.H-h))
		l.split(grid.Box(w, 0, board.W-w, board.H))
	} else {
		l.split(grid.Box(w, 0, board.W-w, h))
		l.split(grid.Box(0, h, board.W, board.H-h))
	}
	if arena {
		l.lots = append(l.lots, grid.Box(0, 0, arenaW, arenaH))
	}
	l.mirror()
	l.free = Inside()
	if last := len(l.lots) - 1; arena {
		l.Arena, l.lots = l.lots[last], l.lots[:last]
		l.free = l.free.Minus(board.Rect(l.Arena))
	}
	vacant := l.r.Between(1, len(l.lots)-1)
	l.free = l.free.Minus(board.Rect(l.lots[vacant].Grow(-1)))
	l.lots = slices.Delete(l.lots, vacant, vacant+1)
	for _, lot := range l.lots {
		l.Rooms = append(l.Rooms, l.room(lot.Grow(-1)))
	}
	l.link()
}

func (l *Layout) split(r grid.Rect) {
	wide, tall := r.W() >= 2*minLotW, r.H() >= 2*minLotH
	first, second := r, r
	switch {
	case !wide && !tall, r.W()*r.H() < 260 && l.r.OneIn(2):
		l.lots = append(l.lots, r)
		return
	case !tall || wide && l.r.Below(r.W()+r.H()) < r.W():
		first.Max.X = l.r.Between(r.Min.X+minLotW, r.Max.X-minLotW)
		second.Min.X = first.Max.X
	default:
		first.Max.Y = l.r.Between(r.Min.Y+minLotH, r.Max.Y-minLotH)
		second.Min.Y = first.Max.Y
	}
	l.split(first)
	l.split(second)
}

// mirror moves the first lot to any of the four corners.
func (l *Layout) mirror() {
	acrossX, acrossY := l.r.OneIn(2), l.r.OneIn(2)
	for i := range l.lots {
		lot := &l.lots[i]
		if acrossX {
			lot.Min.X, lot.Max.X = board.W-lot.Max.X, board.W-lot.Min.X
		}
		if acrossY {
			lot.Min.Y, lot.Max.Y = board.H-lot.Max.Y, board.H-lot.Min.Y
		}
	}
}

// link chooses a random spanning tree of neighbouring lots.
func (l *Layout) link() {
	var pairs [][2]int
	group := make([]int, len(l.lots))
	for i, lot := range l.lots {
		group[i] = i
		for j, other := range l.lots[:i] {
			if edge := lot.Grow(1).Intersect(other); !edge.Empty() && max(edge.W(), edge.H()) >= sharedEdge {
				pairs = append(pairs, [2]int{i, j})
			}
		}
	}
	seed.Shuffle(l.r, pairs)
	for _, pair := range pairs {
		if a, b := group[pair[0]], group[pair[1]]; a != b {
			l.links = append(l.links, pair)
			for i := range group {
				if group[i] == a {
					group[i] = b
				}
			}
		}
	}
}
