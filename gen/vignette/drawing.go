package vignette

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lawfall/gen/grid"
)

// MaxSide is the most tiles that a vignette can be wide or high.
const MaxSide = 15

// Drawing is a vignette read into tiles.
type Drawing struct {
	Cells []Cell
	WayIn grid.Point // the first "@"
}

// Cell is one tile of a drawing.
type Cell struct {
	At      grid.Point
	Glyph   rune
	InRock  bool     // needs rock where it falls; other cells need open ground
	Choices [][]Part // at least one
}

// Has reports whether any choice holds a part with that verb.
func (c *Cell) Has(verb Verb) bool {
	return slices.ContainsFunc(c.Choices, func(parts []Part) bool {
		return slices.ContainsFunc(parts, func(p Part) bool { return p.Do == verb })
	})
}

// Always reports whether every choice holds a part.
func (c *Cell) Always(part Part) bool {
	return !slices.ContainsFunc(c.Choices, func(parts []Part) bool { return !slices.Contains(parts, part) })
}

// IsLock reports whether the cell is always a locked door and nothing else.
func (c *Cell) IsLock() bool {
	return len(c.Choices) == 1 && slices.Equal(c.Choices[0], []Part{{Put, "locked-door"}})
}

// Read turns the rows into tiles, or says what is wrong with them.
func (v *Vignette) Read() (Drawing, error) {
	var d Drawing
	rows := strings.Split(strings.Trim(strings.ReplaceAll(v.Rows, "\r", ""), "\n"), "\n")
	d.Cells = make([]Cell, 0, len(v.Rows))
	choices, ways := map[rune][][]Part{}, 0
	for y, text := range rows {
		row := []rune(strings.TrimRight(text, string(Skip))) // as editors trim them
		if len(row) > MaxSide || len(rows) > MaxSide {
			return d, fmt.Errorf("it must be from 1 to %d tiles each way", MaxSide)
		}
		for x, glyph := range row {
			if glyph == Skip {
				continue
			}
			if choices[glyph] == nil {
				if choices[glyph] = v.choices(glyph); choices[glyph] == nil {
					return d, fmt.Errorf("%q in row %d is not in its key", glyph, y+1)
				}
			}
			if glyph == WayIn && ways == 0 {
				d.WayIn, ways = grid.Pt(x, y), 1
			}
			inRock := glyph == Wall || v.Site == Rock || v.Site == Corridor && row[0] != WayIn
			d.Cells = append(d.Cells, Cell{grid.Pt(x, y), glyph, inRock, choices[glyph]})
		}
	}
	switch {
	case v.Site != Room && v.Site != Corridor && v.Site != Rock:
		return d, fmt.Errorf("its site is %q, not room, corridor or rock", v.Site)
	case v.Site == Rock && (ways == 0 || d.WayIn.Y != len(rows)-1):
		return d, errors.New("its way in is sealed off: the last row needs the @")
	case v.Site == Corridor && (ways == 0 || d.WayIn.X != 0):
		return d, errors.New("no row begins with @, to lie along the passage")
	case len(d.Cells) == 0:
		return d, errors.New("it is blank")
	}
	return d, nil
}

func (v *Vignette) choices(glyph rune) (choices [][]Part) {
	meaning, ok := v.Key[string(glyph)]
	if !ok {
		if meaning, ok = common(glyph); !ok {
			return nil
		}
	}
	for choice := range strings.SplitSeq(meaning, "|") {
		var parts []Part
		for _, word := range strings.FieldsFunc(choice, func(r rune) bool { return r == '+' || r == ' ' }) {
			parts = append(parts, readPart(word))
		}
		choices = append(choices, parts)
	}
	return choices
}

func readPart(word string) Part {
	verb, of, _ := strings.Cut(word, ":")
	if !slices.Contains([]Verb{Theme, Totem, Trap, Shrine, Gold, Loot, Ware, Prize, Choice, Monster, Elite, Captive}, Verb(verb)) {
		return Part{Put, word}
	}
	return Part{Verb(verb), of}
}

// Turns is how many ways round a drawing can lie, mirror images included.
const Turns = 8

// Turn returns an offset in a drawing that lies that way round.
func Turn(p grid.Point, turn int) grid.Point {
	if turn&4 != 0 {
		p.X = -p.X
	}
	for range turn & 3 {
		p = grid.Pt(-p.Y, p.X)
	}
	return p
}
