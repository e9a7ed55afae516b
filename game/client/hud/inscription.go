package hud

import (
	"math"
	"strings"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/lore"
)

// Carving is an inscription laid out to a width: each glyph with its letter beneath
// it, if the hero knows it.
type Carving struct {
	Size paint.Point

	stone *view.Inscription
	text  []rune
	lines [][2]int // the first character of each, and one past its last
	dot   float64  // the side of a glyph's pixel
}

// The cell of one character, in a glyph's pixels.
const cellWidth, glyphRows = lore.GlyphWidth + 2, lore.GlyphHeight + 1

// LayCarving breaks an inscription into lines between its words.
func LayCarving(c *widget.Context, stone *view.Inscription, width float64) Carving {
	k := Carving{stone: stone, text: []rune(stone.Text), dot: c.Snap(1.8)}
	if Compact(c) {
		k.dot = c.Snap(1.4)
	}
	fit := max(int(width/(cellWidth*k.dot)), 1)
	for start := 0; start < len(k.text); {
		end := min(start+fit, len(k.text))
		for space := end; end < len(k.text) && space > start; space-- {
			if k.text[space] == ' ' {
				end = space
				break
			}
		}
		k.lines, k.Size.X = append(k.lines, [2]int{start, end}), max(k.Size.X, float64(end-start)*cellWidth*k.dot)
		for start = end; start < len(k.text) && k.text[start] == ' '; {
			start++
		}
	}
	k.Size.Y = float64(len(k.lines)) * k.lineHeight(c)
	return k
}

func (k Carving) letters(c *widget.Context) paint.Style {
	return paint.Style{Size: math.Floor(cellWidth*k.dot) + 1, Colour: c.Plain, Align: paint.Centre}
}

func (k Carving) lineHeight(c *widget.Context) float64 {
	return glyphRows*k.dot + k.letters(c).Line() + 3
}

// Draw draws the lines, each centred, from the top of a rectangle.
func (k Carving) Draw(c *widget.Context, r paint.Rect) {
	for _, line := range k.lines {
		row := r.CutTop(k.lineHeight(c))
		row = row.Inset((row.W-float64(line[1]-line[0])*cellWidth*k.dot)/2, 0)
		for i := line[0]; i < line[1]; i++ {
			cell, letter, ink := row.CutLeft(cellWidth*k.dot), string(k.text[i]), widget.Shade(art.Teal, 2)
			if k.text[i] == view.Unread {
				letter, ink = "_", widget.Shade(art.Teal, 4)
			}
			drawGlyph(c, k.stone.Glyphs[i], cell.CutTop(glyphRows*k.dot), k.dot, ink)
			if strings.TrimSpace(letter) != "" {
				style := k.letters(c)
				c.Text(letter, cell.Inset(-style.Size/2, 0), style)
			}
		}
	}
}

// drawGlyph draws one in the top of a cell, with a quad for each run of pixels.
func drawGlyph(c *widget.Context, glyph lore.Glyph, cell paint.Rect, dot float64, ink paint.Colour) {
	left, top := c.Snap(cell.X+dot), math.Round(cell.Y*c.Unit)/c.Unit
	for y := range lore.GlyphHeight {
		for x := 0; x < lore.GlyphWidth; x++ {
			from := x
			for x < lore.GlyphWidth && glyph.Has(x, y) {
				x++
			}
			if x > from {
				c.Fill(paint.Box(left+float64(from)*dot, top+float64(y)*dot, float64(x-from)*dot, dot), ink)
			}
		}
	}
}
