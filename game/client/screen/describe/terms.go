package describe

import (
	"strings"

	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/words"
	"lawfall/gen/content"
)

// AddTerms adds a button for each term of the game's in a text, which opens its meaning.
func AddTerms(col *widget.Column, screens *screen.Stack, from *content.Content, text string) {
	var line paint.Rect
	for _, term := range words.Terms(from, text) {
		b := widget.Button{Label: term.Name + "?", Do: func() { showTerm(screens, from, term) }}
		width := min(col.ButtonWidth(b), col.Space.W)
		if line.W < width {
			line = col.Next(widget.Reach)
		}
		col.Button(line.CutLeft(width), b)
		line.CutLeft(4)
	}
}

func showTerm(screens *screen.Stack, from *content.Content, term words.Term) {
	others := strings.NewReplacer(term.Name, "", strings.ToLower(term.Name), "").Replace(term.Meaning)
	screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: term.Name, Width: 400, Buttons: []widget.Button{{Label: "OK", Do: screens.Pop}}}, func(col *widget.Column) {
			col.Say(term.Meaning, c.Body)
			AddTerms(col, screens, from, others)
		})
	})
	screens.Announce(term.Meaning)
}

// Open opens a description on its own.
func (d Description) Open(screens *screen.Stack, from *content.Content) {
	screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: d.Title, Width: 480}, func(col *widget.Column) { d.Add(col, screens, from) })
	})
	screens.Announce(d.Title + ". " + strings.Join(d.Facts, " "))
}
