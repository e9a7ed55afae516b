//go:build !windows

package cli

import (
	"io"
	"os"
)

// Stderr returns where errors go. Here they need no more showing.
func Stderr() (problems io.Writer, show func()) { return os.Stderr, func() {} }
