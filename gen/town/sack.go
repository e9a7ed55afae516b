package town

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// The material of burnt houses and streets.
const sacked = "sacked"

// Built reports whether a cell of a town is of its own materials, and not the land's.
func Built(c *content.Content, cell tile.Cell) bool {
	id := c.Materials.All[cell.Material].ID
	return id == timber || id == masonry || id == sacked
}

// Sack returns what is left of a cell of a town that has fallen. What was safe to walk on still is.
func Sack(c *content.Content, cell tile.Cell, s seed.Seed, at grid.Point) tile.Cell {
	const breachPercent, scorchPercent, litterPercent = 42, 45, 6
	stretch, luck := s.At(at.X/2, at.Y/2).Below(100), s.Nth(0).At(at.X, at.Y)
	if id := c.Materials.All[cell.Material].ID; id == timber || id == masonry && cell.Kind != tile.Wall {
		cell.Material = uint8(c.Materials.Index(sacked))
	}
	switch kind := cell.Kind; {
	case kind == tile.Wall && stretch < breachPercent, kind == tile.Door, kind == tile.OpenDoor, kind == tile.LockedDoor:
		cell.Kind = tile.Rubble
	case kind == tile.Road:
		cell.Kind = tile.Track
	case kind == tile.Boards, kind == tile.Carpet, kind == tile.Crop:
		cell.Kind = tile.Ash
	case kind.Flammable() && stretch < scorchPercent:
		cell.Kind = tile.Ash
	case kind.Flammable():
		cell.Kind = tile.Ground
	}
	remains := ""
	switch prop := &c.Props.All[cell.Prop]; {
	case cell.Prop == 0 && cell.Kind == tile.Ash && luck.Below(100) < litterPercent:
		remains = [...]string{"embers", "embers", "old-bones"}[luck.Nth(0).Below(3)]
	case prop.Solid && prop.Look.Shape == "plant":
		remains = "charred-tree"
	case prop.Look.Shape == "banner":
		remains = "war-banner"
	case prop.Solid && prop.Light != "" && luck.Below(2) == 0:
		remains = "fallen-column"
	case prop.Look.Shape == "rune-stone", prop.Look.Shape == "gravestone", prop.Solid && !prop.Flammable && prop.Light == "" && prop.Look.Shape != "coach":
		return cell
	}
	cell.Prop = uint16(c.Props.Index(remains))
	return cell
}
