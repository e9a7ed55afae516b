package planet

import (
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// Radius is that of every planet. Realms are about 18,000 apart.
const Radius = 1 << 24

// Vec is a point of space, with the planet's centre at the origin and north along Z.
type Vec struct{ X, Y, Z int }

func (v Vec) add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }
func (v Vec) sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }
func (v Vec) mul(k int) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }
func (v Vec) div(k int) Vec { return Vec{v.X / k, v.Y / k, v.Z / k} }
func (v Vec) dot(w Vec) int { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

func (v Vec) cross(w Vec) Vec {
	return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Chord returns how far apart two points are, through the planet.
func (v Vec) Chord(w Vec) int { return grid.Sqrt(v.sub(w).dot(v.sub(w))) }

// onSphere returns the point of the surface that lies that way, or the north pole for no way at all.
func (v Vec) onSphere() Vec {
	if v == (Vec{}) {
		return Vec{Z: Radius}
	}
	// Its length is found at one scale, which neither overflows nor loses the small.
	for v.largest() >= 1<<30 {
		v = v.div(2)
	}
	for v.largest() < 1<<28 {
		v = v.mul(2)
	}
	return v.mul(Radius).div(v.Chord(Vec{}))
}

func (v Vec) largest() int { return max(grid.Abs(v.X), grid.Abs(v.Y), grid.Abs(v.Z)) }

// anywhere returns a point of the surface, all being equally likely.
func anywhere(r *seed.Rand) Vec {
	for {
		v := Vec{r.Between(-Radius, Radius), r.Between(-Radius, Radius), r.Between(-Radius, Radius)}
		if v.dot(v) <= Radius*Radius {
			return v.onSphere()
		}
	}
}

// Course is a place on the surface and a heading along a great circle.
type Course struct{ At, Heading Vec }

// Towards returns the course from one point to another.
func Towards(from, to Vec) Course {
	side := from.cross(to)
	if side == (Vec{}) { // Every way is as good.
		side = from.cross(Vec{1, 2, 3})
	}
	return Course{from, side.onSphere().cross(from).onSphere()}
}

// Veered returns the course turned by an eighth of a circle: to the left for 1, to the right for -1, and not at all for 0.
func (c Course) Veered(hand int) Course {
	return Course{c.At, c.Heading.add(c.At.cross(c.Heading).div(Radius).mul(hand)).onSphere()}
}

// Advanced returns the course after a distance, which is at most a tenth of the Radius.
func (c Course) Advanced(distance int) Course {
	return Course{c.At.mul(Radius).add(c.Heading.mul(distance)).onSphere(), c.Heading.mul(Radius).sub(c.At.mul(distance)).onSphere()}
}
