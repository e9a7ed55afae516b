package dungeon

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// The limits of a room's chain.
const (
	maxEntries = 4 // in one room
	maxTries   = 8 // to find an entry that fits, in each state
)

// furnish runs the chain in every room, and dresses the lairs.
func (b *builder) furnish() {
	b.pickSignRooms()
	used := make([]uint8, len(b.c.Rooms.All))
	for i, room := range b.Rooms {
		if room.Role == layout.Arena {
			b.dressArena(room, &b.floor.Zones[i])
			continue
		}
		entries := b.runChain(i, used)
		b.runOn(room, entries)
	}
	for i, e := range b.floor.Ecologies {
		near := board.Of(e.Core).Creep(b.Walk, 3).Minus(b.taken)
		b.decorate(near, &b.stock.loose, b.themes[i], 3)
		b.decorate(near.Minus(b.way), &b.stock.standing, b.themes[i], 2)
	}
}

func (b *builder) decorate(tiles board.Board, from *shelf, theme []string, n int) {
	if prop := from.drawThemed(b.r, theme); prop >= 0 {
		b.strew(tiles, propThing(b.c, prop), n)
	}
}

// chain is the Markov chain as it runs in one room.
type chain struct {
	room      layout.Room
	floor     board.Board // what is still free of it
	theme     []string
	entries   []int
	sentences []string // by entry
	named     [zones]bool
	signed    bool // it has given its first clue
}

// runChain walks the chain in one room, after laying any signs that the room must bear.
func (b *builder) runChain(index int, used []uint8) []int {
	room, boss := b.Rooms[index], b.signs[index]
	ch := chain{room: room, floor: room.Tiles().And(b.free()), theme: b.themeAt(room.Heart()), entries: make([]int, 0, maxEntries)}
	state, length := content.Natural, maxEntries
	if b.built {
		state = content.Built
	}
	if b.scenes[index] != "" {
		length--
	}
	if boss != nil {
		ch.theme, length = b.c.Theme(boss), length-1
		b.sign(&ch, used)
	}
	for ; length > 0 && b.stock.charts[state] != nil; length-- {
		// If nothing fits, the chain still moves on, as the last entry tried would have.
		e := b.advance(&ch, state, used)
		if state = content.End; len(e.Next) > 0 {
			state = seed.Pick(b.r, e.Next)
		}
	}
	b.word(index, &ch)
	return ch.entries
}

// word names a room, and gives it one line: the signs of a boss, or else its vignette's
// words, or else any one thing that is there.
func (b *builder) word(index int, ch *chain) {
	zone, boss := &b.floor.Zones[index], b.signs[index]
	var noun, adjective string
	for _, i := range ch.entries {
		e := &b.c.Rooms.All[i]
		noun, adjective = cmp.Or(noun, e.Noun), cmp.Or(adjective, e.Adjective)
	}
	zone.Name = capital(strings.TrimSpace(adjective + " " + cmp.Or(noun, "chamber")))

	sign := slices.IndexFunc(ch.entries, func(i int) bool { return isSignOf(&b.c.Rooms.All[i], ch.theme) })
	if local := b.floor.EcologyAt(ch.room.Heart()); boss == nil && sign >= 0 && b.scenes[index] == "" && ch.room.Role != layout.Lair {
		boss = b.clans[local].Boss
	}
	if boss != nil {
		zone.Signs = boss.ID
	}
	switch {
	case boss != nil && sign >= 0:
		zone.Description = ch.sentences[sign]
	case b.scenes[index] != "":
		zone.Description = b.scenes[index]
	case len(ch.sentences) > 0:
		zone.Description = seed.Pick(b.r, ch.sentences)
	}
}

// advance draws entries of a state until one can be laid out or it gives up, and returns the last.
func (b *builder) advance(ch *chain, state string, used []uint8) (e *content.RoomEntry) {
	chart := b.stock.charts[state]
	draw := chart.draw
	if state == content.Sign && !ch.signed {
		draw, ch.signed = chart.drawThemed, true
	}
	for range maxTries {
		i := draw(b.r, ch.theme)
		if e = &b.c.Rooms.All[i]; b.enter(ch, i, used) {
			break
		}
	}
	return e
}

// enter places an entry's things, and only then adds it and its sentence to the chain. It reports whether they fitted.
func (b *builder) enter(ch *chain, i int, used []uint8) bool {
	e := &b.c.Rooms.All[i]
	again := slices.ContainsFunc(ch.entries, func(j int) bool {
		return b.c.Rooms.All[j].Put == e.Put || b.c.Rooms.All[j].Lay == e.Lay && !e.Lay.Zoned() && e.Lay != content.Scatter
	})
	// A floor names no two rooms alike, and has nothing more than twice.
	if e.Level > b.plan.Level || again || used[i] > 1 || used[i] > 0 && e.Noun != "" {
		return false
	}
	where, ok := b.layOut(ch, b.stock.puts[i], e.Lay)
	if ok {
		used[i]++
		ch.entries, ch.sentences = append(ch.entries, i), append(ch.sentences, capital(strings.Replace(e.Text, content.Where, where, 1)))
		b.floor.Furnishings = append(b.floor.Furnishings, e.ID)
	}
	return ok
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 || unicode.IsUpper(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// runOn carries a room's decoration out through its doorways, and sets its
// standing pieces as pillars in the corridors beyond.
func (b *builder) runOn(room layout.Room, entries []int) {
	const doorway, corridor = 2, 5 // steps from the room
	outside := b.Walk.Minus(b.rooms).Minus(b.vaults)
	near := room.Tiles().And(b.Walk).Creep(outside, doorway)
	far := near.Creep(outside, corridor-doorway).And(outside).Minus(b.taken)
	var loose, standing thing
	for _, i := range entries {
		switch t := b.stock.puts[i]; {
		case t.prop != 0 && !b.stock.decorates[t.prop], t.kind == tile.Ice, t.kind == tile.Web:
		case !t.blocks:
			loose = t
		case t.prop != 0:
			standing = t
		}
	}
	if loose != (thing{}) {
		b.strew(near.And(far), loose, 3)
	}
	if standing != (thing{}) && b.strew(far.And(b.Rock.GrowSides()).Minus(b.way), standing, 2) == 0 {
		b.recess(far, standing)
	}
}

// recess cuts a niche for a standing piece beside a passage too narrow to hold it.
func (b *builder) recess(passage board.Board, t thing) {
	var niches board.Board
	walls := b.Rock.And(layout.Inside()).Minus(b.taken)
	for _, d := range grid.Sides() {
		niches = niches.Or(walls.Where(passage, d.Turn(4)).Where(b.Rock, d, d.Turn(1), d.Turn(-1), d.Turn(2), d.Turn(-2)))
	}
	if p, ok := niches.Pick(b.r); ok {
		b.Set(p, tile.Ground)
		b.put(p, t)
	}
}
