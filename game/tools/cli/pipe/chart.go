package pipe

import (
	"cmp"
	"strings"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

const legend = `@ you   a-z creatures   * loot   X struck next turn   % gas or flames   ^ trap   _ can be used
# solid   & obstacle   ! bursts if struck   + door   L locked   < > stairs   = road   " tall grass   , wet, icy or sticky   ~ harmful
/ cracked wall   N E S W ledge, jumped going that way   H barred door, opened from one side
$ ore, dug by walking into it   O shaft down   U ladder up   T anvil`

var terrain = [tile.Kinds]byte{
	tile.Void: ' ', tile.Door: '+', tile.OpenDoor: '\'', tile.LockedDoor: 'L', tile.StairsDown: '>', tile.StairsUp: '<',
	tile.Road: '=', tile.Track: '=', tile.Bridge: '=', tile.TallGrass: '"',
	tile.Mud: ',', tile.Shallows: ',', tile.Ice: ',', tile.Web: ',', tile.CrackedWall: '/',
	tile.Ore: '$', tile.Shaft: 'O', tile.Ladder: 'U', tile.Anvil: 'T',
	tile.LedgeNorth: 'N', tile.LedgeEast: 'E', tile.LedgeSouth: 'S', tile.LedgeWest: 'W',
	tile.BarredNorth: 'H', tile.BarredEast: 'H', tile.BarredSouth: 'H', tile.BarredWest: 'H',
}

func symbol(v *view.View, cell tile.Cell) byte {
	switch prop := &v.Content.Props.All[cell.Prop]; {
	case len(prop.Trap) > 0:
		return '^'
	case len(prop.Use) > 0:
		return '_'
	case len(prop.Burst) > 0:
		return '!'
	case prop.Solid:
		return '&'
	case cell.Kind.Solid():
		return cmp.Or(terrain[cell.Kind], '#')
	case !cell.Kind.Safe():
		return '~'
	}
	return cmp.Or(terrain[cell.Kind], '.')
}

// chart is a map in the legend's symbols.
type chart struct {
	Rows   []string `json:"rows"`
	Corner offset   `json:"corner"` // of the first row's first symbol
}

func (c *chart) write(out *page) {
	for _, row := range c.Rows {
		out.say("  %s", row)
	}
}

// chart draws what is known within bounds, less the unseen margins.
func (p *player) chart(v *view.View, bounds grid.Rect) chart {
	picture := grid.New[byte](bounds)
	for at := range bounds.Points() {
		picture.Set(at, symbol(v, v.Map.At(at)))
	}
	for _, cloud := range v.Clouds {
		picture.Set(cloud.At, '%')
	}
	for _, loot := range v.Items {
		picture.Set(loot.At, '*')
	}
	for _, mark := range v.Marks {
		picture.Set(mark.At, 'X')
	}
	for _, actor := range v.Actors {
		picture.Set(actor.At, byte(p.letters.of(actor.ID)))
	}
	picture.Set(v.Hero.At, '@')

	var rows []string
	margin, top := bounds.W(), 0
	for y := range bounds.H() {
		if row := strings.TrimRight(string(picture.Cells[y*bounds.W():][:bounds.W()]), " "); row != "" {
			margin = min(margin, len(row)-len(strings.TrimLeft(row, " ")))
			rows = append(rows, row)
		} else if len(rows) > 0 {
			rows = append(rows, "")
		} else {
			top++
		}
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	rows = each(rows, func(row string) string { return row[min(margin, len(row)):] })
	return chart{rows, offsetTo(v, bounds.Min.Add(grid.Pt(margin, top)))}
}
