//go:build !js

package livesplit_test

import (
	"bufio"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"lawfall/game/run/race"
	"lawfall/game/run/race/livesplit"
	"lawfall/game/run/replay"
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
	must(t, listener.SetDeadline(time.Now().Add(time.Minute)))
	t.Cleanup(func() { _ = listener.Close() })
	return listener, listener.Addr().(*net.TCPAddr).Port
}

// table is a runner's game and timer, joined over loopback.
type table struct {
	*testing.T
	*mock
	one      bool // the timer is LiveSplit One
	game     *livesplit.Timer
	listener net.Listener
	port     int
	livesplit.Progress
}

func onBothTimers(t *testing.T, test func(*table)) {
	for name, one := range map[string]bool{"LiveSplit": false, "One": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newTable(t, one))
		})
	}
}

func newTable(t *testing.T, one bool) *table {
	b := &table{T: t, mock: &mock{now: time.Unix(1e9, 0), phase: "NotRunning"}, one: one, Progress: livesplit.Progress{Run: 1}}
	b.launch()
	return b
}

// launch starts the game, as a reload does.
func (b *table) launch() {
	if b.listener, b.port = listen(b.T); b.one {
		must(b.T, b.listener.Close())
		b.game = livesplit.ServeAt(b.port, b.clock)
	} else {
		b.game = livesplit.DriveAt(b.port, b.clock)
	}
	b.Cleanup(b.game.Close)
	b.game.Update(b.Progress)
}

func (b *table) connect() {
	if b.one {
		conn, err := dialAs(b.T, b.port, "https://one.livesplit.org")
		must(b.T, err)
		b.hangUp = func() { _ = conn.CloseNow() }
		go b.serveOne(b.T, conn)
	} else {
		conn, err := b.listener.Accept()
		must(b.T, err)
		b.hangUp = func() { _ = conn.Close() }
		go b.serveClassic(conn)
	}
	b.Cleanup(b.hangUp)
	b.until("connected", b.game.Status)
}

func (b *table) drop() {
	b.hangUp()
	b.until("gone", func() string { return map[bool]string{true: "gone"}[b.game.Status() != "connected"] })
}

func (b *table) until(want string, get func() string) {
	b.Helper()
	for deadline := time.Now().Add(time.Minute); get() != want; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("got %q, want %q", get(), want)
		}
	}
}

func (b *table) shows(want string) { b.Helper(); b.until(want, b.mock.String) }

// hasGameTime waits until the timer has been told the run's clock.
func (b *table) hasGameTime() {
	b.Helper()
	b.until(race.Format(b.Clock), func() (told string) { b.with(func() { told = b.gameTime }); return told })
}

// play makes a move after some seconds, which reaches a stage unless that is 0.
func (b *table) play(seconds, stage int) {
	passed := time.Duration(seconds) * time.Second
	b.with(func() { b.now = b.now.Add(passed) })
	b.Turns, b.Clock = b.Turns+1, b.Clock+passed
	if split := (replay.Split{Stage: stage, Time: b.Clock}); stage > 0 {
		if b.Over = stage == segments; b.Over {
			split.Kind = replay.Tyrant
		}
		b.Splits = append(b.Splits, split)
	}
	b.game.Update(b.Progress)
}

func (b *table) restart() {
	b.Progress = livesplit.Progress{Run: b.Progress.Run + 1}
	b.game.Update(b.Progress)
}

// setOut plays as far as the first split, with the timer there from the start.
func (b *table) setOut() {
	b.Helper()
	b.connect()
	b.play(0, 0)
	b.shows("[] Running")
	b.play(2, 0)
	b.hasGameTime()
	b.play(8, 1)
	b.shows("[] Running 10/0:10.00")
}

func TestAWinIsSplitAndKeptAndTheNextRunStarts(t *testing.T) {
	onBothTimers(t, func(b *table) {
		b.setOut()
		b.play(20, 3)
		b.shows("[] Running 10/0:10.00 - 30/0:30.00")
		b.play(40, segments)
		b.shows("[] Ended 10/0:10.00 - 30/0:30.00 70/1:10.00")
		b.restart()
		b.play(0, 0)
		b.shows("[10/0:10.00 - 30/0:30.00 70/1:10.00] Running")
	})
}

