package main

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime returns how long this thread has run, which other programs on the machine do not add to.
func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // It fails only for a clock that Linux lacks.
	return time.Duration(now.Nano())
}
