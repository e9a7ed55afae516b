package place

import (
	"slices"

	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/tile"
)

// A change in the law crosses the live land as a ragged ring, so that it is seen coming
// and no one turn pays for all of it.
const (
	wavePace      = 2  // tiles a turn
	waveStart     = 22 // tiles from the hero, at dawn
	waveFray      = 4  // tiles by which its edge wanders
	blocksPerTurn = 1
	footing       = 2 // tiles round the hero in which only the ground's colour changes
)

// PassTime moves the clock on.
func PassTime(r *resolve.Resolver, ticks int) {
	before := r.Clock().Dawns()
	r.Tick += ticks
	if now := r.Clock().Dawns(); now > before {
		for len(r.Held) < min(now, r.Plan.Length.Scale().Dawns) {
			r.Held = append(slices.Clip(r.Held), len(r.Cleared))
		}
		r.To(r.You, fact.Fact{Kind: fact.Dawned, Amount: now})
	}
}

// FollowLaw tells of what the law has done to towns, and brings the live land a turn nearer to it.
func FollowLaw(r *resolve.Resolver) {
	law := r.Law()
	for site, now := range law.Towns {
		if r.Towns[site] != now {
			r.To(r.You, fact.Fact{Kind: fact.TownChanged, Of: now.String(), Amount: site})
		}
	}
	r.Towns = law.Towns
	leaveFootprint(r)
	if !r.Here.Outdoors() {
		return
	}
	wave := &r.Here.Wave
	if wave.Dawns != law.Dawns || wave.Seals != len(law.Seals) {
		beginWave(r, law)
	}
	if len(wave.Stale)+len(wave.Changes) == 0 {
		return
	}
	wave.Reach += wavePace
	for made := 0; made < blocksPerTurn && len(wave.Stale) > 0 && gap(wave.From, wave.Stale[0]) <= wave.Reach+4*waveFray; wave.Stale = wave.Stale[1:] {
		if b := r.Here.LiveBlock(blockTiles(wave.Stale[0]).Min); b != nil && b.Look != law.Look(b.At) {
			renewBlock(r, b)
			made++
		}
	}
	if len(wave.Stale) > 0 { // The ring waits for a block that is not yet made.
		wave.Reach = min(wave.Reach, max(gap(wave.From, wave.Stale[0])-waveFray, wave.Reach-wavePace))
	}
	passWave(r)
}

// leaveFootprint adds to the record of the run whenever the hero has gone some way, or the law has changed.
func leaveFootprint(r *resolve.Resolver) {
	now, trail := view.Footprint{At: r.You.At, Dawns: r.Clock().Dawns(), Seals: len(r.Cleared)}, r.Record.Trail
	if r.Here.OnFloor() {
		now.At = r.Site().At
	}
	stride := 4 + r.Plan.Land.Size/12 // tiles
	if n := len(trail) - 1; n < 0 || trail[n].At.Dist(now.At) >= stride || trail[n].Dawns != now.Dawns || trail[n].Seals != now.Seals {
		r.Record.Trail = append(trail, now)
	}
}

// gap returns how far a tile is from the nearest part of a block.
func gap(from, block grid.Point) int {
	area := blockTiles(block)
	return grid.Sqrt(from.Dist2(grid.Pt(grid.Clamp(from.X, area.Min.X, area.Max.X-1), grid.Clamp(from.Y, area.Min.Y, area.Max.Y-1))))
}

// beginWave starts the ring from the dungeon whose seal has been taken, or else from the most lawless side.
func beginWave(r *resolve.Resolver, law *world.Law) {
	wave := &r.Here.Wave
	if len(law.Seals) > wave.Seals {
		wave.From = r.Realm.Sites[law.Seals[len(law.Seals)-1]].At
	} else {
		worst := -grid.Unreached
		for d := range grid.Dirs {
			at := r.You.At.Add(d.Offset().Mul(waveStart - int(d&1)*waveStart*3/10))
			if lost := law.Land.FallAt(at) - law.Land.LawAt(at); lost > worst {
				wave.From, worst = at, lost
			}
		}
	}
	wave.Dawns, wave.Seals, wave.Reach, wave.Stale = law.Dawns, len(law.Seals), 0, nil
	for i := range r.Here.Live {
		wave.Stale = append(wave.Stale, r.Here.Live[i].At)
	}
	slices.SortStableFunc(wave.Stale, func(a, b grid.Point) int { return gap(wave.From, a) - gap(wave.From, b) })
}

