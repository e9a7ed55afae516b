package dungeon

import (
	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

// pattern is where a room entry's things may go, and how many make its words true.
type pattern struct {
	tiles       board.Board
	least, most int
	where       string
}

// A room's zones are north, east, south, west and the middle. Its words name each
// at most once.
const middle, zones = 4, 5

// layOut places a thing in a pattern and returns the words for where. If too few
// would fit, it places none.
func (b *builder) layOut(ch *chain, t thing, lay content.Lay) (where string, ok bool) {
	if t == (thing{}) {
		return "", true
	}
	zone := b.r.Below(zones)
	for i := 0; i < zones && (ch.named[zone] || zone == middle && lay == content.Row); i++ {
		zone = (zone + 1) % zones
	}
	if lay == content.Middle {
		zone = middle
	}
	if ch.named[zone] && (lay.Zoned() || lay == content.Middle) || zone == middle && lay == content.Row {
		return "", false
	}
	pat := b.pattern(ch, lay, zone)
	if t.blocks && t.prop == 0 {
		pat.tiles = pat.tiles.Minus(board.Rect(grid.Around(b.floor.Entry, 2)))
	}
	if pat.tiles.Count() < pat.least {
		return "", false
	}
	walk := b.Walk
	chosen := make([]grid.Point, 0, 32)
	for p := range pat.tiles.Some(b.r, pat.most+2) {
		if len(chosen) < pat.most && b.fits(&walk, p, t) {
			walk.Put(p, !t.blocks)
			chosen = append(chosen, p)
		}
	}
	if len(chosen) < pat.least {
		return "", false
	}
	for _, p := range chosen {
		b.put(p, t)
	}
	b.fillContainers()
	ch.floor = ch.floor.Minus(b.taken)
	ch.named[zone] = ch.named[zone] || lay.Zoned() || lay == content.Middle
	return pat.where, true
}

func (b *builder) pattern(ch *chain, lay content.Lay, index int) pattern {
	const all = board.W * board.H
	room, floor, heart := ch.room, &ch.floor, ch.room.Heart()
	side, zone := grid.Dir(2*index), room.Centre()
	if index != middle {
		zone = room.Side(side)
	}
	where := [zones]string{"to the north", "to the east", "to the south", "to the west", "in the middle"}[index]
	switch lay {
	case content.One:
		tiles := floor.And(board.Rect(zone))
		return pattern{tiles.Where(b.Rock, side).Else(tiles), 1, 1, where}
	case content.Few:
		return pattern{floor.And(board.Rect(zone)), 2, b.r.Between(2, 4), where}
	case content.Patch:
		tiles := floor.And(board.Rect(zone))
		p, _ := tiles.Pick(b.r)
		core := board.Of(p).And(tiles).GrowSides().And(tiles)
		return pattern{core.Or(core.GrowSides().And(*floor).And(board.Noise(b.r, 24))), 5, all, where}
	case content.Row:
		return pattern{floor.And(board.Rect(zone)).Where(b.Rock, side).And(chequer(heart)), 2, 5, "along the " + side.String() + " wall"}
	case content.Middle:
		return pattern{floor.And(board.Of(heart)).Else(floor.And(board.Of(heart).GrowSides())), 1, 1, ""}
	case content.Ring:
		var ring board.Board
		for d := range grid.Dirs {
			ring.Add(heart.Add(d.Offset().Mul(2 - int(d%2))))
		}
		return pattern{floor.And(ring), 6, all, ""}
	case content.Ranks:
		return pattern{ranks(room).And(*floor).And(b.Walk.Shrink()), 4, all, ""}
	case content.Corners:
		var corners board.Board
		for _, d := range grid.Sides() {
			corners = corners.Or(floor.Where(b.Rock, d, d.Turn(2)))
		}
		return pattern{corners, 2, 4, ""}
	case content.Walls:
		return pattern{floor.And(b.Rock.GrowSides()).And(chequer(heart)), 3, b.r.Between(3, 6), ""}
	case content.Cover:
		spread := floor.And(board.Noise(b.r, 19).Smooth(1))
		return pattern{spread, max(8, room.Tiles().And(b.Walk).Count()/3), all, ""}
	}
	return pattern{*floor, 3, 3 + floor.Count()/24, ""}
}

// chequer returns every other tile, starting from p.
func chequer(p grid.Point) (b board.Board) {
	for y := range b {
		b[y] = 0x5555555555555555 << ((p.X + p.Y + y) & 1)
	}
	return b
}

// ranks returns two even rows down the length of a room.
func ranks(room layout.Room) (b board.Board) {
	along, across := grid.Pt(1, 0), grid.Pt(0, 1)
	if box := room.Bounds(); box.H() > box.W() {
		along, across = across, along
	}
	for i := -3; i <= 3; i += 2 {
		p := room.Heart().Add(along.Mul(i))
		b.Add(p.Add(across))
		b.Add(p.Sub(across))
	}
	return b
}
