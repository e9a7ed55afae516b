//go:build !js

package livesplit_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"lawfall/game/run/race"
	"lawfall/game/run/race/livesplit"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// listen opens a port of the test's own.
func listen(t *testing.T) (*net.TCPListener, int) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	must(t, listener.SetDeadline(time.Now().Add(20*time.Second)))
	t.Cleanup(func() { _ = listener.Close() })
	return listener, listener.Addr().(*net.TCPAddr).Port
}

// accept returns the next connection, and what checks the lines that come by it.
func accept(t *testing.T, listener net.Listener) (net.Conn, func(want ...string)) {
	conn, err := listener.Accept()
	must(t, err)
	must(t, conn.SetDeadline(time.Now().Add(20*time.Second)))
	t.Cleanup(func() { _ = conn.Close() })
	lines := bufio.NewScanner(conn)
	return conn, func(want ...string) {
		t.Helper()
		for _, line := range want {
			if lines.Scan(); lines.Text() != line {
				t.Fatalf("got %q, want %q (%v)", lines.Text(), line, lines.Err())
			}
		}
	}
}

func splits() []replay.Split {
	return []replay.Split{{Stage: 1, Time: 61500 * time.Millisecond}, {Time: 70 * time.Second}, {Stage: 3, Time: 3723450 * time.Millisecond}}
}

func TestADroppedTimerMissesNoSplit(t *testing.T) {
	listener, port := listen(t)
	timer := livesplit.Drive(port)
	defer timer.Close()
	timer.Update(livesplit.Progress{Run: 1})
	conn, expect := accept(t, listener)
	expect("reset")
	timer.Update(livesplit.Progress{Run: 1, Turns: 1})
	expect("starttimer", "pausegametime", "setgametime 0")
	timer.Update(livesplit.Progress{Run: 1, Turns: 90, Clock: 61500 * time.Millisecond, Splits: splits()[:1]})
	expect("setgametime 1:01.50", "split")

	must(t, conn.Close())
	for timer.Status() == "connected" {
		time.Sleep(time.Millisecond)
	}
	timer.Update(livesplit.Progress{Run: 1, Turns: 500, Clock: 2 * time.Hour, Splits: splits(), Died: true})
	_, expect = accept(t, listener)
	expect("skipsplit", "setgametime 1:02:03.45", "split", "setgametime 2:00:00.00", "pause")
	timer.Update(livesplit.Progress{Run: 2})
	expect("reset")
}

func TestATimerThatNeverReadsStallsNothing(t *testing.T) {
	listener, port := listen(t)
	timer := livesplit.Drive(port)
	defer timer.Close()
	accept(t, listener)
	far := []replay.Split{{Stage: 1e6}} // Ten megabytes of skipsplit fill any buffer.
	began := time.Now()
	for turn := range 200 {
		timer.Update(livesplit.Progress{Run: 1, Turns: turn + 1, Splits: far})
		time.Sleep(time.Millisecond)
	}
	if took := time.Since(began); took > 1900*time.Millisecond {
		t.Errorf("200 turns took %v", took)
	}
}

func TestLiveSplitOneJoinsInMidRun(t *testing.T) {
	listener, port := listen(t)
	taken := livesplit.Serve(port)
	if taken.Close(); !strings.Contains(taken.Status(), "cannot be used") {
		t.Errorf("on a port that is taken: %s", taken.Status())
	}
	must(t, listener.Close())
	timer := livesplit.Serve(port)
	defer timer.Close()
	if !strings.Contains(timer.Status(), "connect to") {
		t.Fatal(timer.Status())
	}
	timer.Update(livesplit.Progress{Run: 1, Turns: 90, Splits: splits()[:1]})
	dial := func(origin string) (*websocket.Conn, error) {
		conn, _, err := websocket.Dial(t.Context(), fmt.Sprint("ws://127.0.0.1:", port), &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		return conn, err
	}
	if _, err := dial("https://elsewhere.example"); err == nil {
		t.Error("another site's page may listen")
	}
	conn, err := dial("https://one.livesplit.org")
	must(t, err)
	defer func() { _ = conn.CloseNow() }()
	for _, want := range []string{
		`"reset"`, `"start"`, `"initializeGameTime"`, `"pauseGameTime"`, `"setGameTime","time":"0"`, `"setGameTime","time":"1:01.50"`, `"split"`,
	} {
		if _, got, err := conn.Read(t.Context()); err != nil || string(got) != `{"command":`+want+`}` {
			t.Fatalf("got %s, %v; want %s", got, err, want)
		}
		must(t, conn.Write(t.Context(), websocket.MessageText, []byte(`{"success":null}`)))
	}
}

func TestLiveSplitCoreReadsTheExport(t *testing.T) {
	win := &race.Entry{}
	win.Outcome, win.Time, win.Splits = view.Won, 25*time.Hour, append(splits(), replay.Split{Stage: 7, Time: 25 * time.Hour})
	win.Settings = world.Settings{Tune: world.Tune{Name: "Zoë O'Dea"}, Pack: "<&>"}
	category := race.CategoryOf(&win.Result)
	path := t.TempDir() + "/run.lss"
	must(t, os.WriteFile(path, livesplit.Splits(category, race.History{win, {}}.Records()), 0o600))

	node := exec.Command("node", "-e", `
		const { Run } = require("livesplit-core");
		const run = Run.parseArray(new Uint8Array(require("fs").readFileSync(process.argv[1])), "", false).unwrap();
		const seconds = (time) => time.gameTime()?.totalSeconds() ?? "-";
		console.log([run.gameName(), run.categoryName(), run.attemptCount(), run.len()].join("|"));
		for (const i of [0, 1, 6]) {
			const s = run.segment(i);
			console.log([s.name(), seconds(s.personalBestSplitTime()), seconds(s.bestSegmentTime())].join("|"));
		}`, path)
	node.Dir = "../../../../web" // where make test installs it
	got, err := node.CombinedOutput()
	want := "Lawfall|" + category.String() + "|2|7\nDungeon 1, floor 1|61.5|61.5\nDungeon 1, floor 2|-|-\nTyrant|90000|-\n"
	if err != nil || string(got) != want {
		t.Errorf("got %s(%v), want %s", got, err, want)
	}
}
