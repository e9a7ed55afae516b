package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// caverns grows caves with a cellular automaton. Ridges between the lots keep
// them from running together, so that a floor is a journey.
func (l *Layout) caverns(density int) board.Board {
	var lots board.Board
	for _, lot := range l.lots {
		lots = lots.Or(board.Rect(lot.Grow(-1)))
	}
	rooms, ways := l.RoomTiles(), l.joined(l.wander)
	cave := board.Noise(l.r, density).Or(rooms.And(board.Noise(l.r, 16))).And(lots)
	cave = cave.Or(ways.Grow().And(board.Noise(l.r, 20))).Smooth(2)
	// Piers break up the widest spaces, and a last sprinkle frays the walls into nooks.
	piers := cave.Shrink().Shrink().And(board.Noise(l.r, 1))
	piers = piers.Or(piers.GrowSides().And(board.Noise(l.r, 14)))
	return cave.Or(cave.GrowSides().And(board.Noise(l.r, 6)).And(lots)).Minus(piers).Or(ways)
}

func (l *Layout) caves() {
	l.lay(l.caverns(14), tile.Ground)
	l.deadEnds(5, 6, 35)
	l.strew(12, tile.Grass)
	l.strew(11, tile.Shallows)
}

// glacier is caves with sheets of ice and meltwater, split by slanting crevasses.
func (l *Layout) glacier() {
	l.lay(l.caverns(17), tile.Ground)
	l.deadEnds(6, 7, 10)
	ice := Patches(l.r, 15).And(l.Walk.Shrink())
	l.lay(ice, tile.Ice)
	l.lay(ice.Shrink(), tile.Water)
	slant := grid.Pt(l.r.Between(4, 9)*(1-2*l.r.Below(2)), 5)
	for p := range l.Walk.Shrink().Some(l.r, 4) {
		l.lay(l.wander(p.Sub(slant), p.Add(slant)).Minus(l.Rock), tile.Chasm)
	}
}

// grotto is wide caves overgrown with what hides and burns.
func (l *Layout) grotto() {
	l.lay(l.caverns(19), tile.Ground)
	l.deadEnds(5, 5, 35)
	growth := Patches(l.r, 15).And(l.Walk)
	l.lay(growth.GrowSides().And(l.Walk).And(board.Noise(l.r, 20)), tile.Grass)
	l.lay(growth.Shrink().GrowSides(), tile.TallGrass)
	l.strew(11, tile.Mud)
	stream := l.wander(grid.Pt(0, l.r.Below(board.H)), grid.Pt(board.W-1, l.r.Below(board.H)))
	l.lay(broad(stream).And(l.Walk), tile.Shallows)
}

// rounded returns the rooms with their corners worn away.
func (l *Layout) rounded() board.Board {
	rooms := l.RoomTiles()
	return rooms.Shrink().Or(rooms.And(board.Noise(l.r, 22))).Smooth(2)
}

// burrows is round dens on a tangle of crawlways.
func (l *Layout) burrows() {
	l.cramp(8, 7)
	l.lay(l.rounded().Or(l.joined(l.wander)), tile.Ground)
	l.deadEnds(28, 12, 40)
	l.strew(11, tile.Mud)
}

// mines is rough workings on broad straight galleries, with rails down them and
// drifts that follow the ore.
func (l *Layout) mines() {
	rooms, rails := l.RoomTiles(), l.joined(l.elbow)
	faces := rooms.Shrink().GrowSides().Or(rooms.And(board.Noise(l.r, 16)))
	l.lay(faces.Or(broad(rails)), tile.Ground)
	l.deadEnds(20, 9, 0)
	l.strew(12, tile.Rubble)
	l.lay(rails.Minus(rooms.Shrink().Shrink()), tile.Track)
}

// chasms is islands and ledges over the void, joined by narrow bridges.
func (l *Layout) chasms() {
	islands := l.rounded()
	void := Patches(l.r, 19).Or(islands.Grow()).Smooth(1).And(l.free.Shrink().GrowSides())
	l.lay(void, tile.Chasm)
	l.lay(islands, tile.Ground)
	l.Open(l.joined(l.elbow).And(l.free))
	// Piers of rock give cover, and dead ends are cut where an island meets the wall.
	l.lay(islands.Minus(islands.Shrink()).And(Patches(l.r, 14)).Grow().Minus(l.Walk), tile.Wall)
	l.deadEnds(12, 4, 20)
}
