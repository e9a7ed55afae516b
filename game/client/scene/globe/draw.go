package globe

import (
	"image"
	"image/color"
	"math"
	"slices"

	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/planet"
	"lawfall/gen/seed"
)

// Look is all that a picture of a globe depends on. It can be compared with ==.
type Look struct {
	Camera
	Day, Until float64 // the law has fallen as far as on the first, and is hatched as far as on the second
	Clear      bool    // it has no clouds
}

// Draw fills a square picture with the globe and the stars round it. It works out at most so many new tiles,
// of which one takes about a third of a millisecond, and reports whether that left all of it sharp.
func (g *Globe) Draw(picture *image.RGBA, look Look, tiles int) (sharp bool) {
	if len(g.tiles) > mostTiles {
		clear(g.tiles)
	}
	side := picture.Rect.Dx()
	radius := look.radius() * float64(side) / 2 // in pixels
	f := fetcher{Globe: g, level: max(int(math.Ceil(math.Log2(1.15*radius/tileSide))), 0), left: tiles, sharp: true}
	f.outline(look.Camera)
	east, north := look.At.compass()
	p := painter{
		fallen: int(look.Day * planet.DayParts), forecast: int(look.Until * planet.DayParts), front: max(int(56*planet.DayParts/radius), 1),
		clouds: int(256 * max(1-look.Zoom/2.5, 0)),
	}
	if look.Clear {
		p.clouds = 0
	}
	for row := range side {
		y := (float64(side-1)/2 - float64(row)) / radius
		for column := range side {
			x := (float64(column) - float64(side-1)/2) / radius
			colour := color.NRGBA{}
			if out := x*x + y*y; out >= 1 {
				colour = space(column, row, x, y, math.Sqrt(out)-1)
			} else {
				z := math.Sqrt(1 - out)
				colour = lit(p.paint(f.texel(east.mul(x).add(north.mul(y)).add(look.At.mul(z))), column, row), x, y, z)
			}
			pixel := picture.Pix[row*picture.Stride+4*column:][:4]
			pixel[0], pixel[1], pixel[2], pixel[3] = colour.R, colour.G, colour.B, 255
		}
	}
	return f.sharp
}

// fetcher finds the finest texels that can be had within a budget.
type fetcher struct {
	*Globe
	level, left int
	sharp       bool

	asked tileKey // the last, and the tile that stood for it
	found *tile
	at    int // that tile's level
}

// outline works out the coarser levels first, so that the whole picture sharpens together.
func (f *fetcher) outline(c Camera) {
	const spots = 8 // each way from the middle
	for level := f.level % 2; level < f.level; level += 2 {
		for i := range (2*spots + 1) * (2*spots + 1) {
			d, _ := c.Pick(float64(i%(2*spots+1)-spots)/spots, float64(i/(2*spots+1)-spots)/spots)
			face, u, v := onCube(d)
			if key, _ := keyOf(face, u, v, level); level >= f.level-4 && f.left > 0 && f.tiles[key] == nil {
				f.tile(key)
				f.left--
			}
		}
	}
}

func (f *fetcher) texel(d Dir) *texel {
	face, u, v := onCube(d)
	key, i := keyOf(face, u, v, f.level)
	if key != f.asked || f.found == nil {
		if f.asked, f.at, f.found = key, f.level, f.tiles[key]; f.found == nil && f.left > 0 {
			f.found, f.left = f.tile(key), f.left-1
		}
		for f.found == nil {
			f.at, f.sharp = max(f.at-1, 0), false
			if key, _ = keyOf(face, u, v, f.at); f.at == 0 || f.tiles[key] != nil {
				f.found = f.tile(key)
			}
		}
	}
	if f.at != f.level {
		_, i = keyOf(face, u, v, f.at)
	}
	return &f.found[i]
}

// painter lays the law and the clouds over the ground. Its times are in parts of a day.
type painter struct {
	fallen, forecast int
	front            int // about how long the law takes to cross two pixels
	clouds           int // their strength, out of 256
}

func (p *painter) paint(t *texel, x, y int) color.NRGBA {
	colour, cloud, falls := t.colour, art.Ice.Shade(4), int(t.falls)
	switch since := p.fallen - falls; {
	case since >= p.front:
		colour, cloud = art.Mix(t.fallen(), art.Ember.Shade(1), max(150-since*25/p.front, 0)), art.Ink.Shade(2)
	case since >= 0:
		return art.Ember.Shade(3 - 2*since/p.front)
	case falls <= p.forecast && (x+y)%4 == 0:
		return art.Mix(colour, art.Blood.Shade(2), 200)
	}
	return art.Mix(colour, cloud, int(t.cloud)*p.clouds>>8)
}

