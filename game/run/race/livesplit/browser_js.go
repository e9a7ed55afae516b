package livesplit

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"
)

// CanServe reports whether Serve works on this platform.
const CanServe = false

const transport = "WebSocket"

// Serve returns a timer that does nothing, as a page cannot listen on a port.
func Serve(int) *Timer { return newTimer("only the desktop game can serve LiveSplit One") }

type socket struct {
	ws      js.Value
	gone    chan struct{}
	handler js.Func
}

var errClosed = errors.New("the WebSocket is closed")

func dial(ctx context.Context, port int) (c connection, err error) {
	defer func() {
		if recover() != nil { // A browser may throw rather than let a page reach this machine.
			err = errClosed
		}
	}()
	s := socket{ws: js.Global().Get("WebSocket").New(fmt.Sprintf("ws://127.0.0.1:%d/livesplit", port)), gone: make(chan struct{})}
	opened := make(chan struct{})
	s.handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Get("type").String() == "open" {
			close(opened)
		} else {
			close(s.gone)
		}
		return nil
	})
	s.ws.Set("onopen", s.handler)
	s.ws.Set("onclose", s.handler)
	select {
	case <-opened:
		return s, nil
	case <-s.gone:
	case <-ctx.Done():
	}
	s.close()
	return nil, errClosed
}

func (s socket) send(command string) error {
	if !s.ws.Get("readyState").Equal(s.ws.Get("OPEN")) {
		return errClosed
	}
	s.ws.Call("send", command)
	return nil
}

func (s socket) dropped() <-chan struct{} { return s.gone }

func (s socket) close() {
	s.ws.Set("onopen", nil)
	s.ws.Set("onclose", nil)
	s.ws.Call("close")
	s.handler.Release()
}
