package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/ecology"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// haunts is where an ecology lives: the court round its boss, and the march beyond.
type haunts struct{ court, march board.Board }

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
	territories := b.territories(ground)
	roomy := func(tiles board.Board) board.Board {
		if tiles.Minus(b.occupied).Count() < leastHaunt {
			return tiles.Creep(ground, leastHaunt).Else(ground)
		}
		return tiles
	}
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
	b.crowd(homes)
}

// crowd brings the floor up to strength with the weaker kin, mostly of the main ecology.
func (b *builder) crowd(homes []haunts) {
	want := 18 + b.plan.Level/2 + b.r.Below(3)
	for try := 0; try < want && len(b.floor.Monsters) < want; try++ {
		i := b.r.Below(len(b.clans)+1) % len(b.clans)
		if members := b.clans[i].Members; len(members) > 0 {
			weak := members[max(b.r.Below(len(members)), b.r.Below(len(members)))]
			b.band(i, weak, homes[i].march, max(1, b.plan.Level-1), want-len(b.floor.Monsters))
		}
	}
}

// territories shares ground among the ecologies, in squares of four tiles a side.
func (b *builder) territories(ground board.Board) []board.Board {
	const side = 4
	shares := make([]board.Board, len(b.clans))
	for square := range grid.Box(0, 0, board.W/side, board.H/side).Points() {
		corner := square.Mul(side)
		share := &shares[b.floor.EcologyAt(corner.Add(grid.Pt(side/2, side/2)))]
		for y := corner.Y; y < corner.Y+side; y++ {
			share[y] |= ground[y] & ((1<<side - 1) << corner.X)
		}
	}
	return shares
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
