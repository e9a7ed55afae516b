package site

import (
	"image"
	"image/color"
	"math"
	"strings"

	"lawfall/gen/seed"
)

// The vista's size in dots. Three times this is the size that link previews ask for.
const vistaWidth, vistaHeight = 400, 210

// dusk runs from night to the brightest glow.
var dusk = color.Palette{
	color.NRGBA{0x07, 0x06, 0x10, 0xff}, color.NRGBA{0x0d, 0x0b, 0x1e, 0xff}, color.NRGBA{0x14, 0x11, 0x2c, 0xff},
	color.NRGBA{0x1d, 0x18, 0x3b, 0xff}, color.NRGBA{0x2a, 0x1e, 0x49, 0xff}, color.NRGBA{0x3c, 0x24, 0x54, 0xff},
	color.NRGBA{0x54, 0x29, 0x5a, 0xff}, color.NRGBA{0x73, 0x2e, 0x59, 0xff}, color.NRGBA{0x98, 0x36, 0x52, 0xff},
	color.NRGBA{0xbe, 0x47, 0x48, 0xff}, color.NRGBA{0xdf, 0x68, 0x40, 0xff}, color.NRGBA{0xf3, 0x96, 0x48, 0xff},
	color.NRGBA{0xfb, 0xc8, 0x6c, 0xff}, color.NRGBA{0xff, 0xf0, 0xc0, 0xff},
}

// In a silhouette, # is dark, : is its lit edge and * is a light.
const (
	citadel = `
....................#.....................
....................#.....................
....................#.....................
...................###....................
...................###....................
...................###....................
..................#####...................
................#.#####.#.................
................#########.................
................#########.................
.................###*###..................
.................##***##........#.........
.................###*###........#.........
.........#.......#######.......###........
.........#.......#######.......###........
........###......#######......#####.......
........###......#######.....#######......
.......#####....#########.....#####.......
......#######...#########.....##*##.......
.......#####....###*#*###.....##*##.......
.......##*##....###*#*###.....#####.......
.......##*##..#.#########.#...#####.......
.......#####..#############...#####.......
.......#####..#############.#######....#..
..#....####################.#######....#..
..#....######..###########..#######...###.
.###...#####...###########...######...###.
.###...#####...####*#*####....#####..#####
#####..#####...####*#*####....#####...###.
.###..#######..###########...#######..#*#.
.#*#..#######.#############..#######..###.
.########################################.
.########################################.
.#######*#####################*##########.
.###################*####################.
.##################***###################.
###################***####################
###################***####################
##########################################`
	town = `
....................#.........................
....................#.........................
...................###........................
...................###........................
..................#####.......................
..................#####.......................
...................#*#........................
...................#*#..........#.............
.........#.........###.........###............
........###.#......###........#####...........
.......######.....#######....#######...#.#.#..
#.#.#.#######...###########...##*##....#####..
#####..#*#*#...#############..#####.##..###...
.###...#####.#..##*##*##*##..#########..#*#...
.#*#.###########################*###########..
.###########*##########################*#####.
.#####*#################**####################
##################*#####**####################
########################**####################`
	wanderer = `
.........*..
........***.
...###...*..
..#####..#..
..####:..#..
...###..##..
..#####:##..
.#######.#..
.######:....
.######:....
#######:....
#######:....
########....
#.##.##.....
..##..#.....
..#...##....`
)

// vista is the picture behind the start page: a lit town, and far off the
// citadel under a setting sun.
type vista struct {
	*image.Paletted
}

// The sun, in dots.
const sunX, sunY, sunRadius = 322, 76, 31

func drawVista() *image.Paletted {
	v := vista{image.NewPaletted(image.Rect(0, 0, vistaWidth, vistaHeight), dusk)}
	v.sky()
	v.ridge(3.6, 4.4, func(x float64) float64 { return 140 - 44*crags(x/75, 1) })
	v.ridge(2.2, 3.6, func(x float64) float64 { return 160 - 30*crags(x/55, 2) })
	v.ridge(1, 0.7, func(x float64) float64 {
		return max(107, 212-16*crags(x/11, 3)-116/(1+math.Pow(math.Abs(x-sunX)/36, 2.4)))
	})
	v.stamp(citadel, sunX-20, 70, 1)
	hill := func(x float64) float64 { return max(155, 200-48/(1+math.Pow((x-64)/62, 4))+4*waves(x/24, 0, 4)) }
	v.ridge(1, 0.5, hill)
	v.stamp(town, 42, 137, 1)
	v.pines(hill, 7, 1, func(x int) bool { return x < 38 || x > 92 && x < 230 })
	near := func(x float64) float64 { return 205 - 26/(1+math.Pow((x-262)/24, 4)) + 3*waves(x/15, 0, 5) }
	v.ridge(0, 0, near)
	v.pines(near, 24, 0, func(x int) bool { return x < 34 || x > 352 })
	v.stamp(wanderer, 256, int(near(260))-15, 0)
	return v.Paletted
}

