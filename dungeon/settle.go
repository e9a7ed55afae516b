package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/ecology"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// EcologyAt returns the index of the ecology whose territory holds p, or -1 if the
// floor has none. The main ecology reaches furthest.
func (f *Floor) EcologyAt(p grid.Point) int {
	best, least := -1, 0
	for i := range f.Ecologies {
		if cost := p.Dist2(f.Ecologies[i].Core) * (2 + 3*min(i, 1)); best < 0 || cost < least {
			best, least = i, cost
		}
	}
	return best
}

func (b *builder) themeAt(p grid.Point) []string {
	if i := b.floor.EcologyAt(p); i >= 0 {
		return b.themes[i]
	}
	return nil
}

// settle chooses the ecologies and gives each boss a lair and an upgrade to guard.
func (b *builder) settle() {
	b.clans = ecology.Clans(b.c, b.r, ecology.Floor{
		Level: b.plan.Level, Depth: b.plan.Depth, Depths: b.plan.Depths, Dungeon: b.dungeon(),
		Warden: b.warden(), Guest: b.c.Species.Get(b.plan.Guest),
	})
	var fromWay board.Field
	fromWay.Measure(b.Walk, slices.Collect(b.way.Points())...)
	for i, clan := range b.clans {
		e := Ecology{Boss: clan.Boss.ID}
		for _, s := range clan.Members {
			e.Members = append(e.Members, s.ID)
		}
		boss := species.Spawn{Species: e.Boss, Level: b.plan.Level, Ecology: i, Boss: true, Asleep: true}
		if i == 0 && b.last() {
			boss.At, boss.Name = b.floor.Exit, b.plan.WardenName
			e.Core = boss.At.Step(grid.South).Step(grid.South)
		} else {
			e.Core = b.lair(&fromWay)
			// A boss is drawn taller than its tile, so from the north it hides nothing.
			beside := board.Of(e.Core).GrowSides().And(b.Walk).Minus(board.Of(e.Core))
			boss.At, _ = beside.And(board.Of(e.Core.Step(grid.North))).Else(beside).Pick(b.r)
		}
		b.floor.Ecologies, b.themes = append(b.floor.Ecologies, e), append(b.themes, b.c.Theme(clan.Boss))
		b.spawn(boss)
		if clan.Boss.Rank != species.Tyrant {
			b.enshrine(e.Core, b.themes[i])
		}
	}
}

// lair returns the spot that is best out of the way: aside from the crossing, so
// that the fight is a choice, and far from the entry and from other lairs.
func (b *builder) lair(fromWay *board.Field) (best grid.Point) {
	const aside, apart = 12, 20 // tiles, beyond which more is no better
	spots := b.free().Minus(b.calm.Grow())
	open := spots.And(b.Walk.Shrink())
	candidates := slices.Collect(open.Else(spots).Else(b.free()).Some(b.r, 8))
	for _, room := range b.Rooms {
		if p, ok := board.Rect(room.Centre()).And(open).Pick(b.r); ok {
			candidates = append(candidates, p)
		}
	}
	top := -1
	for _, p := range candidates {
		space := min(apart, 2*p.Dist(b.floor.Entry)-calmRadius)
		for _, e := range b.floor.Ecologies {
			space = min(space, p.Dist(e.Core))
		}
		score := min(fromWay.Steps(p)+1, aside) * space
		if b.rooms.Has(p) {
			score *= 2
		}
		if score += b.r.Below(aside); score > top {
			best, top = p, score
		}
	}
	return best
}

// enshrine shows an upgrade on a pedestal, unlike any other on the floor if it can.
func (b *builder) enshrine(core grid.Point, theme []string) {
	if pedestal := thingOf(b.c, "pedestal"); !pedestal.blocks {
		b.put(core, pedestal)
	}
	b.drop(core, b.lootOf(item.Upgrade, "", theme), "boss")
	b.taken = b.taken.Or(board.Of(core).Grow())
}

func (b *builder) spawn(s species.Spawn) {
	b.occupied.Add(s.At)
	b.floor.Monsters = append(b.floor.Monsters, s)
}
