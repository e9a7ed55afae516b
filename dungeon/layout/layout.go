// Package layout carves the architecture of a floor, apart from who lives in it.
// It draws a graph of loops, packs the graph's rooms close together, and lets the
// architecture shape them. All its safe ground is joined by side steps.
package layout

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Layout is a carved floor.
type Layout struct {
	Map   tile.Map
	Walk  board.Board // the safe tiles
	Rock  board.Board // the walls
	Kept  board.Board // to be left as they are, for a one-way tile to work and to be seen through
	Rooms []Room      // the entry is first, and an arena last
	Arena grid.Rect   // with its walls

	figure
	r     *seed.Rand
	boxes []grid.Rect // the space that each room has
	free  board.Board // where the architecture may dig
}

// Brief is what is asked of a layout.
type Brief struct {
	Size     int        // 0 to MaxSize: each step adds a room
	Arena    grid.Point // the inner size of the arena, if there is one: up to MaxArenaSide each way
	Material uint8
}

// The limits of a brief.
const (
	MaxSize      = 2
	MaxArenaSide = 21
)

// Architecture is one way of carving.
type Architecture struct {
	Name     string
	Material string
	Built    bool // by masons, not by water or claws
	carve    func(*Layout)
	spacing  spacing
}

// Citadel names the tyrant's architecture, which no other dungeon has.
const Citadel = "citadel"

func architectures() []Architecture {
	rooms := func(leastW, leastH, mostW, mostH, leastGap, mostGap int) spacing {
		return spacing{grid.Pt(leastW, leastH), grid.Pt(mostW, mostH), leastGap, mostGap}
	}
	return []Architecture{
		{"caves", "cave", false, (*Layout).caves, rooms(7, 6, 11, 8, 1, 3)},
		{"halls", "hall", true, (*Layout).halls, rooms(6, 5, 10, 8, 1, 3)},
		{"burrows", "burrow", false, (*Layout).burrows, rooms(6, 6, 10, 7, 3, 5)},
		{"mines", "mine", false, (*Layout).mines, rooms(7, 5, 12, 6, 2, 4)},
		{"maze", "maze", true, (*Layout).maze, rooms(7, 7, 9, 9, 1, 3)},
		{"flooded", "flooded", true, (*Layout).cisterns, rooms(7, 6, 10, 8, 2, 4)},
		{"buried-city", "buried", true, (*Layout).city, rooms(7, 7, 10, 8, 1, 3)},
		{"chasms", "chasm", false, (*Layout).chasms, rooms(7, 6, 10, 8, 2, 4)},
		{"catacombs", "crypt", true, (*Layout).catacombs, rooms(8, 6, 13, 7, 1, 3)},
		{"glacier", "ice", false, (*Layout).glacier, rooms(9, 6, 14, 8, 1, 3)},
		{"grotto", "fungal", false, (*Layout).grotto, rooms(7, 6, 10, 8, 2, 4)},
		{Citadel, "citadel", true, (*Layout).citadel, rooms(7, 7, 11, 9, 1, 3)},
	}
}

// Names returns the architectures that a warden's dungeon can have.
func Names() (names []string) {
	for _, a := range architectures() {
		if a.Name != Citadel {
			names = append(names, a.Name)
		}
	}
	return names
}

// Named returns the architecture of that name, or else caves.
func Named(name string) Architecture {
	all := architectures()
	return all[max(0, slices.IndexFunc(all, func(a Architecture) bool { return a.Name == name }))]
}

// Carve builds a floor in the architecture.
func (a Architecture) Carve(r *seed.Rand, brief Brief) *Layout {
	for {
		if l := a.attempt(r, brief); l != nil {
			return l
		}
	}
}

// attempt returns nil if the figure that it drew could not be carved.
func (a Architecture) attempt(r *seed.Rand, brief Brief) *Layout {
	hasArena := brief.Arena != grid.Point{}
	f := drawFigure(r, brief.Size, hasArena)
	p := packing{figure: &f, spacing: a.spacing, r: r, arena: brief.Arena.Add(grid.Pt(2, 2))}
	boxes, ok := p.pack()
	if !ok {
		return nil
	}
	l := &Layout{figure: f, Rooms: f.rooms, boxes: boxes, r: r, Map: tile.NewMap(board.Bounds()), Rock: board.Rect(board.Bounds())}
	l.Map.Fill(tile.Cell{Kind: tile.Wall, Material: brief.Material})
	for i, box := range boxes {
		l.Rooms[i].Wide, l.Rooms[i].Tall = box, box
	}
	if hasArena {
		l.Arena = boxes[len(boxes)-1]
	}
	l.free = Inside().Minus(board.Rect(l.Arena))
	if a.carve(l); hasArena {
		l.arena()
	}
	if !l.connect() || !l.cutOneWays() {
		return nil
	}
	return l
}

// carved returns the boxes of the rooms that the architecture shapes: all but an arena.
func (l *Layout) carved() []grid.Rect {
	if l.Arena.Empty() {
		return l.boxes
	}
	return l.boxes[:len(l.boxes)-1]
}

// Inside returns the board without its rim.
func Inside() board.Board { return board.Rect(board.Bounds().Grow(-1)) }

// Set changes one tile's terrain.
func (l *Layout) Set(p grid.Point, kind tile.Kind) {
	l.Map.SetKind(p, kind)
	l.Walk.Put(p, kind.Safe())
	l.Rock.Put(p, kind == tile.Wall || kind == tile.Bedrock)
}

// Paint changes the terrain of many tiles.
func (l *Layout) Paint(tiles board.Board, kind tile.Kind) {
	for p := range tiles.Points() {
		l.Map.Cells[p.Y*board.W+p.X].Kind = kind
	}
	l.Walk, l.Rock = l.Walk.Minus(tiles), l.Rock.Minus(tiles)
	if kind.Safe() {
		l.Walk = l.Walk.Or(tiles)
	} else if kind == tile.Wall || kind == tile.Bedrock {
		l.Rock = l.Rock.Or(tiles)
	}
}

// Patches returns smooth blotches. At 16 they cover half of the floor, at 14 a
// quarter and at 12 a tenth.
func Patches(r *seed.Rand, density int) board.Board { return board.Noise(r, density).Smooth(3) }

// lay paints as much of the tiles as the architecture may.
func (l *Layout) lay(tiles board.Board, kind tile.Kind) { l.Paint(tiles.And(l.free), kind) }

// strew covers patches of the safe ground with a terrain.
func (l *Layout) strew(density int, kind tile.Kind) {
	l.lay(Patches(l.r, density).And(l.Walk), kind)
}
