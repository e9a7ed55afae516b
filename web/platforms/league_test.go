package platforms_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/prefs"
	screens "lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/web/chromium"
	"lawfall/web/league/server"
	"lawfall/web/league/store"
	"lawfall/web/site"
	"lawfall/web/twin"
)

// meet is a world with three ways through it. The browsers' are a win, and a death or under the
// full sweep another win. The desktop's is a quick death by keys that need no menu.
type meet struct {
	runs  [2]*screens.Script
	death []game.Command
}

func findMeet(t *testing.T) meet {
	const seeds = 200
	c, wait := content.Builtin(), game.Command{Verb: game.Wait}
	for i := range seeds {
		text := fmt.Sprintf("?seed=meet%d&difficulty=easy&calling=%s", i, game.DefaultCalling)
		plan := world.New(c, must(world.ParseLink(text, time.Time{}))(t).Settings)
		m, later := meet{death: quickDeath(game.New(c, plan))}, game.New(c, plan)
		if check(t, later.Play(wait)); m.death == nil {
			continue
		}
		m.runs[0] = screens.Write(c, text, bot.Dive)
		other := *m.runs[0]
		if m.runs[1], other.Commands = &other, []game.Command{wait}; sweep.Size(1, 2) == 2 {
			other.Outcome = bot.Play(later, bot.Dive, func(cmd game.Command) { other.Commands = append(other.Commands, cmd) })
		} else {
			other.Commands, other.Outcome = append(other.Commands, quickDeath(later)...), "died"
		}
		if m.runs[0].Outcome == "won" && later.Outcome.String() == other.Outcome && len(other.Commands) > reloadAt && race.Likeness(m.runs[0].Commands, other.Commands) == "" {
			return m
		}
	}
	t.Fatalf("none of %d seeds has a win and quick deaths", seeds)
	return meet{}
}

const reloadAt = 15 // turns

// quickDeath walks to a foe and stands there. It returns nil if that takes long, or if any screen opens but the question before the last move.
func quickDeath(g *game.Game) (commands []game.Command) {
	const most = 150 // turns
	for player := bot.New(bot.Rush, g.Plan); g.Outcome == view.Unfinished; {
		v, cmd := g.View(), game.Command{Verb: game.Wait}
		if !slices.ContainsFunc(v.Threats(), func(a view.Actor) bool { return a.At.Dist(v.Hero.At) <= 1 }) {
			cmd = player.Next(v)
		}
		preview := g.Preview(cmd)
		_, simple := keyFor(cmd)
		if !simple || g.Offer != nil || g.Turn == most || g.Play(cmd) != nil || (preview.Question() != "") != (g.Outcome == view.Died) {
			return nil
		}
		commands = append(commands, cmd)
	}
	return commands
}

// serveLeague serves the site and a league whose every race is on one seed.
func serveLeague(t *testing.T, settings world.Settings) (address string, kept *store.Store) {
	dir, listener := t.TempDir(), must(net.Listen("tcp", "127.0.0.1:0"))(t)
	check(t, must(plainSite())(t).Write(filepath.Join(dir, "web")))
	kept = must(store.Open(t.Context(), filepath.Join(dir, "league.db")))(t)
	s := server.New(server.Options{Web: filepath.Join(dir, "web"), Countdown: time.Second, Rooms: 9, Sockets: 9, Crowd: 1, VerifyTime: time.Minute}, kept, slog.New(slog.DiscardHandler))
	s.Seed = func() seed.Code { return settings.Seed }
	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	t.Cleanup(func() { stop(); check(t, errors.Join(<-served, kept.Close())) })
	return "http://" + listener.Addr().String() + "/", kept
}

// coarse is a desktop's layout in few pixels, since there is no GPU and four games share the processors.
var coarse = ui.Display{Size: image.Pt(640, 360), Scale: 0.5}

func smallBrowser(t *testing.T, link string) *chromium.Tab {
	tab := chromium.Launch(t)
	t.Cleanup(func() {
		if logged := tab.Errors(); len(logged) > 0 {
			t.Errorf("a page logged errors: %q", logged)
		}
	})
	chromium.Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 1280, Height: 720, DeviceScaleFactor: coarse.Scale})
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	chromium.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	tab.Go(link)
	return tab
}

// focusOn waits until a screen reader hears that the keys are on a widget.
func focusOn(tab *chromium.Tab, label string) {
	tab.Wait(`document.querySelector("#messages").lastChild?.textContent === %q`, label)
}

func giveName(tab *chromium.Tab, name string) {
	tab.Wait(`document.querySelector("#question").open`)
	chromium.Eval[string](tab, fmt.Sprintf(`document.querySelector("#answer").value = %q`, name))
	tab.Click("#question [value=ok]")
}

