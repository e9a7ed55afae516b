package dungeon

import (
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// frame returns the part of the board that the floor needs: all that is not plain
// wall or that holds treasure, then the wall round it, and a rim.
func (f *Floor) frame() grid.Rect {
	bounds, used := f.Map.Bounds, grid.Around(f.Entry, 0)
	for y := range bounds.H() {
		for x, cell := range f.Map.Cells[y*bounds.W():][:bounds.W()] {
			if cell.Kind != tile.Wall {
				used = used.Union(grid.Box(x, y, 1, 1))
			}
		}
	}
	for _, t := range f.Treasure {
		used = used.Union(grid.Around(t.At, 0))
	}
	return used.Grow(2).Intersect(bounds)
}

// crop cuts the floor down to a frame, makes its rim bedrock, and moves its corner to the origin.
func (f *Floor) crop(frame grid.Rect) {
	by := frame.Min.Mul(-1)
	whole := f.Map
	f.Map = tile.NewMap(frame.Moved(by))
	f.Map.Fill(tile.Cell{Kind: tile.Bedrock, Material: whole.Cells[0].Material})
	for y := 1; y < frame.H()-1; y++ {
		copy(f.Map.Cells[y*frame.W()+1:][:frame.W()-2], whole.Cells[whole.Index(frame.Min.Add(grid.Pt(1, y))):])
	}

	move := func(points ...*grid.Point) {
		for _, p := range points {
			*p = p.Add(by)
		}
	}
	if move(&f.Entry, &f.Exit, &f.Puzzle.Origin); !f.Arena.Empty() {
		f.Arena = f.Arena.Moved(by)
	}
	for i := range f.Zones {
		f.Zones[i].Bounds = f.Zones[i].Bounds.Moved(by)
	}
	for i := range f.Monsters {
		move(&f.Monsters[i].At)
	}
	for i := range f.Treasure {
		move(&f.Treasure[i].At)
	}
	for i := range f.Ecologies {
		move(&f.Ecologies[i].Core)
	}
	for i := range f.Locks {
		move(&f.Locks[i].At, &f.Locks[i].Key)
	}
	for i := range f.Spine {
		move(&f.Spine[i])
	}
}
