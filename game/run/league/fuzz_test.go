package league

import (
	"testing"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game"
)

func FuzzParseLink(f *testing.F) {
	f.Add("see <https://Example.org/play/?x=1&room=abcdefgh2345&view=clean>")
	f.Add("http://127.0.0.1:7415/r/abcdefgh2345.")
	f.Add("example.org/a b/index.html")
	f.Fuzz(func(t *testing.T, text string) {
		if address, err := ParseAddress(text); err == nil {
			if again, err := ParseAddress(address); err != nil || again != address {
				t.Errorf("%q is the address %q, which reads back as %q, %v", text, address, again, err)
			}
		}
		if link, found := ParseLink(text); found {
			if again, _ := ParseLink(link.String()); again != link {
				t.Errorf("%q is %+v, which reads back as %+v", text, link, again)
			}
		}
	})
}

// FuzzNews has a league say anything at all, twice, to a runner who is in a race.
func FuzzNews(f *testing.F) {
	encode := func(news News) []byte {
		data, _ := cbor.Marshal(news)
		return data
	}
	room := func() *Room {
		return &Room{Race: &Race{Round: 1, Runners: []Runner{{Progress: Progress{Entry: "e"}, Player: "p", State: Running}}}}
	}
	f.Add(encode(News{Room: room(), Tapes: []Tape{{Entry: "e", Moves: []Move{{}}}}}), encode(News{Progress: []Progress{{Entry: "e", Turns: 9}}}))
	f.Add(encode(News{Room: &Room{}}), encode(News{Tapes: []Tape{{Entry: "e", From: -1}}}))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		l := &Line{client: Client{Secret: "s"}, close: func() {}, tapes: map[string][]game.Command{}}
		l.take(&News{You: "p", Room: room()})
		l.Play(Play{Entry: "e", Commands: []game.Command{{}, {Verb: game.Wait}}, Finish: &Finish{}})
		for _, message := range [][]byte{first, second} {
			if news := new(News); cbor.Unmarshal(message, news) == nil {
				l.take(news)
			}
			if stride := l.nextStride(); stride != nil && (stride.From < 0 || stride.From+len(stride.Moves) != 2) || l.Seen().Room == nil {
				t.Fatalf("the line would send %+v, and has seen %+v", stride, l.Seen())
			}
			l.Astray()
			l.Release()
		}
	})
}
