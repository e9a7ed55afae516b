package livesplit

import (
	"context"
	"fmt"
	"syscall/js"
	"time"
)

// CanServe reports whether Serve works on this platform.
const CanServe = false

const transport = "WebSocket"

// Serve returns a timer that does nothing, as a page cannot listen on a port.
func Serve(int) *Timer {
	t := newTimer(time.Now)
	t.setStatus("only the desktop game can serve LiveSplit One")
	return t
}

// explain adds to a status what the browser holds against reaching this machine. Chrome asks before a
// public page may, and never lets a frame.
func explain(waiting string) string {
	permissions := js.Global().Get("navigator").Get("permissions")
	if !permissions.Truthy() {
		return waiting
	}
	state := make(chan string, 1)
	answered := js.FuncOf(func(_ js.Value, args []js.Value) any { state <- args[0].Get("state").String(); return nil })
	defer answered.Release()
	permissions.Call("query", map[string]any{"name": "loopback-network"}).Call("then", answered, answered) // Other browsers refuse the name.
	switch <-state {
	case "denied":
		return "the browser blocks LiveSplit: allow this site to reach your device, and play outside any frame"
	case "prompt":
		return waiting + "; allow it if the browser asks"
	}
	return waiting
}

func dial(ctx context.Context, port int) (c *connection, err error) {
	defer func() {
		if recover() != nil { // A browser may throw rather than let a page reach this machine.
			err = errDropped
		}
	}()
	ws := js.Global().Get("WebSocket").New(fmt.Sprintf("ws://127.0.0.1:%d/livesplit", port))
	opened, made := make(chan struct{}), &connection{inbox: newInbox()}
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch args[0].Get("type").String() {
		case "open":
			close(opened)
		case "message":
			made.deliver(args[0].Get("data").String())
		default:
			close(made.inbox)
		}
		return nil
	})
	listen := func(handler any) {
		for _, event := range []string{"onopen", "onmessage", "onclose"} {
			ws.Set(event, handler)
		}
	}
	listen(handler)
	made.send = func(message string) error {
		if !ws.Get("readyState").Equal(ws.Get("OPEN")) {
			return errDropped
		}
		ws.Call("send", message)
		return nil
	}
	made.close = func() {
		listen(nil)
		ws.Call("close")
		handler.Release()
	}
	select {
	case <-opened:
		return made, nil
	case <-made.inbox:
	case <-ctx.Done():
	}
	made.close()
	return nil, errDropped
}
