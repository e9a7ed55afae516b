package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/ecology"
	"lawfall/gen/species"
)

// post is a room that monsters can be placed in.
type post struct {
	layout.Room
	ground board.Board
	wants  int // more monsters
}

// populate fills each room by its danger. Every species of the floor is met once,
// the strongest nearest to its boss, before the weaker kin make up the numbers.
func (b *builder) populate() {
	posts := b.posts()
	if len(b.clans) == 0 || len(posts) == 0 {
		return
	}
	for rank := range maxSpecies {
		for i, clan := range b.clans {
			if rank < len(clan.Members) {
				b.station(b.nearestPost(posts, i), i, clan.Members[rank], b.plan.Level)
			}
		}
	}
	for _, p := range posts {
		i := b.floor.EcologyAt(p.Heart())
		for members := b.clans[i].Members; p.wants > 0 && len(members) > 0; {
			weak := members[max(b.r.Below(len(members)), b.r.Below(len(members)))]
			b.station(p, i, weak, max(1, b.plan.Level-1))
		}
	}
}

// posts lists the rooms that hold monsters, less those that the entry's calm leaves no space in.
func (b *builder) posts() (posts []*post) {
	const leastGround = 8 // tiles
	ground := b.Walk.Minus(b.calm).Minus(b.locked).Minus(b.shop.Grow()).Minus(b.vaults).Minus(board.Of(b.floor.Exit))
	for _, room := range b.Rooms {
		wants := [...]int{layout.LowDanger: 2, layout.MiddlingDanger: 2, layout.HighDanger: 4}[room.Danger]
		if tiles := room.Tiles().And(ground); wants > 0 && tiles.Count() >= leastGround {
			posts = append(posts, &post{room, tiles, wants})
		}
	}
	return posts
}

// nearestPost returns the post nearest to an ecology's boss, of those that are least overfull.
func (b *builder) nearestPost(posts []*post, clan int) *post {
	const overfull = board.W // counts as this many tiles
	cost := func(p *post) int { return p.Heart().Dist(b.floor.Ecologies[clan].Core) + overfull*max(0, 1-p.wants) }
	return slices.MinFunc(posts, func(p, q *post) int { return cost(p) - cost(q) })
}

// station places one monster at a post, a little apart from the others.
func (b *builder) station(p *post, clan int, s *species.Species, level int) {
	const wanderPercent = 15
	p.wants--
	at, ok := p.ground.Minus(b.occupied.Grow()).Else(p.ground.Minus(b.occupied)).Pick(b.r)
	if !ok {
		return
	}
	awake := b.floor.Mood == War && clan < 2 || b.r.Percent(wanderPercent)
	spawn := species.Spawn{Species: s.ID, Level: level, At: at, Ecology: clan, Asleep: !awake || at.Dist(b.floor.Entry) <= 2*calmRadius}
	if b.r.Percent(2 + 2*b.plan.Level) {
		spawn.Modifier = ecology.Modifier(b.c, b.r, s, b.plan.Level, b.themes[clan])
	}
	b.spawn(spawn)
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