func TestTwoBrowsersAndTheDesktopRaceWhileAThirdWatches(t *testing.T) {
	m, lawfall := findMeet(t), binary(t, runtime.GOARCH)
	link := m.runs[0].Link
	address, kept := serveLeague(t, link.Settings)

	host := smallBrowser(t, address)
	host.Click("#league")
	focusOn(host, "Race")
	host.Choose("Difficulty", "ArrowDown") // which makes it hard
	host.Press("Enter")                    // and then easy
	host.Choose("Make a room", "ArrowDown")
	giveName(host, "Ash")
	focusOn(host, "Ready")
	host.Choose("Watchers' delay", "ArrowUp")
	host.Press("ArrowLeft", "ArrowLeft")
	invitation := chromium.Eval[string](host, "location.href")
	id, _ := league.ParseLink(invitation)
	room := func() *store.View { return must(kept.Room(t.Context(), id.Room))(t) }

	guest := smallBrowser(t, invitation)
	watcher := smallBrowser(t, invitation+"&view=clean")
	home := t.TempDir()
	session.NewLibrary(nil, must(save.Folder(home))(t), time.Now).SetOptions(session.Options{Runner: "Cedar"})
	d := launchOn(t, lawfall(), invitation, link, home)
	focusOn(guest, "Join")
	guest.Press("Enter")
	giveName(guest, "<b>Birch</b>")
	focusOn(guest, "Ready")
	seats := func() string {
		ready := slices.DeleteFunc(room().Seats, func(s league.Seat) bool { return !s.Ready })
		return fmt.Sprint(len(ready), " of ", len(room().Seats))
	}
	// Nothing says when the desktop shows a button, so its key is pressed until it has worked.
	d.until("the room", "1 of 3", func() string {
		if seats() == "0 of 2" {
			d.press("Return")
		}
		d.press("F3")
		time.Sleep(time.Second / 2)
		return seats()
	})
	d.window("windowsize", "320", "320")
	guest.Press("F3")
	host.Press("F3")
	for _, tab := range []*chromium.Tab{host, guest, watcher} {
		tab.Wait("lawfall.status()?.seed === %q", link.Seed.String())
	}
	runner := func(name string) league.Runner {
		runners := room().Race.Runners
		return runners[slices.IndexFunc(runners, func(r league.Runner) bool { return r.Name == name })]
	}

	var twins []*twin.Twin
	for i, tab := range []*chromium.Tab{host, guest} {
		copied := m.runs[i].Join(0, ui.Host{}, coarse, input.Keyboard)
		twins = append(twins, &twin.Twin{Player: copied, Tab: tab})
		twins[i].Skip(m.runs[i].Commands[:reloadAt])
	}
	guest.Go(invitation) // A reload in mid-race loses nothing.
	guest.Wait("lawfall.status()?.turn === %d", reloadAt)
	for i, cmd := range m.death {
		press, _ := keyFor(cmd)
		if d.press(press.x); i == len(m.death)-1 { // It asks before a fatal move. Muting, which is stored, shows that it has.
			d.press("F9")
			d.until("muted", "false", func() string {
				var settings prefs.Settings
				check(t, save.Get(must(save.Folder(home))(t), "settings", &settings))
				return fmt.Sprint(settings.Muted)
			})
			d.xdotool("key", "--delay", "0", "Right", "Return")
		}
		d.until("the desktop's turn", fmt.Sprint(i+1), func() string { return fmt.Sprint(runner("Cedar").Turns) })
	}
	for i, tw := range twins {
		commands := m.runs[i].Commands
		tw.Skip(commands[reloadAt : len(commands)-1])
	}
	for i, tw := range twins {
		commands := m.runs[i].Commands
		time.Sleep(race.LeastTime(len(commands)) - room().Race.Clock.Duration())
		tw.Skip(commands[len(commands)-1:])
	}
	d.until("the results", "won "+m.runs[1].Outcome+" died", func() string {
		return fmt.Sprint(runner("Ash").State, " ", runner("<b>Birch</b>").State, " ", runner("Cedar").State)
	})

	// The watcher has followed someone to their end, and the arrows lead to the others'.
	var watched []string
	for range 3 {
		watcher.Press("ArrowRight")
		watcher.Settle()
		watcher.Wait(`lawfall.status().outcome !== "unfinished" && !%q.includes(lawfall.status().hash)`, strings.Join(watched, " "))
		watched = append(watched, watcher.Status().Hash)
	}

	standings, args := room().Race, []string{"verify", "--json", "--race", "?" + room().Race.World}
	for _, r := range slices.Backward(standings.Runners) {
		file := filepath.Join(home, r.Run+".lawrun")
		check(t, os.WriteFile(file, must(league.Client{Transport: league.Network{}, Address: address}.Recording(r.Run))(t).File(), 0o644))
		args = append(args, file)
	}
	lines := strings.Split(must(site.Output(lawfall(args...)))(t), "\n")
	for i, r := range standings.Runners {
		var got struct {
			report
			Place  int
			Copy   string
			Claims struct {
				Runner string
				TimeMS league.Millis `json:"time_ms"`
			}
		}
		check(t, json.Unmarshal([]byte(lines[i]), &got))
		if got.Claims.Runner != r.Name || got.Place != r.Place || got.Claims.TimeMS != r.Time || got.Turns != r.Turns || got.Outcome != string(r.State) || got.Copy != "" || !slices.Contains(watched, got.Hash) {
			t.Errorf("the league has %+v, verify has %+v, and the watcher saw %q", r, got, watched)
		}
	}
}
