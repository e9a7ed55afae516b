package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// ovals returns the oval in each room's box.
func (l *Layout) ovals() (all board.Board) {
	for _, box := range l.carved() {
		w, h := box.W(), box.H()
		for y := range h {
			// In half tiles from the middle.
			dy := 2*y + 1 - h
			inset := (w - grid.Sqrt(w*w*(h*h-dy*dy)/(h*h))) / 2
			all[box.Min.Y+y] |= (1<<(w-2*inset) - 1) << (box.Min.X + inset)
		}
	}
	return all
}

// caverns frays the ovals with a cellular automaton, and joins them by necks of uneven width.
func (l *Layout) caverns(density int) board.Board {
	ovals := l.ovals()
	fringe := ovals.Grow().And(board.Rect(l.carved()...)).And(board.Noise(l.r, density))
	cave := ovals.Shrink().Or(fringe).Smooth(1).Or(ovals.Shrink())
	cave = cave.Or(cave.GrowSides().And(board.Noise(l.r, 8)).And(board.Rect(l.carved()...)))
	ways := l.joined(cave, l.wander)
	return cave.Or(ways).Or(ways.GrowSides().And(board.Noise(l.r, 20)))
}

// caves is ragged caverns round piers of rock.
func (l *Layout) caves() {
	cave := l.caverns(18)
	piers := cave.Shrink().Shrink().And(board.Noise(l.r, 3))
	l.lay(cave.Minus(piers.Or(piers.GrowSides().And(board.Noise(l.r, 8)))), tile.Ground)
	l.strew(12, tile.Grass)
	l.strew(12, tile.Shallows)
}

// glacier is shards that all lean one way, with sheets of ice, and crevasses between them.
func (l *Layout) glacier() {
	var shards board.Board
	leansEast := l.r.OneIn(2)
	for _, box := range l.carved() {
		lean := min(box.W()-6, box.H()-1)
		for y := range box.H() {
			shift := (2*y*lean + box.H() - 1) / (2*box.H() - 2)
			if leansEast {
				shift = lean - shift
			}
			shards[box.Min.Y+y] |= (1<<(box.W()-lean) - 1) << (box.Min.X + shift)
		}
	}
	l.lay(shards.Or(broad(l.joined(shards, straight))), tile.Ground)
	l.lay(between(shards, 2).Minus(l.Walk).And(Patches(l.r, 16)), tile.Chasm)
	ice := Patches(l.r, 17).And(l.Walk)
	l.lay(ice, tile.Ice)
	l.lay(ice.Shrink().Shrink(), tile.Water)
}

// grotto is one wide cave, parted into glades by pools and thicket.
func (l *Layout) grotto() {
	glades := l.caverns(24)
	hedges := between(glades, 3).Minus(glades)
	l.lay(hedges, tile.Thicket)
	l.lay(hedges.Shrink().Or(hedges.And(Patches(l.r, 16))), tile.Water)
	l.lay(glades, tile.Ground)
	growth := Patches(l.r, 15).And(l.Walk)
	l.lay(growth.GrowSides().And(l.Walk).And(board.Noise(l.r, 20)), tile.Grass)
	l.lay(growth.Shrink().GrowSides(), tile.TallGrass)
	l.strew(11, tile.Mud)
	stream := l.wander(l.boxes[l.long[1]].Min, l.boxes[l.short[1]].Max)
	l.lay(broad(stream).And(l.Walk), tile.Shallows)
}

// burrows is round dens strung on winding crawlways.
func (l *Layout) burrows() {
	dens := l.ovals()
	l.lay(dens.Or(l.joined(dens, l.wind)), tile.Ground)
	l.deadEnds(3, 2, 40)
	l.strew(12, tile.Mud)
}

// mines is long rough workings on straight galleries, with rails down them and
// short drifts that follow the ore.
func (l *Layout) mines() {
	boxes := board.Rect(l.carved()...)
	faces := boxes.Shrink().GrowSides().Or(boxes.And(board.Noise(l.r, 16)))
	l.lay(faces.Or(broad(l.joined(faces, straight))), tile.Ground)
	l.deadEnds(8, 2, 0)
	l.strew(12, tile.Rubble)
	for _, k := range l.links {
		if k.join == open {
			from, to := l.ends(k, &faces)
			along := from.Toward(to)
			l.lay(straight(from, to).Or(l.spur(from, along, k.from)).Or(l.spur(to, along, k.to)), tile.Track)
		}
	}
}

// chasms is islands in the void, joined by narrow bridges.
func (l *Layout) chasms() {
	islands := l.ovals()
	rim := islands.Grow().GrowSides()
	l.lay(between(rim, 2).Or(rim.Grow().And(board.Noise(l.r, 16))).Smooth(1), tile.Chasm)
	l.lay(islands, tile.Ground)
	l.Open(l.joined(islands, straight).And(l.free))
	// Piers of rock give cover.
	l.lay(islands.Shrink().And(board.Noise(l.r, 1)), tile.Wall)
}

// between returns some tiles, with the gaps among them of up to twice that width filled in.
func between(tiles board.Board, width int) board.Board {
	for range width {
		tiles = tiles.Grow()
	}
	// The rim is left out, or shrinking would take it for more of the same.
	tiles = tiles.And(Inside())
	for range width {
		tiles = tiles.Shrink()
	}
	return tiles
}