// renewBlock makes a live block again under the law as it is. Its tiles wait for the ring, and
// its monsters are replaced at once, but for those that the hero sees or has stirred.
func renewBlock(r *resolve.Resolver, b *state.Block) {
	here, law := r.Here, r.Law()
	made := law.Block(b.At)
	b.Look = law.Look(b.At)
	noteChanges(here, &made.Map)
	here.Monsters = slices.DeleteFunc(here.Monsters, func(m *state.Actor) bool {
		idle := m.Side == view.Foe && m.Mind <= view.Unaware && m.Health == m.Full && len(m.Stolen)+len(m.Statuses) == 0 && !m.Glimpsed
		leaves := m.Origin.Kind == state.InWild && m.Origin.At == b.At && idle && !r.Visible(m.At) && !r.Senses(m)
		if leaves {
			r.Lift(m)
		}
		return leaves
	})
	for _, m := range hatchBlock(r, b, made, r.Visible) {
		if !r.Safe(m.At) {
			r.Relay(m.At, made.Map.At(m.At))
		}
		r.Admit(m)
	}
	r.Survey()
}

// noteChanges has the wave bring a block's tiles to how they are in a map.
func noteChanges(here *state.Place, made *tile.Map) {
	changes := slices.DeleteFunc(here.Wave.Changes, func(c state.Patch) bool { return made.Bounds.Has(c.At) })
	for i, cell := range made.Cells {
		if at := made.Point(i); here.Map.At(at) != cell {
			changes = append(changes, state.Patch{At: at, Cell: cell})
		}
	}
	here.Wave.Changes = changes
}

// passWave changes the tiles that the ring has come to. It spares what play has changed, and
// waits for the ground under anyone or anything, round the hero, and on the hero's way to a trail.
func passWave(r *resolve.Resolver) {
	here, law := r.Here, r.Law()
	fray, way := noise.New(r.You.Seed, 2*waveFray), wayToTrail(r)
	here.Wave.Changes = slices.DeleteFunc(here.Wave.Changes, func(c state.Patch) bool {
		from, reach := here.Wave.From, here.Wave.Reach
		if !here.Map.Bounds.Has(c.At) {
			return true
		}
		if !from.Within(c.At, reach+waveFray) || !from.Within(c.At, max(reach+fray.At(c.At.X, c.At.Y)*waveFray/noise.One, 0)) {
			return false
		}
		patched := slices.ContainsFunc(here.LiveBlock(c.At).Patches, func(p state.Patch) bool { return p.At == c.At })
		waits := c.At.Dist(r.You.At) <= footing || !r.Props.Safe(c.Cell) && (r.ActorAt(c.At) != nil || here.TreasureAt(c.At) >= 0 || slices.Contains(way, c.At))
		cell := c.Cell
		if patched || waits {
			cell = over(c.Cell, r.Cell(c.At))
		}
		r.Relay(c.At, cell)
		return patched || cell == c.Cell
	})
	if slices.Contains(law.Towns, world.Fallen) {
		sackTowns(r, func(at grid.Point) bool {
			return here.Wave.From.Within(at, here.Wave.Reach) || len(here.Wave.Stale) == 0
		})
	}
}

// over returns a cell that play has made, as it lies on the land's: open ground takes the land's colour.
func over(land, own tile.Cell) tile.Cell {
	if !own.Kind.Solid() && !land.Kind.Solid() {
		own.Material = land.Material
	}
	return own
}

// wayToTrail returns the hero's way to ground that no law can close.
func wayToTrail(r *resolve.Resolver) []grid.Point {
	cost := func(p grid.Point) int {
		if r.Safe(p) {
			return 1
		}
		return 0
	}
	return r.Search.Cheapest(r.Here.Map.Bounds, r.You.At, cost, r.Plan.Land.Junction)
}

// sackTowns takes away the wares and the rooms of fallen towns, wherever the fall has come.
func sackTowns(r *resolve.Resolver, come func(grid.Point) bool) {
	here, law := r.Here, r.Law()
	lost := func(at grid.Point) bool { return come(at) && law.State(r.Plan.TownAt(at)) == world.Fallen }
	here.Treasure = slices.DeleteFunc(here.Treasure, func(t state.Treasure) bool { return t.Price > 0 && lost(t.At) })
	here.Zones = slices.DeleteFunc(here.Zones, func(z content.Zone) bool { return lost(z.Bounds.Min) })
}

// showBlight lays round a dungeon's mouth what its warden did while the hero was below, for its seal to drive back.
func showBlight(r *resolve.Resolver) {
	const radius = 3*blockSize/2 - waveFray
	here, era := r.Here, r.Law().Era
	if here.Wave.Dawns == era.Dawns || len(era.Seals) == 0 {
		return
	}
	era.Seals = era.Seals[:len(era.Seals)-1]
	law, shown := r.Plan.Law(r.Content, era), here.Wave
	here.Wave = state.Wave{From: r.You.At, Reach: radius}
	for i := range here.Live {
		if b := &here.Live[i]; gap(r.You.At, b.At) < radius && b.Look != law.Look(b.At) {
			noteChanges(here, &law.Block(b.At).Map)
			b.Look = 0 // It is part one thing and part another.
		}
	}
	passWave(r)
	here.Wave = shown
}
