package platforms_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/web/chromium"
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
	case game.Choose:
		return key{fmt.Sprint("Digit", command.Slot+1), fmt.Sprint(command.Slot + 1)}, true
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
		for below := 0; g.Outcome == view.Unfinished && (g.Offer == nil || g.Offer.Binding()) && g.Turn < 200; {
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

func TestKeysOnTheDesktopGiveTheNativeHash(t *testing.T) {
	r := rehearse(t)
	launch(t, binary(t, runtime.GOARCH)(), r.link, t.TempDir()).playKeys(r)
}

// playKeys presses a rehearsal's keys, and checks that the saved run ends as that did.
func (d *desktop) playKeys(r rehearsal) {
	for i, press := range r.keys {
		d.press(press.x)
		d.until("the run after "+press.x, fmt.Sprint("turn ", i+1), func() string {
			turn, _, _ := strings.Cut(d.saved(), ",")
			return turn
		})
	}
	if got, want := d.saved(), fmt.Sprintf("turn %d, %s", len(r.keys), r.hash); got != want {
		d.t.Errorf("the desktop ends at %s, want %s", got, want)
	}
}
