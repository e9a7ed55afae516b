package livesplit

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"lawfall/game/run/race"
)

// remote is a timer at the other end of a connection.
type remote interface {
	state() (timerState, error)
	realTime() (time.Duration, error)
	// reset keeps the attempt's bests, and asks nothing.
	reset() error
	// start leaves game time paused at zero, for setGameTime to move.
	start() error
	setGameTime(time.Duration) error
	split() error
	skip() error
	pause() error
}

type timerState struct {
	phase   string
	segment int // from 0, while running or paused
}

// The phases, as both timers spell them. The fourth is "Ended".
const (
	notRunning = "NotRunning"
	running    = "Running"
	paused     = "Paused"
)

// errBusy says that a timer takes no commands for now.
var errBusy = errors.New("the timer is busy")

// classic is LiveSplit's server, which answers only questions.
type classic struct{ *connection }

func (c classic) ask(question string) (string, error) {
	if err := c.send(question); err != nil {
		return "", err
	}
	return c.receive()
}

func (c classic) state() (s timerState, err error) {
	if s.phase, err = c.ask("getcurrenttimerphase"); err != nil || s.phase != running && s.phase != paused {
		return s, err
	}
	index, err := c.ask("getsplitindex")
	if err == nil {
		s.segment, err = strconv.Atoi(index)
	}
	return s, err
}

func (c classic) realTime() (time.Duration, error) {
	text, err := c.ask("getcurrentrealtime")
	return parseTime(text), err
}

func (c classic) start() error {
	return errors.Join(c.send("starttimer"), c.send("pausegametime"), c.send("setgametime 0"))
}

func (c classic) setGameTime(t time.Duration) error { return c.send("setgametime " + race.Format(t)) }
func (c classic) reset() error                      { return c.send("reset") }
func (c classic) split() error                      { return c.send("split") }
func (c classic) skip() error                       { return c.send("skipsplit") }
func (c classic) pause() error                      { return c.send("pause") }

var timeForm = regexp.MustCompile(`^(?:(\d+)\.)?(\d+):(\d+):([\d.]+)$`)

// parseTime reads [days.]hours:minutes:seconds, as both timers write a time. Anything
// else, such as a countdown, comes out negative, which no run's clock matches.
func parseTime(text string) time.Duration {
	parts := timeForm.FindStringSubmatch(text)
	if parts == nil {
		return -time.Hour
	}
	days, _ := strconv.Atoi(parts[1])
	rest, _ := time.ParseDuration(fmt.Sprintf("%sh%sm%ss", parts[2], parts[3], parts[4]))
	return time.Duration(days)*24*time.Hour + rest
}
