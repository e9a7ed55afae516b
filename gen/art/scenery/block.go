package scenery

import (
	"image"
	"image/draw"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// FaceHeight is how many rows of a Block's Side are painted.
const FaceHeight = faceHeight

// Level is how high one pixel of terrain stands.
type Level uint8

// The levels.
const (
	Unknown Level = iota
	Floor
	Wall
	Pool
	Pit
)

// Block is one cell's terrain as a model maker needs it.
type Block struct {
	Top  *image.RGBA // from straight above, and opaque
	Side *image.RGBA // its walls and banks, which run on into its neighbours' both ways
	// Levels is by rows, and takes in the pixels round the cell, so its own begin at 1, 1.
	Levels [side + 2][side + 2]Level
}

// Block paints a cell with no wall's face, bank or door, since a model stands those up.
func (p *Painter) Block(m *tile.Map, at grid.Point, outdoors bool) *Block {
	p.above = true
	picture, liquid := p.Cell(m, at, outdoors)
	p.above = false
	b := &Block{Top: image.NewRGBA(picture.Rect)}
	if liquid != tile.Void {
		if p.still[liquid] == nil {
			p.still[liquid] = p.Liquid(liquid, 0)
		}
		draw.Draw(b.Top, b.Top.Rect, p.still[liquid], image.Pt(p.corner.X&(LiquidSide-1), p.corner.Y&(LiquidSide-1)), draw.Src)
	}
	draw.Draw(b.Top, b.Top.Rect, picture.NRGBA, image.Point{}, draw.Over)
	solid := p.wallMask()
	for y := range b.Levels {
		for x := range b.Levels[y] {
			b.Levels[y][x] = p.level(&solid, x-1, y-1)
		}
	}
	b.Side = p.paintSide()
	return b
}

// face returns how much of a wall's front the cell's picture shows.
func (p *Painter) face() int {
	if p.above {
		return 0
	}
	return faceHeight
}

func (p *Painter) level(solid *mask, x, y int) Level {
	switch kind := p.beside((x+side)/side-1, (y+side)/side-1).Kind; {
	case kind == tile.Void:
		return Unknown
	case solid.has(x, y):
		return Wall
	case !p.sunken.has(x, y) || kind == tile.Bridge || kind == tile.Boards || kind == tile.Carpet:
		return Floor
	}
	level, strongest := Pool, 0
	cells := p.quad((x+margin)/side, (y+margin)/side)
	for i, pull := range pulls((x+margin)%side, (y+margin)%side) {
		if pull > strongest && p.surfaceOf(cells[i]).sunken() {
			if level, strongest = Pool, pull; cells[i].Kind == tile.Chasm {
				level = Pit
			}
		}
	}
	return level
}

// paintSide draws the face of the cell's own wall, or of one that bulges into it, or else bare rock.
func (p *Painter) paintSide() *image.RGBA {
	wall := p.beside(0, 0)
	for i := 0; i < 9 && !Walled(wall.Kind); i++ {
		if near := p.near[i/3][i%3]; Walled(near.Kind) && !p.Built(near) {
			wall = near
		}
	}
	style := p.material(wall).wall
	if style >= brick && (wall.Kind == tile.Cliff || !Walled(wall.Kind)) {
		style = rock
	}
	for i := range side * faceHeight {
		x, down := i%side, i/side
		p.setStone(x, down, wall, masonries[style].face(&p.grains, p.corner.X+p.corner.Y+x, side-faceHeight+down, down))
	}
	p.paintCracks()
	picture := image.NewRGBA(image.Rect(0, 0, side, faceHeight))
	copy(picture.Pix, p.canvas.Pix) // Opaque pixels are the same premultiplied.
	return picture
}

// IsDoor reports whether terrain is a door or a gate.
func IsDoor(kind tile.Kind) bool { return doorway(kind) && !kind.IsLedge() }

// Door draws a door or a gate from the front.
func (p *Painter) Door(kind tile.Kind) Picture {
	if kind.IsBarred() {
		kind = tile.Gate
	}
	c := art.NewCanvas(side, side)
	d := p.book[fittings[kind][0]]
	c.Stamp(d.template, 0, 0, d.inks(item.Look{}))
	return Picture{Image: c.NRGBA}
}
