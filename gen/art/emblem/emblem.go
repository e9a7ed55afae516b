// Package emblem draws the game's logo and icon, for the title screen, the
// page and the desktop alike.
package emblem

import (
	"image"
	"image/color"
	"math"
	"strings"
)

var (
	outline = color.NRGBA{0x12, 0x0b, 0x1e, 0xff}
	// gold runs from the deepest shadow to the highlight.
	gold = [...]color.NRGBA{
		{0x4a, 0x16, 0x34, 0xff}, {0x8c, 0x24, 0x3c, 0xff}, {0xcc, 0x48, 0x38, 0xff}, {0xee, 0x82, 0x3c, 0xff},
		{0xf8, 0xb8, 0x54, 0xff}, {0xfc, 0xdf, 0x8e, 0xff}, {0xff, 0xf7, 0xd8, 0xff},
	}
)

const (
	letterL = `
######.....
.####......
.####......
.####......
.####......
.####......
.####......
.####......
.####......
.####......
.####......
.####.....#
.####....##
.####...###
.##########
###########`
	letterA = `
......###......
.....#####.....
.....#####.....
....#######....
....##.####....
....##.####....
...###..####...
...##...####...
...##...####...
..###########..
..###########..
..##.....####..
.###......####.
.##.......####.
.###......####.
#####....######`
	letterW = `
######..#####...#####
.####....###.....###.
.####....####....##..
.####....####....##..
..####..#####...###..
..####..######..##...
..####..##.###..##...
...###.###.####.##...
...######..#######...
...######...#####....
....#####...#####....
....####....#####....
....####.....###.....
.....###.....###.....
.....##......###.....
.....##.......#......`
	letterF = `
############
.###########
.####....###
.####.....##
.####......#
.####...#...
.####..##...
.########...
.########...
.####..##...
.####...#...
.####.......
.####.......
.####.......
.####.......
#######.....`
	// scales are the scales of justice, tipped.
	scales = `
........#.....#..
........#.#####..
......#####...#..
..#####.#.....#..
..#.....#.....#..
..#.....#...#####
..#.....#....###.
..#.....#........
#####...#........
.###....#........
........#........
.......###.......
.....#######.....`
)

// Logo returns the game's name at one pixel to a dot, on a clear ground: LAW
// stands in gold, and FALL sinks and reddens letter by letter.
func Logo() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 107, 30))
	for _, letter := range []struct {
		shape      string
		at         image.Point
		tarnishing int // rows by which the shading starts lower
	}{
		{letterL, image.Pt(1, 1), 0}, {letterA, image.Pt(14, 1), 0}, {letterW, image.Pt(27, 1), 0},
		{letterF, image.Pt(50, 2), 2}, {letterA, image.Pt(62, 4), 4}, {letterL, image.Pt(79, 7), 6}, {letterL, image.Pt(93, 11), 8},
	} {
		emboss(img, letter.shape, letter.at, func(row int) int { return max(2, 5-(row+letter.tarnishing)/7) })
	}
	for i, crumb := range []image.Point{{82, 4}, {88, 2}, {95, 7}, {99, 4}, {101, 9}, {104, 14}, {103, 2}} {
		img.SetNRGBA(crumb.X, crumb.Y, gold[2+i%3])
	}
	trace(img)
	return img
}

// Icon returns a 32×32 picture of a wax seal that bears tipped scales.
func Icon() *image.NRGBA {
	const size = 32
	img := image.NewNRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			dx, dy := float64(x)-15.5, float64(y)-15.5
			radius := math.Hypot(dx, dy)
			lit := (dx+dy)/radius < -0.3
			switch edge := 14.3 + 0.6*math.Cos(10*math.Atan2(dy, dx)); {
			case radius > edge:
			case radius > 12.2 && lit:
				img.SetNRGBA(x, y, gold[2])
			case radius > 12.2:
				img.SetNRGBA(x, y, gold[1])
			default:
				img.SetNRGBA(x, y, gold[0])
			}
		}
	}
	emboss(img, scales, image.Pt(8, 8), func(row int) int { return 5 - row/7 })
	trace(img)
	return img
}

// emboss stamps a shape in the shade that each row names, with a lit top edge
// and a shadow below.
func emboss(img *image.NRGBA, shape string, at image.Point, shade func(row int) int) {
	rows := strings.Fields(shape)
	for y, row := range rows {
		for x, dot := range row {
			if dot != '#' {
				continue
			}
			tone := shade(y)
			if y == 0 || rows[y-1][x] != '#' {
				tone++
			}
			img.SetNRGBA(at.X+x, at.Y+y, gold[tone])
			img.SetNRGBA(at.X+x, at.Y+y+1, gold[1])
		}
	}
}

// trace outlines whatever has been drawn.
func trace(img *image.NRGBA) {
	drawn := func(x, y int) bool { c := img.NRGBAAt(x, y); return c.A != 0 && c != outline }
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if !drawn(x, y) && (drawn(x-1, y) || drawn(x+1, y) || drawn(x, y-1) || drawn(x, y+1)) {
				img.SetNRGBA(x, y, outline)
			}
		}
	}
}
