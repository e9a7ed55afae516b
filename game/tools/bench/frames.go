package main

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/web/chromium"
	"lawfall/web/twin"
)

// undrawn drops draw calls once they are counted. Frames then come at 60 a second, as they do with a GPU.
const undrawn = "WebGL2RenderingContext.prototype.drawElements = () => {};"

// metered keeps the milliseconds of the game's own code in each frame that it drew, and in each that wrote a snapshot,
// and in each task between frames.
const metered = `{
	window.spent = [], window.saves = [], window.between = [];
	window.lawfallMeterBetween = (ms) => between.push(ms);
	let saving = false;
	window.lawfallMeter = (ms, drew) => { if (drew) spent.push(ms); if (saving) saves.push(ms); saving = false; };
	const put = IDBObjectStore.prototype.put;
	IDBObjectStore.prototype.put = function (piece, key) { saving ||= key[0].endsWith(".snap"); return put.call(this, piece, key); };
}`

// watched is a run that is being played in a page of 1280×720, with sound.
type watched struct{ *twin.Twin }

func (b *bench) watch(script *rehearsal.Script, scripts ...string) watched {
	tab := chromium.Launch(b)
	tab.Patience *= 5
	for _, s := range append(scripts, metered) {
		inject(tab, s)
	}
	w := watched{twin.Open(tab, b.serve(b.ownSite()), script, rehearsal.Desktop, input.Keyboard, false)}
	tab.Press("ShiftLeft") // Sound waits for a real press.
	return w
}

func (w watched) pass(frames int) {
	w.Tab.WaitForUpdate("drawCalls.length > %d", chromium.Eval[int](w.Tab, "drawCalls.length")+frames-1)
}

// play gives commands by real keys, six frames apart, and returns what each frame took.
func (w watched) play(commands []game.Command) []float64 {
	chromium.Eval[bool](w.Tab, "spent.length = between.length = 0, true")
	for _, cmd := range commands {
		w.Give(cmd)
		w.pass(6)
	}
	return chromium.Eval[[]float64](w.Tab, "spent")
}

// reach goes on to a turn quickly, drawing some of those on the way.
func (w watched) reach(script *rehearsal.Script, turn int) {
	const turnsToAFrame = 25
	for some := range slices.Chunk(script.Commands[w.Status().Turn:turn], turnsToAFrame) {
		w.Skip(some)
		w.Frame.Atlas.Uploads = nil
	}
}

// frames times the game's own update and draw code over the busiest fight of the rehearsals' win.
// Version 1's own benchmark does the same with its draw calls dropped, but that version renders its sound in the frame.
func (b *bench) frames() {
	const turns = 60
	tour := rehearsal.NewTour(content.Builtin())
	fight := func(scripts ...string) (figure string, slow float64, calls int) {
		defer b.unwind(len(b.cleanups))
		w := b.watch(tour.Won(), scripts...)
		first, commands := tour.Fight(turns)
		w.Skip(tour.Won().Commands[:first])
		w.pass(30)
		w.DrawCalls()
		spent := w.play(commands)
		slow = percentile(spent, 99)
		sound := percentile(chromium.Eval[[]float64](w.Tab, "between"), 99)
		return fmt.Sprintf("%s (median %s), and %s of sound after it", ms(slow), ms(median(spent)), ms(sound)), slow, slices.Max(w.DrawCalls())
	}
	figure, slow, calls := fight(undrawn)
	first := regexp.MustCompile(`percentile \| (.*?) \|`).FindStringSubmatch(b.run(b.firstSource(), "go", "run", "-trimpath", "./web/bench", "frames"))
	row("Our code in a busy frame, 99th percentile, draw calls dropped", figure, "version 1 "+first[1], "4 ms", slow <= 4)
	figure, slow, _ = fight()
	row("The same, drawn by software WebGL", figure, "", "4 ms", slow <= 4)
	row("Draw calls in a frame", fmt.Sprint(calls), "", "10", calls <= 10)
}

