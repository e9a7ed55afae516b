package diorama

import (
	"math"

	"lawfall/game/client/xr/space"
)

// Panel is a rectangle about a pose, seen from its positive Z.
type Panel struct {
	space.Pose
	Width float32 // in metres; its height follows from the picture's
}

// Table is where the table stands.
type Table struct {
	Centre space.Vector // of its top
	Radius float32      // of the map, in metres
	Turn   float32      // of the map and the rim, as a yaw
	Facing float32      // the yaw of one who looks across it at the panels
}

// Pose returns that of the table's top, with north ahead.
func (t Table) Pose() space.Pose {
	return space.Pose{Orientation: space.Yaw(t.Turn), Position: t.Centre}
}

// Panels returns where a picture that is so many times as tall as it is wide stands, on the table's far edge.
func (t Table) Panels(tallness float32) Panel {
	const width, lean = 2.9, 0.14 // radii; radians
	foot := space.Pose{Orientation: space.Yaw(t.Facing), Position: t.Centre}
	foot.Position = foot.Place(space.V(0, 0.1, -1-rimWidth).Mul(t.Radius))
	foot.Orientation = foot.Orientation.Mul(space.Pitch(-lean))
	foot.Position = foot.Place(space.V(0, width*t.Radius*tallness/2, 0))
	return Panel{foot, width * t.Radius}
}

// Setting is how a frame is laid out in the room.
type Setting struct {
	Room  space.Pose // upright, at the wearer's head
	Table Table
	Zoom  int // steps from the usual
	// Screen, if it has a width, takes the table's place and shows the map flat.
	Screen Panel
	HUD    Panel
	// Overlaid puts the HUD in front of everything, as in a window.
	Overlaid bool
	Hidden   bool    // nothing is drawn
	Beams    [2]Beam // the left hand's and the right's
	Holds    Holder  // the hand that is free for a globe, if there is one
}

func (s Setting) flat() bool { return s.Screen.Width > 0 }

// mostTiles is the most that lie between the table's middle and its rim.
const mostTiles = 13

// Reach is how many tiles round its subject a stage must draw for a table.
const Reach = mostTiles + farthest + 1

// radius returns that of the table in pixels of art. At the usual zoom it holds all that the hero can see.
func (s Setting) radius(outdoors bool) float32 {
	tiles := 10.5
	if outdoors {
		tiles = mostTiles
	}
	return float32(side * min(tiles*math.Pow(0.88, float64(s.Zoom)), mostTiles))
}

// sheet returns the pose of a panel's middle as if it lay on a table, with its top to the north.
func (p Panel) sheet() space.Pose {
	return space.Pose{Orientation: p.Orientation.Mul(space.Pitch(math.Pi / 2)), Position: p.Position}
}
