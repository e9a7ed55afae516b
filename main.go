// Lawfall is a roguelike that opens from a link. This is its desktop and
// command-line entry point; the browser's is in wasm.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/atotto/clipboard"

	"lawfall/game/client/prefs"
	"lawfall/game/client/ui"
	"lawfall/game/client/xr"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/tools/cli"
	"lawfall/game/tools/release"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// version is set by the linker in `make dist`.
var version string

// gcPercent is the collector's pace for all but the window. Those commands keep a few megabytes
// alive and make worlds by the thousand, so at Go's usual pace a quarter of their time is collecting.
const gcPercent = 600

func main() {
	usual := debug.SetGCPercent(gcPercent)
	if os.Getenv("GOGC") != "" {
		debug.SetGCPercent(usual)
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, build.Main.Version)
	}
	problems, show := cli.Stderr()
	status := cli.Run(os.Args[1:], cli.Env{
		In: os.Stdin, Out: os.Stdout, Err: problems, Now: time.Now(),
		Version: fmt.Sprintf("%s, rules version %d", version, world.Rules),
		Content: content.Builtin(),
		Site:    site,
		Saw:     saw,
		Window: func(c *content.Content, opening cli.Opening) error {
			debug.SetGCPercent(usual)
			return play(c, opening)
		},
		Become: cli.Become,
	})
	if status != 0 {
		show()
	}
	os.Exit(status)
}

func site() string {
	store, _ := save.Open()
	return prefs.StoredSite(store)
}

// saw notes seeds in the player's store. A command works just as well with none.
func saw(codes ...seed.Code) {
	store, _ := save.Open()
	session.NewLibrary(nil, store, time.Now).Saw(codes...)
}

// play opens the desktop window.
func play(c *content.Content, opening cli.Opening) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errors.New("playing needs a display, and DISPLAY is not set; `lawfall pipe SEED` plays as text")
	}
	store, err := save.Open()
	var earlier earlierBuilds
	app := ui.New(c, ui.Host{Store: store, StoreFault: err, Earlier: &earlier, Copy: clipboard.WriteAll, Paste: clipboard.ReadAll, Download: download})
	if opening.Pack != nil {
		app.UsePack(opening.PackName, opening.Pack)
	}
	switch {
	case opening.File != nil:
		app.OpenFile(opening.FileName, opening.File)
	case opening.Link != "":
		app.Open(opening.Link)
	case opening.Roll != "":
		app.Roll(opening.Roll)
	}
	if opening.Stereo != nil {
		app.Stereo = map[string]prefs.Stereo{"off": prefs.Flat, "full": prefs.FullStereo, "half": prefs.HalfStereo}[*opening.Stereo]
	}
	tell := func(text string) { fmt.Fprintln(os.Stderr, "lawfall:", text) }
	if err := xr.Run(app, xr.Options{Headset: opening.HMD, Tell: tell}); err != nil {
		return fmt.Errorf("the display cannot show the game: %w", err)
	}
	return earlier.chosen
}

// earlierBuilds notes the run that an earlier version's program is to open once the window has closed.
type earlierBuilds struct{ chosen error }

func (*earlierBuilds) Prepare(rules int, progress func(string)) error {
	_, err := release.Program(rules, progress)
	return err
}

func (e *earlierBuilds) Open(_ int, link string, pack []byte) {
	e.chosen = cli.EarlierRun{Link: link, Pack: pack}
}

// download writes a new file in the player's Downloads folder, numbering its name
// rather than replacing another, and returns its path.
func download(name string, data []byte) (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	folder, ending := filepath.Join(home, "Downloads"), filepath.Ext(name)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	for n, path := 2, filepath.Join(folder, name); ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			_, err = file.Write(data)
			return path, errors.Join(err, file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ending), n, ending))
	}
}