func TestAnAssistedRunIsNeverSplit(t *testing.T) {
	onBothTimers(t, func(b *table) {
		b.setOut()
		b.NoRecord = true
		b.play(0, 2)
		b.shows("[] Paused 10/0:10.00")
		b.restart()
		b.NoRecord = true
		b.play(0, 1)
		b.shows("[10/0:10.00] NotRunning")
		b.play(0, segments)
		b.restart()
		b.play(0, 0)
		b.shows("[10/0:10.00] Running") // with no attempt of the bot's in between
	})
}

func TestAReloadGoesOnWithTheAttempt(t *testing.T) {
	onBothTimers(t, func(b *table) {
		b.setOut()
		b.game.Close()
		b.play(10, 2)
		b.play(5, 0)
		b.launch()
		b.connect()
		b.shows("[] Running 10/0:10.00 -")
		b.play(5, 3)
		b.shows("[] Running 10/0:10.00 - 30/0:30.00")
		b.play(5, segments)
		b.shows("[] Ended 10/0:10.00 - 30/0:30.00 35/0:35.00")
	})
}

func TestATimerThatJoinsLateStampsNothingShort(t *testing.T) {
	onBothTimers(t, func(b *table) {
		b.play(0, 0)
		b.play(10, 1)
		b.play(50, 0)
		b.with(func() { b.phase, b.started = "Running", b.now.Add(-time.Hour) }) // another attempt
		b.connect()
		b.shows("[none] Running -")
		b.hasGameTime()
		b.play(2, 2) // The timer saw 2 of this segment's 52 seconds.
		b.shows("[none] Running - -")
		b.play(20, 3)
		b.shows("[none] Running - - 22/1:22.00")
		b.play(5, segments)
		b.shows("[none] Paused - - 22/1:22.00")
	})
}

func TestATimerThatComesBackEmptyIsStartedAgain(t *testing.T) {
	onBothTimers(t, func(b *table) {
		b.setOut()
		b.drop()
		b.with(func() { b.phase, b.stamps = "NotRunning", nil })
		b.play(10, 2)
		b.connect()
		b.shows("[] Running - -")
	})
}

func TestAWinThatTheTimerMissedIsNotStamped(t *testing.T) {
	onBothTimers(t, func(b *table) {
		b.setOut()
		b.drop()
		b.play(10, segments)
		b.with(func() { b.now = b.now.Add(time.Minute) })
		b.connect()
		b.shows("[] Paused 10/0:10.00 - -")
	})
}

func TestADeathDoesNotStartATimerThatTheRunnerReset(t *testing.T) {
	onBothTimers(t, func(b *table) {
		b.setOut()
		b.with(func() { b.obey("reset", ""); b.askedIdle = 0 })
		b.Over = true
		b.play(5, 0)
		b.until("1", func() (n string) { b.with(func() { n = fmt.Sprint(min(b.askedIdle, 1)) }); return n })
		b.restart()
		b.play(0, 0)
		b.shows("[10/0:10.00] Running")
	})
}

func TestLiveSplitOneCatchesUpOnceItsDialogCloses(t *testing.T) {
	b := newTable(t, true)
	b.setOut()
	b.with(func() { b.locked = true })
	b.play(10, 2)
	b.until("connected, but locked: close its dialog or menu", b.game.Status)
	b.with(func() { b.now, b.locked = b.now.Add(time.Minute), false })
	b.shows("[] Running 10/0:10.00 -")
}

func TestATimerThatNeverAnswersStallsNothing(t *testing.T) {
	b := newTable(t, false)
	conn, err := b.listener.Accept()
	must(t, err)
	defer conn.Close()
	_, err = bufio.NewReader(conn).ReadString('\n') // The game has asked something, and waits.
	must(t, err)
	for range 200 {
		b.play(1, 0)
	}
	_, err = conn.Write([]byte("NotRunning\n"))
	must(t, err)
	go b.serveClassic(conn)
	b.hasGameTime() // which needs the game not to have given the connection up meanwhile
}

func TestOnlyLiveSplitOneIsServed(t *testing.T) {
	b := newTable(t, true)
	if _, err := dialAs(t, b.port, "https://elsewhere.example"); err == nil {
		t.Error("another site's page may listen")
	}
	second := livesplit.Serve(b.port)
	if second.Close(); !strings.Contains(second.Status(), "cannot be used") {
		t.Errorf("on a port that is taken: %s", second.Status())
	}
}
