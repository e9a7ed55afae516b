// Package rig is what OpenXR and WebXR have in common: where the screen hangs,
// what the controllers mean, and how a blow feels. It talks to no device.
package rig

import (
	"math"

	"lawfall/game/client/prefs"
)

// The picture in a headset, whatever the window's size.
const (
	Width, Height = 1600, 900 // pixels
	Scale         = 1.6       // pixels to a layout unit, which makes ordinary text about a degree tall
)

// The layers, from the farthest.
const (
	Map = iota
	HUD
	Layers
)

const (
	hudDepth     = 0.88  // of the map's distance
	eyeSpacing   = 0.063 // metres
	glassesAngle = 40    // degrees across one eye's picture in usual display glasses
)

// Vector is a position in metres: X to the right, Y up and Z backwards.
type Vector struct{ X, Y, Z float32 }

// Quaternion is a rotation.
type Quaternion struct{ X, Y, Z, W float32 }

// Pose is a place and a facing in the room. The zero value is not a valid pose, and means unknown.
type Pose struct {
	Orientation Quaternion
	Position    Vector
}

// Panel is an upright rectangle about a pose, seen from its positive Z.
type Panel struct {
	Pose
	Width, Height float32 // metres
}

// Hang returns the layers as they hang before a head: upright and at eye level however
// it is tilted, and each filling the same angle, so that they line up as in the window.
func Hang(head Pose, screen prefs.Screen) (panels [Layers]Panel) {
	q := head.Orientation
	yaw := math.Atan2(float64(2*(q.X*q.Z+q.W*q.Y)), float64(1-2*(q.X*q.X+q.Y*q.Y)))
	for layer, depth := range [Layers]float64{Map: 1, HUD: hudDepth} {
		distance, at := depth*screen.Metres(), head.Position
		at.X -= float32(distance * math.Sin(yaw))
		at.Z -= float32(distance * math.Cos(yaw))
		width := float32(distance * span(screen.Degrees()))
		facing := Quaternion{Y: float32(math.Sin(yaw / 2)), W: float32(math.Cos(yaw / 2))}
		panels[layer] = Panel{Pose{facing, at}, width, width * Height / Width}
	}
	return panels
}

// Parallax returns how far outwards each eye's map must move, as a share of its width,
// to lie as far behind the HUD in display glasses as it does in a headset.
func Parallax(screen prefs.Screen) float64 {
	return eyeSpacing / 2 * (1/hudDepth - 1) / screen.Metres() / span(glassesAngle)
}

// span returns the width that fills an angle from a metre away.
func span(degrees float64) float64 { return 2 * math.Tan(degrees*math.Pi/360) }
