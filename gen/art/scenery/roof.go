package scenery

import (
	"lawfall/gen/art"
	"lawfall/gen/tile"
)

// HipColumns is how many tiles at each end of a roof differ from its middle.
const HipColumns = 2

// RoofStyles is how many coverings a timber house can have.
const RoofStyles = 3

// RoofPiece is one tile of a hipped roof. All pieces between the hips of a row are alike.
type RoofPiece struct {
	Column    int // from 0, of 2*HipColumns+1
	Row, Rows int
	Style     int
	Dormer    bool
}

// Roof draws a piece of the roof over walls like this one: tile, shingle or thatch
// on timber, and slate on stone. The last row leaves the wall's face bare.
func (p *Painter) Roof(wall tile.Cell, piece RoofPiece) Picture {
	const width, hip = (2*HipColumns + 1) * side, HipColumns*side - 4
	colours := blend{art.Stone, art.Water}
	if p.material(wall).wall == timber {
		colours = [RoofStyles]blend{{art.Blood, art.Earth}, {art.Earth, art.Skin}, {art.Sand, art.Gold}}[piece.Style]
	}
	height := piece.Rows*side - faceHeight + 1
	ridge := height * 3 / 8
	c := art.NewCanvas(side, side)
	for i := range side * side {
		x, y := piece.Column*side+i%side, piece.Row*side+i/side
		if y >= height {
			c.Dot(i%side, i/side, shadow(uint8(max(110-(y-height)*50, 0))))
			continue
		}
		// The crease is where the hip meets the long slope, in pixels from the end.
		fromEnd, crease := min(x, width-1-x), hip*(height-y)/(height-ridge)
		t := shingles(x, y-height).lit(128 - 30*(y-ridge)/(height-ridge))
		if y < ridge {
			crease, t = hip*y/ridge, shingles(x, -y).lit(82)
		}
		switch west := x < width/2; {
		case fromEnd == 0 || y == 0 || y == height-1:
			t = tone{44, 60}
		case fromEnd == crease || fromEnd == crease+1 || fromEnd > crease && (y == ridge || y == ridge-1):
			t = tone{158, 150}
		case fromEnd > crease && y == ridge+1:
			t = tone{92, 90}
		case fromEnd < crease && west:
			t = shingles(y, -x).lit(134)
		case fromEnd < crease:
			t = shingles(y, x).lit(72)
		}
		c.Dot(i%side, i/side, p.tones.of(colours, t))
	}
	if piece.Dormer {
		inks := dress(art.Stone, art.Ice, art.Stone)
		for shade := range art.Shades {
			inks['0'+shade] = p.tones.of(colours, tone{44 + 30*shade, 100})
		}
		c.Stamp(dormer, 1, 1, inks)
	}
	return Picture{Image: c.NRGBA}
}

const dormer art.Template = `
	......00......
	....004200....
	..0033421100..
	.033334211110_
	03333444211110
	03334xyyx21110
	034xyyyyyxx210
	00lwkkkkkkwl00
	._lxkcbkbakl__
	._lxkbakaakl__
	._lxkkkkkkkl__
	._lxkbakaakl_.
	._mnnnnnnnnm_.
	..__________..`

// Turret draws the conical roof of a tower three tiles square, with its pennant.
func (p *Painter) Turret() Picture {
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
