package pipe

import (
	"strings"
	"sync"
	"testing"

	"lawfall/game"
	"lawfall/game/world"
)

// FuzzLines types anything. Each line gets one reply, in sound JSON, until one ends the sitting.
func FuzzLines(f *testing.F) {
	start := sync.OnceValue(func() *game.Game { return begin(world.Settings{Length: world.Dash}) })
	f.Add("n 3; act\nthrow 1 -2,3\npreview use 9 a\nchoose 0\n\ufefflook 99999999999,1\ntravel dungeon-1 round\nsites\nhelp")
	f.Fuzz(func(t *testing.T, lines string) {
		if all := replies(t, play(t, start().Clone(), lines, true)); len(all) == 0 || len(all) > 2+strings.Count(lines, "\n") {
			t.Fatalf("%q gets %d replies", lines, len(all))
		}
	})
}
