package game

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

const (
	blockSize = overworld.BlockSize
	// liveReach is how many blocks round the middle one are live.
	liveReach = 2
	// liveSlack is how many tiles the hero may stray from the middle before the
	// live blocks move, so that pacing on a border makes none again.
	liveSlack = 12
)

func blockTiles(block grid.Point) grid.Rect {
	return grid.Box(block.X*blockSize, block.Y*blockSize, blockSize, blockSize)
}

// followHero keeps the live blocks centred on the hero.
func (g *Game) followHero() {
	here, old := g.Here, g.Here.Map.Bounds
	if !here.Outdoors() || !old.Empty() && g.hero.At.Dist(old.Centre()) <= liveSlack {
		return
	}
	middle := g.hero.At.Div(blockSize)
	blocks, bounds := grid.Around(middle, liveReach), blockTiles(middle).Grow(liveReach*blockSize)
	for _, r := range here.Repairs {
		if !bounds.Has(r.At) {
			g.setKind(r.At, r.Kind)
		}
	}
	for i := range here.Live {
		if !blocks.Has(here.Live[i].At) {
			g.shelveBlock(here.Live[i])
		}
	}
	here.crop(blocks, bounds)
	for at := range blocks.Points() {
		if !old.Has(blockTiles(at).Min) {
			g.wakeBlock(at)
		}
	}
	g.survey()
}

// crop forgets everything outside the new live blocks.
func (p *Place) crop(blocks, bounds grid.Rect) {
	cells := tile.NewMap(bounds)
	cells.Paste(p.Map.Grid)
	p.Map, p.Sensed = cells, false
	p.Live = slices.DeleteFunc(p.Live, func(b Block) bool { return !blocks.Has(b.At) })
	p.Monsters = slices.DeleteFunc(p.Monsters, func(m *Actor) bool { return !bounds.Has(m.At) })
	p.Treasure = slices.DeleteFunc(p.Treasure, func(t Treasure) bool { return !bounds.Has(t.At) })
	p.Corpses = slices.DeleteFunc(p.Corpses, func(c Corpse) bool { return !bounds.Has(c.At) })
	p.Clouds = slices.DeleteFunc(p.Clouds, func(c Cloud) bool { return !bounds.Has(c.At) })
	p.Repairs = slices.DeleteFunc(p.Repairs, func(r Repair) bool { return !bounds.Has(r.At) })
	p.Zones = slices.DeleteFunc(p.Zones, func(z content.Zone) bool { return bounds.Intersect(z.Bounds).Empty() })
}

func (g *Game) findBlock(at grid.Point) (int, bool) {
	return slices.BinarySearchFunc(g.Blocks, at, func(b *Block, at grid.Point) int {
		return (b.At.Y-at.Y)<<16 + b.At.X - at.X
	})
}

// shelveBlock stores what play has done to a block. One that is as it was made is
// not stored at all.
func (g *Game) shelveBlock(b Block) {
	for _, t := range g.Here.Treasure {
		if blockTiles(b.At).Has(t.At) {
			b.Treasure, b.Stocked = append(b.Treasure, t), b.Stocked || t.Seen
		}
	}
	if b.Stocked || len(b.Patches)+len(b.Gone) > 0 {
		g.storeBlock(b)
	}
}

func (g *Game) storeBlock(b Block) {
	b.digest = g.digest(&b)
	i, _ := g.findBlock(b.At)
	g.Blocks = slices.Insert(g.Blocks, i, &b)
}

// takeBlock takes a block's record off the shelf, or begins one with the treasure
// that it was made with.
func (g *Game) takeBlock(at grid.Point, made *content.Place) Block {
	i, stored := g.findBlock(at)
	if !stored {
		return Block{At: at, Treasure: unseen(made.Treasure)}
	}
	b := g.Blocks[i].clone()
	g.Blocks = slices.Delete(g.Blocks, i, i+1)
	return b
}

// wakeBlock generates a block and lays over it what play has done there.
func (g *Game) wakeBlock(at grid.Point) {
	here, made := g.Here, g.Plan.Block(g.Content, at)
	b := g.takeBlock(at, made)
	here.Map.Paste(made.Map.Grid)
	for _, patch := range b.Patches {
		here.Map.Set(patch.At, patch.Cell)
	}
	here.Treasure, b.Treasure = append(here.Treasure, b.Treasure...), nil
	for _, z := range made.Zones {
		if !slices.Contains(here.Entered, z.Bounds) && !slices.Contains(here.Zones, z) {
			here.Zones = append(here.Zones, z)
		}
	}
	for i, s := range made.Monsters {
		id := blockIDs + (at.Y<<8+at.X)*idsPerPlace + i
		clashes := func(m *Actor) bool { return m.ID == id || m.At == s.At }
		if !slices.Contains(b.Gone, id) && s.At != g.hero.At && !slices.ContainsFunc(here.Monsters, clashes) {
			here.Monsters = append(here.Monsters, g.hatch(s, id, g.unrest(s.At)))
		}
	}
	here.Live = append(here.Live, b)
}

func (g *Game) liveBlock(p grid.Point) *Block {
	for i := range g.Here.Live {
		if g.Here.Live[i].At == p.Div(blockSize) {
			return &g.Here.Live[i]
		}
	}
	return nil
}

func (g *Game) patch(p grid.Point, c tile.Cell) {
	if b := g.liveBlock(p); b != nil {
		b.Patches = append(slices.DeleteFunc(b.Patches, func(old Patch) bool { return old.At == p }), Patch{p, c})
	}
}

// retire keeps a monster of the land from being placed there again.
func (g *Game) retire(m *Actor) {
	if m.ID < blockIDs || !g.Here.Outdoors() {
		return
	}
	if b := g.liveBlock(m.Post); b != nil {
		b.Gone = append(b.Gone, m.ID)
		return
	}
	// It has followed the hero a long way from a block that is no longer live.
	at := m.Post.Div(blockSize)
	home := g.takeBlock(at, g.Plan.Block(g.Content, at))
	home.Gone = append(home.Gone, m.ID)
	g.storeBlock(home)
}
