package globe

import (
	"math"

	"lawfall/gen/planet"
)

// Dir is a point of the surface, as a unit vector with north along the third axis.
type Dir [3]float64

// DirOf returns the direction of a point.
func DirOf(v planet.Vec) Dir { return Dir{float64(v.X), float64(v.Y), float64(v.Z)}.unit() }

// Vec is the inverse of DirOf.
func (d Dir) Vec() planet.Vec {
	return planet.Vec{X: int(d[0] * planet.Radius), Y: int(d[1] * planet.Radius), Z: int(d[2] * planet.Radius)}
}

func (d Dir) add(e Dir) Dir     { return Dir{d[0] + e[0], d[1] + e[1], d[2] + e[2]} }
func (d Dir) sub(e Dir) Dir     { return d.add(e.mul(-1)) }
func (d Dir) mul(k float64) Dir { return Dir{d[0] * k, d[1] * k, d[2] * k} }
func (d Dir) dot(e Dir) float64 { return d[0]*e[0] + d[1]*e[1] + d[2]*e[2] }
func (d Dir) unit() Dir         { return d.mul(1 / max(math.Sqrt(d.dot(d)), 1e-12)) }

// Towards returns the point about that share of the way to another.
func (d Dir) Towards(e Dir, share float64) Dir { return d.add(e.sub(d).mul(share)).unit() }

// Chord returns how far apart two points are, in radii.
func (d Dir) Chord(e Dir) float64 { return math.Sqrt(d.sub(e).dot(d.sub(e))) }

// Degrees returns the latitude and the longitude.
func (d Dir) Degrees() (north, east float64) {
	return math.Asin(max(-1, min(d[2], 1))) * 180 / math.Pi, math.Atan2(d[1], d[0]) * 180 / math.Pi
}

// AtDegrees is the inverse of Degrees.
func AtDegrees(north, east float64) Dir {
	sin, cos := math.Sincos(north * math.Pi / 180)
	y, x := math.Sincos(east * math.Pi / 180)
	return Dir{x * cos, y * cos, sin}
}

func (d Dir) compass() (east, north Dir) {
	if east = (Dir{-d[1], d[0], 0}).unit(); east == (Dir{}) {
		east[1] = 1
	}
	return east, Dir{-d[2] * east[1], d[2] * east[0], d[0]*east[1] - d[1]*east[0]}
}

// Camera looks straight down on a point, with north up. It measures in half the picture's side, from its middle.
type Camera struct {
	At   Dir
	Zoom float64 // how many times the size has doubled, from 0, at which the whole globe fits, to MostZoom
}

// MostZoom shows a realm with its neighbours.
const MostZoom = 9

// radius returns the globe's.
func (c Camera) radius() float64 { return 0.9 * math.Exp2(c.Zoom) }

// Showing returns the camera that has two points well in view.
func Showing(a, b Dir) Camera {
	return Camera{a.Towards(b, 0.5), max(0, min(math.Floor(math.Log2(0.75/max(a.Chord(b), 1e-6))), MostZoom))}
}

// Project returns where a point is in the picture, with y down, and whether it is on the near side.
func (c Camera) Project(d Dir) (x, y float64, near bool) {
	east, north := c.At.compass()
	return d.dot(east) * c.radius(), -d.dot(north) * c.radius(), d.dot(c.At) > 0
}

// Pick is the inverse of Project. It reports whether the globe is there.
func (c Camera) Pick(x, y float64) (Dir, bool) {
	east, north := c.At.compass()
	x, y = x/c.radius(), y/c.radius()
	return east.mul(x).sub(north.mul(y)).add(c.At.mul(math.Sqrt(max(1-x*x-y*y, 0)))).unit(), x*x+y*y < 1
}

// Dragged returns the camera once the ground has been pulled so far.
func (c Camera) Dragged(x, y float64) Camera {
	const highest, leastScale = 89, 0.3 // degrees of latitude; of a degree of longitude, so that the poles do not spin wildly
	north, east := c.At.Degrees()
	degrees := 180 / math.Pi / c.radius()
	east -= x * degrees / max(math.Cos(north*math.Pi/180), leastScale/math.Exp2(c.Zoom))
	return Camera{AtDegrees(max(-highest, min(north+y*degrees, highest)), east), c.Zoom}
}

// Flying returns the camera a share of the way to another. It keeps the goal in view, by drawing back before it turns, or turning before it closes in.
func (c Camera) Flying(to Camera, share float64) Camera {
	if share >= 1 {
		return to
	}
	share = share * share * (3 - 2*share)
	zoom, turned := c.Zoom+(to.Zoom-c.Zoom)*share, share
	if math.Abs(to.Zoom-c.Zoom) >= 1 {
		turned = (math.Exp2(-zoom) - math.Exp2(-c.Zoom)) / (math.Exp2(-to.Zoom) - math.Exp2(-c.Zoom))
	}
	return Camera{c.At.Towards(to.At, turned), zoom}
}
