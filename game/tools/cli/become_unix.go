//go:build unix

package cli

import (
	"os"
	"syscall"
)

// Become is Env.Become for a real process.
var Become = func(program string, args []string) error {
	return syscall.Exec(program, append([]string{program}, args...), os.Environ())
}
