package platforms_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/client/prefs"
	"lawfall/game/client/xr/rig"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

// desktop is the real program playing a link on a virtual screen, with saves of its own.
type desktop struct {
	t       *testing.T
	content *content.Content
	link    world.Link
	display string
	dump    string
	home    string
	log     string // the file that takes its standard error

	in  io.Writer // the test runtime's script
	out chan string
}

// The screen is as big as a headset's picture, so that a mirror can match that exactly.
const screenWidth, screenHeight = rig.Width, rig.Height

// xvfb starts a virtual screen until the test ends, and returns its DISPLAY setting and the file that holds its pixels.
func xvfb(t *testing.T) (display, dump string) {
	t.Helper()
	dir, size := t.TempDir(), fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size, "-fbdir", dir, "-nocursor")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	numbers := bufio.NewScanner(must(server.StdoutPipe())(t))
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	if !numbers.Scan() {
		t.Fatal("Xvfb did not start")
	}
	return "DISPLAY=:" + numbers.Text(), filepath.Join(dir, "Xvfb_screen0")
}

// calm is settings under which the picture stands still between turns.
func calm(t *testing.T, store save.Store) save.Store {
	t.Helper()
	check(t, save.Put(store, "settings", prefs.Settings{Motion: prefs.ReducedMotion, NoHints: true, Muted: true}))
	return store
}

// launch starts a command on a link, with a folder of saves and more of an environment.
func launch(t *testing.T, command *exec.Cmd, link world.Link, home string, env ...string) *desktop {
	t.Helper()
	return launchOn(t, command, link.Link("https://any.host/any/path/"), link, home, env...)
}

// launchOn is launch for an argument that leads to the link's world in some other way.
func launchOn(t *testing.T, command *exec.Cmd, argument string, link world.Link, home string, env ...string) *desktop {
	t.Helper()
	d := &desktop{t: t, content: content.Builtin(), link: link, home: home, out: make(chan string, 1)}
	d.display, d.dump = xvfb(t)
	calm(t, must(save.Folder(d.home))(t))
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))(t)
	defer log.Close()
	command.Args = append(command.Args, argument)
	command.Env, command.Stderr = slices.Concat(command.Env, env, []string{d.display, save.HomeVariable + "=" + d.home}), log
	d.log, d.in = log.Name(), must(command.StdinPipe())(t)
	lines := bufio.NewScanner(must(command.StdoutPipe())(t))
	check(t, command.Start())
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	go func() {
		for lines.Scan() {
			d.out <- lines.Text()
		}
		close(d.out)
	}()
	d.window("windowfocus", "--sync")
	return d
}

// shows waits for a verdict on the window when it fills the screen. A window that has
// just opened goes back to its own size, so this asks each time.
func (d *desktop) shows(want string, judge func() string) {
	d.t.Helper()
	d.until("the picture", want, func() string {
		d.window("windowmove", "0", "0", "windowsize", fmt.Sprint(screenWidth), fmt.Sprint(screenHeight))
		return judge()
	})
}

func (d *desktop) xdotool(args ...string) {
	d.t.Helper()
	ctx, stop := context.WithTimeout(d.t.Context(), chromium.Patience)
	defer stop()
	command := exec.CommandContext(ctx, "xdotool", args...)
	command.Env = append(os.Environ(), d.display)
	must(site.Output(command))(d.t)
}

// press sends a key's press and release together, so that no delay can make it a hold.
func (d *desktop) press(key string) {
	d.t.Helper()
	d.xdotool("key", "--delay", "0", key)
}

// window does things to the game's window, once that shows.
func (d *desktop) window(commands ...string) {
	d.t.Helper()
	d.xdotool(append([]string{"search", "--sync", "--onlyvisible", "--name", "Lawfall"}, commands...)...)
}

// until waits for a function to give what is wanted.
func (d *desktop) until(what, want string, get func() string) {
	d.t.Helper()
	deadline := time.Now().Add(chromium.Patience)
	for got := get(); got != want; got = get() {
		if time.Now().After(deadline) {
			d.t.Fatalf("%s is %q, want %q; the game said %q", what, got, want, d.said())
		}
		time.Sleep(30 * time.Millisecond)
	}
}

func position(turn int, hash uint64) string { return fmt.Sprintf("turn %d, %016x", turn, hash) }

// saved returns the position of the run as a copy of the saves holds it now, or of its recording once it is won.
func (d *desktop) saved() string {
	snapshot := d.t.TempDir()
	if os.CopyFS(snapshot, os.DirFS(d.home)) != nil {
		return "" // A file was replaced in the middle of the copy.
	}
	library := session.NewLibrary(d.content, must(save.Folder(snapshot))(d.t), time.Now)
	for _, entry := range library.History() {
		if entry.Outcome == view.Won {
			return position(entry.Turns, entry.Hash)
		}
	}
	run := must(library.Open(d.link))(d.t)
	defer run.Close()
	return position(run.Game.Turn, run.Game.Hash())
}

// reach waits until the saved run is the same as a game.
func (d *desktop) reach(g *game.Game) {
	d.t.Helper()
	d.until("the saved run", position(g.Turn, g.Hash()), d.saved)
}

// chatter matches a machine's complaints that it has no sound card, and the validation layer's greeting.
var chatter = regexp.MustCompile(`(?m)^(ALSA|.*[Jj]ack|Cannot connect to server|Core Validation output type).*\n`)

// said returns what the game and the runtime have written on standard error.
func (d *desktop) said() string {
	return strings.TrimSpace(chatter.ReplaceAllString(string(must(os.ReadFile(d.log))(d.t)), ""))
}
