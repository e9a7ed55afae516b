// Package scenery draws places: terrain shaped by its neighbours, plants, props
// and what drifts over them. Terrain is a function of world position, so no two
// tiles repeat and no tile's edge shows.
package scenery

import (
	"image"
	"image/color"

	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

const side = art.Tile

// Reach is the cells, relative to one, that its picture depends on.
func Reach() grid.Rect { return grid.Box(-1, -1, nearColumns, nearRows) }

// A cell sees one neighbour each way, and two to the south, where a wall's face begins.
const nearColumns, nearRows = 3, 4

// Painter draws terrain. It is not safe for concurrent use.
type Painter struct {
	materials []material
	book      Drawings
	tones     tones
	grains    grains
	crust     stones // of lava; made when first needed
	terraces  terraces
	still     [tile.Kinds]*image.NRGBA // each liquid's first frame; made when first needed

	// The cell being painted.
	canvas art.Canvas
	corner grid.Point // in world pixels
	near   [nearRows][nearColumns]tile.Cell
	liquid tile.Kind
	sunken mask
	above  bool // it is for a Block
	// Walls have sunlit tops outdoors; underground they run on into the dark.
	outdoors bool
}

// grains holds the noise that ground and walls are textured from.
type grains struct {
	cloud             cloud
	pebbles, boulders stones
}

// NewPainter returns a painter for cells that index the content's materials. A shape or
// colour that it does not know is drawn as plain rock.
func NewPainter(c *content.Content) *Painter {
	p := &Painter{book: DrawingsIn(c), canvas: art.NewCanvas(side, side)}
	p.tones.fill()
	p.grains.cloud.fill()
	p.grains.pebbles, p.grains.boulders = newStones(period, 22), newStones(period, 11)
	for i := range c.Materials.All {
		p.materials = append(p.materials, newMaterial(&c.Materials.All[i], &c.Materials.All[0]))
	}
	return p
}

func (p *Painter) material(c tile.Cell) *material {
	return &p.materials[int(c.Material)%len(p.materials)]
}

// Cell paints the terrain of one cell. Where the picture is not opaque, the
// liquid that it returns shows through; that is Void if there is none. The next
// call paints over the same canvas.
func (p *Painter) Cell(m *tile.Map, at grid.Point, outdoors bool) (picture art.Canvas, liquid tile.Kind) {
	p.corner, p.liquid, p.outdoors = at.Mul(side), tile.Void, outdoors
	for row := range nearRows {
		for column := range nearColumns {
			p.near[row][column] = m.At(at.Add(grid.Pt(column-1, row-1)))
		}
	}
	slope, sloping := p.survey(at)
	solid := p.wallMask()
	if p.paintGround(&solid); sloping {
		p.paintSlope(&slope, &solid)
	}
	p.paintFlooring()
	p.paintWalls(&solid)
	p.paintOre(&solid)
	p.paintFittings()
	p.paintOneWay()
	p.paintCracks()
	return p.canvas, p.liquid
}

// set paints one pixel of the cell.
func (p *Painter) set(x, y int, c color.NRGBA) {
	*(*[4]uint8)(p.canvas.Pix[(y*side+x)*4:]) = [4]uint8{c.R, c.G, c.B, c.A}
}

// beside returns a neighbour of the cell being painted.
func (p *Painter) beside(dx, dy int) tile.Cell { return p.near[dy+1][dx+1] }

// Colour returns the one colour that stands for a cell's terrain on a small map.
func (p *Painter) Colour(c tile.Cell) color.NRGBA {
	if c.Kind.IsLedge() && p.outdoors {
		c.Kind = tile.Cliff
	} else if _, oneWay := c.Kind.Way(); oneWay {
		return art.Teal.Shade(3)
	}
	if s := p.material(c).laid[c.Kind]; s != nil {
		return p.tones.of(s.blend, tone{textures[s.texture].light, 40})
	}
	switch c.Kind {
	case tile.Void:
		return color.NRGBA{}
	case tile.Wall, tile.Bedrock, tile.Cliff, tile.CrackedWall:
		return p.tones.of(p.material(c).stone, tone{168, 40})
	case tile.Ore:
		return p.material(c).flowers.Shade(3)
	case tile.Thicket:
		return p.material(c).plants.Shade(1)
	case tile.Door, tile.OpenDoor, tile.Bridge, tile.Boards, tile.Carpet:
		return art.Earth.Shade(3)
	case tile.LockedDoor, tile.Gate:
		return art.Gold.Shade(2)
	case tile.StairsDown, tile.StairsUp, tile.Shaft, tile.Ladder, tile.Anvil:
		return art.Bone.Shade(4)
	}
	s := p.surfaceOf(c)
	return p.tones.of(s.blend, tone{textures[s.texture].light + s.lift, 64})
}
