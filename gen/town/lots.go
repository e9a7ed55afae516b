package town

import (
	"cmp"
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// frontage is a street tile with open ground to one side.
type frontage struct {
	at   grid.Point
	into grid.Dir
	cost int // the lower, the more sought after
}

// lot is where a building will stand.
type lot struct {
	frontage
	walls grid.Rect
	door  grid.Point
	rooms []grid.Rect // their floors, in the manifest's order
}

// hiddenDoor is the cost, in tiles from the square, of a door that does not face
// south, which is the only side of a wall that the picture shows.
const hiddenDoor = 5

// longestPath is the most tiles from a street to a door.
const longestPath = 6

// publicKinds returns the buildings that the town has one of, in order of precedence.
func (b *builder) publicKinds() (kinds []*content.Building) {
	for i := range b.c.Buildings.All {
		if kind := &b.c.Buildings.All[i]; kind.Weight == 0 && kind.From <= int(b.plan.Size) {
			kinds = append(kinds, kind)
		}
	}
	slices.SortStableFunc(kinds, func(x, y *content.Building) int { return cmp.Compare(x.Order, y.Order) })
	return kinds
}

// buildPublic raises each kind on the streets so far, and returns those that found no lot.
func (b *builder) buildPublic(r *seed.Rand, kinds []*content.Building) []*content.Building {
	fronts := b.frontages(r)
	return slices.DeleteFunc(kinds, func(kind *content.Building) bool { return b.raise(r, kind, fronts) })
}

// buildDwellings fills the lots that are left, until no kind of dwelling fits.
func (b *builder) buildDwellings(r *seed.Rand) {
	fronts := b.frontages(r)
	kinds := slices.DeleteFunc(slices.Clone(b.c.Buildings.All), func(kind content.Building) bool {
		return kind.Weight <= 0 || kind.From > int(b.plan.Size)
	})
	for len(kinds) > 0 {
		if i := r.Weighted(len(kinds), func(i int) int { return kinds[i].Weight }); !b.raise(r, &kinds[i], fronts) {
			kinds = slices.Delete(kinds, i, i+1)
		}
	}
}

func (b *builder) frontages(r *seed.Rand) []frontage {
	var fronts []frontage
	heart := b.centre.Add(b.Gates[0]).Div(2) // trade is best between the square and the first gate
	for p := range b.Within.Points() {
		for _, d := range grid.Sides() {
			if b.uses.At(p) == street && b.uses.At(p.Step(d)) == lawn {
				f := frontage{p, d, p.Dist(heart) + r.Below(4)}
				if d != grid.North {
					f.cost += hiddenDoor
				}
				fronts = append(fronts, f)
			}
		}
	}
	slices.SortStableFunc(fronts, func(x, y frontage) int { return cmp.Compare(x.cost, y.cost) })
	return fronts
}

// raise puts a building on the best lot that holds it, dropping back rooms if
// none does, and reports whether there was one.
func (b *builder) raise(r *seed.Rand, kind *content.Building, fronts []frontage) bool {
	mirror := r.OneIn(2)
	for rooms := len(kind.Rooms); rooms > 0; rooms-- {
		for _, f := range fronts {
			for setback := 1; setback <= longestPath && b.uses.At(f.at.Add(f.into.Offset().Mul(setback))) == lawn; setback++ {
				if l, ok := b.fit(kind, rooms, f, setback, mirror); ok {
					b.construct(r, kind, l)
					return true
				}
			}
		}
	}
	return false
}

// fit lays out a row of rooms behind a door so many tiles from the street.
func (b *builder) fit(kind *content.Building, rooms int, f frontage, setback int, mirror bool) (lot, bool) {
	l := lot{frontage: f, door: f.at.Add(f.into.Offset().Mul(setback))}
	first, width := kind.Rooms[0].Width, 1
	for _, room := range kind.Rooms[:rooms] {
		width += room.Width + 1
	}
	hall := grid.Box(l.door.X-first/2, l.door.Y-kind.Depth/2, first, kind.Depth)
	for hall.Has(l.door) {
		hall = grid.Rect{Min: hall.Min.Step(f.into), Max: hall.Max.Step(f.into)}
	}
	mirror = f.into == grid.West || mirror && f.into != grid.East
	if l.walls = grid.Box(hall.Min.X-1, hall.Min.Y-1, width, kind.Depth+2); mirror {
		l.walls = grid.Box(hall.Max.X+1-width, hall.Min.Y-1, width, kind.Depth+2)
	}
	if !b.all(l.walls, lawn) || !b.detached(l.walls) {
		return l, false
	}
	l.rooms = []grid.Rect{hall}
	for _, room := range kind.Rooms[1:rooms] {
		last := l.rooms[len(l.rooms)-1]
		x := last.Max.X + 1
		if mirror {
			x = last.Min.X - 1 - room.Width
		}
		l.rooms = append(l.rooms, grid.Box(x, hall.Min.Y, room.Width, kind.Depth))
	}
	return l, true
}

// detached reports whether there is a way all round the rectangle.
func (b *builder) detached(walls grid.Rect) bool {
	for p := range walls.Grow(1).Points() {
		if !walls.Has(p) && (!b.open(p) || b.uses.At(p) == outside) {
			return false
		}
	}
	return true
}

func (b *builder) construct(r *seed.Rand, kind *content.Building, l lot) {
	for p := range l.walls.Points() {
		b.uses.Set(p, built)
		b.Map.Set(p, b.cell(tile.Wall, kind.Material))
	}
	for i, room := range l.rooms {
		for p := range room.Points() {
			b.Map.Set(p, b.cell(cmp.Or(kind.Rooms[i].Floor, tile.Boards), kind.Material))
		}
	}
	for i, room := range l.rooms[1:] {
		x := max(room.Min.X, l.rooms[i].Min.X) - 1
		b.doorway(grid.Pt(x, r.Between(room.Min.Y+1, room.Max.Y-1)), grid.East, b.cell(tile.Boards, kind.Material))
	}
	for p := l.at.Step(l.into); p != l.door; p = p.Step(l.into) {
		b.pave(p)
	}
	b.doorway(l.door, l.into, b.cell(tile.Door, kind.Material))
	b.hang(l.door.Step(l.into.Turn(2)), kind.Sign)
	b.Doors = append(b.Doors, l.door)
	b.Zones = append(b.Zones, content.Zone{Bounds: l.walls.Grow(-1), Name: b.plan.Name(kind)})
	b.furnish(r, kind, l)
}

// doorway opens a wall, and keeps the tiles on both sides of it clear.
func (b *builder) doorway(p grid.Point, through grid.Dir, cell tile.Cell) {
	b.Map.Set(p, cell)
	for _, q := range []grid.Point{p, p.Step(through), p.Step(through.Turn(4))} {
		b.kept.Set(q, true)
	}
}
