//go:build !js

package livesplit

import (
	"strings"
	"testing"
	"time"

	"lawfall/game/run/replay"
)

// FuzzReplies has each kind of timer answer anything, a line at a time. It must never be given more splits than the run has made.
func FuzzReplies(f *testing.F) {
	f.Add("Running\n0\n0:01:00.00\n1.0:01:00.5")
	f.Add(`{"success":{"state":"Running","index":-7}}` + "\n" + `{"event":"Started"}` + "\n" + `{"success":"0:01:00"}` + "\n" + `{"error":{"code":"Busy"}}`)
	f.Add("Running\n-99\n0:01:00.00\n0:01:00.00")
	f.Fuzz(func(t *testing.T, replies string) {
		const stages = 2
		for _, speak := range []func(*connection) remote{func(c *connection) remote { return classic{c} }, func(c *connection) remote { return one{c} }} {
			splits := 0
			c := &connection{inbox: newInbox(), send: func(message string) error {
				if message = strings.ToLower(message); strings.Contains(message, "split") && !strings.Contains(message, "get") {
					if splits++; splits > stages {
						t.Fatalf("%q leads to more splits than there are", replies)
					}
				}
				return nil
			}}
			for reply := range strings.SplitSeq(replies, "\n") {
				c.deliver(reply)
			}
			close(c.inbox)
			a := attempt{timer: speak(c)}
			_ = a.catchUp(Progress{Run: 1, Turns: 9, Clock: time.Minute, Splits: []replay.Split{{Stage: stages, Time: time.Minute}}}, func() time.Duration { return time.Minute })
		}
	})
}
