package content

import (
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Building is the manifest of one kind of building in a town.
type Building struct {
	ID       string
	Name     string // with no article; the phrase "sign.ID", if there is one, names each in full
	From     int    // the smallest town that has it: 0 a hamlet, 1 a village, 2 a town, 3 a city
	Order    int    // lower ones choose their lots first, and so stand nearer the square
	Weight   int    // if not 0, it is built again and again on what lots are left
	Material string // of its walls
	Sign     string // a prop that hangs by the door
	Depth    int    // of its rooms, in tiles
	Rooms    []Chamber
	Trades   []string // one of these lives here

	Staples []string    // items that are always for sale
	Sells   []item.Kind // what the rest of its stock is drawn from
}

// Chamber is a room of a building. The first has the street door, and the others
// lead off it in a row, as far as the lot allows.
type Chamber struct {
	Width     int // in tiles
	Floor     tile.Kind
	Furniture []Furniture
}

// Furniture is a line of a room's manifest.
type Furniture struct {
	Prop        string
	Place       string // "back", "corner", "wall", "middle" or "rows"
	Least, Most int    // how many; one if both are 0
	Round       string // a prop set on either side of each
	Holds       string // "gold", an item, or a rarity: the owner's, and lies beside it
}
