package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// The numbers that set how hard a floor fights.
const (
	safeLeast, safeMost           = 3, 3 // monsters in a group on the long way
	dangerousLeast, dangerousMost = 4, 5 // on the short way
	escortLeast, escortMost       = 2, 3 // beside a lair's boss
	firstLeast, firstMost         = 2, 3 // on a run's first floor, whose short way has the most

	safeFightPercent = 100 // of the rooms of low danger, those that hold a group
	largerFromLevel  = 3   // from which safeMost and escortLeast are one more
	safeLevelsLower  = 1   // than the floor's, for groups on the safe way and for escorts
	safeTenthsMore   = 6   // of a level, by which those are stronger all the same, so that none is a walkover
	standOff         = 2   // steps from a room's way in that its group leaves clear
)

// recruiter is the stage that fills a floor with groups of monsters.
type recruiter struct{ *builder }

// groupSize returns the least and the most monsters in a room's group, a lair's boss aside.
func (b recruiter) groupSize(room layout.Room) (least, most int) {
	larger := min(b.plan.Level/largerFromLevel, 1)
	switch {
	case b.gentle() && room.Role == layout.Dangerous:
		return firstMost, firstMost
	case b.gentle():
		return firstLeast, firstMost
	case room.Role == layout.Lair:
		return escortLeast + larger, escortMost
	case room.Danger == layout.HighDanger:
		return dangerousLeast, dangerousMost
	}
	return safeLeast, safeMost + larger
}

// gentle reports whether this is a run's first floor, which forgives.
func (b *builder) gentle() bool { return b.plan.Level == 1 && b.plan.Depth <= 1 }

// novelty returns how many species not yet met a group of the first floor may have: one,
// or two if it is the first of its ecology.
func (b recruiter) novelty(p *post) int {
	if slices.ContainsFunc(b.clans[p.clan].Members, b.met) {
		return 1
	}
	return 2
}

// post is a room that holds a group.
type post struct {
	room, clan  int
	lair        bool
	least, most int
	level       int
	steps       int         // from the entry
	facing      grid.Dir    // from the room's heart towards its way in
	stands      board.Board // where a monster may stand
	loose       board.Board // where the ground may be changed
}

// populate gives each room a group by its danger.
func (b recruiter) populate() {
	if len(b.clans) == 0 {
		return
	}
	posts := b.posts()
	if !b.gentle() {
		// The lairs have first pick of their ecologies, for the strongest keep by their boss.
		slices.SortStableFunc(posts, func(p, q *post) int { return p.pick() - q.pick() })
	}
	for i, p := range posts {
		if b.gentle() && i > 0 && !p.lair { // Only the first fight may be against a mere pair.
			p.least = p.most
		}
		// A room too cramped for its group takes a smaller one, and at last a pair with no ground of its own.
		for !b.muster(p) {
			if p.least, p.most = p.least-1, p.least-1; p.least < content.LeastGroup {
				b.pairOff(p)
				break
			}
		}
		b.topUp(p)
	}
	b.reinforce(posts)
}

// posts lists the rooms that hold a group, the nearest to the entry first.
func (b recruiter) posts() (posts []*post) {
	ledges, fixed := b.passes()
	var steps board.Field
	steps.Measure(b.Walk.Or(ledges), b.floor.Entry)
	open := b.Walk.Minus(b.locked).Minus(b.shop.Grow()).Minus(b.vaults).Minus(b.occupied).Minus(fixed)
	for i, room := range b.Rooms {
		tiles := room.Tiles().And(open).Else(room.Tiles().And(b.Walk))
		if room.Danger == layout.NoDanger || tiles.Empty() || room.Danger == layout.LowDanger && !b.r.Percent(safeFightPercent) {
			continue
		}
		wayIn := slices.MinFunc(slices.Collect(tiles.Points()), func(p, q grid.Point) int { return steps.Steps(p) - steps.Steps(q) })
		p := &post{
			room: i, clan: b.floor.EcologyAt(room.Heart()), level: max(1, b.plan.Level-safeLevelsLower),
			steps: steps.Steps(wayIn), facing: sideOf(wayIn.Sub(room.Heart())), loose: tiles.And(open).Minus(b.taken).Minus(b.Rooms[0].Tiles()),
		}
		p.least, p.most = b.groupSize(room)
		p.stands = tiles.And(open).Minus(b.calm).Minus(b.Kept).Minus(board.Of(b.floor.Exit)).Minus(board.Of(wayIn).Creep(b.Walk, standOff))
		if room.Role == layout.Dangerous {
			p.level = b.plan.Level
		}
		b.enlist(p, room)
		posts = append(posts, p)
	}
	slices.SortStableFunc(posts, func(p, q *post) int { return p.steps - q.steps })
	return posts
}

// passes returns the floor's ledges, and its doors and bridges.
func (b recruiter) passes() (ledges, fixed board.Board) {
	for p := range b.rooms.Grow().Or(b.Kept.Grow()).Points() {
		switch b.Map.At(p).Kind {
		case tile.LedgeNorth, tile.LedgeEast, tile.LedgeSouth, tile.LedgeWest:
			ledges.Add(p)
		case tile.Door, tile.Bridge:
			fixed.Add(p)
		default:
		}
	}
	return ledges, fixed
}

// sideOf returns the side that an offset mostly points to.
func sideOf(offset grid.Point) grid.Dir {
	if grid.Abs(offset.X) > grid.Abs(offset.Y) {
		return grid.Point{}.Toward(grid.Pt(offset.X, 0))
	}
	if offset.Y < 0 {
		return grid.North
	}
	return grid.South
}

