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
	for i, e := range f.Ecologies {
		if cost := p.Dist2(e.Core) * (2 + 3*min(i, 1)); best < 0 || cost < least {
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
			e.Core = boss.At.Step(grid.North)
		} else {
			e.Core = b.lair(&fromWay)
			boss.At, _ = board.Of(e.Core).GrowSides().And(b.Walk).Minus(board.Of(e.Core)).Pick(b.r)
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

// leastHaunt is the fewest tiles that a group of monsters is spread over.
const leastHaunt = 16

// populate fills each territory: the strongest round the boss, the weakest at the
// borders, and enough along the way across for it to be contested.
func (b *builder) populate() {
	if len(b.clans) == 0 {
		return
	}
	ground := b.Walk.Minus(b.calm).Minus(b.locked).Minus(b.shop.Grow()).Minus(board.Rect(b.Arena))
	ground = ground.Minus(b.vaults).Minus(board.Of(b.floor.Exit))
	territories := make([]board.Board, len(b.clans))
	for p := range ground.Points() {
		territories[b.floor.EcologyAt(p)].Add(p)
	}
	roomy := func(tiles board.Board) board.Board {
		if tiles.Minus(b.occupied).Count() < leastHaunt {
			return tiles.Creep(ground, leastHaunt).Else(ground)
		}
		return tiles
	}
	type haunts struct{ court, march board.Board }
	homes := make([]haunts, len(b.clans))
	beaten := b.way.Creep(ground, 4)
	for i, land := range territories {
		court := board.Of(b.floor.Ecologies[i].Core).Creep(b.Walk, 5).And(ground)
		homes[i] = haunts{roomy(court), roomy(land.Minus(court))}
	}
	if b.floor.Mood == War {
		front := roomy(territories[0].Grow().And(territories[1]).Creep(ground, 6))
		homes[0].march, homes[1].march = front, front
	}
	// Everyone is met once before anyone is met twice.
	for i, clan := range b.clans {
		for rank, s := range clan.Members {
			if rank == 0 {
				b.band(i, s, homes[i].court, b.plan.Level, 1)
			} else {
				b.band(i, s, homes[i].march.And(beaten).Minus(b.occupied).Else(homes[i].march), b.plan.Level, 1)
			}
		}
	}
	want := 18 + b.plan.Level/2 + b.r.Below(3)
	for try := 0; try < want && len(b.floor.Monsters) < want; try++ {
		i := b.r.Below(len(b.clans)+1) % len(b.clans)
		if members := b.clans[i].Members; len(members) > 0 {
			weak := members[max(b.r.Below(len(members)), b.r.Below(len(members)))]
			b.band(i, weak, homes[i].march, max(1, b.plan.Level-1), want-len(b.floor.Monsters))
		}
	}
}

// band places one monster apart from the others, or a few if it hunts in packs.
func (b *builder) band(clan int, s *species.Species, tiles board.Board, level, most int) {
	const wanderPercent = 15
	p, ok := tiles.Minus(b.occupied.Grow().Grow()).Else(tiles.Minus(b.occupied)).Pick(b.r)
	count := 1
	if slices.ContainsFunc(s.Behaviours, func(x species.Behaviour) bool { return x.Do == species.Pack }) {
		count = max(2, min(most, b.r.Between(2, 3)))
	}
	awake := b.floor.Mood == War && clan < 2 || b.r.Percent(wanderPercent)
	awake = awake && b.fromEntry.Steps(p) > 2*calmRadius
	for ; ok && count > 0; count-- {
		spawn := species.Spawn{Species: s.ID, Level: level, At: p, Ecology: clan, Asleep: !awake}
		if b.r.Percent(2 + 2*b.plan.Level) {
			spawn.Modifier = ecology.Modifier(b.c, b.r, s, b.plan.Level, b.themes[clan])
		}
		b.spawn(spawn)
		p, ok = board.Rect(grid.Around(p, 1)).And(tiles).Minus(b.occupied).Pick(b.r)
	}
}

// maxSpecies is the most kinds of creature that a floor holds.
const maxSpecies = 16

// speciesCount returns how many kinds of creature the floor has so far.
func (b *builder) speciesCount() int {
	known := make([]string, 0, 2*maxSpecies)
	for _, e := range b.floor.Ecologies {
		known = append(known, e.Members...)
	}
	for _, m := range b.floor.Monsters {
		if !slices.Contains(known, m.Species) {
			known = append(known, m.Species)
		}
	}
	return len(known)
}
