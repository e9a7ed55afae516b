package place

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// A stratum is live in blocks, as the surface is, but it is unknown until seen, and it is never
// shelved whole: all that is kept of it is each block's record.

// makeBlock generates one of the blocks of the surface or the stratum that the hero is in.
func makeBlock(b *board.Board, at grid.Point) *content.Place {
	if layer := b.Here.Layer(); layer > 0 {
		return b.Plan.Stratum(b.Content, layer, at)
	}
	return b.Law().Block(at)
}

// seenTiles returns a bit for each tile of a block that the hero knows, or nil if there are none.
func seenTiles(here *state.Place, block grid.Point) (bits []byte) {
	if here.Outdoors() {
		return nil
	}
	i := 0
	for p := range blockTiles(block).Points() {
		if here.Memory.At(p).Kind != tile.Void {
			if bits == nil {
				bits = make([]byte, blockSize*blockSize/8)
			}
			bits[i/8] |= 1 << (i % 8)
		}
		i++
	}
	return bits
}

// recall is the inverse of seenTiles.
func recall(here *state.Place, block grid.Point, bits []byte) {
	i := 0
	for p := range blockTiles(block).Points() {
		if i/8 < len(bits) && bits[i/8]>>(i%8)&1 != 0 {
			here.Memory.Set(p, here.Map.At(p))
		}
		i++
	}
}

// leaveStratum stores what play has done to the live blocks.
func leaveStratum(r *resolve.Resolver) {
	for _, repair := range r.Here.Repairs {
		r.SetKind(repair.At, repair.Kind)
	}
	for _, b := range r.Here.Live {
		shelveBlock(r, b)
	}
}

// breakThrough makes the far end of the shaft that the hero has come by, where it will do no harm and leave a way on.
func breakThrough(r *resolve.Resolver, end tile.Kind) {
	if r.Here.Outdoors() {
		surface(r)
		return
	}
	if r.Cell(r.You.At).Kind == end {
		return
	}
	at := r.Nearest(r.You.At, func(p grid.Point) bool {
		kind := r.Cell(p).Kind
		return kind == end || !kind.Stairs() && kind != tile.Anvil && kind != tile.Bedrock && kind != tile.Void
	})
	act.SetMouth(r, at, end)
	for d := range grid.Dirs { // Its spoil fills any water or magma round it.
		if p := at.Step(d); !r.Cell(p).Kind.Safe() && !r.Solid(p) {
			r.SetKind(p, tile.Rubble)
		}
	}
	r.You.At = at
	r.Survey()
}

// surface brings the hero up where the shaft is, if a trail can be walked to from there, and otherwise at the nearest clearing.
func surface(r *resolve.Resolver) {
	open := func() bool { return r.Cell(r.You.At).Kind == tile.Shaft || act.Sinkable(r.Board, r.You.At) }
	if !open() || !r.Plan.Land.Junction(r.You.At) && wayToTrail(r) == nil {
		r.You.At = r.Plan.Land.NearestClearing(r.You.At)
		FollowHero(r)
		r.Survey()
	}
	if act.Sinkable(r.Board, r.You.At) {
		act.SetMouth(r, r.You.At, tile.Shaft)
	}
}

// wayUp returns the goal of a hero in a stratum: the nearest ladder that is known.
func wayUp(b *board.Board) Goal {
	goal, known := Goal{Aim: LeaveStratum}, &b.Here.Memory
	for i := 0; ; i++ {
		next := slices.IndexFunc(known.Cells[i:], func(c tile.Cell) bool { return c.Kind == tile.Ladder })
		if next < 0 {
			return goal
		}
		i += next
		if at := known.Point(i); !goal.Known || at.Dist2(b.You.At) < goal.At.Dist2(b.You.At) {
			goal.At, goal.Known = at, true
		}
	}
}
