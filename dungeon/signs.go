package dungeon

import (
	"slices"

	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// CounterSource is the Source of the item that a floor holds against one of its bosses.
const CounterSource = "counter"

// pickSignRooms gives each boss the room nearest to its lair, to bear its signs and hold its
// counter. On a floor above the warden's, a room that is left over bears the warden's signs.
func (b *builder) pickSignRooms() {
	b.signs = make([]*species.Species, len(b.Rooms))
	for i, clan := range b.clans {
		if room, ok := b.signRoom(b.Rooms[b.lairs[i]]); ok {
			b.signs[room] = clan.Boss
			b.layCounter(b.Rooms[room], clan.Boss)
		}
	}
	exit := b.Rooms[slices.IndexFunc(b.Rooms, func(m layout.Room) bool { return m.Role == layout.Exit })]
	if room, ok := b.signRoom(exit); ok && !b.last() {
		b.signs[room] = b.warden()
	}
}

// signRoom returns the free room nearest to another. One that the hero comes to first is
// better, and one whose vignette has words of its own is worse.
func (b *builder) signRoom(to layout.Room) (best int, ok bool) {
	const beyond, staged = 8, 8 // each counts as this many tiles further
	least := 0
	for i, room := range b.Rooms {
		if room.Role == layout.Lair || room.Role == layout.Arena || b.signs[i] != nil {
			continue
		}
		cost := room.Heart().Dist(to.Heart())
		if room.Heart().Dist(b.floor.Entry) > to.Heart().Dist(b.floor.Entry) {
			cost += beyond
		}
		if b.scenes[i] != "" {
			cost += staged
		}
		if !ok || cost < least {
			best, least, ok = i, cost, true
		}
	}
	return best, ok
}

// layCounter leaves in a room, in plain view, something that works on a boss.
func (b *builder) layCounter(room layout.Room, boss *species.Species) {
	counters := b.c.Counters(boss)
	tiles := room.Tiles().And(b.public()).Minus(b.shop).Minus(b.vaults).Minus(b.stairs())
	if p, ok := tiles.Minus(b.taken).Else(tiles.Minus(b.occupied)).Pick(b.r); ok && len(counters) > 0 {
		b.drop(p, item.Stack{ID: seed.Pick(b.r, counters), Count: 1}, CounterSource)
	}
}

// isSignOf reports whether a room entry is a true clue to a theme.
func isSignOf(e *content.RoomEntry, theme []string) bool {
	return e.In == content.Sign && slices.ContainsFunc(e.Traits, func(t string) bool { return slices.Contains(theme, t) })
}

// sign lays one of the theme's signs in a room. If none fits, it leaves some of the theme's decoration.
func (b *builder) sign(ch *chain, used []uint8) {
	const decorations = 3
	var signs []int
	if chart := b.stock.charts[content.Sign]; chart != nil {
		signs = chart.themed(nil, ch.theme)
	}
	seed.Shuffle(b.r, signs)
	// A sign of the boss's family says more than one of its element.
	family := slices.DeleteFunc(slices.Clone(signs), func(i int) bool { return !isSignOf(&b.c.Rooms.All[i], ch.theme[:1]) })
	for _, i := range append(family, signs...) {
		if b.enter(ch, i, used) {
			ch.signed = true
			return
		}
	}
	if props := b.stock.loose.themed(nil, ch.theme); len(props) > 0 {
		b.strew(ch.floor, propThing(b.c, seed.Pick(b.r, props)), decorations)
	}
}
