package scenery

import "lawfall/gen/tile"

// margin is how far a mask reaches above and to either side of its cell, in pixels.
const margin = side / 2

// mask marks pixels of a cell and its surroundings, a row to a word.
type mask [(nearRows - 1) * side]uint32

// has reports whether a pixel, given from the cell's corner, is marked.
func (m *mask) has(x, y int) bool { return m[y+margin]>>((x+margin)&31)&1 != 0 }

// shrunk returns the mask without its outermost pixels.
func (m *mask) shrunk() (inner mask) {
	for y := 1; y < len(m)-1; y++ {
		inner[y] = m[y] & m[y-1] & m[y+1] & (m[y] << 1) & (m[y] >> 1)
	}
	return inner
}

// quad is the four cells whose centres surround a pixel, by rows. Borders are
// drawn quad by quad, so both cells at a border agree on where it runs.
type quad [4]tile.Cell

func (p *Painter) quad(column, row int) quad {
	return quad{p.near[row][column], p.near[row][column+1], p.near[row+1][column], p.near[row+1][column+1]}
}

// pulls returns how strongly each cell of a quad claims the pixel u, v of it.
func pulls(u, v int) [4]int {
	const curve = "\x04\x0e\x1b\x2a\x3b\x4e\x62\x76\x8a\x9e\xb2\xc5\xd6\xe5\xf2\xfc" // a gentle S
	a, b := int(curve[u]), int(curve[v])
	return [4]int{(256 - a) * (256 - b), a * (256 - b), (256 - a) * b, a * b}
}

// vote is what a cell says about a mask.
type vote uint8

const (
	abstain vote = iota
	outside
	inside
)

// contour marks, in one quad of the mask, the pixels that the cells inside claim
// by more than a threshold out of 256. Noise roughens the line.
func (p *Painter) contour(m *mask, column, row int, votes [4]vote, threshold, rough int) {
	var count [3]int
	for _, v := range votes {
		count[v]++
	}
	if count[inside] == 0 {
		return
	}
	for v := range side {
		bits := uint32(1<<side - 1)
		for u := 0; u < side && count[outside] > 0; u++ {
			var sum [3]int
			for i, pull := range pulls(u, v) {
				sum[votes[i]] += pull
			}
			noise := p.grains.cloud.at((p.corner.X+column*side+u)*3/2, (p.corner.Y+row*side+v)*3/2)
			if sum[inside]*256 < (threshold+noise*rough>>8)*(sum[inside]+sum[outside]) {
				bits &^= 1 << u
			}
		}
		m[row*side+v] |= bits << (column * side)
	}
}
