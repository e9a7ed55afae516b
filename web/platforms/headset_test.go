package platforms_test

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/input"
	stagehand "lawfall/game/client/rehearsal"
	"lawfall/game/client/screen/settings"
	"lawfall/game/client/ui"
	"lawfall/game/client/xr/rig"
	"lawfall/game/run/save"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/seed/sweep"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

// The values of XrSessionState.
const (
	ready = 2 + iota
	synchronized
	visible
	focused
	stopping
	lossPending
)

// touch gives the input on Touch controllers that stands for each of a gamepad's buttons, and its value.
var touch = map[string]string{
	"PadA": "right/input/a/click 1 0", "PadB": "right/input/b/click 1 0",
	"PadX": "left/input/x/click 1 0", "PadY": "left/input/y/click 1 0",
	"PadLT": "left/input/trigger/value 1 0", "PadRT": "right/input/trigger/value 1 0",
	"PadLB": "left/input/squeeze/value 1 0", "PadRB": "right/input/squeeze/value 1 0",
	"PadL3": "left/input/thumbstick/click 1 0", "PadR3": "right/input/thumbstick/click 1 0",
	"PadStart": "left/input/menu/click 1 0", "PadSelect": "right/input/thumbstick 0 1",
}

// strictRuntime builds the runtime in testdata, and returns the setting that gives it to the loader.
func strictRuntime(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	library, manifest := filepath.Join(dir, "libstrict.so"), filepath.Join(dir, "strict.json")
	args := append(must(filepath.Glob("testdata/runtime/*.c"))(t),
		"-shared", "-fPIC", "-O1", "-Wall", "-Wl,-Bsymbolic,-soname,libstrict.so", "-o", library, "-lGL", "-lX11", "-lm", "-ldl")
	must(site.Output(exec.CommandContext(t.Context(), "gcc", args...)))(t)
	check(t, os.WriteFile(manifest, fmt.Appendf(nil, `{"file_format_version": "1.0.0", "runtime": {"library_path": %q}}`, library), 0o644))
	return "XR_RUNTIME_JSON=" + manifest
}

// wearer plays in the test runtime's headset, behind the real loader and validation layer.
type wearer struct {
	*desktop
	// player is a copy of the app. What its gamepad does, the controllers do.
	player *stagehand.Player
}

// wear joins a script after some turns.
func wear(t *testing.T, command *exec.Cmd, script *stagehand.Script, turns int, env ...string) wearer {
	t.Helper()
	home := t.TempDir()
	script.Record(must(save.Folder(home))(t), "", turns, time.Second)
	findings := filepath.Join(t.TempDir(), "findings")
	w := wearer{desktop: launch(t, command, script.Link, home, append(env, "XR_ENABLE_API_LAYERS=XR_APILAYER_LUNARG_core_validation",
		"XR_CORE_VALIDATION_EXPORT_TYPE=text", "XR_CORE_VALIDATION_FILE_NAME="+findings)...)}
	t.Cleanup(func() {
		if found, _ := os.ReadFile(findings); len(found) > 0 { // It is made by the first.
			t.Errorf("the validation layer says:\n%s", found)
		}
	})
	display := ui.Display{Size: image.Pt(rig.Width, rig.Height), Scale: rig.Scale, Worn: true}
	w.player = stagehand.Sit(ui.New(w.content, ui.Host{Store: calm(t, script.Store(turns))}), display, input.Gamepad)
	w.player.Headset = settings.Headset{Recentre: func() {}, Leave: func() {}}
	w.player.Open(script.Link.Link("http://localhost/"))
	w.player.Step()
	w.player.Watch = func(signals []input.Signal) {
		w.player.Frame.Atlas.Uploads = nil
		for _, s := range signals {
			if s.Kind == input.Down {
				w.script("tap /user/hand/%s", touch[s.Control])
			} else if s.Kind == input.Tilt && s.At.X*s.At.X+s.At.Y*s.At.Y > 0 {
				w.script("tap /user/hand/left/input/thumbstick %g %g", s.At.X, -s.At.Y)
			}
		}
	}
	return w
}

// script gives the runtime a command, and returns its answer.
func (w wearer) script(format string, args ...any) string {
	w.t.Helper()
	fmt.Fprintf(w.in, format+"\n", args...)
	return w.answer()
}

func (w wearer) answer() string {
	w.t.Helper()
	select {
	case line, open := <-w.out:
		if open {
			return line
		}
	case <-time.After(chromium.Patience):
	}
	w.t.Fatalf("the runtime does not answer; the game said %q", w.said())
	return ""
}

func (w wearer) want(command, answer string) {
	w.t.Helper()
	w.until("the runtime's answer to "+command, answer, func() string { return w.script("%s", command) })
}

func (w wearer) mirrored() {
	w.t.Helper()
	w.shows("same", func() string { return w.script("mirror") })
}

func (w wearer) become(states ...int) {
	for _, state := range states {
		w.script("become %d", state)
	}
}

// putOn takes a session from its start to focus, with the head at 1.5 m and facing forwards.
func (w wearer) putOn() {
	w.t.Helper()
	w.script("move 0 1.5 0 0")
	w.become(ready)
	w.want("layers", "")
	w.become(visible, focused)
	w.want("layers", "[0.00 1.50 -2.00 0 2.50][0.00 1.50 -1.76 0 2.20]")
}

