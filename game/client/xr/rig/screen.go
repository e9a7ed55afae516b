// Package rig is what OpenXR, WebXR and display glasses have in common: where the table
// stands, what hands and controllers mean, and how a blow feels. It talks to no device.
package rig

import (
	"image"
	"math"

	"lawfall/game/client/prefs"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/space"
)

// The picture in a headset, whatever the window's size.
const (
	Width, Height = 1600, 900 // pixels
	Scale         = 1.6       // pixels to a layout unit, which makes ordinary text about a degree tall
)

// The layers of a flat picture, from the farthest.
const (
	Map = iota
	HUD
	Layers
)

const (
	hudDepth     = 0.88  // of a flat map's distance
	eyeSpacing   = 0.063 // metres
	glassesAngle = 40    // degrees across one eye's picture in usual display glasses
)

// upright returns a head's pose without its tilt.
func upright(head space.Pose) space.Pose {
	return space.Pose{Orientation: space.Yaw(head.Heading()), Position: head.Position}
}

// Hang returns a flat picture's layers as they hang before a head: upright and at eye level
// however it is tilted, and each filling the same angle, so that they line up as in the window.
func Hang(head space.Pose, screen prefs.Screen) (panels [Layers]diorama.Panel) {
	for layer, depth := range [Layers]float64{Map: 1, HUD: hudDepth} {
		distance, pose := depth*screen.Metres(), upright(head)
		pose.Position = pose.Place(space.V(0, 0, -float32(distance)))
		panels[layer] = diorama.Panel{Pose: pose, Width: float32(distance * span(screen.Degrees()))}
	}
	return panels
}

// Lay returns the table as it first stands before a head, seated or standing: within reach, at about the height of the elbows.
func Lay(head space.Pose) diorama.Table {
	const ahead, below, radius = 0.62, 0.52, 0.42 // metres
	return diorama.Table{Centre: upright(head).Place(space.V(0, -below, -ahead)), Radius: radius, Turn: head.Heading(), Facing: head.Heading()}
}

// Parallax returns how far outwards each eye's flat map must move, as a share of its width,
// to lie as far behind the HUD in display glasses as it does in a headset.
func Parallax(screen prefs.Screen) float64 {
	return eyeSpacing / 2 * (1/hudDepth - 1) / screen.Metres() / span(glassesAngle)
}

// span returns the width that fills an angle from a metre away.
func span(degrees float64) float64 { return 2 * math.Tan(degrees*math.Pi/360) }

// Shot is a picture of the diorama for a window. Its eyes share the width.
type Shot struct {
	Size  image.Point
	Eyes  [2]space.Eye // the second is unknown if there is only one
	Hands [2]space.Pose
}

// Seen returns the eyes that there are.
func (s *Shot) Seen() []space.Eye {
	if s.Eyes[1].Known() {
		return s.Eyes[:]
	}
	return s.Eyes[:1]
}

// glasses is a fixed view of the table for two eyes, which meet at the HUD. They are closer
// together than a person's, since the glasses' own screen is much further off than the table.
type glasses struct {
	table       diorama.Table
	hud         diorama.Panel
	centre      space.Eye
	left, right space.Eye
}

func glassesFor(picture image.Point) (g glasses) {
	const distance, hud, elevation, spacing = 1.25, 0.95, 0.88, 0.04 // metres, and radians
	head := space.Pose{Orientation: space.Pitch(-elevation)}
	across := float32(span(glassesAngle)) / 2
	up := across * float32(picture.Y) / float32(max(picture.X, 1))
	eye := func(x float32) space.Eye {
		return space.Eye{Pose: space.Pose{Orientation: head.Orientation, Position: space.V(x, 0, 0)}, Left: -across - x/hud, Right: across - x/hud, Down: -up, Up: up}
	}
	g.table = Lay(space.Origin)
	g.table.Centre = head.Place(space.V(0, 0, -distance))
	g.hud = diorama.Panel{Pose: space.Pose{Orientation: head.Orientation, Position: head.Place(space.V(0, 0, -hud))}, Width: 2 * across * hud}
	g.centre, g.left, g.right = eye(0), eye(-spacing/2), eye(spacing/2)
	return g
}
