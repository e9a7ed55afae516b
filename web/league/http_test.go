package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/coder/websocket"

	"lawfall/game/run/league"
	"lawfall/game/run/replay"
	"lawfall/web/league/card"
	"lawfall/web/league/store"
	"lawfall/web/site"
)

// request asks as a program other than the game would. The headers are names and values in turn.
func request(t testing.TB, method, address, body string, headers ...string) (*http.Response, string) {
	t.Helper()
	r := must(http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body)))(t)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = cmp.Or(r.Header.Get("Host"), r.Host)
	response := must(http.DefaultClient.Do(r))(t)
	defer response.Body.Close()
	return response, string(must(io.ReadAll(response.Body))(t))
}

func get(t testing.TB, address string) (*http.Response, string) {
	t.Helper()
	return request(t, "GET", address, "")
}

func TestAShortLinkHasAPreviewAndKeepsNamesAsText(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		named := options()
		named.Site = "https://league.example/law"
		l, run := start(t, database, named), *wins()[0]
		run.Runner = `"><script>x('`
		link := must(l.player("Ash").Share(&run))(t)
		if parsed, _ := league.ParseLink("see <" + link.String() + ">!"); parsed != link || len(link.String()) > 60 {
			t.Errorf("%s is read as %+v", link, parsed)
		}
		_, page := get(t, link.String())
		for _, want := range []string{
			fmt.Sprintf(`og:title" content="&#34;&gt;&lt;script&gt;x(&#39; won in %d turns"`, run.Turns), "time claimed",
			`og:image" content="https://league.example/law/r/` + link.Run + `/picture.png"`, `href="../?run=` + link.Run,
		} {
			if !strings.Contains(page, want) || strings.Contains(page, "<script>x") {
				t.Errorf("no %s in %s", want, page)
			}
		}
		_, picture := get(t, link.String()+"/picture.png")
		if size := must(png.DecodeConfig(strings.NewReader(picture)))(t); size.Width != card.Width || size.Height != card.Height {
			t.Errorf("the picture is %+v", size)
		}
		if got := must(l.stranger().Recording(link.Run))(t); !bytes.Equal(got.File(), run.File()) {
			t.Error("the recording comes back changed")
		}

		old := must(os.ReadFile("../../game/tools/cli/testdata/rules-1/1.lawrun"))(t)
		link = must(l.player("Birch").Share(must(replay.FromFile(old))(t)))(t)
		if _, file := get(t, l.address+"api/runs/"+link.Run+"/file"); file != string(old) {
			t.Error("a recording of version 1 comes back changed")
		}
		if _, page := get(t, link.String()); !strings.Contains(page, "Not checked") {
			t.Errorf("a run of version 1 is shown as %s", page)
		}
	})
}

func TestBadRequestsGetClearRefusals(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		small := options()
		small.Rooms, small.Sockets = 1, 2
		l := start(t, database, small)
		ash := l.player("Ash")
		room := must(ash.Open(league.Opening{Kind: league.Contest}))(t).ID
		for _, c := range []struct {
			method, path, body string
			header, value      string
			status             int
			words              string
		}{
			{"POST", "api/rooms/" + room, `{"do":"ready","calling":"witch"}`, "Origin", strings.TrimSuffix(l.address, "/"), 200, ""},
			{"POST", "api/rooms/" + room, `{"do":"ready"}`, "Origin", "https://other.example", 403, "own pages"},
			{"GET", "api/board", "", "Host", "other.example", 421, "SITE"},
			{"POST", "api/rooms/" + room, `{"do":"ready","calling":"king"}`, "", "", 400, "calling must be"},
			{"POST", "api/rooms/" + room, `{"do":"dance"}`, "", "", 400, "not an order"},
			{"POST", "api/rooms/" + room, `{"do":"delay","delay_ms":-1}`, "", "", 400, "the delay is"},
			{"POST", "api/rooms/" + room, `{"do":"remove","player":"\u0000"}`, "", "", 400, "not text"},
			{"POST", "api/rooms", `{"kind":"race"}`, "", "", 503, "all the 1 rooms"},
			{"POST", "api/rooms", `{"kind":"seed"}`, "", "", 400, "with a seed"},
			{"POST", "api/rooms", `{"kind":"race","world":"v=1"}`, "", "", 409, "rules version"},
			{"POST", "api/rooms", `{"kind":"race","world":"pack=abc"}`, "", "", 400, "no content pack"},
			{"POST", "api/rooms", `{"kind":`, "", "", 400, "cannot be read"},
			{"POST", "api/runs", strings.Repeat("x", 200<<10), "", "", 413, "too big"},
			{"POST", "api/runs", "PK", "", "", 422, "not a Lawfall recording"},
			{"PUT", "api/player", `{"name":" \u0000\u200b"}`, "", "", 400, "needs a name"},
			{"PUT", "api/player", `{"name":"Elm"}`, "Authorization", "Bearer hunter2", 401, "at least 32"},
			{"GET", "api/runs/%00%ff", "", "", "", 400, "not text"},
			{"GET", "api/board?after=x", "", "", "", 400, "another page"},
			{"GET", "api/board?by=luck", "", "", "", 400, "time or turns"},
			{"GET", "r/nothingthere", "", "", "", 404, "no such run"},
		} {
			response, text := request(t, c.method, l.address+c.path, c.body, "Authorization", "Bearer "+ash.Secret, cmp.Or(c.header, "Accept"), c.value)
			var refusal league.Refusal
			if json.Unmarshal([]byte(text), &refusal) != nil || response.StatusCode != c.status || !strings.Contains(refusal.Reason, c.words) {
				t.Errorf("%s %s %.60s gives %d and %s", c.method, c.path, c.body, response.StatusCode, text)
			}
		}

		live := l.address + "api/rooms/" + room + "/live"
		dial := func(origin string) int {
			conn, response, _ := websocket.Dial(t.Context(), live, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
			if conn != nil {
				t.Cleanup(func() { _ = conn.CloseNow() })
			}
			return response.StatusCode
		}
		if status := dial("https://other.example"); status != 403 {
			t.Errorf("another site's socket gets %d", status)
		}
		if err := say(t, ash, room, make([]byte, 64<<10)); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
			t.Errorf("a huge message gives %v", err)
		}
		for range small.Sockets {
			until(t, "room for a socket", func() bool { return dial(l.address) == 101 })
		}
		if status := dial(l.address); status != 503 {
			t.Errorf("a socket too many gets %d", status)
		}
	})
}

