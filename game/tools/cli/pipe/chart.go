package pipe

import (
	"cmp"
	"strings"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

const legend = `@ you   a-z creatures   * loot   X struck next turn   % gas or flames   ^ trap   _ can be used
# solid   & obstacle   + door   L locked   < > stairs   = road   " tall grass   , wet, icy or sticky   ~ harmful`

var terrain = [tile.Kinds]byte{
	tile.Void: ' ', tile.Door: '+', tile.OpenDoor: '\'', tile.LockedDoor: 'L', tile.StairsDown: '>', tile.StairsUp: '<',
	tile.Road: '=', tile.Track: '=', tile.Bridge: '=', tile.TallGrass: '"',
	tile.Mud: ',', tile.Shallows: ',', tile.Ice: ',', tile.Web: ',',
}

func symbol(v *view.View, cell tile.Cell) byte {
	switch prop := &v.Content.Props.All[cell.Prop]; {
	case len(prop.Trap) > 0:
		return '^'
	case len(prop.Use) > 0:
		return '_'
	case prop.Solid:
		return '&'
	case cell.Kind.Solid():
		return cmp.Or(terrain[cell.Kind], '#')
	case !cell.Kind.Safe():
		return '~'
	}
	return cmp.Or(terrain[cell.Kind], '.')
}

// chart prints what is known within bounds, less the unseen margins.
func (p *player) chart(v *view.View, bounds grid.Rect) {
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
	for i, actor := range v.Actors {
		picture.Set(actor.At, byte(letter(i)))
	}
	picture.Set(v.Hero.At, '@')

	var rows []string
	margin := bounds.W()
	for y := range bounds.H() {
		if row := strings.TrimRight(string(picture.Cells[y*bounds.W():][:bounds.W()]), " "); row != "" {
			margin = min(margin, len(row)-len(strings.TrimLeft(row, " ")))
			rows = append(rows, row)
		} else if len(rows) > 0 {
			rows = append(rows, "")
		}
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	for _, row := range rows {
		p.say("  %s", row[min(margin, len(row)):])
	}
}
