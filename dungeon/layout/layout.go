// Package layout carves the architecture of a floor, apart from who lives in it.
// Every layout has rooms, loops and dead ends, and all its safe ground is joined
// by side steps.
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
	Rooms []Room      // the first is in a corner, and is the arena if there is one
	Arena grid.Rect   // with its walls

	r     *seed.Rand
	lots  []grid.Rect // each room's share of the floor
	links [][2]int    // the pairs of rooms to join
	free  board.Board // where the architecture may dig
}

// Architecture is one way of carving.
type Architecture struct {
	Name     string
	Material string
	Built    bool // by masons, not by water or claws
	carve    func(*Layout)
}

// Citadel names the tyrant's architecture, which no other dungeon has.
const Citadel = "citadel"

func architectures() []Architecture {
	return []Architecture{
		{"caves", "cave", false, (*Layout).caves},
		{"halls", "hall", true, (*Layout).halls},
		{"burrows", "burrow", false, (*Layout).burrows},
		{"mines", "mine", false, (*Layout).mines},
		{"maze", "maze", true, (*Layout).maze},
		{"flooded", "flooded", true, (*Layout).cisterns},
		{"buried-city", "buried", true, (*Layout).city},
		{"chasms", "chasm", false, (*Layout).chasms},
		{"catacombs", "crypt", true, (*Layout).catacombs},
		{"glacier", "ice", false, (*Layout).glacier},
		{"grotto", "fungal", false, (*Layout).grotto},
		{Citadel, "citadel", true, (*Layout).citadel},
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

// Carve builds a floor in the architecture, with an arena if asked.
func (a Architecture) Carve(r *seed.Rand, material uint8, arena bool) *Layout {
	l := &Layout{r: r, Map: tile.NewMap(board.Bounds()), Rock: board.Rect(board.Bounds())}
	l.Map.Fill(tile.Cell{Kind: tile.Wall, Material: material})
	l.Paint(l.Rock.Minus(Inside()), tile.Bedrock)
	l.divide(arena)
	a.carve(l)
	l.connect()
	l.loop()
	if arena {
		l.arena()
	}
	l.trimRooms()
	return l
}

// Inside returns the floor without its rim of bedrock.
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
