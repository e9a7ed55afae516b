package league

import (
	"context"
	"syscall/js"
)

// Network reaches a league through the page's own fetch and WebSocket, since net/http
// would add a megabyte to the download.
type Network struct{}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(buffer js.Value) []byte {
	array := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// await returns a promise's value, and whether it was kept.
func await(promise js.Value) (value js.Value, kept bool) {
	done := make(chan bool, 1)
	yes := js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; done <- true; return nil })
	no := js.FuncOf(func(js.Value, []js.Value) any { done <- false; return nil })
	defer yes.Release()
	defer no.Release()
	promise.Call("then", yes, no)
	kept = <-done
	return value, kept
}

// Fetch is as Transport says.
func (Network) Fetch(ctx context.Context, method, address, secret string, body []byte) (int, []byte, error) {
	abort := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { abort.Call("abort") })()
	options := map[string]any{
		"method": method, "redirect": "error", "signal": abort.Get("signal"),
		"headers": map[string]any{"Accept": CBOR, "Content-Type": CBOR, "Authorization": "Bearer " + secret},
	}
	if body != nil {
		options["body"] = toJS(body)
	}
	if response, ok := await(js.Global().Call("fetch", address, options)); ok {
		if buffer, ok := await(response.Call("arrayBuffer")); ok && buffer.Get("byteLength").Int() <= mostBytes {
			return response.Get("status").Int(), fromJS(buffer), nil
		}
	}
	return 0, nil, ErrUnreachable
}

type socket struct {
	ws    js.Value
	inbox chan []byte
	ended <-chan struct{}
}

// Dial is as Transport says.
func (Network) Dial(ctx context.Context, address string) (made Socket, err error) {
	const backlog = 1024 // messages
	ctx, end := context.WithCancel(ctx)
	defer func() {
		if recover() != nil { // A browser may throw rather than let a page open a socket.
			end()
			made, err = nil, ErrUnreachable
		}
	}()
	s, opened := socket{js.Global().Get("WebSocket").New(address), make(chan []byte, backlog), ctx.Done()}, make(chan struct{})
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch args[0].Get("type").String() {
		case "open":
			close(opened)
		case "message":
			select {
			case s.inbox <- fromJS(args[0].Get("data")):
			default: // A handler must not wait, and a line that is dropped loses nothing.
				end()
			}
		default:
			end()
		}
		return nil
	})
	listen := func(handler any) {
		for _, event := range []string{"onopen", "onmessage", "onclose"} {
			s.ws.Set(event, handler)
		}
	}
	listen(handler)
	s.ws.Set("binaryType", "arraybuffer")
	context.AfterFunc(ctx, func() {
		listen(nil)
		s.ws.Call("close")
		handler.Release()
	})
	select {
	case <-opened:
		return s, nil
	case <-s.ended:
		return nil, ErrUnreachable
	}
}

func (s socket) Send(message []byte) error {
	if !s.ws.Get("readyState").Equal(s.ws.Get("OPEN")) {
		return ErrUnreachable
	}
	s.ws.Call("send", toJS(message))
	return nil
}

func (s socket) Receive() ([]byte, error) {
	select {
	case message := <-s.inbox:
		return message, nil
	case <-s.ended:
		if len(s.inbox) > 0 { // The last message may say why.
			return <-s.inbox, nil
		}
		return nil, ErrUnreachable
	}
}

func randomBytes(n int) []byte {
	return fromJS(js.Global().Get("crypto").Call("getRandomValues", toJS(make([]byte, n))))
}
