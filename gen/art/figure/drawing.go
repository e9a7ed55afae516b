package figure

import (
	"embed"
	"errors"
	"fmt"
	"image"
	"io/fs"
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

var drawings = sync.OnceValue(func() Book {
	return Book{readFolio("bodies"), readFolio("parts"), readFolio("items")}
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
		f[first].drawSecond(rows)
		return
	}
	if f[heading[0]] != nil {
		panic(fmt.Sprintf("figure: %q is drawn twice", heading[0]))
	}
	d, err := headed(heading[1:])
	if err != nil {
		panic(fmt.Sprintf("figure: %s: %v", heading[0], err))
	}
	d.rows, f[heading[0]] = rows, d
}

func (d *drawing) drawSecond(rows []string) {
	second := *d
	second.rows = rows
	d.second = &second
}

// headed returns a drawing with no rows, and the settings that a heading's words give.
func headed(words []string) (*drawing, error) {
	d := &drawing{anchors: map[string]image.Point{}}
	var err error
	next := func() (word string) {
		if len(words) == 0 {
			err = errors.New("its heading ends too soon")
			return "?"
		}
		word, words = words[0], words[1:]
		return word
	}
	point := func() (p image.Point) {
		word := next()
		if _, bad := fmt.Sscanf(word, "%d,%d", &p.X, &p.Y); bad != nil {
			err = fmt.Errorf("%q in its heading is not a point", word)
		}
		return p
	}
	for len(words) > 0 && err == nil {
		switch word := next(); word {
		case "bare":
			d.bare = true
		case "floats":
			d.floats = true
		case "behind":
			d.behind = true
		case "glows":
			d.glows = true
		case "held":
			d.held = next()
		case "leaves":
			d.leaves = next()
		case "at":
			d.place, d.origin = next(), point()
		case "mark":
			d.anchors[word], d.mark = point(), next()[0]&127
		case "head", "hand", "chest":
			d.anchors[word] = point()
		default:
			err = fmt.Errorf("%q is not a word of a heading", word)
		}
	}
	return d, err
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
