//go:build js

// Package ages gives the browser's builds the ages that they leave out.
package ages

import (
	"errors"
	"syscall/js"

	"lawfall/gen/content"
)

// Builtin returns the game's own content, which gets its other ages from fetchAge in the page's age.js.
// Asking for one then blocks, and so must not be done within a call from the page.
func Builtin() *content.Content {
	c := content.Builtin()
	c.FetchAgesWith(func(age string) (string, error) {
		answers := make(chan js.Value, 1)
		answered := js.FuncOf(func(_ js.Value, args []js.Value) any { answers <- args[0]; return nil })
		defer answered.Release()
		js.Global().Call("lawfallFetchAge", age).Call("then", answered)
		bytes := <-answers
		if bytes.IsNull() {
			return "", errors.New("it is not on this device yet, and could not be downloaded. Go online and try again")
		}
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		return string(data), nil
	})
	return c
}
