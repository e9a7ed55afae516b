package screen

import (
	"unicode"
	"unicode/utf8"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
)

// keyboard is the keys that a gamepad types with.
type keyboard struct{ shifted bool }

// add adds a button for each character, and the ways to change what is typed.
func (k *keyboard) add(col *widget.Column, text *string) {
	const characters = "abcdefghijklmnopqrstuvwxyz0123456789-'.:/"
	columns := min(int(col.Space.W/(widget.Reach+2)), 14)
	var row paint.Rect
	for i, character := range characters {
		if i%columns == 0 {
			row = col.Space.CutTop(widget.Reach + 2)
			row.H = widget.Reach
		}
		if k.shifted {
			character = unicode.ToUpper(character)
		}
		key := row.Part(i%columns, columns, 2)
		col.Slot(key, widget.Button{Label: string(character), Do: func() { *text += string(character) }}, "")
		col.Text(string(character), key, col.Body.At(paint.Centre))
	}
	col.Next(0)
	col.Buttons(
		widget.Button{Label: "Capitals", Action: input.Skill, Chosen: k.shifted, Do: func() { k.shifted = !k.shifted }},
		widget.Button{Label: "Space", Action: input.Pack, Do: func() { *text += " " }},
		widget.Button{Label: "Delete", Action: input.Explore, Do: func() { *text = withoutLast(*text) }})
}

func withoutLast(text string) string {
	_, last := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-last]
}
