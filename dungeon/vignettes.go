package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// scene is a vignette, read and ready to place.
type scene struct {
	*vignette.Vignette
	vignette.Drawing
	blocks   []bool // by cell: some choice there cannot be walked on
	encloses bool   // it may shut off tiles of its own
	shop     bool
	casts    []string // the species and traits that it calls for
}

func readScene(c *content.Content, v *vignette.Vignette) scene {
	drawing, err := v.Read()
	if err != nil {
		return scene{Vignette: v}
	}
	s := scene{Vignette: v, Drawing: drawing}
	for i := range drawing.Cells {
		cell := &drawing.Cells[i]
		first := slices.IndexFunc(drawing.Cells, func(c vignette.Cell) bool { return c.Glyph == cell.Glyph && c.InRock == cell.InRock })
		if first < i { // It has nothing new to tell.
			s.blocks = append(s.blocks, s.blocks[first])
			continue
		}
		s.blocks = append(s.blocks, c.MayBlock(cell))
		s.encloses = s.encloses || cell.Glyph != vignette.Wall && (cell.InRock || s.blocks[i])
		s.shop = s.shop || cell.Has(vignette.Ware)
		for _, part := range slices.Concat(cell.Choices...) {
			if part.IsCreature() && part.Of != "" && !slices.Contains(s.casts, part.Of) {
				s.casts = append(s.casts, part.Of)
			}
		}
	}
	return s
}

// placeVignettes sets out those that the plan demands, then the rare ones whose
// number has come up, then a puzzle, and then everyday ones until each kind of site has its share.
func (b *builder) placeVignettes() {
	for _, id := range b.plan.Vignettes {
		if b.c.Vignettes.Get(id) != nil && !b.stage(&b.stock.scenes[b.c.Vignettes.Index(id)]) {
			b.short = true
		}
	}
	all, first := b.stock.scenes, b.r.Below(len(b.stock.scenes))
	for i := range all {
		if s := &all[(first+i)%len(all)]; s.OneIn > 0 && b.r.OneIn(s.OneIn) && b.welcomes(s) {
			b.stage(s)
		}
	}
	b.placePuzzle()
	shares := [...]struct {
		site  vignette.Site
		count int
	}{{vignette.Rock, b.r.Below(2)}, {vignette.Room, 2}, {vignette.Corridor, 1}}
	for _, share := range shares {
		for try := 0; try < 5 && share.count > 0; try++ {
			i := b.stock.everyday[share.site].draw(b.r, b.themeAt(b.floor.Exit))
			if i >= 0 && b.welcomes(&all[i]) && b.stage(&all[i]) {
				share.count--
			}
		}
	}
}

// welcomes applies a vignette's rules. One that comes once in a dungeon has a floor
// of its own there, so that no floor need look at another.
func (b *builder) welcomes(s *scene) bool {
	ownFloor := b.dungeon().Child(s.ID).Below(max(b.plan.Depths, 1)) == b.plan.Depth-1
	return b.allows(s.Level, s.Architectures) && !slices.Contains(b.floor.Vignettes, s.ID) &&
		(s.Once == "" || s.Once == vignette.PerDungeon && ownFloor) && (!s.shop || b.shop.Empty()) && (!s.IsPuzzle() || b.puzzle.Empty()) &&
		b.speciesCount()+len(s.casts) <= maxSpecies
}

// site is a place for a scene.
type site struct {
	origin grid.Point
	turn   int
	tunnel []grid.Point
}

func (at *site) of(p grid.Point) grid.Point { return at.origin.Add(vignette.Turn(p, at.turn)) }

