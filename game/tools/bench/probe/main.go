// Probe times the game's own code, natively or in a browser. Its arguments are the
// name of a measurement and a phrase from which its seeds come, and it prints one
// line of numbers.
package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/scene"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

type probe struct {
	content *content.Content
	seeds   *seed.Rand
}

func main() {
	runtime.GOMAXPROCS(1)
	p := probe{content.Builtin(), seed.Seed(0).Child(os.Args[2]).Rand()}
	fmt.Println(map[string]func() []float64{
		"plans": p.plans, "turns": p.turns, "seeks": p.seeks,
		"save-sprint": func() []float64 { return p.saving(world.Sprint) },
		"save-epic":   func() []float64 { return p.saving(world.Epic) },
	}[os.Args[1]]())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func millis(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds() * 1000
}

func (p probe) settings(length world.Length) world.Settings {
	return world.Settings{Seed: seed.CodeOf(p.seeds.Bits()), Rules: world.Rules, Length: length}
}

// plans returns the mean milliseconds to plan a standard world.
func (p probe) plans() []float64 {
	const worlds = 40
	return []float64{millis(func() {
		for range worlds {
			world.New(p.content, p.settings(world.Standard))
		}
	}) / worlds}
}

// win returns the careful bot's next win.
func (p probe) win(length world.Length) *replay.Recording {
	const tries = 100
	for range tries {
		recorder := replay.NewRecorder(game.New(p.content, world.New(p.content, p.settings(length))))
		bot.Drive(recorder.Game, bot.Careful, func(cmd game.Command) ([]view.Event, error) { return recorder.Do(cmd, 0) })
		if recorder.Outcome == view.Won {
			return recorder.Recording()
		}
	}
	panic("the bot never wins")
}

// open starts a run that is saved in a store, as the game does.
func (p probe) open(store save.Store, settings world.Settings) *session.Run {
	return must(session.NewLibrary(p.content, store, time.Now).Open(world.Link{Settings: settings}))
}

// show composes a 1280×720 window's picture of a run, as the screen does after each turn.
func show(picture *scene.Scene, v *view.View) {
	picture.Update(v)
	picture.Frame(grid.Box(v.Hero.At.X-20, v.Hero.At.Y-12, 41, 25), time.Duration(v.Turn)*100*time.Millisecond)
	picture.Fresh()
}

// turns returns the milliseconds that the turns of standard wins take: at the 99.9th
// percentile and at worst for the rules, the save and the view, and then the same
// with the picture too.
func (p probe) turns() []float64 {
	const wins = 2
	var played, shown []float64
	for range wins {
		win := p.win(world.Standard)
		run, picture := p.open(save.Memory(), win.Settings), scene.New(p.content)
		show(picture, run.Game.View())
		for _, command := range win.Commands {
			var v *view.View
			playing := millis(func() { must(run.Do(command)); v = run.Game.View() })
			played, shown = append(played, playing), append(shown, playing+millis(func() { show(picture, v) }))
		}
	}
	tail := func(times []float64) []float64 {
		slices.Sort(times)
		return []float64{times[len(times)*999/1000], times[len(times)-1]}
	}
	return append(tail(played), tail(shown)...)
}

// seeks returns the most milliseconds taken to show a random turn of a standard win that is loaded.
func (p probe) seeks() []float64 {
	const seeks = 50
	player, picture := must(replay.NewPlayer(p.content, p.win(world.Standard))), scene.New(p.content)
	show(picture, player.Game.View())
	player.Seek(player.Turns)
	var worst float64
	for range seeks {
		worst = max(worst, millis(func() { player.Seek(p.seeds.Below(player.Turns)); show(picture, player.Game.View()) }))
	}
	return []float64{worst}
}

// saving returns the milliseconds to save and to load a run that is one turn from its win.
func (p probe) saving(length world.Length) []float64 {
	win, store := p.win(length), must(save.Open())
	run := p.open(store, win.Settings)
	for _, command := range win.Commands[:win.Turns-1] {
		must(run.Do(command))
	}
	return []float64{millis(run.Close), millis(func() { p.open(store, win.Settings) })}
}
