//go:build !js

package league

import (
	"bytes"
	"context"
	"crypto/rand"
	"io"
	"net/http"

	"github.com/coder/websocket"
)

// Network reaches a league through this machine's own network.
type Network struct{}

var web = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Fetch is as Transport says.
func (Network) Fetch(ctx context.Context, method, address, secret string, body []byte) (int, []byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header = http.Header{"Accept": {CBOR}, "Content-Type": {CBOR}, "Authorization": {"Bearer " + secret}}
	response, err := web.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, mostBytes))
	return response.StatusCode, answer, err
}

// Dial is as Transport says.
func (Network) Dial(ctx context.Context, address string) (Socket, error) {
	conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: web})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(mostBytes)
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	return socket{conn}, nil
}

// socket needs no context of its own, since closing it ends any wait.
type socket struct{ conn *websocket.Conn }

func (s socket) Send(message []byte) error {
	return s.conn.Write(context.Background(), websocket.MessageBinary, message)
}

func (s socket) Receive() ([]byte, error) {
	_, message, err := s.conn.Read(context.Background())
	return message, err
}

func randomBytes(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.Read(data) // It never fails.
	return data
}
