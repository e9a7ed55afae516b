package main

import (
	"image"
	"image/png"
	"io"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/xr/opengl"
	"lawfall/game/client/xr/rig"
	"lawfall/game/client/xr/space"
)

// shootTable writes a stop as a headset shows it: to one who sits back, and beside that to one who leans in.
func shootTable(w io.Writer, stop rehearsal.Stop) error {
	monitor := opengl.OpenMonitor()
	defer monitor.Close()
	monitor.Begin()
	wearer := rehearsal.Wear(stop.Reach(rehearsal.Headset, input.Mouse), space.Origin)
	wearer.Shown = monitor.Post
	wearer.Step()
	wearer.Pause(2 * time.Second)
	middle := rig.Lay(space.Origin).Centre
	eye := func(from, at space.Vector, tangent float32) space.Eye {
		return space.Eye{Pose: space.Looking(from, at), Left: -tangent, Right: tangent, Down: -tangent, Up: tangent}
	}
	monitor.Shoot(rig.Shot{Size: image.Pt(2000, 1000), Eyes: [2]space.Eye{
		eye(space.Vector{}, middle.Add(space.V(0, 0.22, 0)), 0.85), eye(middle.Add(space.V(0.1, 0.27, 0.3)), middle, 0.5),
	}})
	var picture *image.RGBA
	for picture == nil {
		time.Sleep(10 * time.Millisecond)
		if err := monitor.Collect(func(p *image.RGBA) { picture = rehearsal.Upright(p.Pix, p.Rect.Size()) }); err != nil {
			return err
		}
	}
	return png.Encode(w, picture)
}
