package race

import (
	"fmt"
	"strings"
	"time"
)

// Clock is a run's real time. Once started it runs on whatever the game does,
// since it is read from the machine's clocks and never counted in frames.
type Clock struct {
	since time.Time
	shown time.Duration // at since
}

// Start returns a clock that read that much at a moment.
func Start(at time.Time, shown time.Duration) Clock { return Clock{at, shown} }

// Read returns the time on the clock, which is zero if it has not started.
func (c Clock) Read(now time.Time) time.Duration {
	if c.since.IsZero() {
		return 0
	}
	// The monotonic clock stops while a machine sleeps, and the calendar can be set back.
	return c.shown + max(0, now.Sub(c.since), now.Round(0).Sub(c.since.Round(0)))
}

// Format returns a time as 3:04.50 or 1:02:03.45, which LiveSplit also reads.
func Format(d time.Duration) string {
	hours, minutes, seconds, hundredths := d/time.Hour, d/time.Minute%60, d/time.Second%60, d%time.Second/(10*time.Millisecond)
	if hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d.%02d", int64(hours), int64(minutes), int64(seconds), int64(hundredths))
	}
	return fmt.Sprintf("%d:%02d.%02d", int64(minutes), int64(seconds), int64(hundredths))
}

// FormatGap returns how far behind a time is, as +4.2, or ahead, as -1:03.0.
func FormatGap(d time.Duration) string {
	sign, text := "+", Format(d.Abs())
	if d < 0 {
		sign = "-"
	}
	if d.Abs() < time.Minute {
		text = strings.TrimPrefix(text[len("0:"):], "0")
	}
	return sign + text[:len(text)-1]
}