// lit shades a point of the globe by a sun over the viewer's left shoulder, and hazes it towards the rim.
func lit(colour color.NRGBA, x, y, z float64) color.NRGBA {
	sun := -0.46*x + 0.38*y + 0.8*z
	haze := (1 - z) * (1 - z) * (1 - z)
	return shaded(art.Mix(colour, art.Water.Shade(4), int(170*haze)), max(0.3, min(0.42+0.74*sun, 1.08)))
}

// space returns a pixel that is so many radii off the ground: air, and then stars.
func space(column, row int, x, y, height float64) color.NRGBA {
	const air, starsApart = 0.075, 170
	colour := art.Ink.Shade(0)
	if luck := seed.Seed(3).At(column, row); luck.Below(starsApart) == 0 {
		colour = art.Mix(colour, art.Ice.Shade(3), 30+int(luck&15*(luck&15)*4/5))
	}
	if thick := 1 - height/air; thick > 0 {
		colour = art.Mix(colour, art.Water.Shade(3), int(thick*thick*max(135+130*(0.64*y-0.77*x), 40)*0.9))
	}
	return colour
}

// DrawRealms draws the borders over a picture that is close enough to show them, and gilds the realms that are free.
func (g *Globe) DrawRealms(picture *image.RGBA, c Camera, freed []planet.Cell, picked planet.Cell) {
	const leastZoom = 7
	if c.Zoom < leastZoom {
		return
	}
	if len(g.shapes) > mostTiles {
		clear(g.shapes)
	}
	canvas, half := art.Canvas{NRGBA: (*image.NRGBA)(picture)}, float64(picture.Rect.Dx())/2
	corners := func(cell planet.Cell) (all []image.Point) {
		if g.shapes[cell].Corners == nil {
			g.shapes[cell] = cell.Shape()
		}
		for _, corner := range g.shapes[cell].Corners {
			x, y, _ := c.Project(DirOf(corner))
			all = append(all, image.Pt(int(math.Floor(half*(1+x))), int(math.Floor(half*(1+y)))))
		}
		return all
	}
	edge := func(all []image.Point, i int, ink color.NRGBA) {
		canvas.Line(all[i].X, all[i].Y, all[(i+1)%len(all)].X, all[(i+1)%len(all)].Y, ink)
	}
	first := planet.CellAt(c.At.Vec())
	seen := map[planet.Cell]bool{first: true}
	for open := []planet.Cell{first}; len(open) > 0; open = open[1:] {
		all := corners(open[0])
		if !slices.ContainsFunc(all, func(p image.Point) bool { return p.In(picture.Rect) }) {
			continue
		}
		if slices.Contains(freed, open[0]) {
			fill(canvas, all, art.Fade(art.Gold.Shade(3), 110))
		}
		for i, next := range g.shapes[open[0]].Neighbours {
			if next < open[0] {
				edge(all, i, art.Fade(art.Ink.Shade(0), 80))
			}
			if !seen[next] {
				seen[next], open = true, append(open, next)
			}
		}
	}
	if seen[picked] {
		all := corners(picked)
		for i := range all {
			edge(all, i, art.Bone.Shade(4))
		}
	}
}

// fill paints a convex polygon whose corners run clockwise.
func fill(canvas art.Canvas, corners []image.Point, ink color.NRGBA) {
	var box image.Rectangle
	for _, p := range corners {
		box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	for n := range box.Dx() * box.Dy() {
		at, inside := box.Min.Add(image.Pt(n%box.Dx(), n/box.Dx())), true
		for i, p := range corners {
			along, to := corners[(i+1)%len(corners)].Sub(p), at.Sub(p)
			inside = inside && along.X*to.Y > along.Y*to.X
		}
		if inside {
			canvas.Dot(at.X, at.Y, ink)
		}
	}
}

// Pin marks a point of a globe.
type Pin struct {
	At     Dir
	Colour color.NRGBA
}

// Pins returns those of the realms that are free, and then the throne's and the hero's.
func Pins(known *view.Campaign) (pins []Pin) {
	for _, cell := range known.Freed {
		pins = append(pins, Pin{DirOf(cell.Centre()), art.Gold.Shade(3)})
	}
	return append(pins, Pin{DirOf(known.Planet.Throne.Centre()), art.Blood.Shade(3)}, Pin{DirOf(known.Realm.Cell.Centre()), art.Bone.Shade(4)})
}
