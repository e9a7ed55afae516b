// Package shrink rewrites a Go program in WebAssembly so that it downloads and runs
// faster and does the same. Its tracebacks name functions, but no files, lines or arguments.
package shrink

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"go/version"
	"slices"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11
)

// Knows reports whether Module has been checked against what a version of Go, such
// as "go1.26.8", writes. It relies on the compiler's habits, so others are best left alone.
func Knows(goVersion string) bool {
	return slices.Contains([]string{"go1.26", "go1.27"}, version.Lang(goVersion))
}

// Module returns a smaller form of a module that Go's linker wrote.
func Module(module []byte) (smaller []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			smaller, err = nil, fmt.Errorf("this is not a module as Go writes them: %v", cause)
		}
	}()
	r := &reader{module}
	if string(r.take(len(header))) != header {
		panic("its header is wrong")
	}
	smaller = []byte(header)
	for len(r.rest) > 0 {
		id, section := r.byte(), r.block()
		switch id {
		case codeSection:
			section = code(&reader{section})
		case dataSection:
			memory := load(&reader{section})
			dropLines(memory)
			dropHints(memory)
			section = segments(memory)
		}
		smaller = appendBlock(append(smaller, id), section)
	}
	return smaller, nil
}

// code rewrites each function of the code section.
func code(r *reader) []byte {
	count := r.unsigned()
	out := appendUnsigned(nil, count)
	for range count {
		body := r.block()
		f := &reader{body}
		for range f.unsigned() { // the kinds of local variable
			f.unsigned()
			f.byte()
		}
		locals := slices.Clone(body[:len(body)-len(f.rest)])
		out = appendBlock(out, encode(locals, simplify(straighten(decode(f)))))
	}
	return out
}

// load returns the memory that a data section fills.
func load(r *reader) (memory []byte) {
	for range r.unsigned() {
		r.take(2) // memory 0, i32.const
		at := int(r.signed())
		r.byte() // end
		data := r.block()
		memory = append(memory, make([]byte, max(at+len(data)-len(memory), 0))...)
		copy(memory[at:], data)
	}
	return memory
}

// segments returns a data section that fills the memory. The linker starts a segment
// after any eight zeroes, but zeroes compress to nothing and addresses do not.
func segments(memory []byte) []byte {
	gap := make([]byte, 4096)
	var out []byte
	count := 0
	for rest := memory; ; count++ {
		for len(rest) > 0 && rest[0] == 0 {
			rest = rest[1:]
		}
		if len(rest) == 0 {
			return append(appendUnsigned(nil, count), out...)
		}
		out = append(appendSigned(append(out, 0, i32Const), int64(len(memory)-len(rest))), end)
		var data []byte
		data, rest, _ = bytes.Cut(rest, gap)
		out = appendBlock(out, data)
	}
}

// reader takes values from the front of a module's bytes, and panics at their end.
type reader struct{ rest []byte }

func (r *reader) take(n int) (taken []byte) {
	taken, r.rest = r.rest[:n:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

func (r *reader) block() []byte { return r.take(r.unsigned()) }

func (r *reader) unsigned() int {
	value, size := binary.Uvarint(r.rest)
	r.take(max(size, 1))
	return int(value)
}

func (r *reader) signed() (value int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return value | int64(int8(b<<1)>>1)<<shift
		}
		value |= int64(b&0x7f) << shift
	}
}

func appendUnsigned(to []byte, value int) []byte { return binary.AppendUvarint(to, uint64(value)) }

func appendSigned(to []byte, value int64) []byte {
	for ; value < -0x40 || value >= 0x40; value >>= 7 {
		to = append(to, byte(value)|0x80)
	}
	return append(to, byte(value)&0x7f)
}

func appendBlock(to, data []byte) []byte { return append(appendUnsigned(to, len(data)), data...) }
