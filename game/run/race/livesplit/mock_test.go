//go:build !js

package livesplit_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
)

const segments = 4

// mock behaves as both timers' sources say that they do, on a clock that the test moves.
type mock struct {
	sync.Mutex
	now       time.Time
	phase     string
	started   time.Time
	stamps    []string // for each segment passed, "real/game" in seconds, or "-"
	gameTime  string
	saved     []string // the attempts that resets kept
	locked    bool     // as LiveSplit One is by a dialog
	askedIdle int      // times that it was asked its phase while not running
	hangUp    func()
}

func (m *mock) clock() time.Time {
	m.Lock()
	defer m.Unlock()
	return m.now
}

func (m *mock) with(change func()) {
	m.Lock()
	defer m.Unlock()
	change()
}

// String gives the attempts that were kept, and the phase and stamps of the present one.
func (m *mock) String() string {
	m.Lock()
	defer m.Unlock()
	return strings.TrimSpace(fmt.Sprint(m.saved, " ", m.phase, " ", strings.Join(m.stamps, " ")))
}

func (m *mock) realTime() string {
	return time.Time{}.Add(m.now.Sub(m.started)).Format("15:04:05.0000000")
}

// obey takes one of LiveSplit's commands.
func (m *mock) obey(command, argument string) {
	switch {
	case command == "getcurrenttimerphase" && m.phase == "NotRunning":
		m.askedIdle++
	case command == "setgametime":
		m.gameTime = argument
	case command == "starttimer" && m.phase == "NotRunning", command == "pause" && m.phase == "NotRunning":
		m.phase, m.started = "Running", m.now
	case command == "pause" && m.phase == "Running":
		m.phase = "Paused"
	case command == "split" && m.phase == "Running":
		if m.stamps = append(m.stamps, fmt.Sprintf("%v/%s", m.now.Sub(m.started).Seconds(), m.gameTime)); len(m.stamps) == segments {
			m.phase = "Ended"
		}
	case command == "skipsplit" && (m.phase == "Running" || m.phase == "Paused") && len(m.stamps) < segments-1:
		m.stamps = append(m.stamps, "-")
	case command == "reset" && m.phase != "NotRunning":
		m.saved, m.stamps, m.phase = append(m.saved, cmp.Or(strings.Join(m.stamps, " "), "none")), nil, "NotRunning"
	}
}

// serveClassic is LiveSplit's TCP server, for one connection.
func (m *mock) serveClassic(conn net.Conn) {
	for lines := bufio.NewScanner(conn); lines.Scan(); {
		m.with(func() {
			command, argument, _ := strings.Cut(lines.Text(), " ")
			answers := map[string]string{"getcurrenttimerphase": m.phase, "getsplitindex": fmt.Sprint(len(m.stamps)), "getcurrentrealtime": m.realTime()}
			if m.obey(command, argument); answers[command] != "" {
				_, _ = io.WriteString(conn, answers[command]+"\n")
			}
		})
	}
}

// answerOne takes one of LiveSplit One's commands.
func (m *mock) answerOne(message []byte) (replies []string) {
	m.Lock()
	defer m.Unlock()
	var c struct {
		Command, Time, TimingMethod string
		SaveAttempt                 *bool
	}
	_ = json.Unmarshal(message, &c)
	classic, known := map[string]string{
		"start": "starttimer", "split": "split", "skipSplit": "skipsplit", "pause": "pause", "reset": "reset",
		"setGameTime": "setgametime", "initializeGameTime": "", "pauseGameTime": "",
	}[c.Command]
	switch {
	case c.Command == "getCurrentState":
		m.obey("getcurrenttimerphase", "")
		return []string{fmt.Sprintf(`{"success":{"state":%q,"index":%d}}`, m.phase, len(m.stamps))}
	case c.Command == "getCurrentTime" && c.TimingMethod == "RealTime":
		return []string{fmt.Sprintf(`{"success":%q}`, m.realTime())}
	case !known:
		return []string{`{"error":{"code":"InvalidCommand"}}`}
	case m.locked:
		return []string{`{"error":{"code":"Busy"}}`}
	case c.Command == "reset" && c.SaveAttempt == nil && len(m.stamps) > 0:
		m.locked = true // It asks whether to keep the bests, and answers nothing until told.
		return nil
	case c.Command == "reset" && c.SaveAttempt != nil && !*c.SaveAttempt:
		m.stamps, m.phase = nil, "NotRunning"
	case c.Command == "pause" && m.phase != "Running":
		return []string{`{"error":{"code":"NoRunInProgress"}}`}
	}
	m.obey(classic, c.Time)
	return []string{`{"event":"Changed"}`, `{"success":null}`}
}

func dialAs(t *testing.T, port int, origin string) (*websocket.Conn, error) {
	conn, _, err := websocket.Dial(t.Context(), fmt.Sprint("ws://127.0.0.1:", port), &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
	return conn, err
}

// serveOne is LiveSplit One, connected to the game.
func (m *mock) serveOne(t *testing.T, conn *websocket.Conn) {
	for {
		_, message, err := conn.Read(t.Context())
		if err != nil {
			return
		}
		for _, reply := range m.answerOne(message) {
			_ = conn.Write(t.Context(), websocket.MessageText, []byte(reply))
		}
	}
}
