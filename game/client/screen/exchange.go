package screen

import (
	"fmt"
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/words/english"
)

// Exchange passes text and files between screens and the rest of the player's machine.
// ReadClipboard and WriteFile may be nil.
type Exchange struct {
	Screens *Stack
	Site    func() string // the base of links

	// WriteClipboard calls copied once the text is there, which in a browser may be later or never.
	WriteClipboard func(text string, copied func()) error
	ReadClipboard  func() (string, error)
	WriteFile      func(name string, data []byte) (where string, err error)
	// Lacks returns the first character of a text that cannot be drawn, or 0.
	Lacks func(text string) rune
	// AskPlatform takes a line in the platform's own field, and reports whether there is one.
	AskPlatform func(label, text string, done func(string)) bool
}

// Copy puts text on the clipboard, and says what was copied. Where there is no clipboard it shows the text.
func (x *Exchange) Copy(what, text string) {
	if x.WriteClipboard(text, func() { x.Screens.Notify(what + " copied.") }) != nil {
		x.Screens.Alert("The Clipboard Cannot Be Reached", text)
	}
}

// Download hands the player a file, and says where it went.
func (x *Exchange) Download(name string, data []byte) {
	if x.WriteFile == nil {
		x.Screens.Notify("Files cannot be saved here.")
	} else if where, err := x.WriteFile(name, data); err != nil {
		x.Screens.Alert("The File Cannot Be Saved", english.Capital(err.Error()))
	} else if where == "" {
		x.Screens.Notify("Your browser was asked to download " + name + ".")
	} else {
		x.Screens.Notify("Saved to " + where + ".")
	}
}

// AskText takes a line from the platform, or else from the keyboard, the clipboard or keys on the screen.
func (x *Exchange) AskText(title, advice, text string, done func(string)) {
	if x.AskPlatform(title+". "+advice, text, func(answer string) { done(strings.TrimSpace(answer)) }) {
		return
	}
	const longest = 1 << 20 // bytes: a link may hold a whole run
	var keys keyboard
	accept := func() { x.Screens.Pop(); done(strings.TrimSpace(text)) }
	paste := func() {
		if x.ReadClipboard == nil {
			return
		}
		if pasted, err := x.ReadClipboard(); err != nil {
			x.Screens.Notify("The clipboard cannot be read: " + err.Error())
		} else if len(text)+len(pasted) > longest {
			x.Screens.Notify("That is too long to paste.")
		} else {
			text += strings.Join(strings.Fields(pasted), " ")
		}
	}
	buttons := []widget.Button{{Label: "OK", Do: accept, Chosen: true}, {Label: "Paste", Do: paste}, {Label: "Clear", Do: func() { text = "" }}}
	x.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: title, Width: 680, Buttons: buttons}, func(col *widget.Column) {
			col.Say(advice, c.Small)
			if drawField(c, col.Next(widget.Reach), text); c.Device == input.Gamepad {
				keys.add(col, &text)
			}
		})
	}).Grab = func(e input.Event) bool {
		switch {
		case e.Kind == input.Typed:
			text += e.Control
		case e.Control == input.Paste:
			paste()
		case e.Control == "Backspace":
			text = withoutLast(text)
		default: // Keys that type must not also steer.
			return e.Kind == input.Press && e.Device == input.Keyboard &&
				!strings.HasPrefix(e.Control, "Arrow") && !strings.HasSuffix(e.Control, "Enter") && e.Control != "Escape"
		}
		return true
	}
}

// AskName is AskText for a name that the game will draw. One that it could not is refused, with the reason.
func (x *Exchange) AskName(title, advice, name string, done func(string)) {
	x.AskText(title, advice, name, func(name string) {
		if letter := x.Lacks(name); letter != 0 {
			x.Screens.Alert("That Name Cannot Be Drawn", fmt.Sprintf("The desktop game has Latin, Greek and Cyrillic letters, and none for %U. In a browser any script will do.", letter))
		} else {
			done(name)
		}
	})
}

// drawField shows the end of a line being typed.
func drawField(c *widget.Context, r paint.Rect, text string) {
	c.Plate(r, c.Black, c.Gold)
	r = r.Inset(12, 12)
	shown := []rune(text[max(len(text)-200, 0):])
	for len(shown) > 0 && c.Width(string(shown), c.Body) > r.W-4 {
		shown = shown[1:]
	}
	c.Text(string(shown), r.CutLeft(c.Width(string(shown), c.Body)+1), c.Body)
	c.Fill(r.CutLeft(2), c.Gold)
}
