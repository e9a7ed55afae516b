package paint

import (
	"math"
	"strings"
	"unicode/utf8"
)

// Align is where text sits across its rectangle.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text looks.
type Style struct {
	Size     float64 // in layout units
	Colour   Colour
	Align    Align
	Capitals bool // bold small capitals, for headings
	Outline  bool // a dark edge, for text over the map
}

// In returns the style in another colour.
func (s Style) In(c Colour) Style { s.Colour = c; return s }

// At returns the style with another alignment.
func (s Style) At(a Align) Style { s.Align = a; return s }

// Outlined returns the style with a dark edge.
func (s Style) Outlined() Style { s.Outline = true; return s }

// Line returns the height of one line.
func (s Style) Line() float64 { return math.Ceil(s.Size * 1.35) }

func (l *List) face(s Style) *face {
	return l.Atlas.face(faceKey{int(max(l.pixel(s.Size), 1)), s.Capitals})
}

func (l *List) reworded(text string) string {
	if l.Reword == nil {
		return text
	}
	return l.Reword(text)
}

// Width returns how wide a line of text is.
func (l *List) Width(text string, s Style) float64 {
	f, width := l.face(s), float32(0)
	for text = l.reworded(text); text != ""; {
		g, size := f.next(text)
		width, text = width+g.advance, text[size:]
	}
	return float64(width) / l.Unit
}

// Text draws one line, centred on the rectangle's height. Text that is too wide is
// set up to a fifth smaller, and then cut short with an ellipsis.
func (l *List) Text(text string, r Rect, s Style) {
	if r.Y > l.Clip.Bottom() || r.Bottom() < l.Clip.Y {
		return
	}
	const slack = 0.01 // forgives rounding in a width that was measured to fit
	text = l.reworded(text)
	width := l.Width(text, s)
	for least := s.Size * 0.8; width > r.W+slack && s.Size-1 >= least; width = l.Width(text, s) {
		s.Size--
	}
	if width > r.W+slack {
		l.Cut = append(l.Cut, text)
	}
	for kept := text; width > r.W+slack && kept != ""; width = l.Width(text, s) {
		_, last := utf8.DecodeLastRuneInString(kept)
		kept = kept[:len(kept)-last]
		text = kept + "…"
	}
	const capHeight = 0.72 // of the size
	x, y := l.pixel(r.X+(r.W-width)*float64(s.Align)/2), l.pixel(r.Y+r.H/2+s.Size*capHeight/2)
	if s.Outline {
		l.glyphs(text, x, y, l.face(s), Colour{0.05, 0.045, 0.085, 1}.Fade(float64(s.Colour[3]*s.Colour[3])), true)
	}
	l.glyphs(text, x, y, l.face(s), s.Colour, false)
}

func (l *List) glyphs(text string, x, y float32, f *face, c Colour, halo bool) {
	for text != "" {
		g, size := f.next(text)
		if text = text[size:]; g.mask != nil {
			src, margin := f.source(g, halo)
			left, top := x+float32(g.offset.X-margin), y+float32(g.offset.Y-margin)
			l.add(Quad{left, top, left + float32(src.Dx()), top + float32(src.Dy()),
				float32(src.Min.X), float32(src.Min.Y), float32(src.Max.X), float32(src.Max.Y), c, c})
		}
		x += g.advance
	}
}

// Wrap breaks text into lines no wider than width: at newlines, at spaces, and
// inside a word only if it is wider than a line.
func (l *List) Wrap(text string, width float64, s Style) (lines []string) {
	f, limit := l.face(s), float32(width*l.Unit+0.01)
	for line := range strings.SplitSeq(l.reworded(text), "\n") {
		for more := true; more; more = line != "" {
			end := f.fitting(line, limit)
			lines = append(lines, line[:end])
			line = strings.TrimLeft(line[end:], " ")
		}
	}
	return lines
}

// fitting returns how many bytes of a line go before its first break.
func (f *face) fitting(line string, limit float32) int {
	width, space := float32(0), 0
	for i := 0; i < len(line); {
		if line[i] == ' ' {
			space = i
		}
		g, size := f.next(line[i:])
		if width += g.advance; width > limit && i > 0 {
			if space > 0 {
				return space
			}
			return i
		}
		i += size
	}
	return len(line)
}

// Paragraph draws wrapped text from the top of a rectangle, and returns its height.
func (l *List) Paragraph(text string, r Rect, s Style) float64 {
	top := r.Y
	for _, line := range l.Wrap(text, r.W, s) {
		l.Text(line, r.CutTop(s.Line()), s)
	}
	return r.Y - top
}

// Excerpt draws as much wrapped text as a rectangle holds, and an ellipsis if there is more.
func (l *List) Excerpt(text string, r Rect, s Style) {
	lines := l.Wrap(text, r.W, s)
	if room := max(int(r.H/s.Line()+0.01), 1); len(lines) > room {
		last := l.Wrap(lines[room-1], r.W-s.Size, s)[0]
		lines = append(lines[:room-1], last+"…")
	}
	for _, line := range lines {
		l.Text(line, r.CutTop(s.Line()), s)
	}
}

// Shrunk returns the style at the largest size, up to its own, at which wrapped text fits a space, or else at the least that can be read.
func (l *List) Shrunk(text string, width, height float64, s Style) Style {
	const least = 11
	for s.Size-1 >= least && float64(len(l.Wrap(text, width, s)))*s.Line() > height {
		s.Size--
	}
	return s
}
