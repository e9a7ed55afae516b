package platforms_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"lawfall/game/run/save"
	"lawfall/web/site"
)

// wine is a Windows machine of the test's own, with the game in its folder.
type wine struct {
	t   *testing.T
	dir string
	env []string
}

// wineProgram finds one of Wine's programs, which Debian keeps off the path.
func wineProgram(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		for _, folder := range []string{"/usr/lib/wine", ""} {
			if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
				return path
			}
		}
	}
	t.Fatal("Wine is not installed: `make setup` installs it")
	return ""
}

func newWine(t *testing.T) wine {
	w := wine{t, t.TempDir(), nil}
	w.env = append(os.Environ(), "WINEPREFIX="+filepath.Join(w.dir, "prefix"), "WINEDEBUG=-all", "DISPLAY=", "WAYLAND_DISPLAY=", save.HomeVariable+"="+w.dir,
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=") // It would download the first two, and the last edits the user's menus.
	t.Cleanup(w.shutDown)
	boot := w.command("wineboot", "--init")
	check(t, boot.Start())
	// Unoptimised, it compiles faster, and shares that work with the test of what is shipped.
	check(t, os.WriteFile(filepath.Join(w.dir, "lawfall.exe"), must(site.Compile("lawfall", "windows/amd64", "-gcflags=all=-N -l"))(t), 0o755))
	check(t, boot.Wait())
	w.shutDown() // It has started with no screen, and would keep to that.

	// Go needs a function that Wine 8 has only under an older name.
	forward := filepath.Join(w.dir, "forward.def")
	check(t, os.WriteFile(forward, []byte("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"), 0o644))
	library := filepath.Join(w.dir, "prefix", "drive_c", "windows", "system32", "bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		must(site.Output(exec.Command("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, forward)))(t)
	}
	return w
}

// shutDown ends whatever is running on this machine, and on no other.
func (w wine) shutDown() {
	for _, order := range []string{"--kill", "--wait"} {
		server := exec.CommandContext(context.WithoutCancel(w.t.Context()), wineProgram(w.t, "wineserver"), order)
		server.Env = w.env
		_ = server.Run() // It fails if nothing is running.
	}
}

func (w wine) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(w.t.Context(), wineProgram(w.t, "wine64", "wine"), args...)
	command.Dir, command.Env = w.dir, slices.Clone(w.env)
	return command
}

func TestTheWindowsBuildPlaysUnderWine(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("Wine runs only its own processor's programs")
	}
	w, r := newWine(t), rehearse(t)
	d := launch(t, w.command("lawfall.exe"), r.link, t.TempDir())
	d.playKeys(r)

	lawfall := func(args ...string) *exec.Cmd {
		command := w.command(args...)
		command.Env = append(command.Env, d.display)
		return command
	}
	want := reports(t, binary(t, "amd64")("bot", "--json", "ash", "--length=dash"))[0]
	played := reports(t, lawfall("lawfall.exe", "bot", "--json", "ash", "--length=dash", "--out=ash.lawrun"))[0]
	verified := reports(t, lawfall("lawfall.exe", "verify", "--json", "*.lawrun"))[0]
	if played != want || verified != want || want.Outcome == "unfinished" {
		t.Errorf("on Windows the bot's run is %.60v and verifies as %.60v, want %.60v", played, verified, want)
	}

	said, err := lawfall("lawfall.exe", "lost.lawrun").CombinedOutput()
	if err == nil || !strings.Contains(string(said), "lost.lawrun") {
		t.Errorf("from a shell, a missing file gives %v and %q", err, said)
	}
	check(t, lawfall("start", "lawfall.exe", "lost.lawrun").Run()) // as a double click does
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "Lawfall cannot go on")

	t.Run("the active OpenXR runtime is found with no loader", func(t *testing.T) {
		check(t, lawfall("reg", "add", `HKLM\SOFTWARE\Khronos\OpenXR\1`, "/v", "ActiveRuntime", "/d", w.installRuntime(), "/f").Run())
		d := launch(t, w.command("lawfall.exe", "--hmd"), r.link, t.TempDir(), "XR_RUNTIME_JSON=")
		d.until("what the game said", "lawfall: Playing in the window, as the game is not on the graphics card that the headset is plugged into; "+
			"in Windows's Settings, Display, Graphics, add the game and choose High performance.", d.said)
	})
}

// installRuntime builds the runtime in testdata, and returns the path of its manifest as Windows spells it.
func (w wine) installRuntime() string {
	t, folder := w.t, filepath.Join(w.dir, "prefix", "drive_c", "A headset")
	object := filepath.Join(w.dir, "runtime.o")
	check(t, os.MkdirAll(filepath.Join(folder, "bin"), 0o755))
	must(site.Output(exec.Command("gcc", "-c", "-Wall", "-mabi=ms", "-fpie", "-fno-stack-protector", "-fno-asynchronous-unwind-tables", "-fno-ident", "-o", object, "testdata/windows_runtime.c")))(t)
	must(site.Output(exec.Command("ld", "-m", "i386pep", "--shared", "--entry=0", "--export-all-symbols", "-s", "-o", filepath.Join(folder, "bin", "runtime.dll"), object)))(t)
	check(t, os.WriteFile(filepath.Join(folder, "runtime.json"), []byte(`{"file_format_version": "1.0.0", "runtime": {"library_path": "bin\\runtime.dll"}}`), 0o644))
	return `C:\A headset\runtime.json`
}
