package figure

import (
	"embed"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"lawfall/gen/item"
)

//go:embed drawings
var files embed.FS

// drawing is one entry of a file under drawings. It opens with a line such as
// "= wolf head 10,2 chest 8,6", and its rows of inks follow. docs/figures.md
// lists the words of that line.
type drawing struct {
	rows   []string
	second *drawing // the other idle frame, if it is drawn

	anchors map[string]image.Point // where a body takes its parts
	mark    byte                   // the ink that an item's emblem is drawn in
	held    string                 // the part that shows an item on the hero
	leaves  string                 // the body that shows its corpse
	bare    bool                   // the main colour is skin, so clothes take the second
	floats  bool                   // bobs, where others breathe

	place  string      // the anchor, or the rule, that positions a part
	origin image.Point // the part's own pixel that goes there
	behind bool
	glows  bool // has no outline
}

// folio holds drawings by name.
type folio map[string]*drawing

// library is every drawing. Parts dress bodies and items alike.
type library struct{ bodies, parts, items folio }

var drawings = sync.OnceValue(func() library {
	return library{readFolio("bodies"), readFolio("parts"), readFolio("items")}
})

// readFolio panics on a malformed file, which the tests rule out.
func readFolio(folder string) folio {
	f := folio{}
	names, _ := fs.Glob(files, "drawings/"+folder+"/*.txt") // the pattern is well formed
	for _, name := range names {
		text, err := files.ReadFile(name)
		if err != nil {
			panic(err)
		}
		for _, entry := range strings.Split(string(text), "= ")[1:] {
			heading, rows, _ := strings.Cut(entry, "\n")
			f.add(strings.Fields(heading), strings.Fields(rows))
		}
	}
	return f
}

func (f folio) add(heading, rows []string) {
	if first, ok := strings.CutSuffix(heading[0], "/2"); ok {
		second := *f[first]
		second.rows = rows
		f[first].second = &second
		return
	}
	if f[heading[0]] != nil {
		panic(fmt.Sprintf("figure: %q is drawn twice", heading[0]))
	}
	d := &drawing{rows: rows, anchors: map[string]image.Point{}}
	f[heading[0]] = d
	for words := heading[1:]; len(words) > 0; {
		words = words[d.read(words):]
	}
}

// read takes the first setting from a heading's words, and returns how many it used.
func (d *drawing) read(words []string) int {
	switch words[0] {
	case "bare":
		d.bare = true
	case "floats":
		d.floats = true
	case "behind":
		d.behind = true
	case "glows":
		d.glows = true
	case "held":
		d.held = words[1]
		return 2
	case "leaves":
		d.leaves = words[1]
		return 2
	case "at":
		d.place, d.origin = words[1], point(words[2])
		return 3
	case "mark":
		d.anchors["mark"], d.mark = point(words[1]), words[2][0]
		return 3
	default:
		d.anchors[words[0]] = point(words[1])
		return 2
	}
	return 1
}

func point(text string) (p image.Point) {
	if _, err := fmt.Sscanf(text, "%d,%d", &p.X, &p.Y); err != nil {
		panic(fmt.Sprintf("figure: %q is not a point", text))
	}
	return p
}

// frame returns the drawing as it is in an idle frame.
func (d *drawing) frame(n int) *drawing {
	if n%Frames == 1 && d.second != nil {
		return d.second
	}
	return d
}

// side returns the smallest size of picture that holds the drawing and its outline.
func (d *drawing) side() int {
	longest := len(d.rows)
	for _, row := range d.rows {
		longest = max(longest, len(row))
	}
	return max(Small, (longest+2+7)/8*8)
}

// or returns the named drawing, or the fallback if there is none by that name.
func (f folio) or(name, fallback string) *drawing {
	if d := f[name]; d != nil {
		return d
	}
	return f[fallback]
}

// of returns a look's own sprite if it has one, and otherwise its shape or the fallback.
func (f folio) of(look item.Look, fallback string) *drawing {
	if look.Sprite != "" {
		return &drawing{rows: strings.Fields(look.Sprite)}
	}
	return f.or(look.Shape, fallback)
}

// Names returns the shapes of creatures, the shapes of items and the parts that
// are drawn, each in order.
func Names() (bodies, items, parts []string) {
	all := drawings()
	return slices.Sorted(maps.Keys(all.bodies)), slices.Sorted(maps.Keys(all.items)), slices.Sorted(maps.Keys(all.parts))
}
