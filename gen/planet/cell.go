package planet

import (
	"slices"

	"lawfall/gen/grid"
)

// Frequency is how many parts each edge of the icosahedron is cut into.
const Frequency = 1 << 10

// Cells is how many a planet has. The first Pentagons of them have five sides, and the rest six.
const (
	Cells     = 10*Frequency*Frequency + 2
	Pentagons = 12
)

// Cell is a vertex of the subdivided icosahedron, and the ground that is nearest to it. The icosahedron's own
// vertices are numbered first, then the points along each of its edges, and then those within each face.
// Nothing is stored: all that is known of a cell is worked out from its number.
type Cell int

const (
	perEdge     = Frequency - 1
	perFace     = perEdge * (perEdge - 1) / 2
	firstInFace = Pentagons + len(edges)*perEdge
)

// The sides of the golden rectangles whose corners are the icosahedron's, which are a Radius from its centre.
const short, long = 8820305, 14271552

var vertices = [Pentagons]Vec{
	{-short, long, 0}, {short, long, 0}, {-short, -long, 0}, {short, -long, 0},
	{0, -short, long}, {0, short, long}, {0, -short, -long}, {0, short, -long},
	{long, 0, -short}, {long, 0, short}, {-long, 0, -short}, {-long, 0, short},
}

// edges and faces list their vertices in rising order.
var edges, faces = func() (edges [30][2]int, faces [20][3]int) {
	joined := func(a, b int) bool { return vertices[a].dot(vertices[b]) > 0 }
	e, f := edges[:0], faces[:0]
	for a := range Pentagons {
		for b := a + 1; b < Pentagons; b++ {
			if !joined(a, b) {
				continue
			}
			e = append(e, [2]int{a, b})
			for c := b + 1; c < Pentagons; c++ {
				if joined(a, c) && joined(b, c) {
					f = append(f, [3]int{a, b, c})
				}
			}
		}
	}
	return edges, faces
}()

// weights says how much of a cell's position each of the icosahedron's vertices gives. They add up to the
// Frequency, and at most three are not zero, so a cell has one spelling whichever face it is seen from.
type weights [Pentagons]int

func (c Cell) weights() (w weights) {
	switch n := int(c); {
	case n < Pentagons:
		w[n] = Frequency
	case n < firstInFace:
		edge, along := edges[(n-Pentagons)/perEdge], (n-Pentagons)%perEdge+1
		w[edge[0]], w[edge[1]] = Frequency-along, along
	default:
		face, n := faces[(n-firstInFace)/perFace], (n-firstInFace)%perFace
		row := (grid.Sqrt(8*n+1) - 1) / 2
		along := n - row*(row+1)/2
		w[face[0]], w[face[1]], w[face[2]] = Frequency-row-2, row-along+1, along+1
	}
	return w
}

func (w *weights) cell() Cell {
	var used [3]int
	count := 0
	for vertex, weight := range w {
		if weight > 0 {
			used[count] = vertex
			count++
		}
	}
	switch count {
	case 1:
		return Cell(used[0])
	case 2:
		return Cell(Pentagons + slices.Index(edges[:], [2]int{used[0], used[1]})*perEdge + w[used[1]] - 1)
	}
	row := Frequency - 2 - w[used[0]]
	return Cell(firstInFace + slices.Index(faces[:], used)*perFace + row*(row+1)/2 + w[used[2]] - 1)
}

// Centre returns the cell's middle.
func (c Cell) Centre() (v Vec) {
	for vertex, weight := range c.weights() {
		v = v.add(vertices[vertex].mul(weight))
	}
	return v.onSphere()
}

// CellAt returns the cell that holds a point of the surface.
func CellAt(v Vec) Cell {
	var face [3]int
	nearest := 0
	for _, f := range faces {
		if near := vertices[f[0]].add(vertices[f[1]]).add(vertices[f[2]]).dot(v); near > nearest {
			face, nearest = f, near
		}
	}
	var shares [3]int
	for i := range face {
		shares[i] = grid.Abs(vertices[face[(i+1)%3]].cross(vertices[face[(i+2)%3]]).div(Radius).dot(v))
	}
	var w weights
	whole, left := shares[0]+shares[1]+shares[2], Frequency
	for i, vertex := range face {
		w[vertex], shares[i] = shares[i]*Frequency/whole, shares[i]*Frequency%whole
		left -= w[vertex]
	}
	for range left { // What rounding down has left over goes to those that lost most.
		i := slices.Index(shares[:], slices.Max(shares[:]))
		w[face[i]]++
		shares[i] = -1
	}
	return w.cell()
}

// touching returns the cell's neighbours, in no useful order.
func (c Cell) touching() []Cell {
	own, found := c.weights(), make([]Cell, 0, 6)
	for _, face := range faces {
		if own[face[0]]+own[face[1]]+own[face[2]] != Frequency {
			continue
		}
		for _, from := range face {
			for _, to := range face {
				if w := own; from != to && w[from] > 0 {
					w[from]--
					w[to]++
					if next := w.cell(); !slices.Contains(found, next) {
						found = append(found, next)
					}
				}
			}
		}
	}
	return found
}

// Shape is how a cell lies among the others. Its lists run clockwise as seen from above, from the north.
// The border with neighbour i runs from corner i to the next.
type Shape struct {
	Centre     Vec
	Neighbours []Cell
	Corners    []Vec // each exactly the same for all three cells that share it
}

// Shape returns the cell's.
func (c Cell) Shape() Shape {
	s := Shape{Centre: c.Centre(), Neighbours: c.touching()}
	var ways [6]Vec
	for i, next := range s.Neighbours {
		ways[i] = next.Centre().sub(s.Centre)
	}
	for i := range s.Neighbours {
		score := func(j int) int {
			switch {
			case i == 0:
				return ways[j].Z
			case ways[i-1].cross(ways[j]).dot(s.Centre) >= 0: // It is to the left of the last.
				return -Radius * Radius
			}
			return ways[i-1].dot(ways[j])
		}
		best := i
		for j := i + 1; j < len(s.Neighbours); j++ {
			if score(j) > score(best) {
				best = j
			}
		}
		ways[i], ways[best], s.Neighbours[i], s.Neighbours[best] = ways[best], ways[i], s.Neighbours[best], s.Neighbours[i]
	}
	sides := len(s.Neighbours)
	for i := range sides {
		s.Corners = append(s.Corners, s.Centre.mul(3).add(ways[i]).add(ways[(i+sides-1)%sides]).onSphere())
	}
	return s
}
