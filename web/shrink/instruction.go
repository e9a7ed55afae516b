package shrink

import "fmt"

// Opcodes, by their names in the WebAssembly specification.
const (
	unreachable  = 0x00
	nop          = 0x01
	block        = 0x02
	loop         = 0x03
	ifThen       = 0x04
	end          = 0x0b
	br           = 0x0c
	brIf         = 0x0d
	brTable      = 0x0e
	ret          = 0x0f
	call         = 0x10
	callIndirect = 0x11
	drop         = 0x1a
	choose       = 0x1b // select
	localGet     = 0x20
	localSet     = 0x21
	localTee     = 0x22
	globalGet    = 0x23
	globalSet    = 0x24
	firstLoad    = 0x28
	firstStore   = 0x36
	memorySize   = 0x3f
	memoryGrow   = 0x40
	i32Const     = 0x41
	i64Const     = 0x42
	f32Const     = 0x43
	f64Const     = 0x44
	i32Eqz       = 0x45
	i64Eqz       = 0x50
	i32Add       = 0x6a
	i64Add       = 0x7c
	wrap         = 0xa7 // i32.wrap_i64
	extend       = 0xad // i64.extend_i32_u
	lastNumeric  = 0xc4
	prefix       = 0xfc
	memoryCopy   = 10 // after the prefix
	memoryFill   = 11
)

// instruction is encoded as its opcode, its fixed bytes, and its number if it has one.
type instruction struct {
	op     byte
	fixed  []byte
	number int64 // an index, a depth, a constant or an offset
}

func (in instruction) loads() bool  { return in.op >= firstLoad && in.op < firstStore }
func (in instruction) stores() bool { return in.op >= firstStore && in.op < memorySize }
func (in instruction) opens() bool  { return in.op >= block && in.op <= ifThen }
func (in instruction) signed() bool { return in.op == i32Const || in.op == i64Const }

func (in instruction) unsigned() bool {
	return in.op == br || in.op == brIf || in.op == call || in.op >= localGet && in.op <= globalSet || in.loads() || in.stores()
}

func decode(r *reader) (body []instruction) {
	for len(r.rest) > 0 {
		in := instruction{op: r.byte()}
		switch start := r.rest; {
		case in.opens(), in.loads(), in.stores(), in.op == memorySize, in.op == memoryGrow:
			in.fixed = r.take(1)
		case in.op == f32Const:
			in.fixed = r.take(4)
		case in.op == f64Const:
			in.fixed = r.take(8)
		case in.op == callIndirect:
			in.fixed = r.take(2)
		case in.op == prefix:
			in.fixed = r.take(1 + map[byte]int{memoryCopy: 2, memoryFill: 1}[start[0]])
		case in.op == brTable:
			r.labels()
			in.fixed = start[:len(start)-len(r.rest)]
		case in.op > lastNumeric:
			panic(fmt.Sprintf("it has the opcode %#x", in.op))
		}
		if in.signed() {
			in.number = r.signed()
		} else if in.unsigned() {
			in.number = int64(r.unsigned())
		}
		body = append(body, in)
	}
	return body
}

// labels reads a br_table's depths, the default last.
func (r *reader) labels() []int {
	labels := make([]int, r.unsigned()+1)
	for i := range labels {
		labels[i] = r.unsigned()
	}
	return labels
}

func encode(out []byte, body []instruction) []byte {
	for _, in := range body {
		out = append(append(out, in.op), in.fixed...)
		if in.signed() {
			out = appendSigned(out, in.number)
		} else if in.unsigned() {
			out = appendUnsigned(out, int(in.number))
		}
	}
	return out
}

// operands returns how many values an instruction turns into one, or false if it does anything else.
func (in instruction) operands() (count int, ok bool) {
	within := func(first, last byte) bool { return in.op >= first && in.op <= last }
	switch {
	case in.op == localGet, in.op == globalGet, within(i32Const, f64Const):
		return 0, true
	case in.loads(), in.op == localTee, in.op == i32Eqz, in.op == i64Eqz,
		within(0x67, 0x69), within(0x79, 0x7b), within(0x8b, 0x91), within(0x99, 0x9f), within(wrap, lastNumeric):
		return 1, true
	case in.op == choose:
		return 3, true
	}
	return 2, within(i32Eqz, wrap)
}

// endsWith reports whether the last instructions have those opcodes.
func endsWith(body []instruction, ops ...byte) bool {
	if len(body) < len(ops) {
		return false
	}
	for i, in := range body[len(body)-len(ops):] {
		if in.op != ops[i] {
			return false
		}
	}
	return true
}
