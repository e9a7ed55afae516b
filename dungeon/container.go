package dungeon

import (
	"lawfall/dungeon/board"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// put sets a thing on a tile and claims it. A container comes with its contents.
// The caller answers for the floor staying joined.
func (b *builder) put(p grid.Point, t thing) {
	b.taken.Add(p)
	if t.prop == 0 {
		if t.kind != tile.Void {
			b.Set(p, t.kind)
		}
		return
	}
	b.Map.SetProp(p, t.prop)
	if t.blocks {
		b.Walk.Remove(p)
	}
	if m := b.stock.manifests[t.prop]; m != nil {
		b.unpack = append(b.unpack, p)
	}
}

// fits reports whether a thing can go on a tile, given the safe tiles so far.
func (b *builder) fits(walk *board.Board, p grid.Point, t thing) bool {
	if !walk.Has(p) || b.taken.Has(p) || b.occupied.Has(p) {
		return false
	}
	switch b.Map.At(p).Kind {
	case tile.Door, tile.Bridge:
		return false
	}
	return !t.blocks || walk.Spare(p)
}

// strew puts a thing on up to n of the tiles, and returns on how many.
func (b *builder) strew(tiles board.Board, t thing, n int) (placed int) {
	for p := range tiles.Some(b.r, 3*n) {
		if placed < n && b.fits(&b.Walk, p, t) {
			b.put(p, t)
			placed++
		}
	}
	b.fillContainers()
	return placed
}

// fillContainers follows the manifest of each container put down since the last
// call. It waits for the whole of a scene or a pattern, so as to know what is free.
func (b *builder) fillContainers() {
	waiting := b.unpack
	b.unpack = nil
	for _, p := range waiting {
		prop := b.Map.At(p).Prop
		m, solid := b.stock.manifests[prop], b.c.Props.All[prop].Solid
		around := board.Rect(grid.Around(p, 1)).And(b.Walk)
		if around.Empty() {
			continue
		}
		if solid {
			// Someone must be able to stand beside it.
			stand, _ := around.And(b.taken).Else(around).Pick(b.r)
			b.taken.Add(stand)
		}
		if b.r.Percent(m.Bite) && !b.calm.Has(p) {
			b.Map.SetProp(p, b.c.Props.Index(m.Biter))
		}
		for _, stack := range b.contents(m, b.themeAt(p)) {
			at := p
			if q, ok := around.Minus(b.taken).Pick(b.r); ok && !solid {
				at = q
			}
			b.drop(at, stack, "container")
		}
		for _, id := range m.Traces {
			// A trace that held things could leave traces of its own without end.
			if t := thingOf(b.c, id); !t.blocks && b.stock.manifests[t.prop] == nil {
				b.strew(around.Creep(b.free(), 1), t, 1)
			}
		}
	}
}

func (b *builder) contents(m *content.Manifest, theme []string) (stacks []item.Stack) {
	if b.r.Percent(m.Gold) {
		stacks = append(stacks, b.gold(1))
	}
	rarities := [...]item.Rarity{item.Trash, item.Common, item.Rare}
	for i, chance := range [...]int{m.Trash, m.Common, m.Rare * b.richness() / 100} {
		switch {
		case !b.r.Percent(chance):
		case len(m.Kinds) > 0:
			stacks = append(stacks, b.lootOf(seed.Pick(b.r, m.Kinds), rarities[i], theme))
		default:
			stacks = append(stacks, b.loot(rarities[i], theme))
		}
	}
	return stacks
}

// chest shuts a stack in a container on one of the tiles, in a nook if there is
// one, or failing that lays it on the floor.
func (b *builder) chest(tiles board.Board, stack item.Stack, source string) {
	tiles = tiles.And(b.free()).Else(b.public().Minus(b.taken))
	if len(b.stock.chests) > 0 {
		chest := seed.Pick(b.r, b.stock.chests)
		for _, spots := range [...]board.Board{tiles.DeadEnds(b.Rock), tiles.And(b.Rock.GrowSides())} {
			for p := range spots.Some(b.r, 6) {
				if b.fits(&b.Walk, p, chest) {
					b.put(p, chest)
					b.fillContainers()
					b.drop(p, stack, source)
					return
				}
			}
		}
	}
	p, _ := tiles.Else(board.Of(b.floor.Entry)).Pick(b.r)
	b.drop(p, stack, source)
}
