package platforms_test

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"testing"
	"time"

	"lawfall/game/world"
)

// screen returns the virtual screen's pixels, four bytes each.
func (d *desktop) screen() []byte {
	dump := must(os.ReadFile(d.dump))(d.t)
	return dump[len(dump)-4*screenWidth*screenHeight:]
}

// depths counts the pixels of the left eye that the right eye has in the same place,
// and those that it has some way to the right, which look farther off.
func depths(screen []byte, shift int) (level, behind int) {
	const eye = screenWidth / 2
	for y := range screenHeight {
		run := func(x int) []byte { return screen[4*(y*screenWidth+x):][:4*8] }
		for x := 0; x < eye-shift-8; x++ {
			// Only a run of changing colours can be told from its neighbours.
			same, moved := bytes.Equal(run(x), run(eye+x)), bytes.Equal(run(x), run(eye+x+shift))
			if same && !moved {
				level++
			} else if moved && !same {
				behind++
			}
		}
	}
	return level, behind
}

func TestSideBySideShowsTheMapBehindTheHUD(t *testing.T) {
	lawfall, link := binary(t, runtime.GOARCH), must(world.ParseLink("?seed=ash", time.Time{}))(t)
	for _, mode := range []string{"full", "half"} {
		t.Run(mode, func(t *testing.T) {
			d := launch(t, lawfall("--stereo", mode), link, t.TempDir())
			d.shows("deep", func() string {
				const shift, pixels = 6, screenWidth / 2 * screenHeight // of 800 at the usual distance
				if level, behind := depths(d.screen(), shift); level < pixels/100 || behind < pixels/3 {
					return fmt.Sprintf("%d pixels of HUD and %d of map", level, behind)
				}
				return "deep"
			})
		})
	}
}
