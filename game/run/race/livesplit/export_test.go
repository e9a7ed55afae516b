//go:build !js

package livesplit

import "time"

func DriveAt(port int, now func() time.Time) *Timer { return newTimer(now).drive(port) }
func ServeAt(port int, now func() time.Time) *Timer { return newTimer(now).serve(port) }
