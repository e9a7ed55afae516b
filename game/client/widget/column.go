package widget

import (
	"image"
	"slices"
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
)

// Column lays widgets out from the top down.
type Column struct {
	*Context
	Space paint.Rect // what is left; only its top, left and width count
}

// Next takes a strip of that height for a widget of the caller's own.
func (c *Column) Next(height float64) paint.Rect {
	r := c.Space.CutTop(height)
	c.Space.CutTop(gap)
	return r
}

// Beside fills two columns side by side, the first taking a share of the width. If there is less
// than the least width, it fills them one under the other.
func (c *Column) Beside(least, share float64, first, second func(*Column)) {
	if c.Space.W < least {
		first(c)
		second(c)
		return
	}
	right := &Column{c.Context, c.Space}
	left := &Column{c.Context, right.Space.CutLeft(c.Space.W * share)}
	right.Space.CutLeft(16)
	first(left)
	second(right)
	c.Space.Y = max(left.Space.Y, right.Space.Y)
}

// Say adds wrapped text, if there is any.
func (c *Column) Say(text string, s paint.Style) {
	if text != "" {
		c.Next(c.Paragraph(text, c.Space, s))
	}
}

// Section adds a heading with a rule after it.
func (c *Column) Section(title string) {
	r := c.Next(c.Heading.Line() + gap)
	r.CutTop(gap)
	c.Text(title, r.CutLeft(min(c.Width(title, c.Heading)+10, r.W)), c.Heading)
	c.Fill(paint.Box(r.X, r.Centre().Y+2, r.W, c.Snap(1)), c.Edge)
}

// Pair adds a label with its value at the right.
func (c *Column) Pair(label, value string) {
	c.Text(value, c.labelled(label, c.Width(value, c.Body)), c.Body.At(paint.Right))
}

// Keys adds a label with key caps at the right.
func (c *Column) Keys(label string, names []string) {
	width := 0.0
	for _, name := range names {
		width += c.KeyWidth(name) + gap
	}
	r := c.labelled(label, width)
	for _, name := range names {
		c.Key(name, r.CutLeft(c.KeyWidth(name)+gap).Moved(gap/2, 0).Centre())
	}
}

// labelled adds a label and a faint rule that leads to a space of at most that width, which it returns.
func (c *Column) labelled(label string, width float64) paint.Rect {
	r := c.Space.CutTop(c.Body.Line() + 3)
	c.Text(label, r.CutLeft(min(c.Width(label, c.Body), max(r.W*0.5, r.W-width-gap))), c.Body.In(c.Dim))
	value := r.CutRight(min(width, r.W-gap))
	c.Fill(paint.Box(r.X+gap, r.Centre().Y+3, r.W-2*gap, c.Snap(1)), c.Raised)
	return value
}

// Buttons adds buttons side by side, in more rows than one if their labels need that.
func (c *Column) Buttons(buttons ...Button) {
	const pad = 14 // beside a label, at the least
	widest := 0.0
	for _, b := range buttons {
		widest = max(widest, c.Width(b.Label, c.Body)*0.85+pad)
	}
	if half := (len(buttons) + 1) / 2; len(buttons) > 1 && widest > c.Space.Part(0, len(buttons), gap).W {
		c.Buttons(buttons[:half]...)
		c.Buttons(buttons[half:]...)
		return
	}
	r := c.Next(Reach)
	for i, b := range buttons {
		c.Button(r.Part(i, len(buttons), gap), b)
	}
}

// Tabs adds a button for each name, which sets the tab in force. Next steps through them.
func (c *Column) Tabs(tab *int, names ...string) {
	buttons := make([]Button, len(names))
	for i, name := range names {
		buttons[i] = Button{Label: name, Chosen: i == *tab, Do: func() { *tab = i }}
	}
	c.Buttons(buttons...)
	c.On(input.Next, func() { *tab = (*tab + 1) % len(names); c.Rewind() })
}

// Row is an entry of a list: a picture, a name, some detail, and a note at the
// right. One with no Do is only read.
type Row struct {
	Icon                image.Rectangle
	Label, Detail, Note string
	Colour              paint.Colour // of the label, if it is not the usual
	Action              input.Action
	Do                  func()
	Chosen              bool
}

