package shrink

import "slices"

// simplify replaces runs of instructions with shorter ones. Most come of Go keeping
// addresses and truth values in 64 bits, where WebAssembly wants 32.
func simplify(body []instruction) (out []instruction) {
	for _, in := range body {
		out = push(out, in)
	}
	return out
}

func push(out []instruction, more ...instruction) []instruction {
	for _, in := range more {
		out = pushOne(out, in)
	}
	return out
}

func pushOne(out []instruction, in instruction) []instruction {
	n := len(out)
	narrow := func(constant instruction) instruction {
		return instruction{op: i32Const, number: int64(int32(constant.number))}
	}
	switch {
	case in.op == nop:
		return out
	case in.op == wrap && endsWith(out, extend):
		return out[:n-1]
	case in.op == wrap && endsWith(out, i64Const):
		return push(out[:n-1], narrow(out[n-1]))
	case in.op == wrap && endsWith(out, i64Const, i64Add):
		return push(out[:n-2], in, narrow(out[n-2]), instruction{op: i32Add})
	case in.op == i64Eqz && endsWith(out, extend):
		return push(out[:n-1], instruction{op: i32Eqz})
	case (in.op == ifThen || in.op == brIf) && endsWith(out, i32Eqz, i32Eqz):
		return push(out[:n-2], in)
	case in.op == end && endsWith(out, ifThen, br) && out[n-1].number > 0:
		return push(out[:n-2], instruction{op: brIf, number: out[n-1].number - 1})
	case in.op == localGet && endsWith(out, localSet) && out[n-1].number == in.number:
		return push(out[:n-1], instruction{op: localTee, number: in.number})
	case in.loads():
		return access(out, n, in)
	case in.stores():
		return access(out, valueStart(out), in)
	}
	return append(out, in)
}

// access appends a load or a store whose address is worked out by out[:at]. A constant
// added to the address becomes part of its offset, as Go's compiler does for pointers.
func access(out []instruction, at int, in instruction) []instruction {
	const largest = 1 << 20 // A greater one may be a variable's address, added to an index below zero.
	if endsWith(out[:at], i32Const, i32Add) && out[at-2].number >= 0 && out[at-2].number < largest {
		in.number += out[at-2].number
		out = slices.Delete(out, at-2, at)
	}
	return append(out, in)
}

// valueStart returns where the instructions that give the top of the stack begin, or 0 if that is unclear.
func valueStart(out []instruction) int {
	wanted := 1
	for i, in := range slices.Backward(out) {
		operands, ok := in.operands()
		if !ok {
			break
		}
		if wanted += operands - 1; wanted == 0 {
			return i
		}
	}
	return 0
}
