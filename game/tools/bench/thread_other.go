//go:build !linux

package main

import "time"

var launched = time.Now()

// threadTime returns the time on the clock, for want of a fine one of the thread's own.
func threadTime() time.Duration { return time.Since(launched) }