// win returns the careful bot's first win of a length on the run's seeds.
func (b *bench) win(length string) *rehearsal.Script {
	const tries = 60
	c := content.Builtin()
	for n := range tries {
		if s := rehearsal.Write(c, "?length="+length+"&seed="+url.QueryEscape(b.seed(n)), bot.Careful); s.Outcome == view.Won.String() {
			return s
		}
	}
	b.Fatalf("the bot won none of %d runs of length %s", tries, length)
	return nil
}

// hitches finds the longest frames of a won sprint and of a won epic, whose many stairs would take minutes.
func (b *bench) hitches() {
	b.longestFrames("sprint", view.Arrived, view.Dawned)
	b.longestFrames("epic", view.Dawned)
}

// longestFrames finds the longest frame at each of some happenings in a win, and in the save before its last turn.
func (b *bench) longestFrames(length string, kinds ...view.Happening) {
	const before, after = 2, 4 // turns
	defer b.unwind(len(b.cleanups))
	script, longest := b.win(length), map[view.Happening][]float64{}
	w, g := b.watch(script, undrawn), script.Game(0)
	for turn, cmd := range script.Commands[:len(script.Commands)-after-1] {
		events, err := g.Do(cmd)
		b.check(err)
		i := slices.IndexFunc(events, func(e view.Event) bool { return slices.Contains(kinds, e.Kind) })
		if i < 0 || turn-before < w.Status().Turn {
			continue
		}
		w.reach(script, turn-before)
		w.pass(30)
		w.play(script.Commands[turn-before : turn])
		longest[events[i].Kind] = append(longest[events[i].Kind], slices.Max(w.play(script.Commands[turn:turn+after])))
	}
	last := len(script.Commands) - 1
	w.reach(script, last-1)
	chromium.Eval[bool](w.Tab, "saves.length = 0, true")
	w.play(script.Commands[last-1 : last])
	w.Tab.Wait("saves.length") // It saves in a lull.
	report := func(what string, frames []float64) {
		if len(frames) > 0 {
			row(fmt.Sprintf("The longest frame at %s, %s, draw calls dropped", what, length), fmt.Sprintf("%s (median of %d: %s)", ms(slices.Max(frames)), len(frames), ms(median(frames))),
				"", "16 ms", slices.Max(frames) <= 16)
		}
	}
	report("stairs", longest[view.Arrived])
	report("dawn", longest[view.Dawned])
	report("the last save", chromium.Eval[[]float64](w.Tab, "saves"))
}

// memory plays an epic win in the page, drawn and with sound, and asks Linux what its processes then hold.
func (b *bench) memory() {
	defer b.unwind(len(b.cleanups))
	script := b.win("epic")
	empty := chromium.Launch(b)
	empty.Play(b.serve(b.emptySite()))
	emptyPage, emptyGPU := b.held(empty)
	b.check(chromedp.Cancel(empty.Context))

	w := b.watch(script)
	w.reach(script, len(script.Commands))
	w.pass(30)
	page, gpu := b.held(w.Tab)
	row(fmt.Sprintf("The page's memory after an epic win of %d turns", len(script.Commands)), fmt.Sprintf("%.0f MB", page), fmt.Sprintf("empty game %.0f MB", emptyPage), "300 MB", page <= 300)
	note("Chromium's GPU process then, with software WebGL", fmt.Sprintf("%.0f MB", gpu), fmt.Sprintf("empty game %.0f MB", emptyGPU))
}

// held returns the resident megabytes, less mapped files, of the largest page's process and of the GPU's.
func (b *bench) held(tab *chromium.Tab) (page, gpu float64) {
	info := chromium.Run(tab, func(ctx context.Context, _ *chromedp.Target) (systeminfo.GetProcessInfoResult, error) {
		return cdp.Call(ctx, chromedp.FromContext(tab.Context).Browser, systeminfo.GetProcessInfo, cdp.Empty{})
	})
	most := map[string]float64{}
	for _, p := range info.ProcessInfo {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.ID))
		b.check(err)
		var kibibytes float64
		for _, part := range regexp.MustCompile(`(?:RssAnon|RssShmem|VmSwap):\s*(\d+)`).FindAllSubmatch(status, -1) {
			kibibytes += b.numbers(string(part[1]))[0]
		}
		most[p.Type] = max(most[p.Type], kibibytes*1024/1e6)
	}
	return most["renderer"], most["GPU"]
}
