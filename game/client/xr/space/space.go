// Package space is points, turns and cameras in three dimensions, as OpenXR and WebXR
// have them: X to the right, Y up and Z backwards.
package space

import "math"

// Vector is a position or a direction.
type Vector struct{ X, Y, Z float32 }

// V is short for Vector{x, y, z}.
func V(x, y, z float32) Vector { return Vector{x, y, z} }

// Add returns a+b.
func (a Vector) Add(b Vector) Vector { return Vector{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a-b.
func (a Vector) Sub(b Vector) Vector { return Vector{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul returns a scaled by k.
func (a Vector) Mul(k float32) Vector { return Vector{a.X * k, a.Y * k, a.Z * k} }

// Dot returns the scalar product.
func (a Vector) Dot(b Vector) float32 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

func (a Vector) cross(b Vector) Vector {
	return Vector{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Length returns how long a is.
func (a Vector) Length() float32 { return float32(math.Sqrt(float64(a.Dot(a)))) }

// Level returns a with no height.
func (a Vector) Level() Vector { return Vector{a.X, 0, a.Z} }

// Towards returns the point that share of the way from a to b.
func (a Vector) Towards(b Vector, share float32) Vector { return a.Add(b.Sub(a).Mul(share)) }

// Heading returns the Yaw, in radians, that turns forwards to this direction.
func (a Vector) Heading() float32 { return float32(math.Atan2(float64(-a.X), float64(-a.Z))) }

// Sincos returns the sine and the cosine of an angle in radians.
func Sincos(angle float32) (sin, cos float32) {
	s, c := math.Sincos(float64(angle))
	return float32(s), float32(c)
}

// Quaternion is a rotation.
type Quaternion struct{ X, Y, Z, W float32 }

// Yaw returns a turn to the left, in radians.
func Yaw(angle float32) Quaternion {
	sin, cos := Sincos(angle / 2)
	return Quaternion{Y: sin, W: cos}
}

// Pitch returns a tilt upwards, in radians.
func Pitch(angle float32) Quaternion {
	sin, cos := Sincos(angle / 2)
	return Quaternion{X: sin, W: cos}
}

// Mul returns the rotation by r and then by q.
func (q Quaternion) Mul(r Quaternion) Quaternion {
	a, b := Vector{q.X, q.Y, q.Z}, Vector{r.X, r.Y, r.Z}
	v := b.Mul(q.W).Add(a.Mul(r.W)).Add(a.cross(b))
	return Quaternion{v.X, v.Y, v.Z, q.W*r.W - a.Dot(b)}
}

// Turn returns v rotated.
func (q Quaternion) Turn(v Vector) Vector {
	axis := Vector{q.X, q.Y, q.Z}
	t := axis.cross(v).Mul(2)
	return v.Add(t.Mul(q.W)).Add(axis.cross(t))
}

// Pose is a place and a facing. The zero value is not a valid pose, and means unknown.
type Pose struct {
	Orientation Quaternion
	Position    Vector
}

// Origin is the pose that changes nothing.
var Origin = Pose{Orientation: Quaternion{W: 1}}

// Looking returns the upright pose at one point that faces another.
func Looking(from, at Vector) Pose {
	way := at.Sub(from)
	return Pose{Yaw(way.Heading()).Mul(Pitch(float32(math.Atan2(float64(way.Y), float64(way.Level().Length()))))), from}
}

// Known reports whether the pose is valid.
func (p Pose) Known() bool { return p.Orientation != Quaternion{} }

// Forward returns the way that the pose faces.
func (p Pose) Forward() Vector { return p.Orientation.Turn(Vector{Z: -1}) }

// Heading returns the pose's yaw, which holds even when it faces straight down.
func (p Pose) Heading() float32 {
	right := p.Orientation.Turn(Vector{X: 1})
	return Vector{X: right.Z, Z: -right.X}.Heading()
}

// Place returns where a point that is given from the pose is.
func (p Pose) Place(v Vector) Vector { return p.Position.Add(p.Orientation.Turn(v)) }

// Inverse returns the pose that undoes p.
func (p Pose) Inverse() Pose {
	back := Quaternion{-p.Orientation.X, -p.Orientation.Y, -p.Orientation.Z, p.Orientation.W}
	return Pose{back, back.Turn(p.Position).Mul(-1)}
}

// Matrix is a transform, by columns as OpenGL has it.
type Matrix [16]float32

// Matrix returns what scales a point and then places it.
func (p Pose) Matrix(scale float32) Matrix {
	x, y, z := p.Orientation.Turn(Vector{X: scale}), p.Orientation.Turn(Vector{Y: scale}), p.Orientation.Turn(Vector{Z: scale})
	return Matrix{x.X, x.Y, x.Z, 0, y.X, y.Y, y.Z, 0, z.X, z.Y, z.Z, 0, p.Position.X, p.Position.Y, p.Position.Z, 1}
}

// Near and Far bound what an eye sees, in metres.
const Near, Far = 0.03, 60

// Eye is a camera. Its sides are the tangents of their angles from straight ahead, negative to the left and down.
type Eye struct {
	Pose
	Left, Right, Down, Up float32
}

// Projection returns what takes points that are given from the eye to clip space.
func (e Eye) Projection() Matrix {
	w, h := e.Right-e.Left, e.Up-e.Down
	return Matrix{0: 2 / w, 5: 2 / h, 8: (e.Right + e.Left) / w, 9: (e.Up + e.Down) / h, 10: -(Far + Near) / (Far - Near), 11: -1, 14: -2 * Far * Near / (Far - Near)}
}

// Through returns the pose that looks from the eye through a point of its picture, given in shares from the top left.
func (e Eye) Through(across, down float32) Pose {
	return Looking(e.Position, e.Place(Vector{e.Left + across*(e.Right-e.Left), e.Up + down*(e.Down-e.Up), -1}))
}