// Row adds a row, as tall as its detail needs.
func (c *Column) Row(row Row) {
	const pad, picture = 10, 48
	text := c.Space
	if row.Do != nil {
		text = text.Inset(pad, 0)
	}
	var icon paint.Rect
	if !row.Icon.Empty() {
		icon = text.CutLeft(picture + pad)
	}
	key := c.Prompt(row.Action)
	keyWidth, noteWidth, noteDrop := c.KeyWidth(key), c.Width(row.Note, c.Body), 0.0
	labelWidth := text.W - keyWidth - gap
	beside := !slices.ContainsFunc(strings.Fields(row.Label), func(word string) bool { return c.Width(word, c.Body) > labelWidth-noteWidth })
	if beside {
		labelWidth -= noteWidth
	}
	labelHeight := float64(len(c.Wrap(row.Label, labelWidth, c.Body))) * c.Body.Line()
	if !beside && row.Note != "" {
		noteDrop, labelHeight = labelHeight, labelHeight+c.Body.Line()
	}
	height := labelHeight
	if row.Detail != "" {
		height += float64(len(c.Wrap(row.Detail, text.W, c.Small))) * c.Small.Line()
	}
	r := c.Next(max(height+1.6*pad, Reach, min(icon.W, picture+pad)))
	b := Button{Label: row.Label, Action: row.Action, Do: row.Do, Chosen: row.Chosen}
	label := c.Body
	if row.Do != nil {
		c.face(r, b, nil)
		label.Colour = c.ink(b)
	}
	if row.Colour != (paint.Colour{}) {
		label.Colour = row.Colour
	}
	c.Icon(row.Icon, paint.Box(icon.X, r.Y+pad/2, picture, min(r.H-pad, 2*picture)), paint.White)
	text.Y = r.Y + (r.H-height)/2
	top := paint.Box(text.X, text.Y, text.W, c.Body.Line())
	c.Paragraph(row.Label, paint.Box(top.X, top.Y, labelWidth, top.H), label)
	c.Key(key, top.CutRight(keyWidth).Moved(gap/2, 0).Centre())
	c.Text(row.Note, top.Moved(0, noteDrop), c.Body.In(c.Gold).At(paint.Right))
	text.CutTop(labelHeight)
	if row.Detail != "" {
		c.Paragraph(row.Detail, text, c.Small)
	}
}

// Choice adds a setting that steps through named values, and calls set with the new index.
func (c *Column) Choice(label string, values []string, index int, set func(int)) {
	r := c.Next(Reach)
	step := func(by int) { set(((index+by)%len(values) + len(values)) % len(values)) }
	c.face(r, Button{Label: label, Do: func() { step(1) }}, step)
	value := r.CutRight(min(190, r.W*0.55))
	for i, symbol := range [...]*Symbol{Earlier, Later} {
		end, tint := paint.Box(value.X+float64(i)*(value.W-Reach), value.Y, Reach, Reach), c.Dim
		if c.Add(Target{Label: label + [...]string{" down", " up"}[i], Rect: end, Do: func() { step(2*i - 1) }, Aside: true}) {
			tint = c.Gold
		}
		c.Icon(c.Symbol(symbol), end.Inset(12, 12), tint)
	}
	if index >= 0 && index < len(values) {
		c.Text(values[index], value.Inset(Reach-10, 0), c.Body.In(c.Gold).At(paint.Centre))
	}
	if r.CutLeft(12); c.Width(label, c.Body) <= r.W {
		c.Text(label, r, c.Body)
		return
	}
	small := paint.Style{Size: 14, Colour: c.Plain}
	c.Paragraph(label, r.Inset(0, (r.H-float64(len(c.Wrap(label, r.W, small)))*small.Line())/2), small)
}

// Toggle adds a setting that is on or off, and calls changed after flipping it.
func (c *Column) Toggle(label string, on *bool, changed func()) {
	index := 0
	if *on {
		index = 1
	}
	c.Choice(label, []string{"Off", "On"}, index, func(i int) { *on = i == 1; changed() })
}

// Menu adds the first button across the column, and the rest in pairs.
func (c *Column) Menu(buttons []Button) {
	c.Buttons(buttons[0])
	for pair := range slices.Chunk(buttons[1:], 2) {
		c.Buttons(pair...)
	}
}
