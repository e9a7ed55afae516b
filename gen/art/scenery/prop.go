package scenery

import (
	"cmp"
	"embed"
	"image"
	"io/fs"
	"slices"
	"strings"

	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Each drawing is a heading and a template, and ends at a blank line. The heading
// is its names, joined by commas, then its pose, then its usual ramps. A '^' in a
// template is the foot of a small flame and a '!' of a large one.
//
//go:embed drawings
var drawingFiles embed.FS

// The poses.
const (
	standing = "stand" // is outlined, and casts a shadow
	lying    = "lie"   // is faintly outlined, and walked over
	stain    = "stain" // is walked over, as drawn
	hanging  = "hang"  // is outlined, and has no shadow
)

// FlameFrames is how many frames a flame has.
const FlameFrames = 4

// unlit is the frame in which a drawing has no flames.
const unlit = -1

// PlantVariants is how many individuals of a plant there are to choose from.
const PlantVariants = 5

// Picture is something drawn on a tile: centred across it, with its foot on the
// tile's lower edge.
type Picture struct {
	Image    *image.NRGBA
	Flat     bool // lies under whatever stands on the tile
	Sways    bool
	Flickers bool // differs from frame to frame
}

type drawing struct {
	pose     string
	colours  []string
	template art.Template
}

// Drawings is the book of props and marks, by shape.
type Drawings map[string]drawing

// DrawingsIn returns the game's own drawings with the content's laid over them.
func DrawingsIn(c *content.Content) Drawings {
	return *content.Derived(c, func(c *content.Content) *Drawings {
		book := readDrawings()
		for _, entry := range c.Drawings.All {
			if name, ok := entry.In("prop"); ok {
				d := book[name]
				if words := strings.Fields(entry.With); len(words) > 0 {
					d.pose, d.colours = words[0], words[1:]
				}
				book[name] = drawing{cmp.Or(d.pose, standing), d.colours, art.Template(entry.Rows)}
			}
		}
		return &book
	})
}

func readDrawings() Drawings {
	book := Drawings{}
	names, _ := fs.Glob(drawingFiles, "drawings/*.txt") // The pattern is sound.
	for _, name := range names {
		text, _ := drawingFiles.ReadFile(name) // It was just listed.
		for entry := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
			heading, rows, _ := strings.Cut(entry, "\n")
			words := strings.Fields(heading)
			for shape := range strings.SplitSeq(words[0], ",") {
				book[shape] = drawing{words[1], words[2:], art.Template(rows)}
			}
		}
	}
	return book
}

// has reports whether a look names a drawn shape or a form of plant.
func (book Drawings) has(look item.Look) bool {
	if look.Shape == "plant" {
		_, ok := formOf(look.Parts)
		return ok
	}
	_, ok := book[look.Shape]
	return ok
}

// Prop draws a prop. Plants differ by variant, and flames by frame. A shape that
// is not in the book is drawn as a boulder if it is solid, and as pebbles if not.
func (book Drawings) Prop(prop *tile.Prop, variant, frame int) Picture {
	look := prop.Look
	switch {
	case look.Sprite != "" && prop.Solid:
		book = Drawings{look.Shape: {pose: standing, template: art.Template(look.Sprite)}}
	case look.Sprite != "":
		book = Drawings{look.Shape: {pose: lying, template: art.Template(look.Sprite)}}
	case look.Shape == "plant":
		return plant(look, prop.Solid || prop.Opaque, variant)
	case look.Shape == "fence":
		return book.fence(look, variant)
	case book.has(look):
	case prop.Solid:
		look.Shape = "boulder"
	default:
		look.Shape = "pebbles"
	}
	if prop.Light == "" {
		frame = unlit
	}
	return book.Draw(look, frame)
}

// Draw draws a shape that is in the book.
func (book Drawings) Draw(look item.Look, frame int) Picture {
	d := book[look.Shape]
	inks, size := d.inks(look), d.template.Size()
	const headroom = 10 // for flames
	w := size.X + 2 + size.X&1
	c, y := art.NewCanvas(w+2, size.Y+headroom+2), headroom
	if d.pose != standing { // It is centred on the tile.
		c = art.NewCanvas(w+2, headroom+max((side+size.Y)/2, size.Y))
	}
	c.Stamp(d.template, 2, y, inks)
	switch d.pose {
	case standing, hanging:
		c.Outline(shadow(225))
	case lying:
		c.Outline(shadow(110))
	}
	picture := Picture{Flat: d.pose == lying || d.pose == stain}
	for j, row := range strings.Fields(string(d.template)) {
		for i := range len(row) {
			if size := strings.IndexByte("^!", row[i]); size >= 0 && frame != unlit {
				flame(c, 2+i, y+j, 4+5*size, frame+i, art.Ember)
				picture.Flickers = true
			}
		}
	}
	picture.Image = trimmed(c)
	if d.pose == standing {
		picture.Image = grounded(c, size.X+3, true)
	}
	return picture
}

func (d drawing) inks(look item.Look) *art.Inks {
	ramp := func(i int) art.Ramp { return art.Nth(look.Colours, i, art.Nth(d.colours, i, art.Stone)) }
	return dress(ramp(0), ramp(1), ramp(2))
}

// Joins are the sides, as a prop's variant, on which a fence meets another.
const (
	JoinsWest = 1 << iota
	JoinsEast
	JoinsSouth
)

func (book Drawings) fence(look item.Look, joins int) Picture {
	post := book["fence"]
	c, inks := art.NewCanvas(side, 2*side), post.inks(look)
	rail := book["fence-rail"].template
	if joins&JoinsWest != 0 {
		c.Stamp(rail, 0, side+3, inks)
	}
	if joins&JoinsEast != 0 {
		c.Stamp(rail, margin, side+3, inks)
	}
	c.Stamp(post.template, 5, side, inks)
	if joins&JoinsSouth != 0 {
		c.Stamp(art.Template(strings.Repeat("#32#_ ", 10)), 6, side+6, inks)
	}
	return Picture{Image: trimmed(c)}
}

// flame draws a tongue of fire that rises from x, y.
func flame(c art.Canvas, x, y, height, frame int, colour art.Ramp) {
	frame %= FlameFrames
	height -= frame & 1
	for up := range height {
		width := height * (height - up) * min(up+3, 5) / (11 * height)
		lean := swell(2*frame-up) * up / (height + 1)
		for dx := -width; dx <= width; dx++ {
			heat := 4 - (grid.Abs(dx)*2*height/(width+1)+up*3)/height
			c.Dot(x+dx+lean, y-up, colour.Shade(max(heat, 1)))
		}
	}
}

// grounded returns the picture over a shadow of that width.
func grounded(picture art.Canvas, width int, heavy bool) *image.NRGBA {
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	c := art.NewCanvas(w, h)
	if heavy {
		c.Oval((w-width+1)/2, h-6, width, 6, shadow(72))
	}
	c.Draw(picture.NRGBA, 0, 0)
	return trimmed(c)
}

// trimmed returns the picture without the clear rows at its top.
func trimmed(c art.Canvas) *image.NRGBA {
	first := max(slices.IndexFunc(c.Pix, func(b uint8) bool { return b != 0 }), 0)
	return c.SubImage(image.Rect(0, first/c.Stride, c.Rect.Dx(), c.Rect.Dy())).(*image.NRGBA)
}

// Working returns the shape that is drawn over terrain that miners have made, or "" for any other.
func Working(k tile.Kind) string {
	switch k {
	case tile.Shaft:
		return "shaft"
	case tile.Ladder:
		return "ladder"
	case tile.Anvil:
		return "deep-anvil"
	default:
		return ""
	}
}
