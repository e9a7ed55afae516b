package platforms_test

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	stagehand "lawfall/game/client/rehearsal"
	"lawfall/game/client/screen/settings"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/space"
	"lawfall/game/run/save"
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
)

// strictRuntime builds the runtime in testdata, and returns the path of its manifest.
func strictRuntime(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	args := append(must(filepath.Glob("testdata/runtime/*.c"))(t),
		"-shared", "-fPIC", "-Wall", "-Wl,-Bsymbolic,-soname,libstrict.so", "-o", filepath.Join(dir, "libstrict.so"), "-lGL", "-lX11", "-lm", "-ldl")
	must(site.Output(exec.CommandContext(t.Context(), "gcc", args...)))(t)
	manifest := filepath.Join(dir, "strict.json")
	check(t, os.WriteFile(manifest, []byte(`{"file_format_version": "1.0.0", "runtime": {"library_path": "./libstrict.so"}}`), 0o644))
	return manifest
}

// seat is where the head is as the headset is put on.
var seat = space.Pose{Orientation: space.Yaw(0.4).Mul(space.Pitch(-0.3)), Position: space.V(0.2, 1.5, 0.1)}

// wearer plays in the test runtime's headset, behind the real loader and validation layer.
type wearer struct {
	*desktop
	// player is at a copy of the app. What its hand does, the right controller does.
	player *stagehand.Wearer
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
	w.player = stagehand.Wear(stagehand.Sit(ui.New(w.content, ui.Host{Store: calm(t, script.Store(turns))}), stagehand.Headset, input.Mouse), seat)
	w.player.Headset = settings.Headset{Recentre: func() {}, Leave: func() {}}
	w.player.Open(script.Link.Link("http://localhost/"))
	w.player.Step()
	w.player.Gestured = func(g stagehand.Gesture) {
		time.Sleep(g.Rest)
		pulses := w.pulses()
		if w.point(g.Aim, g.Down); g.Clicks {
			w.script("await %d", pulses+1)
		}
	}
	return w
}

func spell(p space.Pose) string { return strings.NewReplacer("{", "", "}", "").Replace(fmt.Sprint(p)) }

func (w wearer) point(aim space.Pose, down bool) {
	w.script("point %d %s", map[bool]int{true: 1}[down], spell(aim))
}

// pulses counts those that the right hand has felt.
func (w wearer) pulses() int { return must(strconv.Atoi(w.script("pulses")))(w.t) }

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

// misplaced looks at one frame, and says what is wrong with it for a head at a pose, if anything.
func (w wearer) misplaced(head space.Pose, hero bool) string {
	w.t.Helper()
	var size image.Point
	file := filepath.Join(w.t.TempDir(), "eyes")
	answer := strings.NewReader(w.script("look %s", file))
	if _, err := fmt.Fscan(answer, &size.X, &size.Y); err != nil {
		return "nothing is shown"
	}
	for pixels := range slices.Chunk(must(os.ReadFile(file))(w.t), 4*size.X*size.Y) {
		eye := space.Eye{Pose: head}
		must(fmt.Fscan(answer, &eye.Position.X, &eye.Position.Y, &eye.Position.Z, &eye.Left, &eye.Right, &eye.Down, &eye.Up))(w.t)
		if wrong := w.player.Misplaced(stagehand.Upright(pixels, size), eye, hero); wrong != "" {
			return wrong
		}
	}
	return ""
}

// lean moves the head to look at the table from a point, and waits until both eyes see it rightly.
func (w wearer) lean(from space.Vector, hero bool) {
	w.t.Helper()
	w.script("head %s", spell(w.player.Gaze(from)))
	w.until("what is misplaced", "", func() string { return w.misplaced(w.player.Gaze(from), hero) })
}

// mirrors waits until the window has a lit picture with so many of the table's gems.
func (w wearer) mirrors(gems int) {
	w.t.Helper()
	w.shows(fmt.Sprint(gems, " gems"), func() string {
		screen := w.screen()
		if _, gold := stagehand.Find(screen, screen.Rect, widget.NewTheme(1, false).Gold); !gold {
			return "no HUD"
		}
		return fmt.Sprint(len(findGems(screen, screen.Rect)), " gems")
	})
}

func (w wearer) become(states ...int) {
	for _, state := range states {
		w.script("become %d", state)
	}
}

