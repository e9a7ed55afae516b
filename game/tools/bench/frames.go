package main

import (
	"fmt"
	"slices"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/gen/content"
	"lawfall/web/chromium"
	"lawfall/web/site"
	"lawfall/web/twin"
)

// frames times the game's own update and draw code, commands included, over the
// busiest fight of a bot's win at 1280×720.
func (b *bench) frames() {
	const turns, framesPerTurn = 60, 6
	defer b.unwind(len(b.cleanups))
	files, err := site.Build(site.Options{})
	b.check(err)
	tour := rehearsal.NewTour(content.Builtin())
	tab := chromium.Launch(b)
	// Calls are counted but not drawn, since software WebGL would take the processors from the code being timed.
	inject(tab, "WebGL2RenderingContext.prototype.drawElements = () => {};")
	both := twin.Open(tab, b.serve(files), tour.Won(), rehearsal.Desktop, input.Keyboard, false)
	first, commands := tour.Fight(turns)
	both.Skip(tour.Won().Commands[:first])
	frames := func(n int) {
		both.Tab.WaitForUpdate("drawCalls.length > %d", chromium.Eval[int](tab, "drawCalls.length")+n-1)
	}
	frames(30)
	both.DrawCalls()
	chromium.Eval[bool](both.Tab, "window.spent = []; window.lawfallMeter = (ms) => spent.push(ms); true")
	for _, cmd := range commands {
		both.Give(cmd)
		frames(framesPerTurn)
	}
	spent, calls := slices.Sorted(slices.Values(chromium.Eval[[]float64](both.Tab, "spent"))), slices.Max(both.DrawCalls())
	slow := spent[len(spent)*99/100]
	row("Our code in a frame of a busy fight, wasm, 99th percentile", fmt.Sprintf("%s (median %s)", ms(slow), ms(spent[len(spent)/2])), "", "4 ms", slow <= 4)
	row("Draw calls in a frame", fmt.Sprint(calls), "", "10", calls <= 10)
}
