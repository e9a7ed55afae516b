package diorama

import (
	"image"
	"math"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
)

func radians(degrees float64) float32 { return float32(degrees * math.Pi / 180) }

// toFront returns the turn that brings a spot of the globe round to its front, which is the positive Z, with north up.
func toFront(spot paint.Spot) space.Quaternion {
	return space.Pitch(radians(spot.North)).Mul(space.Yaw(-radians(spot.East)))
}

// outwards returns the pose at the globe's middle whose front is a spot.
func outwards(spot paint.Spot) space.Pose { return space.Pose{Orientation: toFront(spot)}.Inverse() }

// spotAt returns the spot that lies some shares across and down the globe's picture.
func spotAt(across, down float64) paint.Spot {
	return paint.Spot{North: 90 - 180*down, East: 360 * across}
}

// unwrapped draws a globe's ground, with longitude across.
func unwrapped(g *paint.Globe) *image.RGBA {
	size := globeAt.Size()
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		picture.Set(x, y, g.Colour(spotAt((float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y))))
	}
	return picture
}

// addGlobe adds a ball of unit radius, lit as it faces the player, and the last of its pins.
func addGlobe(b *builder, g *paint.Globe) {
	const across, down, mostPins = 32, 16, 24
	front, sun := toFront(g.Facing), space.V(-0.46, 0.38, 0.8)
	for i := range across * down {
		var q Quad
		for k := range q {
			column, row := float32(i%across+k%2)/across, float32(i/across+k/2)/down
			at := outwards(spotAt(float64(column), float64(row))).Place(space.V(0, 0, 1))
			u, v := spanOf(globeAt).at(column, row)
			q[k] = Vertex{At: at, U: u, V: v, Colour: bright(paint.White, 0.72+0.4*max(front.Turn(at).Dot(sun), -0.3))}
		}
		b.quads = append(b.quads, q)
	}
	for _, pin := range g.Pins[max(len(g.Pins)-mostPins, 0):] {
		first, stem := len(b.quads), bright(pin.Colour, 0.45)
		b.turn(space.V(0, 1, 0), 6, 1, ring{0, 0.25, pin.Colour}, ring{0.05, 0.2, pin.Colour}, ring{0.01, 0.14, stem}, ring{0.006, -0.02, stem})
		stuck := outwards(pin.Spot).Orientation.Mul(space.Pitch(math.Pi / 2))
		for i := first; i < len(b.quads); i++ {
			for k := range b.quads[i] {
				b.quads[i][k].At = stuck.Turn(b.quads[i][k].At)
			}
		}
	}
}

// globe returns where the globe is, with a spot turned up to the eyes: above the free hand or, with none, over the table's left rim.
func (s Setting) globe(facing paint.Spot) space.Matrix {
	const radius, tilt = 0.085, 0.6 // metres; radians
	place := space.Pose{Orientation: space.Pitch(-tilt).Mul(toFront(facing)), Position: space.V(0, radius+0.02, -0.02)}
	if s.Holds == Room {
		table := space.Pose{Orientation: space.Yaw(s.Table.Facing), Position: s.Table.Centre}
		place = space.Pose{Orientation: table.Orientation.Mul(space.Yaw(tilt)).Mul(place.Orientation), Position: table.Place(space.V(-s.Table.Radius, 2*radius, 0))}
	}
	return place.Matrix(radius)
}
