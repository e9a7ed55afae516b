package shrink

import "slices"

// straighten turns a function's forward jumps into plain branches.
//
// So that a goroutine can resume anywhere, Go opens a function with a loop, one nested
// block for each place in it, and a br_table on local 0 that leaves the right block.
// Every jump sets that local and goes round the loop, even where the block is still open.
func straighten(body []instruction) []instruction {
	table := slices.IndexFunc(body, func(in instruction) bool { return !in.opens() }) + 1
	round := slices.IndexFunc(body[:table], func(in instruction) bool { return in.op == loop })
	if round < 0 || !endsWith(body[:table+1], block, localGet, brTable) || body[table-1].number != 0 {
		return body
	}
	labels := (&reader{body[table].fixed}).labels()
	// A level counts the blocks round a point. Those of places are never opened again.
	level := table - 1
	deepest, open := level, level
	out := body[:table+1]
	for _, in := range body[table+1:] {
		switch n := len(out); {
		case in.opens():
			level++
		case in.op == end:
			level--
			open = min(open, level)
		case in.op == br && level-int(in.number) == round+1 && endsWith(out, i32Const, localSet) && out[n-1].number == 0:
			if target := deepest - labels[min(int(out[n-2].number), len(labels)-1)]; target <= open {
				out, in.number = out[:n-2], int64(level-target)
			}
		}
		out = append(out, in)
	}
	return out
}
