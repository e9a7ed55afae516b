package lab

import (
	"image/color"
	"slices"
	"strings"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
)

// The sheet of a script: letters in a line, and the pixels that each takes.
const scriptColumns, letterWidth, letterHeight = 22, lore.GlyphWidth + 3, lore.GlyphHeight + 7

func makeScript(o *Order) Result {
	o.length()
	story := o.plan().Story
	index := o.pick("people", Each(story.Peoples, func(p lore.People) string { return p.Name }))
	people := story.Peoples[index]
	stones := slices.DeleteFunc(slices.Clone(story.Stones), func(s lore.Inscription) bool { return story.Builders[s.Site] != index })
	text := "THE LAW IS FAILING"
	if len(stones) > 0 {
		text = stones[0].Text
	}
	text = strings.ToUpper(o.text("text", text))
	known := lore.Letters(0).Study(text, o.number("known", len(people.Script), 0, len(people.Script), "letters"))
	lines := []string{"ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"}
	alphabet := len(lines)
	if o.layer("alphabet", "inscription") > 0 {
		lines = append(lines, wrapped(text, scriptColumns)...)
	}
	readings := o.shows("readings", "Readings", true)
	return Result{
		Title: "The script of the " + people.Name,
		Tree: func() []Node {
			return append(describePeople(people), measure("glyph", "5 × 7", "pixels"), fact("the text can be understood", known.Understands(text)),
				listing("inscriptions", stones, func(s lore.Inscription) Node { return fact(story.Atlas.Sites[s.Site].Name, s.Text) }))
		},
		Draw: func() *Figure {
			f := blank((scriptColumns+2)*letterWidth, len(lines)*letterHeight+16)
			f.canvas().Box(3, alphabet*letterHeight+7, f.Picture.Rect.Dx()-6, (len(lines)-alphabet)*(letterHeight)+min(len(lines)-alphabet, 1)*6, art.Stone.Shade(0))
			for row, line := range lines {
				letters, ink, top := []rune(line), crest(people).Shade(4), 5+row*letterHeight
				if row >= alphabet {
					ink, top = art.Sand.Shade(4), top+6
				}
				for column, letter := range letters {
					corner := grid.Pt((f.Picture.Rect.Dx()-len(letters)*letterWidth+3)/2+column*letterWidth, top)
					foot := corner.Add(grid.Pt(lore.GlyphWidth/2+1, lore.GlyphHeight))
					if i := lore.Letter(letter); i < 0 {
						f.caption(strings.TrimSpace(string(letter)), foot, ink)
					} else if f.carve(people.Script[i], corner, ink); readings && (row < alphabet || known.Reads(letter)) {
						f.caption(string(letter), foot, art.Stone.Shade(4))
					}
				}
			}
			return f
		},
	}
}

func (f *Figure) carve(g lore.Glyph, corner grid.Point, ink color.NRGBA) {
	for p := range grid.Box(0, 0, lore.GlyphWidth, lore.GlyphHeight).Points() {
		if g.Has(p.X, p.Y) {
			f.canvas().Dot(corner.X+p.X, corner.Y+p.Y, ink)
		}
	}
}

// wrapped breaks text into lines of at most so many letters, at spaces where it can.
func wrapped(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		for part := range slices.Chunk([]rune(word), width) {
			if last := len(lines) - 1; last >= 0 && len([]rune(lines[last]))+1+len(part) <= width {
				lines[last] += " " + string(part)
			} else {
				lines = append(lines, string(part))
			}
		}
	}
	return lines
}