func TestAFloodIsRefusedAndOthersAreNot(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		proxied := options()
		proxied.Crowd, proxied.Proxy = 1, true
		l := start(t, database, proxied)
		r := alone(t, l.player("Ash"), onSeed(wins()[0]))
		var flood []any
		for turn := range 3000 {
			flood = append(flood, league.Stride{Entry: r.own().Entry, From: turn, Moves: []league.Move{{1}}})
		}
		wantRefused(t, "a flood of messages", say(t, r.Client, r.room, flood...), 429, "too many")

		n := 0
		from := func(address, method, path string) int {
			n++ // Whatever a client writes before the proxy's own entry changes nothing.
			response, _ := request(t, method, l.address+path, fmt.Sprintf(`{"name":"%d"}`, n), "Authorization", "Bearer "+league.NewSecret(), "X-Forwarded-For", fmt.Sprintf("192.0.2.%d, %s", n%250, address))
			return response.StatusCode
		}
		until(t, "new players to be refused", func() bool { return from("198.51.100.1", "PUT", "api/player") == 429 })
		until(t, "requests to be refused", func() bool { return from("198.51.100.2", "GET", "api/runs") == 429 })
		if status := from("198.51.100.3", "PUT", "api/player"); status != 200 {
			t.Errorf("another address gets %d", status)
		}
	})
}

func TestTheProgramServesLogsAndStops(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		web := t.TempDir()
		check(t, site.Files{"index.html": []byte("<body id>"), "sw.js": []byte("worker")}.Write(web))
		var log bytes.Buffer
		command := program(database, "--web", web)
		command.Stderr = &log
		address := launch(t, command)
		for path, want := range map[string]string{"healthz": "ok\n", "?room=x": "<body data-league id>", "sw.js": "worker"} {
			if response, text := get(t, address+path); response.StatusCode != 200 || text != want {
				t.Errorf("%s gives %d and %q", path, response.StatusCode, text)
			}
		}
		r := alone(t, enrol(t, address, "Ash"), onSeed(wins()[0]))
		r.reach(wins()[0], 9)
		if backup := filepath.Join(t.TempDir(), "copy.db"); !strings.HasPrefix(database, "postgres") {
			check(t, program(database, "backup", backup).Run())
			copied := must(store.Open(t.Context(), backup))(t)
			defer copied.Close()
			if must(copied.Player(t.Context(), r.Secret))(t); bytes.Contains(must(os.ReadFile(backup))(t), []byte(r.Secret)) {
				t.Error("the database holds a secret as it is")
			}
		}
		check(t, command.Process.Signal(syscall.SIGTERM))
		check(t, command.Wait())
		var entry struct{ Msg string }
		for line := range strings.Lines(log.String()) {
			if err := json.Unmarshal([]byte(line), &entry); err != nil || strings.Contains(line, r.Secret) || strings.Contains(line, "ERROR") {
				t.Errorf("it logged %s", line)
			}
		}
		if entry.Msg != "stopped" {
			t.Errorf("the log ends with %q", entry.Msg)
		}
	})
}

func TestTheServersLibrariesStayOutOfTheGame(t *testing.T) {
	t.Parallel()
	servers := []string{"lawfall/web/league", "modernc.org/", "github.com/jackc/", "github.com/pressly/", "golang.org/x/time"}
	for program, c := range map[string]struct{ env, barred []string }{
		"lawfall":          {nil, servers},
		"lawfall/wasm/...": {[]string{"GOOS=js", "GOARCH=wasm"}, append(servers, "github.com/coder/websocket", "net/http", "crypto/")},
		// It must run where there is no display.
		"lawfall/web/league": {nil, []string{"github.com/hajimehoshi/", "github.com/ebitengine/"}},
	} {
		for pkg := range strings.Lines(must(site.Go(c.env, "list", "-deps", program))(t)) {
			for _, barred := range c.barred {
				if strings.HasPrefix(pkg, barred) {
					t.Errorf("%s imports %s", program, pkg)
				}
			}
		}
	}
}
