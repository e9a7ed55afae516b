//go:build js

// Empty is the baseline: an Ebitengine game that only marks its first frame.
package main

import (
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ first sync.Once }

func (*game) Update() error              { return nil }
func (*game) Layout(w, h int) (int, int) { return w, h }

func (g *game) Draw(*ebiten.Image) {
	g.first.Do(func() { js.Global().Get("performance").Call("mark", "lawfall:playable") })
}

func main() {
	if err := ebiten.RunGame(&game{}); err != nil {
		panic(err)
	}
}
