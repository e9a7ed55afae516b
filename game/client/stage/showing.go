package stage

import (
	"lawfall/game/client/paint"
	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// Pose is how an actor is drawn just now. Offsets are from its tile, in pixels of art.
type Pose struct {
	Slid, Leans paint.Point
	Light       float64
}

// Showing is what a stage last drew, for whoever makes a model of it. It is good until the next Draw.
type Showing struct {
	View    *view.View
	Scene   *scene.Scene
	Frame   *scene.Frame // nil until something has been drawn
	Poses   map[int]Pose // by actor
	Subject paint.Point  // where the camera will come to rest, in pixels of art
	Origin  paint.Point  // where the world's corner is on screen, in layout units
	Pixel   float64      // layout units to a pixel of art
	Lit     int          // changes whenever Frame does
}

// Showing returns what was last drawn.
func (s *Stage) Showing() Showing {
	return Showing{s.View, s.scene, s.frame, s.poses, s.subject, s.origin, s.pixel, s.Lit}
}

// Refresh has all of the scene's pictures uploaded again.
func (s *Stage) Refresh() { s.scene.Refresh() }

// Stand says that what a list has been given since an index is about whatever stands on a
// tile, so that in a model it stands there too and does not lie on the tile behind.
func (s *Stage) Stand(l *paint.List, first int, tile grid.Point) {
	l.Stand(first, s.Rect(tile).Centre())
}
