package scene_test

import (
	"testing"
	"time"

	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// countryside returns the land about a world's first town at dusk, all in sight,
// and a window on it of a desktop screen's size.
func countryside() (*view.View, grid.Rect) {
	plan := world.New(builtin, world.Settings{})
	place := &content.Place{Map: tile.NewMap(grid.Around(plan.Start, 6*overworld.BlockSize))}
	for block := range grid.Around(plan.Start.Div(overworld.BlockSize), 6).Points() {
		place.Map.Paste(plan.Block(builtin, block).Map.Grid)
	}
	v := scene.Survey(builtin, place, view.Address{})
	v.Sky.Minute, v.Hero.At, v.Hero.Full = 950, plan.Start, 1
	return v, grid.Box(plan.Start.X-22, plan.Start.Y-13, 44, 26)
}

func BenchmarkIdleFrame(b *testing.B) {
	v, window := countryside()
	s, clock := showing(v), time.Duration(0)
	s.Frame(window, clock)
	for b.Loop() {
		clock += time.Second / 60
		s.Frame(window, clock)
	}
}

// A turn of a fight: the view changes, and the window stays.
func BenchmarkTurn(b *testing.B) {
	v, window := countryside()
	s := showing(v)
	s.Frame(window, 0)
	for b.Loop() {
		s.Update(v)
		s.Frame(window, 0)
	}
}

// Every frame is a diagonal step, with no time to paint ahead.
func BenchmarkStep(b *testing.B) {
	v, window := countryside()
	s, steps := showing(v), 0
	for b.Loop() {
		steps++
		along := grid.Abs(steps%240-120) - 60
		s.Update(v)
		s.Frame(grid.Box(window.Min.X+along, window.Min.Y+along, window.W(), window.H()), 0)
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	v, window := countryside()
	for b.Loop() {
		showing(v).Frame(window, 0)
	}
}
