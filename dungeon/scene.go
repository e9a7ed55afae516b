package dungeon

import (
	"cmp"
	"unicode"

	"lawfall/dungeon/board"
	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// draw lays each cell of a scene on its site, and returns the tiles that it covers.
func (b *builder) draw(s *scene, at *site) (covered board.Board) {
	choices := seed.Seed(b.r.Bits())
	for i := range s.Cells {
		cell := &s.Cells[i]
		p := at.of(cell.At)
		covered.Add(p)
		if cell.InRock && cell.Glyph != vignette.Wall {
			b.Set(p, tile.Ground)
			b.vaults.Add(p)
		}
		own := choices.Nth(int(cell.Glyph))
		if !unicode.IsUpper(cell.Glyph) {
			own = own.Nth(i)
		}
		for _, part := range cell.Choices[own.Below(len(cell.Choices))] {
			// A scene's decorations of one glyph are alike, so that it looks arranged.
			b.setPart(p, part, at.turn, choices.Nth(-int(cell.Glyph)))
		}
	}
	return covered
}

// set makes a vignette part of the floor.
func (b *builder) set(s *scene, at *site) {
	covered := b.draw(s, at)
	tunnel := board.Of(at.tunnel...)
	b.Open(tunnel)
	b.taken = b.taken.Or(tunnel)
	if s.encloses {
		b.Walk = b.Walk.Flood(b.floor.Entry)
	}
	b.fillContainers()
	b.taken = b.taken.Or(covered)
	inner := covered.Minus(b.Rock)
	if s.shop {
		b.shop = b.shop.Or(inner)
	}
	if s.IsPuzzle() {
		b.puzzle, b.floor.Puzzle = inner, Puzzle{s.ID, at.origin, at.turn}
	}
	b.floor.Vignettes = append(b.floor.Vignettes, s.ID)
	b.describe(s, at, inner)
	if p, ok := inner.Or(tunnel).GrowSides().And(b.Walk).Minus(b.vaults).Minus(tunnel).Pick(b.r); ok {
		b.layCrumbs(s, p)
	}
}

// describe gives a scene in the rock a room of its own, and adds any other's words
// to the room that it is in.
func (b *builder) describe(s *scene, at *site, inner board.Board) {
	first, last := at.of(s.Cells[0].At), at.of(s.Cells[len(s.Cells)-1].At)
	switch {
	case s.Text == "":
	case s.Site == vignette.Room:
		for i, room := range b.Rooms {
			if !room.Tiles().And(inner).Empty() {
				b.scenes[i], b.staged = s.Text, b.staged.Or(room.Tiles())
				return
			}
		}
	default:
		bounds := grid.Rect{Min: last, Max: first}
		for p := range inner.Points() {
			bounds.Min = grid.Pt(min(bounds.Min.X, p.X), min(bounds.Min.Y, p.Y))
			bounds.Max = grid.Pt(max(bounds.Max.X, p.X+1), max(bounds.Max.Y, p.Y+1))
		}
		b.floor.Zones = append(b.floor.Zones, content.Zone{Bounds: bounds, Name: cmp.Or(s.Name, "Alcove"), Description: s.Text})
	}
}

func (b *builder) setPart(p grid.Point, part vignette.Part, turn int, alike seed.Seed) {
	theme := b.themeAt(p)
	draw := func(prop int) {
		if prop >= 0 {
			b.put(p, propThing(b.c, prop))
		}
	}
	switch part.Do {
	case vignette.Put:
		if t := thingOf(b.c, part.Of); t.kind == tile.LockedDoor {
			b.lock(p)
		} else {
			if way, ok := t.kind.Way(); ok {
				t.kind = t.kind.Facing(turned(way, turn))
			}
			b.put(p, t)
		}
	case vignette.Theme:
		draw(b.stock.loose.drawThemed(alike.Rand(), theme))
	case vignette.Totem:
		draw(b.stock.standing.drawThemed(alike.Rand(), theme))
	case vignette.Trap:
		draw(b.stock.traps.draw(alike.Rand(), theme))
	case vignette.Shrine:
		draw(b.stock.shrines.draw(b.r, theme))
	case vignette.Gold:
		b.drop(p, b.gold(2), "vignette")
	case vignette.Loot:
		b.drop(p, b.named(part.Of, theme), "vignette")
	case vignette.Prize:
		b.drop(p, b.named(part.Of, theme), "prize")
	case vignette.Choice:
		b.drop(p, b.named(part.Of, theme), item.OneOfSeveral)
	case vignette.Ware:
		ware := b.named(part.Of, nil)
		b.drop(p, ware, "shop")
		b.floor.Treasure[len(b.floor.Treasure)-1].Price = max(1, b.c.Value(ware)*b.r.Between(90, 125)/100)
	default:
		b.cast(p, part)
	}
}

// named rolls an item from a word: an item's id, a rarity or a kind.
func (b *builder) named(word string, theme []string) item.Stack {
	switch rarity := item.Rarity(word); {
	case b.c.Items.Get(word) != nil:
		return item.Stack{ID: word, Count: 1}
	case rarity == item.Trash, rarity == item.Common, rarity == item.Rare:
		return b.loot(rarity, theme)
	}
	return b.lootOf(item.Kind(word), item.Common, theme)
}

// understudy finds who can play a part: that species, or one with that trait,
// from this floor's ecologies if there is any. With no word it is a local.
func (b *builder) understudy(p grid.Point, word string) *species.Species {
	if s := b.c.Species.Get(word); s != nil {
		return s
	}
	var fit []*species.Species
	for i, clan := range b.clans {
		for _, s := range clan.Members {
			if s.Has(word) || word == "" && i == b.floor.EcologyAt(p) {
				fit = append(fit, s)
			}
		}
	}
	if len(fit) > 0 {
		return seed.Pick(b.r, fit)
	}
	for i := range b.c.Species.All {
		if s := &b.c.Species.All[i]; s.Rank == "" && s.Tier <= b.plan.Level && s.Has(word) {
			fit = append(fit, s)
		}
	}
	if len(fit) == 0 {
		return nil
	}
	// Every stranger of one word on a floor is the same species.
	return fit[b.dungeon().Child(word).Nth(b.plan.Depth).Below(len(fit))]
}

// cast places one of a scene's creatures.
func (b *builder) cast(p grid.Point, part vignette.Part) {
	s := b.understudy(p, part.Of)
	if s == nil {
		return
	}
	spawn := species.Spawn{Species: s.ID, Level: b.plan.Level, At: p, Ecology: b.clanOf(s.ID), Asleep: s.Rank != species.Special}
	switch part.Do {
	case vignette.Elite:
		spawn.Level = min(spawn.Level+1, species.MaxLevel)
		spawn.Modifier = ecology.Modifier(b.c, b.r, s, spawn.Level, b.themeAt(p))
	case vignette.Captive:
		spawn.Captive, spawn.Asleep, spawn.Ecology = true, false, -1
		if cage := thingOf(b.c, "cage"); !cage.blocks {
			b.put(p, cage)
		}
	}
	if !b.occupied.Has(p) {
		b.spawn(spawn)
	}
}
