//go:build !js

package livesplit

import (
	"encoding/json"
	"fmt"
	"time"

	"lawfall/game/run/race"
)

// one is LiveSplit One, which answers every command, and reports its own events in between.
type one struct{ *connection }

// call sends a command and puts what it returns in result, if that is not nil. Refusals
// other than Busy mean that there was nothing to do, as in pausing twice.
func (o one) call(command string, result any) error {
	if err := o.send(command); err != nil {
		return err
	}
	for {
		text, err := o.receive()
		if err != nil {
			return err
		}
		var reply struct {
			Event   string
			Success json.RawMessage
			Error   struct{ Code string }
		}
		switch err := json.Unmarshal([]byte(text), &reply); {
		case err != nil:
			return err
		case reply.Event != "":
		case reply.Error.Code == "Busy": // A dialog or a menu is open.
			return errBusy
		case result == nil:
			return nil
		default:
			return json.Unmarshal(reply.Success, result)
		}
	}
}

func (o one) do(names ...string) error {
	for _, name := range names {
		if err := o.call(fmt.Sprintf(`{"command":%q}`, name), nil); err != nil {
			return err
		}
	}
	return nil
}

func (o one) state() (timerState, error) {
	var s struct {
		State string
		Index int
	}
	err := o.call(`{"command":"getCurrentState"}`, &s)
	return timerState{s.State, s.Index}, err
}

func (o one) realTime() (time.Duration, error) {
	var text string
	err := o.call(`{"command":"getCurrentTime","timingMethod":"RealTime"}`, &text)
	return parseTime(text), err
}

// Without saveAttempt, a reset after a new best opens a dialog that locks the timer.
func (o one) reset() error { return o.call(`{"command":"reset","saveAttempt":true}`, nil) }

func (o one) start() error {
	if err := o.do("start", "initializeGameTime", "pauseGameTime"); err != nil {
		return err
	}
	return o.setGameTime(0)
}

func (o one) setGameTime(t time.Duration) error {
	return o.call(fmt.Sprintf(`{"command":"setGameTime","time":%q}`, race.Format(t)), nil)
}

func (o one) split() error { return o.do("split") }
func (o one) skip() error  { return o.do("skipSplit") }
func (o one) pause() error { return o.do("pause") }
