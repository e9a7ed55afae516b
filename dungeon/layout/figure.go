package layout

import "lawfall/gen/seed"

// Role is what a room is for.
type Role uint8

// The roles.
const (
	Entry     Role = iota // holds the stairs up
	Safe                  // on the long way
	Dangerous             // on the short way
	Lair                  // of a boss
	Exit                  // where the two ways meet: it holds the stairs down, or the arena's gate
	Arena
)

// How hard a fight a room should hold.
const (
	NoDanger = iota
	LowDanger
	MiddlingDanger
	HighDanger
)

// join is a kind of link between two rooms.
type join uint8

const (
	open join = iota
	drop      // a ledge down from the first room to the second
	bars      // a door that the first room sees through, and that only the second can open
)

type link struct {
	from, to int
	join     join
}

// figure is a floor as a graph. Its open links alone join all the rooms, so no
// one-way link can strand anybody.
type figure struct {
	rooms []Room
	links []link
	// The two ways from the entry to the exit, both ends included.
	short, long []int
}

// drawFigure makes a loop of a short dangerous way and a long safe one, and hangs
// lairs on it as smaller loops.
func drawFigure(r *seed.Rand, size int, arena bool) figure {
	dangerous, safe, lairs := 1, 2, 2
	// A lair on the short way takes the place of one of the smaller loops.
	lairOnWay := arena || r.OneIn(2)
	if arena {
		lairs = 1 + size/2
	}
	for range size {
		switch {
		case safe > dangerous+1:
			dangerous++
		case lairs == 2 && !arena && r.OneIn(2):
			lairs++
		default:
			safe++
		}
	}

	var f figure
	entry, exit := f.add(Entry, NoDanger), f.add(Exit, LowDanger)
	f.short, f.long = f.way(entry, exit, dangerous, Dangerous, HighDanger), f.way(entry, exit, safe, Safe, LowDanger)
	if lairOnWay {
		f.rooms[f.short[dangerous]].Role = Lair
		lairs--
	}
	// The floor's drop is at the head of the short way, or else into the second lair.
	second := drop
	if lairs < 2 || r.OneIn(2) {
		f.links[0].join, second = drop, open
	}
	early, late := [][]int{f.short, f.short, f.long}, [][]int{f.long[safe:], f.long[safe:], f.short[dangerous:]}
	for i, beside := range [][]int{seed.Pick(r, early), seed.Pick(r, late), f.long[1:]}[:lairs] {
		lair := f.add(Lair, MiddlingDanger)
		f.links = append(f.links, link{beside[0], lair, [...]join{bars, second, open}[i]}, link{lair, beside[1], open})
	}
	if arena {
		f.links = append(f.links, link{exit, f.add(Arena, NoDanger), open})
	}
	return f
}

func (f *figure) add(role Role, danger int) int {
	f.rooms = append(f.rooms, Room{Role: role, Danger: danger})
	return len(f.rooms) - 1
}

// way links two rooms through so many new ones, and returns all of them in order.
func (f *figure) way(from, to, rooms int, role Role, danger int) []int {
	way := append(make([]int, 0, rooms+2), from)
	for range rooms {
		way = append(way, f.add(role, danger))
	}
	way = append(way, to)
	for i := range way[1:] {
		f.links = append(f.links, link{way[i], way[i+1], open})
	}
	return way
}
