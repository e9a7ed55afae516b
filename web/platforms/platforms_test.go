// Package platforms_test checks that the real programs play a run alike: on amd64 and arm64,
// in a browser and in a window.
package platforms_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"lawfall/game/run/save"
	"lawfall/gen/seed/sweep"
	"lawfall/web"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	must(0, err)(t)
}

// emulator returns what a command line needs in front of it to run a processor's program here.
func emulator(arch string) []string {
	if arch == runtime.GOARCH {
		return nil
	}
	// Ebitengine loads libraries, so even a program built without cgo needs that processor's C library.
	processor := map[string]string{"amd64": "x86_64", "arm64": "aarch64"}[arch]
	return []string{"qemu-" + processor, "-L", "/usr/" + processor + "-linux-gnu"}
}

// The site, and the game for Linux on each processor, are built once for all the tests.
var (
	plainSite = sync.OnceValues(func() (site.Files, error) { return site.Build(site.Options{}) })
	programs  = map[string]func() ([]byte, error){"amd64": compileOnce("linux/amd64"), "arm64": compileOnce("linux/arm64")}
)

func compileOnce(platform string) func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) { return site.Compile("lawfall", platform) })
}

// binary installs the game for a processor, and returns a function that
// makes commands to run it: under qemu if this machine has another processor, with no
// display, and with saves of its own.
func binary(t *testing.T, arch string) func(args ...string) *exec.Cmd {
	t.Helper()
	home := t.TempDir()
	program := []string{filepath.Join(t.TempDir(), "lawfall")}
	check(t, os.WriteFile(program[0], must(programs[arch]())(t), 0o755))
	program = append(emulator(arch), program...)
	return func(args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), program[0], append(program[1:], args...)...)
		command.Dir = home
		command.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", save.HomeVariable+"="+home)
		return command
	}
}

// page serves the site, and returns a browser and the site's link.
func page(t *testing.T) (*chromium.Tab, string) {
	t.Helper()
	dir := t.TempDir()
	check(t, must(plainSite())(t).Write(dir))
	server := httptest.NewServer(web.Handler(dir))
	t.Cleanup(server.Close)
	return chromium.Launch(t), server.URL + "/"
}

type report struct {
	Seed, Outcome, Hash, Link string
	Turns                     int
}

func reports(t *testing.T, command *exec.Cmd) []report {
	t.Helper()
	var all []report
	for line := range strings.Lines(must(site.Output(command))(t)) {
		var r report
		check(t, json.Unmarshal([]byte(line), &r))
		all = append(all, r)
	}
	return all
}

func TestRecordingsEndAlikeOnEveryPlatform(t *testing.T) {
	amd64, arm64 := binary(t, "amd64"), binary(t, "arm64")
	runs := slices.Concat(
		reports(t, amd64("bot", "--json", "ash", "ember")),
		reports(t, amd64("bot", "--json", "slate", "--length=standard", "--calling=witch", "--difficulty=easy")),
		reports(t, amd64("bot", "--json", "globe", "--length=endless", "--difficulty=easy", fmt.Sprint("--turns=", sweep.Size(1200, 16_000)))),
		reports(t, arm64("bot", "--json", "thorn", "--style=dive", "--calling=ranger")),
	)
	tab, address := page(t)
	for _, run := range runs {
		for arch, lawfall := range map[string]func(...string) *exec.Cmd{"amd64": amd64, "arm64": arm64} {
			got := reports(t, lawfall("verify", "--json", run.Link))[0]
			if got.Hash != run.Hash || got.Turns != run.Turns || got.Outcome != run.Outcome {
				t.Errorf("%s on %s: %s at turn %d with %s, want %s at %d with %s", run.Seed, arch, got.Outcome, got.Turns, got.Hash, run.Outcome, run.Turns, run.Hash)
			}
		}
		tab.Go("about:blank")
		tab.Play(address + run.Link[strings.IndexByte(run.Link, '?'):])
		tab.Press("End")
		tab.Wait("lawfall.status().turn === %d", run.Turns)
		if got := tab.Status(); got.Hash != run.Hash || got.Outcome != run.Outcome {
			t.Errorf("%s in wasm: %+v, want %s with %s", run.Seed, got, run.Outcome, run.Hash)
		}
	}
}

func TestPlayingWithNoDisplayGetsOneLine(t *testing.T) {
	out, err := binary(t, runtime.GOARCH)("ash").CombinedOutput()
	var exit *exec.ExitError
	if !errors.As(err, &exit) || exit.ExitCode() != 1 || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "display") {
		t.Errorf("playing with no display gave %v and %q", err, out)
	}
}
