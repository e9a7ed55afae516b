package shrink

import (
	"bytes"
	"encoding/binary"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gosmallcaps"
)

// dropHints blanks the hinting programs of the game's fonts, which x/image never runs.
func dropHints(memory []byte) {
	for _, font := range [][]byte{gomedium.TTF, gosmallcaps.TTF} {
		if at := bytes.Index(memory, font); at >= 0 {
			unhint(memory[at:][:len(font)])
		}
	}
}

// unhint works on a TrueType file in place, and moves nothing.
func unhint(font []byte) {
	short := func(b []byte, at int) int { return int(binary.BigEndian.Uint16(b[at:])) }
	long := func(b []byte, at int) int { return int(binary.BigEndian.Uint32(b[at:])) }
	tables := map[string][]byte{}
	for i := range short(font, 4) {
		entry := font[12+16*i:]
		tables[string(entry[:4])] = font[long(entry, 8):][:long(entry, 12)]
	}
	for _, name := range []string{"fpgm", "prep", "cvt "} {
		clear(tables[name])
	}
	start := func(glyph int) int {
		if short(tables["head"], 50) == 0 {
			return 2 * short(tables["loca"], 2*glyph)
		}
		return long(tables["loca"], 4*glyph)
	}
	for i := range short(tables["maxp"], 4) {
		// An outline is its count of contours, its bounds, each contour's end, and then its program.
		if glyph := tables["glyf"][start(i):start(i+1)]; len(glyph) > 0 && int16(short(glyph, 0)) > 0 {
			program := glyph[10+2*short(glyph, 0):]
			clear(program[2:][:short(program, 0)])
		}
	}
}
