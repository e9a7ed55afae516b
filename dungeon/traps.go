package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// trapper is the stage that lays traps and ambushes.
type trapper struct{ *builder }

// setTraps lays traps where fights are likely, so that they serve as weapons. There
// is always a safe way round.
func (b trapper) setTraps() {
	ground := b.free().Minus(b.calm).Minus(b.vaults)
	busy := b.way.Or(b.occupied).Creep(ground, 3).And(ground)
	for p := range busy.Some(b.r, 3+b.plan.Level/3+b.r.Below(2)) {
		if trap := b.stock.traps.draw(b.r, b.themeAt(p)); trap >= 0 {
			if t := propThing(b.c, trap); b.fits(&b.Walk, p, t) {
				b.put(p, t)
			}
		}
	}
}

// plantAmbushers applies each local rule that the floor allows.
func (b trapper) plantAmbushers() {
	for i := range b.c.Ambushers.All {
		rule := &b.c.Ambushers.All[i]
		if b.allows(rule.Level, rule.Architectures) && b.r.Percent(rule.Floors) && b.speciesCount() < maxSpecies {
			b.ambush(rule)
		}
	}
}

func (b trapper) ambush(rule *content.Ambusher) {
	spaces := b.spaces(rule.Space).Minus(b.calm).Minus(b.shop.Grow()).Minus(b.locked).Minus(b.puzzle).Minus(board.Rect(b.Arena))
	spaces.Remove(b.floor.Exit)
	beside := thingOf(b.c, rule.Beside)
	var lucky board.Board
	for p := range spaces.GrowSides().Points() {
		c := b.Map.At(p)
		if (beside.prop == 0 && c.Kind == beside.kind || beside.prop != 0 && int(c.Prop) == beside.prop) && b.r.OneIn(rule.OneIn) {
			lucky.Add(p)
		}
	}
	for p := range lucky.Some(b.r, rule.Most) {
		at, ok := board.Of(p).GrowSides().And(spaces).Minus(b.occupied).Pick(b.r)
		if ok && b.warn(at, thingOf(b.c, rule.Marks)) {
			b.spawn(species.Spawn{Species: rule.Species, Level: b.plan.Level, At: at, Ecology: b.clanOf(rule.Species), Asleep: true})
		}
	}
}

// warn leaves an ambusher's marks round its post. An ambush that could give no
// warning would be unfair, and is called off.
func (b trapper) warn(post grid.Point, mark thing) bool {
	const marks = 5
	if mark.blocks || mark == (thing{}) {
		return true
	}
	near := board.Of(post).Creep(b.Walk, 2).Minus(b.taken).Minus(board.Of(post))
	if mark.kind == tile.Web {
		near = near.Minus(b.way)
	}
	return b.strew(near, mark, marks) > 0
}

// clanOf returns the ecology that a species belongs to, or -1.
func (b *builder) clanOf(id string) int {
	return slices.IndexFunc(b.floor.Ecologies, func(e Ecology) bool { return slices.Contains(e.Members, id) })
}

// spaces returns the safe tiles that are part of that shape.
func (b trapper) spaces(space content.Space) board.Board {
	switch space {
	case content.Square:
		var squares board.Board
		for _, d := range grid.Sides() {
			squares = squares.Or(b.Walk.Where(b.Walk, d, d.Turn(1), d.Turn(2)))
		}
		return squares
	case content.Passage:
		return b.Walk.Between(b.Rock)
	case content.DeadEnd:
		return b.Walk.DeadEnds(b.Rock)
	}
	return b.Walk
}
