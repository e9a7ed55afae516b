package dungeon

import (
	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// moodPercent is the share of floors that have a mood. The gentlest floors have none.
const moodPercent = 30

func (b *builder) setMood() {
	if b.gentle() || !b.r.Percent(moodPercent) {
		return
	}
	moods := []Mood{Dark, Flooded}
	if !b.last() {
		moods = append(moods, RisingLava, Crumbling)
		if len(b.clans) >= 2 {
			moods = append(moods, War)
		}
	}
	b.floor.Mood = seed.Pick(b.r, moods)
	switch b.floor.Mood {
	case Flooded:
		wet := layout.Patches(b.r, 18)
		b.spill(wet, tile.Shallows)
		b.spill(wet.Shrink().Shrink().And(b.Walk.Shrink()).Minus(b.way), tile.Water)
	case RisingLava:
		const pools = 4
		for p := range b.free().And(b.rooms).Minus(b.calm).Minus(b.way.Grow()).Some(b.r, pools) {
			b.spill(board.Rect(grid.Around(p, 1)).And(board.Noise(b.r, 24)).Minus(b.way), tile.Lava)
		}
	case Crumbling:
		b.spill(layout.Patches(b.r, 16).And(board.Noise(b.r, 26)).Minus(b.way).Minus(board.Disc(b.floor.Entry, 3)), tile.Crumbling)
	}
}

// spill spreads a terrain over the tiles where it fits, and leaves them unclaimed.
func (b *builder) spill(tiles board.Board, kind tile.Kind) {
	t := thing{kind: kind, blocks: !kind.Safe()}
	for p := range tiles.And(b.free()).Points() {
		if b.fits(&b.Walk, p, t) {
			b.Set(p, kind)
		}
	}
}
