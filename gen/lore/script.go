package lore

import (
	"math/bits"
	"slices"
	"strings"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// The size of a glyph, in pixels.
const GlyphWidth, GlyphHeight = 5, 7

// Glyph is one letter of a script: a row of bits for each line, the lowest leftmost.
type Glyph [GlyphHeight]uint8

// Has reports whether the pixel is inked.
func (g Glyph) Has(x, y int) bool { return g[y]>>x&1 != 0 }

// Script is a people's alphabet, from A to Z. No two of its glyphs are alike.
type Script [26]Glyph

// stroke is a line between two pixels, or a dot: x, y, x, y.
type stroke [4]int

// hands are ways of writing. Each has a stroke that every letter bears, and then
// those from which each letter takes a few.
var hands = [...][]stroke{
	{ // twigs on a stave
		{2, 0, 2, 6}, {2, 2, 0, 0}, {2, 2, 4, 0}, {2, 4, 0, 6}, {2, 4, 4, 6}, {2, 1, 4, 3}, {2, 1, 0, 3}, {0, 3, 4, 3}, {2, 5, 4, 3}, {2, 5, 0, 3},
	},
	{ // hung from a line
		{0, 0, 4, 0}, {4, 0, 4, 6}, {2, 0, 2, 3}, {0, 0, 0, 4}, {0, 3, 4, 3}, {0, 4, 2, 6}, {2, 6, 4, 4}, {0, 6, 1, 6}, {2, 3, 2, 6},
	},
	{ // square, on a foot
		{0, 6, 4, 6}, {0, 0, 0, 6}, {4, 0, 4, 3}, {4, 3, 4, 6}, {0, 0, 4, 0}, {0, 3, 2, 3}, {2, 2, 2, 6}, {2, 3, 4, 3}, {2, 0, 2, 0},
	},
	{ // flags on a pole
		{0, 0, 0, 6}, {0, 0, 3, 3}, {3, 3, 0, 6}, {0, 3, 3, 0}, {0, 3, 3, 6}, {4, 0, 4, 6}, {0, 0, 4, 0}, {4, 3, 4, 3}, {0, 6, 3, 6},
	},
	{ // flowing, with dots
		{0, 3, 4, 3}, {0, 0, 0, 3}, {4, 0, 4, 3}, {2, 1, 2, 1}, {2, 5, 2, 5}, {4, 3, 1, 6}, {0, 3, 0, 6}, {0, 2, 2, 0}, {4, 3, 4, 6},
	},
	{ // slanting
		{4, 1, 0, 5}, {0, 1, 2, 3}, {2, 3, 4, 5}, {0, 0, 4, 0}, {0, 6, 4, 6}, {0, 1, 0, 5}, {4, 1, 4, 5}, {2, 0, 2, 3}, {2, 3, 2, 6},
	},
}

func newScript(s seed.Seed, hand int) (script Script) {
	strokes := hands[hand%len(hands)]
	deck := s.Deck(1 << (len(strokes) - 1))
	for n := 0; n < len(script); {
		chosen := deck.Deal()
		if count := bits.OnesCount(uint(chosen)); count < 1 || count > 3 {
			continue
		}
		var glyph Glyph
		for i, line := range strokes {
			if (chosen<<1|1)>>i&1 != 0 {
				glyph.draw(grid.Pt(line[0], line[1]), grid.Pt(line[2], line[3]))
			}
		}
		if !slices.Contains(script[:n], glyph) {
			script[n] = glyph
			n++
		}
	}
	return script
}

func (g *Glyph) draw(from, to grid.Point) {
	for p := from; ; p = p.Step(p.Toward(to)) {
		if g[p.Y] |= 1 << p.X; p == to {
			return
		}
	}
}

// Letters is a set of a script's letters, such as those that the hero can read.
type Letters uint32

// Alphabet holds every letter.
const Alphabet Letters = 1<<26 - 1

// Letter returns a character's place in the alphabet, or -1 if it has none.
func Letter(r rune) int {
	if r |= 'a' - 'A'; r >= 'a' && r <= 'z' {
		return int(r - 'a')
	}
	return -1
}

// Reads reports whether a character can be read. What is no letter always can.
func (l Letters) Reads(r rune) bool { i := Letter(r); return i < 0 || l>>i&1 != 0 }

// Mask returns a text with a mark in place of each letter that cannot be read.
func (l Letters) Mask(text string, unread rune) string {
	return strings.Map(func(r rune) rune {
		if !l.Reads(r) {
			return unread
		}
		return r
	}, text)
}

// Count returns how many letters the set holds.
func (l Letters) Count() int { return bits.OnesCount32(uint32(l)) }

// Study returns the set with up to n more letters: the text's commonest unknown ones.
func (l Letters) Study(text string, n int) Letters {
	var counts [26]int
	for _, r := range text {
		if !l.Reads(r) {
			counts[Letter(r)]++
		}
	}
	for ; n > 0 && slices.Max(counts[:]) > 0; n-- {
		i := slices.Index(counts[:], slices.Max(counts[:]))
		l, counts[i] = l|1<<i, 0
	}
	return l
}

// legible is the percentage of a text's characters from which the rest can be guessed.
const legible = 85

// Understands reports whether enough of the text can be read to make sense of it.
func (l Letters) Understands(text string) bool {
	known, all := 0, 0
	for _, r := range text {
		if all++; l.Reads(r) {
			known++
		}
	}
	return known*100 >= all*legible
}
