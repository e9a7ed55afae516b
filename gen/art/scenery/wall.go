package scenery

import (
	"lawfall/gen/art"
	"lawfall/gen/tile"
)

// faceHeight is how much of a wall's front shows, in pixels.
const faceHeight = 11

// Walled reports whether terrain is drawn as a wall.
func Walled(k tile.Kind) bool {
	return k == tile.Wall || k == tile.Bedrock || k == tile.Cliff || k == tile.CrackedWall || k == tile.Ore
}

func doorway(k tile.Kind) bool {
	return k == tile.Door || k == tile.OpenDoor || k == tile.LockedDoor || k == tile.Gate || k.IsBarred() || k.IsLedge()
}

// Built reports whether a cell was made with square corners.
func (p *Painter) Built(c tile.Cell) bool {
	return doorway(c.Kind) || Walled(c.Kind) && c.Kind != tile.Cliff && p.material(c).wall >= brick
}

// Tended reports whether a cell is a wall that someone built or shored up, and so
// might have hung a torch on.
func (p *Painter) Tended(c tile.Cell) bool {
	return Walled(c.Kind) && c.Kind != tile.CrackedWall && (p.Built(c) || p.material(c).wall == shored || p.material(c).wall == painted)
}

// wallMask marks the pixels that walls stand on. Rock has a rough, rounded
// outline, and masonry a square one.
func (p *Painter) wallMask() (solid mask) {
	const outline, rough = 132, 130
	for row := range nearRows - 1 {
		for column := range nearColumns - 1 {
			var votes [4]vote
			square := false
			for i, c := range p.quad(column, row) {
				square = square || p.Built(c)
				if Walled(c.Kind) || c.Kind == tile.Void && row == nearRows-2 { // No face looks on to the unknown.
					votes[i] = inside
				} else if c.Kind != tile.Void {
					votes[i] = outside
				}
			}
			if square {
				solid.square(column, row, votes)
			} else {
				p.contour(&solid, column, row, votes, outline, rough)
			}
		}
	}
	return solid
}

// square marks each quarter of a quad whose cell is not outside.
func (m *mask) square(column, row int, votes [4]vote) {
	for i, v := range votes {
		for y := 0; y < margin && v != outside; y++ {
			m[row*side+i/2*margin+y] |= (1<<margin - 1) << (column*side + i%2*margin)
		}
	}
}

// wallAt returns the wall that covers a pixel: the cell's own, or the nearest
// that bulges into it.
func (p *Painter) wallAt(x, y int) tile.Cell {
	wall, best := p.beside(0, 0), 0
	if Walled(wall.Kind) {
		return wall
	}
	cells := p.quad((x+margin)/side, (y+margin)/side)
	for i, pull := range pulls((x+margin)%side, (y+margin)%side) {
		if Walled(cells[i].Kind) && pull > best {
			wall, best = cells[i], pull
		}
	}
	return wall
}

// paintWalls draws each wall's top and front, and the shadow at its foot.
func (p *Painter) paintWalls(solid *mask) {
	if *solid == (mask{}) {
		return
	}
	var rings [margin]mask // the top, and ever further inside it
	for y := range len(solid) - p.face() {
		rings[0][y] = solid[y]
		for below := range p.face() {
			rings[0][y] &= solid[y+below+1]
		}
	}
	for i := 1; i < len(rings); i++ {
		rings[i] = rings[i-1].shrunk()
	}
	for y := range side {
		if row := y + margin; solid[row-4]|solid[row-2]|solid[row-1]|solid[row]|solid[row+1] == 0 {
			continue
		}
		for x := range side {
			inset := 0
			for inset < len(rings) && rings[inset].has(x, y) {
				inset++
			}
			switch {
			case inset > 0:
				p.paintTop(x, y, inset, !rings[0].has(x, y+1) && !p.above)
			case solid.has(x, y):
				p.paintFace(solid, x, y)
			default:
				p.paintFoot(solid, x, y)
			}
		}
	}
}

func (p *Painter) paintFoot(solid *mask, x, y int) {
	switch {
	case solid.has(x, y-1) || solid.has(x-1, y) || solid.has(x+1, y) || solid.has(x, y+1):
		p.canvas.Dot(x, y, shadow(130))
	case solid.has(x, y-2) || solid.has(x-2, y-1) || solid.has(x-3, y-2):
		p.canvas.Dot(x, y, shadow(72))
	case solid.has(x-1, y-4) || solid.has(x-4, y-2) || solid.has(x+2, y):
		p.canvas.Dot(x, y, shadow(34))
	}
}

func (p *Painter) paintFace(solid *mask, x, y int) {
	down := faceHeight - 1
	for below := 1; solid.has(x, y+below); below++ {
		down--
	}
	wall := p.wallAt(x, y)
	m := p.material(wall)
	style := m.wall
	if wall.Kind == tile.Cliff && style >= brick {
		style = rock
	}
	t := masonries[style].face(&p.grains, p.corner.X+x, p.corner.Y+y, down)
	if down == 0 || down == faceHeight-1 || !solid.has(x+1, y) || !solid.has(x-1, y) {
		t = t.lit(-22)
	}
	p.setStone(x, y, wall, t)
}

// paintTop draws a pixel that lies inset pixels from the edge of a wall's top.
// The brow is the edge above the face, which catches the most light.
func (p *Painter) paintTop(x, y, inset int, brow bool) {
	wall, wx, wy := p.wallAt(x, y), p.corner.X+x, p.corner.Y+y
	var t tone
	switch top := tops[p.material(wall).wall]; {
	case top != nil && (wall.Kind != tile.Cliff || p.material(wall).wall < brick):
		if t = top(&p.grains, wx, wy, inset); !p.outdoors && inset > 4 {
			t.light = t.light * (10 - inset) / 9
		}
	case wall.Kind == tile.Cliff || p.outdoors && !p.Built(wall):
		t = p.grains.crag(wx, wy)
	case p.Built(wall) && p.material(wall).wall == timber:
		p.set(x, y, p.tones.of(blend{art.Earth, art.Bone}, p.grains.beam(wx, wy, inset)))
		return
	case p.Built(wall) && p.outdoors:
		if t = p.grains.battlement(wx, wy, inset); p.material(wall).wall == gothic {
			t = tone{t.light * 5 / 8, t.second / 4}
		}
	case p.Built(wall) && p.above: // A model's walls have tops, and do not run on into the dark.
		t = p.grains.coping(wx, wy, min(inset, 3))
	case p.Built(wall):
		t = p.grains.coping(wx, wy, inset)
	case p.above:
		t = p.grains.crag(wx, wy).lit(-9 * inset)
	default:
		t = p.grains.bedrock(wx, wy, inset)
	}
	if brow {
		t = t.lit(26)
	} else if inset == 1 {
		t = t.lit(10)
	}
	p.setStone(x, y, wall, t)
}

// setStone paints one pixel of a wall. What cannot be dug is darker and colder.
func (p *Painter) setStone(x, y int, wall tile.Cell, t tone) {
	if m := p.material(wall); t.second == lamp {
		p.set(x, y, m.lamp.Shade(t.light*art.Shades/256))
	} else {
		p.set(x, y, p.tones.of(m.stone, t))
	}
	if wall.Kind == tile.Bedrock {
		p.canvas.Dot(x, y, art.Fade(art.Water.Shade(0), 60))
	}
}
