package place

import (
	"cmp"
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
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

// FollowHero keeps the live blocks of a surface or a stratum centred on the hero.
func FollowHero(r *resolve.Resolver) {
	here, old := r.Here, r.Here.Map.Bounds
	if here.OnFloor() || !old.Empty() && r.You.At.Dist(old.Centre()) <= liveSlack {
		return
	}
	middle := r.You.At.Div(blockSize)
	blocks, bounds := grid.Around(middle, liveReach), blockTiles(middle).Grow(liveReach*blockSize)
	shelveBeyond(r, blocks, bounds)
	crop(here, blocks, bounds)
	for at := range blocks.Points() {
		if !old.Has(blockTiles(at).Min) {
			wakeBlock(r, at)
		}
	}
	r.Survey()
}

// Vacate shelves all of the live land, for the hero to leave the realm.
func Vacate(r *resolve.Resolver) { shelveBeyond(r, grid.Rect{}, grid.Rect{}) }

// shelveBeyond mends and stores the live blocks that are outside some, which have those bounds.
func shelveBeyond(r *resolve.Resolver, blocks, bounds grid.Rect) {
	here := r.Here
	for _, repair := range here.Repairs {
		if !bounds.Has(repair.At) {
			r.SetKind(repair.At, repair.Kind)
		}
	}
	for i := range here.Live {
		if !blocks.Has(here.Live[i].At) {
			shelveBlock(r, here.Live[i])
		}
	}
}

// crop forgets everything outside the new live blocks.
func crop(p *state.Place, blocks, bounds grid.Rect) {
	cells := tile.NewMap(bounds)
	cells.Paste(p.Map.Grid)
	p.Map, p.Sensed = cells, false
	if p.Layer() > 0 {
		known := tile.NewMap(bounds)
		known.Paste(p.Memory.Grid)
		p.Memory = known
	}
	p.Live = slices.DeleteFunc(p.Live, func(b state.Block) bool { return !blocks.Has(b.At) })
	p.Monsters = slices.DeleteFunc(p.Monsters, func(m *state.Actor) bool { return !bounds.Has(m.At) })
	p.Treasure = slices.DeleteFunc(p.Treasure, func(t state.Treasure) bool { return !bounds.Has(t.At) })
	p.Corpses = slices.DeleteFunc(p.Corpses, func(c state.Corpse) bool { return !bounds.Has(c.At) })
	p.Clouds = slices.DeleteFunc(p.Clouds, func(c state.Cloud) bool { return !bounds.Has(c.At) })
	p.Wave.Changes = slices.DeleteFunc(p.Wave.Changes, func(c state.Patch) bool { return !bounds.Has(c.At) })
	p.Repairs = slices.DeleteFunc(p.Repairs, func(r state.Repair) bool { return !bounds.Has(r.At) })
	p.Zones = slices.DeleteFunc(p.Zones, func(z content.Zone) bool { return bounds.Intersect(z.Bounds).Empty() })
}

func findBlock(s *state.State, realm uint64, layer int, at grid.Point) (int, bool) {
	return slices.BinarySearchFunc(s.Blocks, at, func(b *state.Block, at grid.Point) int {
		return cmp.Or(cmp.Compare(b.Realm, realm), cmp.Compare(b.Layer, layer), cmp.Compare(b.At.Y, at.Y), cmp.Compare(b.At.X, at.X))
	})
}

// shelveBlock stores what play has done to a block. One that is as it was made is not stored at all.
func shelveBlock(r *resolve.Resolver, b state.Block) {
	for _, t := range r.Here.Treasure {
		if blockTiles(b.At).Has(t.At) {
			b.Treasure, b.Stocked = append(b.Treasure, t), b.Stocked || t.Seen
		}
	}
	b.Glimpsed, b.Look, b.Seen = nil, 0, seenTiles(r.Here, b.At)
	for _, m := range r.Here.Monsters {
		if m.Glimpsed && m.Origin.Kind == state.InWild && m.Origin.At == b.At {
			b.Glimpsed = append(b.Glimpsed, m.Origin.Index)
		}
	}
	if b.Stocked || len(b.Patches)+len(b.Gone)+len(b.Glimpsed)+len(b.Seen) > 0 {
		storeBlock(r.State, b)
	}
}

func storeBlock(s *state.State, b state.Block) {
	b.Freeze()
	i, _ := findBlock(s, b.Realm, b.Layer, b.At)
	s.Blocks = slices.Insert(s.Blocks, i, &b)
}

// takeBlock takes a block's record off the shelf, or begins one with the treasure that it was made with.
func takeBlock(r *resolve.Resolver, at grid.Point, made *content.Place) state.Block {
	i, stored := findBlock(r.State, r.Here.Realm, r.Here.Layer(), at)
	if !stored {
		return state.Block{Realm: r.Here.Realm, Layer: r.Here.Layer(), At: at, Treasure: unseen(made.Treasure)}
	}
	b := r.Blocks[i].Clone()
	r.Blocks = slices.Delete(r.Blocks, i, i+1)
	return b
}

// wakeBlock generates a block under the law as it is, and lays over it what play has done there.
func wakeBlock(r *resolve.Resolver, at grid.Point) {
	here, law := r.Here, r.Law()
	made := makeBlock(r.Board, at)
	b := takeBlock(r, at, made)
	b.Look = law.Look(at)
	here.Map.Paste(made.Map.Grid)
	for _, t := range b.Treasure { // Nothing grows over what was left lying.
		own := slices.ContainsFunc(made.Treasure, func(made item.Treasure) bool { return made.At == t.At })
		if cell := made.Map.At(t.At); !own && t.Price == 0 && !r.Props.Safe(cell) && cell.Kind != tile.Water {
			here.Map.Set(t.At, tile.Cell{Kind: tile.Ground, Material: cell.Material})
		}
	}
	for _, patch := range b.Patches {
		here.Map.Set(patch.At, over(made.Map.At(patch.At), patch.Cell))
	}
	recall(here, at, b.Seen)
	here.Treasure, b.Treasure, b.Seen = append(here.Treasure, b.Treasure...), nil, nil
	for _, z := range made.Zones {
		if !slices.Contains(here.Entered, z.Bounds) && !slices.Contains(here.Zones, z) {
			here.Zones = append(here.Zones, z)
		}
	}
	if slices.Contains(law.Towns, world.Fallen) {
		sackTowns(r, made.Map.Bounds.Has)
	}
	here.Monsters = append(here.Monsters, hatchBlock(r, &b, made, func(grid.Point) bool { return false })...)
	here.Live = append(here.Live, b)
}

// hatchBlock returns those of a block's monsters that are neither gone nor already about, and have a tile that is free and not barred.
func hatchBlock(r *resolve.Resolver, b *state.Block, made *content.Place, barred func(grid.Point) bool) (hatched []*state.Actor) {
	for i, s := range made.Monsters {
		origin := state.Origin{Kind: state.InWild, Place: r.Here.Address, At: b.At, Index: i}
		clashes := func(m *state.Actor) bool { return m.At == s.At || m.Origin == origin }
		if !slices.Contains(b.Gone, i) && s.At != r.You.At && !barred(s.At) && !slices.ContainsFunc(r.Here.Monsters, clashes) {
			m := act.Hatch(r, s, origin, r.Law().Unrest(s.At))
			if post := r.Plan.PostAt(s.At); post >= 0 && s.Group != 0 && r.Here.Outdoors() {
				m.Host = world.HostID{Kind: world.TollBand, Site: post}
				enlist(r, m)
			}
			m.Glimpsed = slices.Contains(b.Glimpsed, i)
			hatched = append(hatched, m)
		}
	}
	return hatched
}

// retire keeps a monster of the land from being placed there again.
func retire(r *resolve.Resolver, m *state.Actor) {
	if m.Origin.Kind != state.InWild || r.Foreseeing {
		return
	}
	home, index := m.Origin.At, m.Origin.Index
	m.Origin.Kind = state.Born
	if m.Host.Kind == world.TollBand && !slices.Contains(r.Record.Routs, r.Plan.Land.Posts[m.Host.Site].At) {
		r.Record.Routs = append(r.Record.Routs, r.Plan.Land.Posts[m.Host.Site].At)
	}
	if b := r.Here.LiveBlock(blockTiles(home).Min); b != nil {
		b.Gone = append(b.Gone, index)
		return
	}
	// It has followed the hero a long way from a block that is no longer live.
	b := takeBlock(r, home, makeBlock(r.Board, home))
	b.Gone = append(b.Gone, index)
	storeBlock(r.State, b)
}
