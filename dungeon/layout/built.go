package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// lattice returns every tile whose coordinates leave 1 over that period.
func lattice(period int) (b board.Board) {
	for x := 1; x < board.W; x += period {
		b[1] |= 1 << x
	}
	for y := 1; y < board.H; y += period {
		b[y] = b[1]
	}
	return b
}

// halls is rooms and corridors.
func (l *Layout) halls() {
	l.lay(l.RoomTiles().Or(l.joined(l.elbow)), tile.Ground)
	l.deadEnds(9, 8, 15)
	l.hangDoors(70)
}

// citadel is great rooms on broad carpeted ways.
func (l *Layout) citadel() {
	rooms, ways := l.RoomTiles(), broad(l.joined(l.elbow))
	l.lay(rooms, tile.Ground)
	l.lay(ways.Minus(rooms.Shrink()), tile.Carpet)
	l.lay(rooms.Shrink().Shrink().And(lattice(4)), tile.Wall)
	l.deadEnds(12, 5, 0)
	l.hangDoors(100)
}

// catacombs is small vaults on long galleries, all lined with burial niches.
func (l *Layout) catacombs() {
	l.cramp(8, 7)
	l.lay(l.RoomTiles().Or(l.joined(l.elbow)), tile.Ground)
	l.deadEnds(16, 14, 8)
	l.hangDoors(35)
	for _, d := range grid.Sides() {
		for p := range l.Rock.Where(l.Walk, d.Turn(4), d.Turn(3), d.Turn(5)).And(Patches(l.r, 17)).Points() {
			if (p.X+p.Y)%2 == 0 {
				l.burrow(p, d, 1, 0)
			}
		}
	}
}

// cisterns is halls that the water has taken, with canals between them.
func (l *Layout) cisterns() {
	rooms, ways := l.RoomTiles(), l.joined(l.elbow)
	l.lay(rooms.Or(ways.Grow()), tile.Ground)
	l.deadEnds(9, 6, 15)
	wet := Patches(l.r, 18).Smooth(2).And(l.Walk)
	l.lay(wet, tile.Shallows)
	l.lay(wet.Or(l.Rock).Shrink().Minus(rooms.Shrink()).Smooth(1).And(wet), tile.Water)
	l.Open(ways.And(l.free))
}

// maze is a labyrinth with a few courts in it.
func (l *Layout) maze() {
	const courts = 9
	seed.Shuffle(l.r, l.Rooms[1:])
	l.Rooms = l.Rooms[:min(courts, len(l.Rooms))]
	for i, m := range l.Rooms {
		// A court must sit on the lattice for its walls to be whole.
		box := m.Bounds()
		box = grid.Box(box.Min.X|1, box.Min.Y|1, min(box.W()-2|1, 9), min(box.H()-2|1, 7))
		l.Rooms[i] = Room{box, box}
	}
	rooms := l.RoomTiles()
	left := lattice(2).And(l.free).Minus(rooms)
	var ways board.Board
	for start := range left.Some(l.r, 1) {
		for trail, d := []grid.Point{start}, grid.North; len(trail) > 0; {
			p := trail[len(trail)-1]
			left.Remove(p)
			ways.Add(p)
			if l.r.Percent(55) {
				d = grid.Dir(2 * l.r.Below(4))
			}
			for turns := 0; turns < 4 && !left.Has(p.Step(d).Step(d)); turns++ {
				d = d.Turn(2)
			}
			if next := p.Step(d).Step(d); left.Has(next) {
				ways.Add(p.Step(d))
				trail = append(trail, next)
			} else {
				trail = trail[:len(trail)-1]
			}
		}
	}
	l.lay(ways.Or(rooms), tile.Ground)
	thin := l.Rock.And(l.free)
	thin = thin.Where(l.Walk, grid.North, grid.South).Or(thin.Where(l.Walk, grid.East, grid.West))
	for _, m := range l.Rooms {
		for p := range thin.And(m.Tiles().GrowSides()).Some(l.r, 3) {
			l.Set(p, tile.Ground)
		}
	}
	l.lay(thin.Minus(rooms.Grow()).And(board.Noise(l.r, 2)), tile.Rubble)
	l.hangDoors(25)
}

// city is houses on paved streets, where falls of rock have not buried them.
func (l *Layout) city() {
	var houses, plazas board.Board
	for i, m := range l.Rooms {
		if i%4 == 2 {
			plazas = plazas.Or(m.Tiles().Grow())
		} else {
			houses = houses.Or(m.Tiles())
		}
	}
	walls := houses.Grow().Minus(houses)
	streets := walls.Grow().Grow().Or(plazas).Minus(houses).Minus(walls)
	falls := Patches(l.r, 14).Minus(plazas)
	l.lay(streets.Minus(falls), tile.Road)
	l.lay(falls.GrowSides().And(l.Walk).And(board.Noise(l.r, 20)), tile.Rubble)
	l.lay(plazas.Shrink(), tile.Ground)
	l.lay(houses, tile.Boards)
	walls = walls.And(l.free)
	sills := walls.Where(l.Walk, grid.North, grid.South).Where(l.Rock, grid.East, grid.West).
		Or(walls.Where(l.Walk, grid.East, grid.West).Where(l.Rock, grid.North, grid.South))
	for _, m := range l.Rooms {
		for p := range sills.And(m.Tiles().GrowSides()).Some(l.r, l.r.Between(1, 2)) {
			l.Set(p, tile.Ground)
		}
	}
	l.hangDoors(75)
	l.deadEnds(8, 4, 30)
}
