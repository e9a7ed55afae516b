package main

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game/run/league"
	"lawfall/game/world"
)

// FuzzRequests sends a league of the test's own anything as a body, a board's name, a page's cursor and a socket's message.
// It may refuse, but never fails or logs a fault.
func FuzzRequests(f *testing.F) {
	for _, message := range []any{
		league.Opening{Kind: league.SetSeed, World: "seed=ash&length=dash&age=first"}, league.Order{Do: league.SetDelay, Delay: -1},
		league.Stride{From: -1, Moves: []league.Move{{-1}}, Stage: 1 << 40}, league.Player{Name: "\u202e"},
	} {
		data, _ := cbor.Marshal(message)
		f.Add(data, "daily-2027-13-01&v=0", "1.2.x")
	}
	f.Fuzz(func(t *testing.T, body []byte, board, after string) {
		l := start(t, sqlite(t), options())
		c := l.player("Ann")
		room := must(c.Open(league.Opening{Kind: league.Contest}))(t).ID
		for _, request := range [][2]string{
			{"PUT", "player"}, {"POST", "rooms"}, {"POST", "rooms/" + room}, {"POST", "runs"},
			{"GET", "board?" + url.Values{"of": {board}, "after": {after}}.Encode()}, {"GET", "board?" + url.Values{"of": {"daily"}, "after": {after}}.Encode()},
		} {
			if status, answer, err := c.Transport.Fetch(t.Context(), request[0], l.address+"api/"+request[1], c.Secret, body); err != nil || status >= http.StatusInternalServerError {
				t.Errorf("%v gives %d, %q and %v", request, status, answer, err)
			}
		}
		// As a hello or as a stride, it is refused or the socket goes on. An empty message is neither, and so ends it.
		hello, _ := cbor.Marshal(league.Hello{Secret: c.Secret, Rules: world.Rules})
		for _, messages := range [][][]byte{{body, nil}, {hello, body, nil}} {
			socket := must(c.Transport.Dial(t.Context(), "ws"+strings.TrimPrefix(l.address, "http")+"api/rooms/"+room+"/live"))(t)
			for _, message := range messages {
				_ = socket.Send(message)
			}
			for message, err := socket.Receive(); err == nil; message, err = socket.Receive() {
				var news league.News
				if check(t, cbor.Unmarshal(message, &news)); news.Refusal != nil && !news.Refusal.Lasting() {
					t.Errorf("the socket says %+v", news.Refusal)
				}
			}
		}
	})
}