// glow is how strongly the sun lights a dot, from 0 to 1.
func glow(x, y float64) float64 {
	return 1 / (1 + math.Pow(math.Hypot((x-sunX)*0.8, y-sunY)/62, 2))
}

func (v vista) sky() {
	for y := range vistaHeight {
		for x := range vistaWidth {
			fx, fy := float64(x), float64(y)
			tone := 0.8 + 5.6*math.Pow(fy/135, 2) + 6.4*glow(fx, fy)
			rim := math.Hypot(fx-sunX, fy-sunY) - sunRadius
			if rim < 0 {
				tone = 12.4 - 2.6*(fy-sunY+sunRadius)/(2*sunRadius)
			} else {
				tone += 1.8 / (1 + rim/4)
			}
			cloud := waves(fx/70, fy/7, 6) + 0.45*waves(fx/19, fy/3.5, 7) + 0.12*waves(fx/5, fy/2, 8)
			switch {
			case cloud > 1.08:
				tone = math.Round(tone*0.8 - 0.3)
			case cloud > 1.02:
				tone = math.Round(tone + 0.7)
			case tone < 3.4 && speck(x, y, 9) < 0.004:
				tone = []float64{5, 6, 7, 13}[(x+y)%4]
			}
			v.shade(x, y, tone)
		}
	}
}

// ridge fills everything below a skyline, hazier towards its foot and nearer the sun.
func (v vista) ridge(tone, haze float64, skyline func(x float64) float64) {
	for x := range vistaWidth {
		fx := float64(x)
		top := int(skyline(fx))
		for y := top; y < vistaHeight; y++ {
			light := haze * (0.55*glow(fx, float64(y)) + 0.5*min(1, float64(y-top)/50))
			if y == top && haze > 0 {
				light = math.Round(light + 0.8 + 3*glow(fx, float64(y)))
			}
			v.shade(x, y, tone+light)
		}
	}
}

func (v vista) pines(skyline func(x float64) float64, height int, tone uint8, grows func(x int) bool) {
	for x := range vistaWidth {
		if !grows(x) || speck(x, height, 10) > 2.6/float64(height) {
			continue
		}
		tall := int(float64(height) * (0.6 + 1.1*speck(x, height, 11)))
		for row := range tall + 2 {
			reach := row/4 + row%4/2*min(1, row/5)
			for dx := -reach; dx <= reach; dx++ {
				v.SetColorIndex(x+dx, int(skyline(float64(x)))-tall+row, tone)
			}
		}
	}
}

func (v vista) stamp(silhouette string, left, top int, dark uint8) {
	tones := map[rune]uint8{'#': dark, ':': 9, '*': 12}
	for y, row := range strings.Fields(silhouette) {
		for x, dot := range row {
			if tone, drawn := tones[dot]; drawn {
				v.SetColorIndex(left+x, top+y, tone)
			}
		}
	}
}

// shade sets a dot to a tone of dusk, dithering only where two bands meet.
func (v vista) shade(x, y int, tone float64) {
	threshold := [2][2]float64{{0.32, 0.56}, {0.68, 0.44}}[y%2][x%2]
	v.SetColorIndex(x, y, uint8(min(max(tone+threshold, 0), float64(len(dusk)-1))))
}

// speck is a fixed random number from 0 to 1 for each point of each layer.
func speck(x, y, layer int) float64 {
	return float64(seed.Seed(layer).At(x, y)>>11) / (1 << 53)
}

// waves blends specks smoothly.
func waves(x, y float64, layer int) float64 {
	blend := func(a, b, t float64) float64 { t -= math.Floor(t); return a + (b-a)*t*t*(3-2*t) }
	row := func(y int) float64 { return blend(speck(int(x), y, layer), speck(int(x)+1, y, layer), x) }
	return blend(row(int(y)), row(int(y)+1), y)
}

// crags folds waves into sharp peaks, from about 0 to 1.
func crags(x float64, layer int) float64 {
	height := 0.0
	for octave, weight := range []float64{0.62, 0.26, 0.12} {
		height += weight * (1 - math.Abs(2*waves(x*math.Pow(2.7, float64(octave)), 0, layer+20*octave)-1))
	}
	return height
}
