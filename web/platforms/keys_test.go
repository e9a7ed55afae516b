package platforms_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/save"
	"lawfall/game/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

// key is one key as a browser and as X name it.
type key struct{ browser, x string }

func keyFor(command game.Command) (key, bool) {
	switch command.Verb {
	case game.Move:
		return [grid.Dirs]key{
			{"ArrowUp", "Up"}, {"KeyE", "e"}, {"ArrowRight", "Right"}, {"KeyC", "c"},
			{"ArrowDown", "Down"}, {"KeyZ", "z"}, {"ArrowLeft", "Left"}, {"KeyQ", "q"},
		}[command.Dir], true
	case game.Wait:
		return key{"Space", "space"}, true
	case game.Act:
		return key{"KeyG", "g"}, true
	}
	return key{}, false
}

// rehearsal is the opening of a run, played natively.
type rehearsal struct {
	link world.Link
	keys []key
	hash string
}

// rehearse has the bot play until it has killed something and walked a way
// underground, on the first seed where that takes only keys that need no menu.
func rehearse(t *testing.T) rehearsal {
	t.Helper()
	const seeds, turnsBelow = 100, 15
	c := content.Builtin()
	for i := range seeds {
		r := rehearsal{link: must(world.ParseLink(fmt.Sprintf("?seed=keys%d&calling=knight", i), time.Time{}))(t)}
		g := game.New(c, world.New(c, r.link.Settings))
		player := bot.New(bot.Rush, g.Plan)
		for below := 0; g.Outcome == view.Unfinished && g.View().Offer == nil && g.Turn < 200; {
			command := player.Next(g.View())
			press, simple := keyFor(command)
			if preview := g.Preview(command); !simple || preview.Warning != "" || preview.Fatal {
				break
			}
			must(g.Do(command))(t)
			r.keys = append(r.keys, press)
			if !g.View().Place.Outdoors() {
				below++
			}
			if below >= turnsBelow && g.View().Hero.Kills > 0 {
				r.hash = fmt.Sprintf("%016x", g.Hash())
				return r
			}
		}
	}
	t.Fatalf("none of %d seeds opens with a fight and a descent", seeds)
	return rehearsal{}
}

func TestKeysInChromiumGiveTheNativeHash(t *testing.T) {
	r := rehearse(t)
	tab, address := page(t)
	tab.Play(r.link.Link(address))
	for _, press := range r.keys {
		tab.Press(press.browser)
	}
	tab.Wait("lawfall.status().turn >= %d", len(r.keys))
	want := chromium.Status{Seed: r.link.Seed.String(), Turn: len(r.keys), Hash: r.hash, Outcome: "unfinished"}
	if got := tab.Status(); got != want {
		t.Errorf("the browser ends on %+v, want %+v", got, want)
	}
}

// xvfb starts a virtual screen until the test ends, and returns its DISPLAY setting.
func xvfb(t *testing.T) string {
	t.Helper()
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "960x600x24")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	numbers := bufio.NewScanner(must(server.StdoutPipe())(t))
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	if !numbers.Scan() {
		t.Fatal("Xvfb did not start")
	}
	return "DISPLAY=:" + numbers.Text()
}

// savedGame returns the run as a copy of a saves folder holds it now, or nil.
func savedGame(t *testing.T, c *content.Content, home string, link world.Link) *game.Game {
	t.Helper()
	snapshot := t.TempDir()
	if os.CopyFS(snapshot, os.DirFS(home)) != nil {
		return nil // A file was replaced in the middle of the copy.
	}
	run := must(session.NewLibrary(c, must(save.Folder(snapshot))(t), time.Now).Open(link))(t)
	defer run.Close()
	return run.Game
}

func TestKeysOnTheDesktopGiveTheNativeHash(t *testing.T) {
	r, display, c := rehearse(t), xvfb(t), content.Builtin()
	window := binary(t, runtime.GOARCH)(r.link.Link("https://any.host/any/path/"))
	window.Env, window.Stderr = append(window.Env, display), os.Stderr
	check(t, window.Start())
	t.Cleanup(func() { _ = window.Wait() })
	xdotool := func(args ...string) {
		ctx, stop := context.WithTimeout(t.Context(), chromium.Patience)
		defer stop()
		command := exec.CommandContext(ctx, "xdotool", args...)
		command.Env = append(os.Environ(), display)
		must(site.Output(command))(t)
	}
	xdotool("search", "--sync", "--onlyvisible", "--name", "Lawfall", "windowfocus", "--sync")

	var saved *game.Game
	for i, press := range r.keys {
		xdotool("key", press.x)
		for deadline := time.Now().Add(chromium.Patience); saved == nil || saved.Turn <= i; time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("key %d, %s, made no turn", i+1, press.x)
			}
			saved = savedGame(t, c, window.Dir, r.link)
		}
	}
	if got := fmt.Sprintf("%016x", saved.Hash()); got != r.hash || saved.Turn != len(r.keys) {
		t.Errorf("the desktop ends at turn %d on %s, want turn %d and %s", saved.Turn, got, len(r.keys), r.hash)
	}
}
