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
	"lawfall/game/save"
	"lawfall/game/session"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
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
		Saw:     saw,
		Window:  func(cli.Opening) error { return errors.New("this build has no screens") },
	}))
}

// saw notes seeds in the player's store. A command works just as well with none.
func saw(codes ...seed.Code) {
	store, _ := save.Open()
	session.NewLibrary(nil, store, time.Now).Saw(codes...)
}
