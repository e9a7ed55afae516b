// Package grid is geometry on square tiles: points, rectangles, maps of values,
// lines, sight and paths. It is also the game's collision detection.
package grid

import "math/bits"

// Point is a tile's position, or the offset between two. Y grows southwards.
type Point struct{ X, Y int }

// Pt is short for Point{x, y}.
func Pt(x, y int) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k int) Point { return Point{p.X * k, p.Y * k} }

// Div returns p divided by a positive k, rounding towards negative infinity.
func (p Point) Div(k int) Point { return Point{floorDiv(p.X, k), floorDiv(p.Y, k)} }

// Step returns the neighbour in direction d.
func (p Point) Step(d Dir) Point { return p.Add(d.Offset()) }

// Dist returns how many eight-way steps apart p and q are.
func (p Point) Dist(q Point) int { return max(Abs(p.X-q.X), Abs(p.Y-q.Y)) }

// Dist2 returns the square of the straight distance.
func (p Point) Dist2(q Point) int { d := p.Sub(q); return d.X*d.X + d.Y*d.Y }

// Within reports whether q is in the disc of that radius around p. A disc of
// radius 1 holds all eight neighbours.
func (p Point) Within(q Point, radius int) bool { return p.Dist2(q) <= radius*(radius+1) }

// Toward returns the direction nearest to the line from p to q.
func (p Point) Toward(q Point) Dir {
	d := q.Sub(p)
	step := Point{Sign(d.X), Sign(d.Y)}
	if 2*Abs(d.X) < Abs(d.Y) {
		step.X = 0
	}
	if 2*Abs(d.Y) < Abs(d.X) {
		step.Y = 0
	}
	return [9]Dir{NorthWest, North, NorthEast, West, North, East, SouthWest, South, SouthEast}[step.Y*3+step.X+4]
}

// Dir is one of eight directions, clockwise from north. The even ones are the
// four sides.
type Dir uint8

// The directions. `for d := range grid.Dirs` visits them all.
const (
	North Dir = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
	Dirs
)

var offsets = [Dirs]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Sides returns north, east, south and west.
func Sides() [4]Dir { return [4]Dir{North, East, South, West} }

// Offset returns one step in the direction.
func (d Dir) Offset() Point { return offsets[d&7] }

// Turn returns the direction that many eighths clockwise.
func (d Dir) Turn(eighths int) Dir { return Dir((int(d) + eighths) & 7) }

// String returns the compass name, such as "north-east".
func (d Dir) String() string {
	return [Dirs]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}[d&7]
}

// Abs returns the size of n.
func Abs(n int) int { return max(n, -n) }

// Sign returns -1, 0 or 1.
func Sign(n int) int { return Clamp(n, -1, 1) }

// Clamp returns n limited to [low, high].
func Clamp(n, low, high int) int { return max(low, min(n, high)) }

// Sqrt returns the largest whole number whose square is at most n.
func Sqrt(n int) int {
	if n <= 0 {
		return 0
	}
	x := 1 << ((bits.Len(uint(n)) + 1) / 2)
	for y := (x + n/x) / 2; y < x; y = (x + n/x) / 2 {
		x = y
	}
	return x
}

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