// stage looks for a site, each way round, and sets the scene on the first that
// leaves the floor joined.
func (b *builder) stage(s *scene) bool {
	if len(s.Cells) == 0 {
		return false
	}
	ground := b.free().Minus(b.calm).Minus(b.occupied).Minus(b.vaults).Minus(b.Walk.Between(layout.Inside().Minus(b.Rock).Minus(b.Walk)))
	if s.Site == vignette.Corridor {
		ground = ground.Minus(b.rooms.Shrink())
	} else if s.Site == vignette.Room {
		ground = ground.And(b.rooms).Minus(b.staged)
	}
	walls := b.Rock.Minus(b.taken).Minus(b.calm)
	cut := walls.And(layout.Inside())
	first := b.r.Below(vignette.Turns)
	for i := range vignette.Turns {
		turn := (first + i) % vignette.Turns
		origins := board.Rect(board.Bounds())
		if s.Site == vignette.Rock {
			mouths := b.mouths(ground, outward(turn))
			origins.Keep(&mouths, vignette.Turn(s.WayIn, turn))
		}
		for j := 0; j < len(s.Cells) && (j%4 != 3 || !origins.Empty()); j++ {
			cell, needs := &s.Cells[len(s.Cells)-1-j], &ground
			if cell.Glyph == vignette.Wall {
				needs = &walls
			} else if cell.InRock {
				needs = &cut
			}
			origins.Keep(needs, vignette.Turn(cell.At, turn))
		}
		for origin := range origins.Some(b.r, 3) {
			if at := (site{origin: origin, turn: turn}); b.staysJoined(s, &at) {
				at.tunnel = b.tunnel(s, &at)
				b.set(s, &at)
				return true
			}
		}
	}
	return false
}

// outward is the way out of a scene in the rock that lies that way round.
func outward(turn int) grid.Dir { return turned(grid.South, turn) }

func turned(d grid.Dir, turn int) grid.Dir {
	return grid.Point{}.Toward(vignette.Turn(d.Offset(), turn))
}

// mouths returns the rock from which a short straight tunnel, and then perhaps a
// bridge, leads out to the ground.
func (b *builder) mouths(ground board.Board, out grid.Dir) (mouths board.Board) {
	const longestBridge, longestTunnel = 4, 3 // tiles
	closed := layout.Inside().Minus(b.Walk).Minus(b.taken)
	rock, gaps, shore := closed.And(b.Rock), closed.Minus(b.Rock), ground
	for i, front := 0, ground; i < longestBridge && !front.Empty(); i++ {
		front = gaps.Where(front, out)
		shore = shore.Or(front)
	}
	for range longestTunnel + 1 {
		shore = rock.Where(shore, out)
		mouths = mouths.Or(shore)
	}
	return mouths
}

// tunnel returns the tiles between the mouth of a scene in the rock and open ground.
func (b *builder) tunnel(s *scene, at *site) (tiles []grid.Point) {
	out := outward(at.turn)
	for p := at.of(s.WayIn).Step(out); s.Site == vignette.Rock && !b.Walk.Has(p); p = p.Step(out) {
		tiles = append(tiles, p)
	}
	return tiles
}

// staysJoined reports whether, at the worst of its choices, the scene cuts off no
// ground outside itself, and puts no lock in anyone's way.
func (b *builder) staysJoined(s *scene, at *site) bool {
	walk, outside, blocks := b.Walk, b.Walk, false
	for i := range s.Cells {
		p := at.of(s.Cells[i].At)
		if b.Map.At(p).Kind == tile.Door {
			return false
		}
		blocks = blocks || s.blocks[i] && !s.Cells[i].InRock
		walk.Put(p, !s.blocks[i])
		outside.Remove(p)
	}
	return !blocks || outside.Minus(walk.Flood(b.floor.Entry)).Empty()
}

// layCrumbs leaves a trail from a scene some way back towards the entry.
func (b *builder) layCrumbs(s *scene, from grid.Point) {
	const length, spacing = 15, 3 // steps
	crumb := thingOf(b.c, s.Crumbs)
	if s.Crumbs == "" || crumb.blocks {
		return
	}
	way := b.fromEntry.Way(from)
	for i := 0; i < min(len(way), length); i++ {
		if b.fits(&b.Walk, way[i], crumb) {
			b.put(way[i], crumb)
			i += spacing - 1
		}
	}
	b.fillContainers()
}