// enlist joins to a post's group whoever is in its room already: a lair's boss, whose
// escort the group then is, or a vignette's monsters, who count towards its size.
func (b recruiter) enlist(p *post, room layout.Room) {
	const escortReach = 4 // steps from the boss
	tiles := room.Tiles().Minus(b.vaults)
	for i := range b.floor.Monsters {
		switch m := &b.floor.Monsters[i]; {
		case m.Group == groupOf(p.room):
			p.clan, p.lair = m.Ecology, true
			p.stands = p.stands.And(board.Of(m.At).Creep(b.Walk, escortReach))
		case tiles.Has(m.At) && !m.Captive && m.Ecology >= 0 && m.Group == 0:
			m.Group, p.least, p.most = groupOf(p.room), max(p.least-1, content.LeastGroup), max(p.most-1, content.LeastGroup)
		}
	}
}

func (p *post) pick() int {
	if p.lair {
		return 0
	}
	return 1
}

// troupe returns who can be cast at a post. An ecology that can spare its strongest keeps it for the lair.
func (b recruiter) troupe(p *post) []*species.Species {
	const few = 3
	members := b.clans[p.clan].Members
	if !p.lair && len(members) > few && b.Rooms[b.lairs[p.clan]].Role == layout.Lair {
		return members[1:]
	}
	return members
}

func groupOf(room int) int { return room + 1 }

// pairOff stands two of a post's ecology in its room, or just outside it if there is no space.
func (b recruiter) pairOff(p *post) {
	members := b.clans[p.clan].Members
	for i := 0; i < content.LeastGroup && len(members) > 0; i++ {
		known := slices.DeleteFunc(slices.Clone(members), func(s *species.Species) bool { return b.met(s) != b.gentle() })
		if len(known) == 0 {
			known = members
		}
		b.join(p, known[b.r.Below(len(known))])
	}
}

// topUp brings a group on the short way up to its least size, which a smaller encounter may have left it below.
func (b recruiter) topUp(p *post) {
	room, troupe := b.Rooms[p.room], b.troupe(p)
	if room.Role != layout.Dangerous || b.gentle() || len(troupe) == 0 {
		return
	}
	least, _ := b.groupSize(room)
	for range least - b.headcount(p) {
		b.join(p, troupe[b.r.Below(len(troupe))])
	}
}

func (b recruiter) headcount(p *post) (n int) {
	for _, m := range b.floor.Monsters {
		if m.Group == groupOf(p.room) {
			n++
		}
	}
	return n
}

// join adds a monster to a post's group, close to the others.
func (b recruiter) join(p *post, s *species.Species) {
	const spread = 2 // steps
	var company board.Board
	asleep := false
	for _, m := range b.floor.Monsters {
		if m.Group == groupOf(p.room) {
			company.Add(m.At)
			asleep = m.Asleep
		}
	}
	spots := p.stands.And(b.Walk).Minus(b.occupied)
	open := b.Walk.Minus(b.calm).Minus(b.occupied).Minus(b.vaults).Minus(b.locked).Minus(b.shop.Grow()).Minus(board.Of(b.floor.Exit))
	spots = spots.Else(b.Rooms[p.room].Tiles().Creep(b.Walk, spread).And(open).Minus(board.Rect(b.Arena)))
	if at, ok := spots.And(company.Creep(b.Walk, spread)).Else(spots).Pick(b.r); ok {
		b.station(p, s, at, asleep)
	}
}

// reinforce brings on the plan's guest if no encounter has, and then other members of the
// ecologies until the floor has its least number of species. Each joins the smallest group of its own kind.
func (b recruiter) reinforce(posts []*post) {
	const strangers = 2 // a group of another ecology counts as this many larger
	for clan := range b.clans {
		for _, s := range b.clans[clan].Members {
			if len(posts) == 0 || b.met(s) || s.ID != b.plan.Guest && (b.gentle() || b.speciesMet() >= leastSpecies) {
				continue
			}
			crowd := func(p *post) int { return b.headcount(p) + strangers*min(grid.Abs(p.clan-clan), 1) }
			b.join(slices.MinFunc(posts, func(p, q *post) int { return crowd(p) - crowd(q) }), s)
		}
	}
}

// station places one of a post's group.
func (b recruiter) station(p *post, s *species.Species, at grid.Point, asleep bool) {
	spawn := species.Spawn{Species: s.ID, Level: p.level, At: at, Ecology: p.clan, Group: groupOf(p.room), Asleep: asleep && b.floor.Mood != War}
	if p.level < b.plan.Level {
		spawn.Tenths = safeTenthsMore
	}
	if !b.gentle() && b.r.Percent(2+2*b.plan.Level) {
		spawn.Modifier = ecology.Modifier(b.c, b.r, s, b.plan.Level, b.themes[p.clan])
	}
	b.spawn(spawn)
	b.taken.Add(at)
}

// How many kinds of creature a floor holds. The first floor has no least.
const leastSpecies, maxSpecies = 9, 16

// met reports whether one of a species stands on the floor.
func (b recruiter) met(s *species.Species) bool {
	for i := range b.floor.Monsters { // They are too large to copy.
		if b.floor.Monsters[i].Species == s.ID {
			return true
		}
	}
	return false
}

// speciesMet returns how many kinds of creature stand on the floor.
func (b *builder) speciesMet() int { return b.countSpecies(nil) }

// speciesCount returns how many kinds of creature the floor has or may yet be given by its ecologies.
func (b *builder) speciesCount() int {
	known := make([]string, 0, 2*maxSpecies)
	for _, e := range b.floor.Ecologies {
		known = append(known, e.Members...)
	}
	return b.countSpecies(known)
}

func (b *builder) countSpecies(known []string) int {
	for _, m := range b.floor.Monsters {
		if !slices.Contains(known, m.Species) {
			known = append(known, m.Species)
		}
	}
	return len(known)
}
