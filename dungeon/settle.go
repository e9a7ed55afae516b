package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/ecology"
	"lawfall/gen/grid"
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

// settle chooses the ecologies and gives each boss a lair and an emblem to guard.
func (b *builder) settle() {
	for i, room := range slices.Backward(b.Rooms) {
		if room.Role == layout.Arena || room.Role == layout.Lair {
			b.lairs = append(b.lairs, i)
		}
	}
	b.clans = ecology.Clans(b.c, b.r, ecology.Floor{
		Level: b.plan.Level, Depth: b.plan.Depth, Depths: b.plan.Depths, Bosses: len(b.lairs), Dungeon: b.dungeon(),
		Warden: b.warden(), Guest: b.c.Species.Get(b.plan.Guest),
	})
	for i, clan := range b.clans {
		e := Ecology{Boss: clan.Boss.ID}
		for _, s := range clan.Members {
			e.Members = append(e.Members, s.ID)
		}
		boss := species.Spawn{Species: e.Boss, Level: b.plan.Level, Ecology: i, Boss: true}
		if lair := b.Rooms[b.lairs[i]]; lair.Role == layout.Arena {
			boss.At, boss.Name, boss.Asleep = b.floor.Exit, b.plan.WardenName, true
			e.Core = boss.At.Step(grid.South).Step(grid.South)
		} else {
			e.Core, boss.Group = b.core(lair), groupOf(b.lairs[i])
			// A boss is drawn taller than its tile, so from the north it hides nothing.
			beside := board.Of(e.Core).GrowSides().And(b.Walk).Minus(board.Of(e.Core))
			beside = beside.Minus(b.calm).Else(beside)
			beside = beside.Minus(b.Kept).Else(beside)
			boss.At, _ = beside.And(board.Of(e.Core.Step(grid.North))).Else(beside).Pick(b.r)
		}
		b.floor.Ecologies, b.themes = append(b.floor.Ecologies, e), append(b.themes, b.c.Theme(clan.Boss))
		b.spawn(boss)
		if clan.Boss.Rank != species.Tyrant {
			b.enshrine(e.Core, clan.Boss)
		}
	}
	b.manArena()
}

// core returns where a lair's prize lies: where it is seen from outside, or else in
// the open and as far as may be from the ways in, so that the fight is a choice.
func (b *builder) core(lair layout.Room) grid.Point {
	if lair.Prize != (grid.Point{}) && !b.calm.Has(lair.Prize) {
		return lair.Prize
	}
	floor := lair.Tiles().And(b.free())
	spots := floor.Minus(b.calm.Grow()).Else(floor)
	spots = spots.And(b.Walk.Shrink()).Else(spots)
	p, _ := spots.Furthest(b.Walk.Minus(lair.Tiles())).Pick(b.r)
	return p
}

// enshrine shows a boss's emblem on a pedestal.
func (b *builder) enshrine(core grid.Point, boss *species.Species) {
	if pedestal := thingOf(b.c, "pedestal"); !pedestal.blocks {
		b.put(core, pedestal)
	}
	b.drop(core, b.c.Emblem(boss), "boss")
	b.taken = b.taken.Or(board.Of(core).Grow())
}

func (b *builder) spawn(s species.Spawn) {
	b.occupied.Add(s.At)
	b.floor.Monsters = append(b.floor.Monsters, s)
}