// putOn takes a session from its start to focus, and waits until the table stands before the seat.
func (w wearer) putOn() {
	w.t.Helper()
	w.script("head %s", spell(seat))
	w.become(ready)
	w.want("look "+os.DevNull, "")
	w.become(visible, focused)
	w.until("the frame", "shown", func() string { return map[bool]string{true: "shown"}[w.script("look %s", os.DevNull) != ""] })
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

func TestOpenXR(t *testing.T) {
	lawfall, manifest := binary(t, runtime.GOARCH), strictRuntime(t)
	strict, script := "XR_RUNTIME_JSON="+manifest, stagehand.WonDash(content.Builtin())
	above, aside := seat.Position.Add(space.V(-0.2, 0.15, -0.45)), seat.Position.Add(space.V(0.4, 0, -0.3))

	t.Run("a pointer wins a dash", func(t *testing.T) {
		first, last := sweep.Size(script.Finale(25), 0), len(script.Commands)-1
		w := wear(t, lawfall("--hmd"), script, first, strict)
		w.putOn()
		w.window("windowunmap", "--sync") // A hidden window holds nothing up.
		w.want("felt", "")
		w.player.Browse()
		for _, command := range script.Commands[first:last] {
			w.player.Give(command)
		}
		w.reach(script.Game(last))
		w.lean(above, false)
		w.player.Give(script.Commands[last])
		w.reach(script.Game(last + 1))
		w.want("felt", "wounds blows")
	})

	t.Run("neither loop holds up the other", func(t *testing.T) {
		w := wear(t, lawfall("--hmd"), script, 0, strict)
		w.putOn()
		w.lean(seat.Position, false)
		w.lean(above, true)
		w.script("grab")
		time.Sleep(time.Second)
		pulses := w.pulses()
		w.player.Gestured = func(g stagehand.Gesture) { w.point(g.Aim, g.Down) }
		w.player.Give(script.Commands[0])
		for _, from := range []space.Vector{aside, above} {
			w.script("head %s", spell(w.player.Gaze(from)))
			if wrong := w.misplaced(w.player.Gaze(from), false); wrong != "" {
				t.Errorf("in the first frame after the head has moved, %s", wrong)
			}
		}
		if w.pulses() != pulses {
			t.Error("the game's loop was not stalled")
		}
		w.script("ungrab")
		g := script.Game(1)
		w.reach(g) // The press was kept for it.

		w.script("stall")
		w.wait(g)
		w.script("go on")
		w.script("unplug")
		w.parted("the headset was lost")
		w.wait(g)
	})

	t.Run("with no loader, the table stays put until it is moved", func(t *testing.T) {
		config := t.TempDir()
		check(t, os.MkdirAll(filepath.Join(config, "openxr/1"), 0o755))
		check(t, os.Symlink(manifest, filepath.Join(config, "openxr/1/active_runtime.json")))
		check(t, os.WriteFile(filepath.Join(config, "libopenxr_loader.so.1"), nil, 0o644))
		w := wear(t, lawfall("--hmd"), script, 0, "XR_RUNTIME_JSON=", "XDG_CONFIG_HOME="+config, "LD_LIBRARY_PATH="+config, "RUNTIME_HAS=no loader")
		w.putOn()
		w.mirrors(0)
		w.become(visible)
		w.script("hold /user/hand/left/input/thumbstick/click 1 0") // would wait a turn
		w.become(synchronized, stopping)
		w.putOn()
		w.lean(aside, false)
		w.script("hold /user/hand/left/input/thumbstick/click 0 0")
		w.script("tap /user/hand/left/input/thumbstick/click 1 0")
		g := script.Game(0)
		must(g.Do(game.Command{Verb: game.Wait}))(t)
		w.reach(g)

		w.player.Ask(input.Menu)
		for _, label := range []string{"Settings", "3D", "Mirror the table"} {
			w.player.Pick(label)
		}
		w.mirrors(len(diorama.Gems))
		w.script("recentre")
		w.player.Head = w.player.Gaze(aside)
		w.player.Station.Recentre()
		w.player.Hover(paint.Point{})
		w.lean(aside, false)
		w.player.Gestured = func(g stagehand.Gesture) { w.point(g.Aim, g.Down) }
		w.player.Pick("Leave VR")
		w.parted("the headset's session has ended")
	})

	for circumstance, why := range map[string]string{
		"no runtime":  "no OpenXR runtime is running; start your headset's software, such as SteamVR or Monado, and make it the active runtime",
		"no headset":  "no headset was found; check that it is plugged in and switched on",
		"no OpenGL":   "the OpenXR runtime cannot show OpenGL programs; try SteamVR or Monado",
		"another GPU": "the game is not on the graphics card that the headset is plugged into; start the game with DRI_PRIME=1, or for NVIDIA with __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia",
	} {
		t.Run(circumstance, func(t *testing.T) {
			env := []string{strict, "RUNTIME_HAS=" + circumstance}
			if circumstance == "no runtime" {
				env[0] += ".gone"
			}
			d := launch(t, lawfall("--hmd"), script.Link, t.TempDir(), append(env, "XR_ENABLE_API_LAYERS=XR_APILAYER_LUNARG_core_validation")...)
			d.until("what the game said", "lawfall: Playing in the window, as "+why+".", d.said)
			d.wait(script.Game(0))
		})
	}
}
