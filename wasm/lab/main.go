//go:build js

// Lab is the generators alone, for the lab's page in a browser. Its other side is
// web/site/page/lab/worker.js.
package main

import (
	"net/url"
	"syscall/js"
	"time"

	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/tools/lab"
	"lawfall/gen/mod"
	"lawfall/gen/seed"
	"lawfall/wasm/ages"
)

func main() {
	// Storage can only be waited for outside a call from the page, so calls are queued.
	calls := make(chan []js.Value)
	js.Global().Set("lawfallLab", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() { calls <- args }()
		return nil
	}))
	// The store is the game's own, which so learns of the packs and the seeds seen here.
	// Without one the lab still works.
	store, _ := save.Open()
	library := session.NewLibrary(ages.Builtin(), store, time.Now)
	bench := &lab.Bench{Content: library.Content, Now: time.Now, Saw: func(code seed.Code) { library.Saw(code) }, Recall: library.ContentFor}
	for args := range calls {
		question, query, file, done := args[0].String(), args[1].String(), args[2], args[3]
		if question == "pack" {
			data := make([]byte, file.Length())
			js.CopyBytesToGo(data, file)
			name, _ := url.PathUnescape(query)
			if p, err := mod.Read(name, data); bench.UsePack(name, p, err) {
				_, _ = library.AddPack(p) // It has just passed the same check.
			}
		}
		answer := bench.Answer(question, query)
		bytes := js.Global().Get("Uint8Array").New(len(answer))
		js.CopyBytesToJS(bytes, answer)
		done.Invoke(bytes)
	}
}
