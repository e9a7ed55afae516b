package scenery

import (
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// terraces is the lie of the land. Asking it is slow, and each cell asks of 25 tiles, so the answers are kept.
type terraces struct {
	tier func(grid.Point) int
	kept [32][32]struct {
		at   grid.Point
		tier int // one more, so that 0 is none
	}
}

// SetTiers tells the painter which terrace each tile outdoors is on. With none, the land is level.
func (p *Painter) SetTiers(tier func(grid.Point) int) { p.terraces = terraces{tier: tier} }

func (t *terraces) at(at grid.Point) int {
	slot := &t.kept[at.Y&31][at.X&31]
	if slot.tier == 0 || slot.at != at {
		slot.at, slot.tier = at, t.tier(at)+1
	}
	return slot.tier
}

// The way down a terrace's rim, as height above the terrace below. The middle of a rim's tile is at halfStep.
const (
	halfStep  = 256
	ledgeFoot = 100
	ledgeLip  = 400
)

// slope is the height of a cell and its neighbours, and which of them are on a rim, and are ledges.
type slope struct{ height, rim, ledge [3][3]int }

// survey returns the slope round a cell, if there is any. It takes the land's ledges out of the cells
// round it, since they are drawn with their terraces.
func (p *Painter) survey(at grid.Point) (s slope, ok bool) {
	if !p.outdoors || p.terraces.tier == nil {
		return s, false
	}
	var tiers [5][5]int
	for i := range 25 {
		tiers[i/5][i%5] = p.terraces.at(at.Add(grid.Pt(i%5-2, i/5-2)))
		ok = ok || tiers[i/5][i%5] != tiers[0][0]
	}
	for row := 0; row < nearRows && ok; row++ {
		for column := range nearColumns {
			cell := &p.near[row][column]
			ledge := cell.Kind.IsLedge()
			if ledge {
				cell.Kind = tile.Ground
			}
			if row == nearRows-1 {
				continue
			}
			own := tiers[row+1][column+1]
			for i := range 9 {
				if tiers[row+i/3][column+i%3] < own {
					s.rim[row][column] = 1
				}
			}
			if s.height[row][column] = (2*own - s.rim[row][column]) * halfStep; ledge {
				s.ledge[row][column] = 1
			}
		}
	}
	return s, ok
}

// between returns a value at a pixel of the middle cell, in 256ths.
func between(values *[3][3]int, x, y int) int {
	column, row, u, v := (x+margin)/side, (y+margin)/side, (x+margin)%side*2+1, (y+margin)%side*2+1
	top, bottom := values[row][column]*(2*side-u)+values[row][column+1]*u, values[row+1][column]*(2*side-u)+values[row+1][column+1]*u
	return (top*(2*side-v) + bottom*v) / 4
}

// paintSlope draws the rims of terraces over the ground: a ledge as a face of rock, and a ramp as a shaded bank.
func (p *Painter) paintSlope(s *slope, solid *mask) {
	here := p.beside(0, 0)
	if here.Kind == tile.Bridge || s.rim == [3][3]int{} {
		return
	}
	m := p.material(here)
	style := m.wall
	if style >= brick {
		style = rock
	}
	south := s.height[0][1] - s.height[2][1] // how steeply it falls that way
	east := s.height[1][0] - s.height[1][2]
	// Less of a face shows as it turns away to the north.
	lip := ledgeLip - 50 + 50*south/max(grid.Abs(south)+grid.Abs(east), 1)
	for i := range side * side {
		x, y := i%side, i/side
		rim := between(&s.rim, x, y)
		if rim < 8 || solid.has(x, y) || p.canvas.Pix[4*i+3] != 255 {
			continue
		}
		wx, wy := p.corner.X+x, p.corner.Y+y
		rough := p.grains.cloud.at(wx*3/2, wy*3/2)
		up := (between(&s.height, x, y)>>8 + rough*min(rim, 64)/128) % (2 * halfStep)
		switch sheer := between(&s.ledge, x, y)*256 > rim*(128+rough); {
		case !sheer:
			p.paintBank(x, y, up, south+east/2)
		case up < ledgeFoot:
			p.canvas.Dot(x, y, shadow(uint8(max(up-20, 0)/20*26)))
		case up > lip:
			p.canvas.Dot(x, y, art.Fade(art.Sand.Shade(4), uint8(max(lip+110-up, 0)/30*30)))
		default:
			down := (lip - up) * faceHeight / (lip - ledgeFoot + 1)
			t := masonries[style].face(&p.grains, wx, wy, down)
			if down == 0 || down == faceHeight-1 {
				t = t.lit(-44)
			}
			p.set(x, y, p.tones.of(m.stone, t))
		}
	}
}

// paintBank shades a pixel of a ramp: a lit brow, and below it a bank that is darker if it faces away from the light.
func (p *Painter) paintBank(x, y, up, facing int) {
	shade := 12
	if facing < -halfStep/2 {
		shade = 7
	}
	switch depth := min(up, ledgeLip-up); {
	case up > ledgeLip && up < ledgeLip+50:
		p.canvas.Dot(x, y, art.Fade(art.Sand.Shade(4), 24))
	case up <= ledgeLip:
		hachure := speck(p.corner.X+x, (p.corner.Y+y)>>1) & 7 / 7
		p.canvas.Dot(x, y, shadow(uint8(min(up/50+hachure*depth/60, 6)*shade)))
	}
}
