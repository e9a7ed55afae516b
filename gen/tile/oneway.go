package tile

import "lawfall/gen/grid"

// Ledge returns the ledge that is jumped down by going that way, which is a side.
func Ledge(way grid.Dir) Kind {
	return [...]Kind{LedgeNorth, LedgeEast, LedgeSouth, LedgeWest}[way/2]
}

// Barred returns the barred door that is opened by going that way, which is a side.
func Barred(way grid.Dir) Kind {
	return [...]Kind{BarredNorth, BarredEast, BarredSouth, BarredWest}[way/2]
}

// IsLedge reports whether the terrain is a ledge. Nobody stands on one: a jump ends on the tile beyond.
func (k Kind) IsLedge() bool { return kinds[k].flags&ledge != 0 }

// IsBarred reports whether the terrain is a barred door.
func (k Kind) IsBarred() bool { return kinds[k].flags&barred != 0 }

// Way returns the direction in which a ledge or a barred door is passed, if the terrain is either.
func (k Kind) Way() (grid.Dir, bool) {
	if k.IsLedge() || k.IsBarred() {
		for _, d := range grid.Sides() {
			if k == Ledge(d) || k == Barred(d) {
				return d, true
			}
		}
	}
	return grid.North, false
}

// Yields reports whether the terrain is a ledge or a barred door that a step in that
// direction passes: one straight at it from its near side, or slanting.
func (k Kind) Yields(step grid.Dir) bool {
	way, ok := k.Way()
	return ok && (step == way || step == way.Turn(1) || step == way.Turn(-1))
}

// Facing returns a ledge or a barred door that is passed another way. Other terrain has no way, and stays as it is.
func (k Kind) Facing(way grid.Dir) Kind {
	switch {
	case k.IsLedge():
		return Ledge(way)
	case k.IsBarred():
		return Barred(way)
	}
	return k
}
