package main

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/opengl"
	"lawfall/game/client/xr/space"
	"lawfall/gen/content"
)

// headsetFrame is what both eyes of one frame took.
type headsetFrame struct {
	triangles, calls int
	meshing, drawing float64 // milliseconds of the game's thread, and of the headset's
	elapsed          float64 // the second by the clock
}

// headset plays a won dash, and a won sprint of each age, on the table, and times the frames after each turn.
func (b *bench) headset() {
	const eyes, framesPerTurn = 2, 4
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	gl, err := opengl.NewContext()
	b.check(err)
	defer gl.Close()
	painter, err := opengl.NewPainter(gl)
	b.check(err)
	// The calls that fill pixels go to a function that does nothing, since software drawing would be all that was timed.
	find := gl.Find
	gl.Find = func(name string) uintptr {
		if name == "glDrawElements" || name == "glClear" || name == "glBlitFramebuffer" {
			name = "glGetError"
		}
		return find(name)
	}
	size := image.Pt(2064, 2208)
	texture, eye := gl.NewTexture(size), space.Eye{Pose: space.Origin, Left: -1, Right: 1, Down: -1, Up: 1}

	scripts := []*rehearsal.Script{rehearsal.WonDash(content.Builtin())}
	for _, age := range content.Ages() {
		c, err := content.Builtin().InAge(age)
		b.check(err)
		scripts = append(scripts, rehearsal.NewTour(c).Won())
	}
	var frames []headsetFrame
	for _, script := range scripts {
		w := rehearsal.Wear(script.Join(0, ui.Host{}, rehearsal.Headset, input.Mouse), space.Origin)
		var inbox diorama.Inbox
		var f headsetFrame
		inbox.Begin()
		w.Shown = func(u *diorama.Update) {
			inbox.Post(u)
			f.triangles, f.calls = 0, eyes*len(u.Draws)
			for _, d := range u.Draws {
				f.triangles += eyes * 2 * d.Quads
			}
		}
		show := w.Watch
		w.Watch = func(signals []input.Signal) {
			start := threadTime()
			show(signals)
			meshed, clock := threadTime(), time.Now()
			painter.Take(&inbox)
			for range eyes {
				b.check(painter.Paint(texture, size, eye, [2]space.Pose{space.Origin, space.Origin}))
			}
			f.meshing, f.drawing, f.elapsed = (meshed-start).Seconds()*1000, (threadTime()-meshed).Seconds()*1000, time.Since(clock).Seconds()*1000
			frames = append(frames, f)
		}
		w.Step()
		for _, command := range script.Commands {
			w.Give(command)
			for range framesPerTurn {
				w.Pause(50 * time.Millisecond)
			}
		}
	}
	reportHeadset(frames)
}

func reportHeadset(frames []headsetFrame) {
	slices.SortFunc(frames, func(a, b headsetFrame) int { return b.triangles - a.triangles })
	calls := slices.MaxFunc(frames, func(a, b headsetFrame) int { return a.calls - b.calls }).calls
	row("Triangles in a headset's busiest frame, both eyes", fmt.Sprint(frames[0].triangles), "", "150,000", frames[0].triangles <= 150_000)
	row("Draw calls in a headset's frame, both eyes", fmt.Sprint(calls), "", "20", calls <= 20)
	spread := func(of func(headsetFrame) float64) (text string, slow float64) {
		var spent []float64
		for _, f := range frames[:len(frames)/10] {
			spent = append(spent, of(f))
		}
		slow = percentile(spent, 99)
		return fmt.Sprintf("%s (median %s)", ms(slow), ms(median(spent))), slow
	}
	text, slow := spread(func(f headsetFrame) float64 { return f.drawing })
	elapsed, _ := spread(func(f headsetFrame) float64 { return f.elapsed })
	row("Processor time of the headset's thread, busiest tenth of frames, 99th percentile", text, "by the clock, "+elapsed, "2 ms", slow <= 2)
	text, _ = spread(func(f headsetFrame) float64 { return f.meshing })
	note("Meshing those frames, on the game's thread", text, "")
}
