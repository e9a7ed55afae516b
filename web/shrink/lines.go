package shrink

import (
	"bytes"
	"encoding/binary"
	"math"
)

// The layout of the runtime's table of functions, from runtime/symtab.go and
// internal/abi/symtab.go. Go changes the mark whenever it changes the layout.
const (
	tableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Where a function's record holds what.
	stackSizes, files, lines, tableCount, unit, firstLine, dataCount, recordSize = 16, 20, 24, 28, 32, 36, 43, 44

	// Tables and data that only tracebacks, and signals that a browser never sends, read.
	unsafePoints, liveArguments  = 0, 3
	argumentShapes, argumentLife = 5, 6
)

var little = binary.LittleEndian

// dropLines takes files, lines and arguments out of the table of functions, and leaves
// what the garbage collector and recover need. A table of another layout is left alone.
func dropLines(memory []byte) {
	start := bytes.Index(memory, []byte(tableMark))
	if start < 0 {
		return
	}
	table := memory[start:]
	word := func(i int) uint64 { return little.Uint64(table[8*i:]) }
	count, fileNames, values, records := word(1), table[word(5):word(7)], table[word(7):word(8)], table[word(8):]

	kept, places := []byte{0}, map[string]int{} // Offset 0 means no table.
	keep := func(field []byte) {
		if at := little.Uint32(field); at != 0 {
			steps := firstTable(values[at:])
			if places[string(steps)] == 0 {
				places[string(steps)], kept = len(kept), append(kept, steps...)
			}
			little.PutUint32(field, uint32(places[string(steps)]))
		}
	}
	for i := range count {
		record := records[little.Uint32(records[8*i+4:]):]
		for _, field := range []int{files, lines, unit, firstLine} {
			little.PutUint32(record[field:], 0)
		}
		keep(record[stackSizes:])
		field := record[recordSize:]
		for kind := range little.Uint32(record[tableCount:]) {
			if kind == unsafePoints || kind == liveArguments {
				little.PutUint32(field, 0)
			}
			keep(field)
			field = field[4:]
		}
		for kind := range int(record[dataCount]) {
			if kind == argumentShapes || kind == argumentLife {
				little.PutUint32(field[4*kind:], math.MaxUint32)
			}
		}
	}
	clear(fileNames)
	clear(values[copy(values, kept):])
}

// firstTable returns the pairs of a change of value and a length, up to the change of zero that ends them.
func firstTable(values []byte) []byte {
	r := &reader{values}
	for first := true; r.unsigned() != 0 || first; first = false {
		r.unsigned()
	}
	return values[:len(values)-len(r.rest)]
}
