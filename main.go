// Lawfall is a roguelike that opens from a link. This is its desktop and
// command-line entry point; the browser's is in wasm.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"lawfall/game/cli"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// version is set by the linker in `make dist`.
var version string

func main() {
	if build, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, build.Main.Version)
	}
	os.Exit(cli.Run(os.Args[1:], cli.Env{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Now: time.Now(),
		Version: fmt.Sprintf("%s, rules version %d", version, world.Rules),
		Content: content.Builtin(),
		Window:  func(cli.Opening) error { return errors.New("this build has no screens") },
	}))
}
