package scenery

import (
	"slices"

	"lawfall/gen/art"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// HipColumns is how many tiles at each end of a roof differ from its middle.
const HipColumns = 2

// RoofStyles is how many coverings a house can have.
const RoofStyles = 3

// RoofPiece is one tile of a roof. All pieces between the hips of a row are alike.
type RoofPiece struct {
	Column    int // from 0, of 2*HipColumns+1
	Row, Rows int
	Style     int
	Dormer    bool
}

// covering is a way of roofing a house.
type covering struct {
	name   string
	second art.Ramp
	// A pitched roof has a slope, with a tone about zero. A flat one has a deck, inside a parapet.
	slope func(along, down int) tone
	deck  func(x, y, height int) tone
}

var coverings = [...]covering{
	{"shingle", art.Earth, shingles, nil}, {"reed", art.Gold, thatch, nil}, {"hide", art.Bone, skins, nil}, {"sheet", art.Ember, corrugated, nil},
	{"clay", art.Sand, nil, clayRoof}, {"solar", art.Water, nil, solarRoof}, {"glass", art.Leaf, nil, glassRoof},
}

func coveringOf(name string) *covering {
	return &coverings[max(slices.IndexFunc(coverings[:], func(c covering) bool { return c.name == name }), 0)]
}

type roof struct {
	*covering
	colours blend
}

// roofsOf returns the roofs that a look gives. With none, they are tile, shingle or thatch on timber, and slate on stone.
func roofsOf(look item.Look, wall masonry) (roofs [RoofStyles]roof) {
	shapes := append([]string{look.Shape}, look.Parts...)
	for i := range roofs {
		c := coveringOf(shapes[i%len(shapes)])
		switch {
		case look.Shape != "":
			roofs[i] = roof{c, blend{art.Nth(look.Colours, i%max(len(look.Colours), 1), art.Stone), c.second}}
		case wall == timber:
			roofs[i] = roof{c, [RoofStyles]blend{{art.Blood, art.Earth}, {art.Earth, art.Skin}, {art.Sand, art.Gold}}[i]}
		default:
			roofs[i] = roof{c, blend{art.Stone, art.Water}}
		}
	}
	return roofs
}

// roofWidth is that of the narrowest roof, whose middle tile repeats in wider ones.
const roofWidth = (2*HipColumns + 1) * side

// Roof draws a piece of the roof over walls like this one. The last row leaves the wall's face bare.
func (p *Painter) Roof(wall tile.Cell, piece RoofPiece) Picture {
	r := p.material(wall).roofs[piece.Style]
	height := piece.Rows*side - faceHeight + 1
	c := art.NewCanvas(side, side)
	for i := range side * side {
		switch x, y := piece.Column*side+i%side, piece.Row*side+i/side; {
		case y >= height:
			c.Dot(i%side, i/side, shadow(uint8(max(110-(y-height)*50, 0))))
		case x == 0 || x == roofWidth-1 || y == 0 || y == height-1:
			c.Dot(i%side, i/side, p.tones.of(r.colours, tone{44, 60}))
		case r.deck != nil:
			c.Dot(i%side, i/side, p.tones.of(r.colours, r.flat(x, y, height)))
		default:
			c.Dot(i%side, i/side, p.tones.of(r.colours, r.hipped(x, y, height)))
		}
	}
	if piece.Dormer {
		d := p.book["dormer"]
		inks := d.inks(item.Look{})
		for shade := range art.Shades {
			inks['0'+shade] = p.tones.of(r.colours, tone{44 + 30*shade, 100})
		}
		c.Stamp(d.template, 1, 1, inks)
	}
	return Picture{Image: c.NRGBA}
}

func (c *covering) hipped(x, y, height int) tone {
	const hip = HipColumns*side - 4
	ridge := height * 3 / 8
	// The crease is where the hip meets the long slope, in pixels from the end.
	fromEnd, crease := min(x, roofWidth-1-x), hip*(height-y)/(height-ridge)
	t := c.slope(x, y-height).lit(128 - 30*(y-ridge)/(height-ridge))
	if y < ridge {
		crease, t = hip*y/ridge, c.slope(x, -y).lit(82)
	}
	switch west := x < roofWidth/2; {
	case fromEnd == crease || fromEnd == crease+1 || fromEnd > crease && (y == ridge || y == ridge-1):
		return tone{158, 150}
	case fromEnd > crease && y == ridge+1:
		return tone{92, 90}
	case fromEnd < crease && west:
		return c.slope(y, -x).lit(134)
	case fromEnd < crease:
		return c.slope(y, x).lit(72)
	}
	return t
}

func (c *covering) flat(x, y, height int) tone {
	const parapet = 4
	switch inset := min(x, roofWidth-1-x, y, height-1-y); {
	case inset < parapet:
		return tone{190 - 12*inset, 10}
	case x < parapet+2 || y < parapet+3: // It shades the deck.
		return tone{84, 30}
	}
	return c.deck(x, y-parapet-3, height-2*parapet-3)
}

// Turret draws the conical roof of a tower three tiles square, with its pennant, unless the content draws a turret.
func (p *Painter) Turret() Picture {
	if _, ok := p.book["turret"]; ok {
		return p.book.Draw(item.Look{Shape: "turret"}, 0)
	}
	const radius, height, pole = 19, 34, 9
	c := art.NewCanvas(2*radius+6, pole+height+11)
	c.Oval(4, pole+height-9, 2*radius+2, 19, shadow(90))
	for i := range 2 * radius * (height + 9) {
		dx, y := i%(2*radius)*2+1-2*radius, i/(2*radius) // dx is in half pixels
		// A course of slates is an ellipse round the cone; find the one through this pixel.
		course := 1
		for course <= height && !underCourse(dx, y-course, 2*radius*course/height+1) {
			course++
		}
		if course > height {
			continue
		}
		across := dx * 100 / (2*radius*course/height + 1) // from -100 on the lit side
		t := shingles(dx/2, course).lit(112 - across*2/5)
		if course == height {
			t = tone{56, 90}
		}
		c.Dot(i%(2*radius)+2, pole+y, p.tones.of(blend{art.Stone, art.Water}, tone{t.light, t.second + 70}))
	}
	c.Stamp("I...... HSSR... HRRRSSR HQQRRQ. H..QQ.. H...... H...... H...... HG..... IH.....", radius+1, 1, dress(art.Stone, art.Stone, art.Stone))
	c.Outline(shadow(200))
	return Picture{Image: c.NRGBA}
}

// underCourse reports whether a point is in the near half of a flat ellipse. Across
// it, the measures are in half pixels.
func underCourse(dx, dy, half int) bool { return dy >= 0 && dx*dx+25*dy*dy <= half*half }

// shingles returns the tone, about zero, of overlapping rows that run down a slope.
func shingles(along, down int) tone {
	u, v := (along+down>>2&1*2)&3, down&3
	n := speck((along+down>>2&1*2)>>2&3, down>>2)
	switch {
	case v == 3:
		return tone{-28, 80}
	case u == 0 && v > 0:
		return tone{-12, 90}
	}
	return tone{2*v + n%3*6 - 6, 84 + n>>4&31}
}