// wait presses the keyboard's key to wait, and checks that this follows on from the game.
func (d *desktop) wait(g *game.Game) {
	d.t.Helper()
	d.press("space")
	must(g.Do(game.Command{Verb: game.Wait}))(d.t)
	d.reach(g)
}

// parted checks that the game has let the runtime go, and has said why and nothing else.
func (w wearer) parted(why string) {
	w.t.Helper()
	if got := w.answer(); got != "destroyed" {
		w.t.Fatalf("the runtime says %q, and not that it was destroyed", got)
	}
	w.until("what the game said", "lawfall: Playing in the window, as "+why+".", w.said)
}

// lastFelt returns the index of the script's last command from which both a wound and a blow are felt.
func lastFelt(t *testing.T, script *stagehand.Script) int {
	var wound, blow int
	g := script.Game(0)
	for i, command := range script.Commands {
		events := must(g.Do(command))(t)
		switch hands := rig.Feel(g.View(), events); {
		case hands[0] != rig.Pulse{}:
			wound = i
		case hands[1] != rig.Pulse{}:
			blow = i
		}
	}
	return min(wound, blow)
}

func TestOpenXR(t *testing.T) {
	lawfall, strict := binary(t, runtime.GOARCH), strictRuntime(t)
	script := stagehand.Ending(content.Builtin(), bot.Careful, view.Won)

	t.Run("controllers win a run that is mirrored", func(t *testing.T) {
		const lastFight = 40 // turns
		first := sweep.Size(min(len(script.Commands)-lastFight, lastFelt(t, script)), 0)
		w := wear(t, lawfall("--hmd"), script, first, strict)
		w.putOn()
		w.mirrored()
		w.want("felt", "")
		for _, command := range script.Commands[first:] {
			w.player.Give(command)
		}
		w.reach(script.Game(len(script.Commands)))
		w.want("felt", "wounds blows")
		w.mirrored()
	})

	t.Run("a runtime that hangs and is lost holds nothing up", func(t *testing.T) {
		w := wear(t, lawfall("--hmd"), script, 0, strict)
		w.putOn()
		w.player.Give(script.Commands[0])
		g := script.Game(1)
		w.reach(g)
		w.script("stall")
		w.wait(g)
		w.script("go on")
		w.script("unplug")
		w.parted("the headset was lost")
		w.wait(g)
	})

	t.Run("the screen stays put until it is moved", func(t *testing.T) {
		w := wear(t, lawfall("--hmd"), script, 0, strict)
		w.putOn()
		w.script("move 1 1.2 0.5 90")
		w.player.Press(input.Menu)
		for _, label := range []string{"Settings", "3D", "Distance", "Size"} {
			w.player.Pick(label)
		}
		w.want("layers", "[0.00 1.50 -3.00 0 4.52][0.00 1.50 -2.64 0 3.98]")
		w.player.Pick("Recentre")
		w.want("layers", "[-2.00 1.20 0.50 90 4.52][-1.64 1.20 0.50 90 3.98]")
		w.script("move 1 1 1 -90")
		w.script("recentre")
		w.want("layers", "[4.00 1.00 1.00 -90 4.52][3.64 1.00 1.00 -90 3.98]")
		w.player.Pick("Leave VR")
		w.parted("the headset's session has ended")
	})

	t.Run("the headset's focus counts and the window's does not", func(t *testing.T) {
		w := wear(t, lawfall("--hmd"), script, 0, strict)
		w.putOn()
		w.become(visible)
		w.script("hold /user/hand/%s", touch["PadL3"]) // would wait a turn
		w.become(synchronized, stopping, ready)
		w.want("layers", "")
		w.become(visible, focused)
		w.mirrored()
		w.script("hold /user/hand/left/input/thumbstick/click 0 0")

		w.window("windowunmap", "--sync")
		w.want("map", "old")
		w.player.Give(script.Commands[0])
		g := script.Game(1)
		w.reach(g)
		w.want("map", "new")
		w.xdotool("search", "--name", "Lawfall", "windowmap", "--sync", "windowfocus", "--sync")
		w.become(lossPending)
		w.parted("the headset was lost")
		w.wait(g)
	})

	broken := t.TempDir()
	check(t, os.WriteFile(filepath.Join(broken, "libopenxr_loader.so.1"), nil, 0o644))
	for _, lack := range []struct{ name, setting, why string }{
		{"no loader", "LD_LIBRARY_PATH=" + broken, "the OpenXR loader, libopenxr_loader.so.1, was not found; on Debian and Ubuntu its package is libopenxr-loader1"},
		{"no runtime", "XR_RUNTIME_JSON=" + filepath.Join(broken, "none.json"), "no OpenXR runtime is running; start your headset's software, such as SteamVR or Monado"},
		{"no headset", "RUNTIME_UNPLUGGED=1", "no headset was found; check that it is plugged in and switched on"},
	} {
		t.Run(lack.name, func(t *testing.T) {
			w := wear(t, lawfall("--hmd"), script, 0, strict, lack.setting)
			w.until("what the game said", "lawfall: Playing in the window, as "+lack.why+".", w.said)
			w.wait(script.Game(0))
		})
	}
}
