package place

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/duty"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

const (
	bailiffWarning = 40 // turns of notice
	leastGrace     = 80 // however much the hero has stolen
	// TheftHaste is how many turns sooner the Bailiff comes for each theft.
	TheftHaste = 40

	// What a new floor heals, in percent of full health: always, and for leaving the last with all of its time to spare.
	floorHeal, earlyHeal = 5, 15

	lavaPeriod = 12 // turns between a rising floor's surges
	lavaSurges = 24
	lavaChance = 12 // percent of the lava's shore that each surge takes
)

// Upkeep is what the place does once everyone in it has acted. None of it harms anyone at once.
func Upkeep(r *resolve.Resolver) {
	openHatch(r)
	act.Repair(r)
	act.Rearm(r)
	for i, c := range slices.Backward(r.Here.Corpses) {
		if c.Rises > 0 && c.Rises <= r.Turn {
			act.Raise(r, i, view.Foe, nil)
		}
	}
	direct(r)
	if r.Here.Outdoors() {
		runHosts(r)
	} else if r.Here.OnFloor() {
		countDown(r)
		raiseLava(r)
	}
}

// BailiffWait is the turns until the Bailiff comes to this floor.
func BailiffWait(b *board.Board) int {
	if b.Here.Bailiffed {
		return 0
	}
	turns := max(b.Plan.Length.Scale().Bailiff+b.Outfit.Stats[item.Grace]-TheftHaste*b.Tale.Deeds.Unpardoned, leastGrace)
	if b.Under(world.Hunted) {
		turns /= 2
	}
	return max(0, turns-b.Here.Turns)
}

// Rest is the percentage of full health that the next new floor would heal, if the hero left for it now.
func Rest(b *board.Board) int {
	switch {
	case b.Under(world.Parched):
		return 0
	case !b.Here.OnFloor():
		return floorHeal + earlyHeal/2
	}
	return floorHeal + min(earlyHeal, earlyHeal*BailiffWait(b)/b.Plan.Length.Scale().Bailiff)
}

// countDown runs the floor's count, which rests only during the fight in its arena.
func countDown(r *resolve.Resolver) {
	here := r.Here
	if here.Arena.Shut {
		return
	}
	here.Turns++
	switch wait := BailiffWait(r.Board); {
	case wait == bailiffWarning:
		r.To(r.You, fact.Fact{Kind: fact.Warned, Amount: wait})
	case wait == 0 && !here.Bailiffed:
		from := here.Entry
		if here.Exit.Dist(r.You.At) > from.Dist(r.You.At) {
			from = here.Exit
		}
		if m := act.Bring(r, species.Spawn{Species: board.Bailiff, At: from, Ecology: -1}, here.Strength, view.Foe, nil); m != nil {
			here.Bailiffed = true
			r.To(r.You, fact.Fact{Kind: fact.Warned, By: m})
		}
	}
}

// raiseLava lets a rising floor's lava creep outwards. It spares the spine, the
// arena, treasure and whoever is standing in its way.
func raiseLava(r *resolve.Resolver) {
	here := r.Here
	if here.Mood != dungeon.RisingLava || here.Turns%lavaPeriod != 0 || here.Turns > lavaPeriod*lavaSurges {
		return
	}
	var shore []grid.Point
	for i, c := range here.Map.Cells {
		if c.Kind != tile.Lava {
			continue
		}
		for _, d := range grid.Sides() {
			if p := here.Map.Point(i).Step(d); act.Mutable(r.Board, p) && r.Free(p) && r.ChanceAt(p).Below(100) < lavaChance {
				shore = append(shore, p)
			}
		}
	}
	for _, p := range shore {
		if !slices.Contains(here.Spine, p) && !here.Arena.Walls.Has(p) && here.TreasureAt(p) < 0 {
			r.SetCell(p, tile.Cell{Kind: tile.Lava, Material: r.Cell(p).Material})
		}
	}
}

// SpotTreasure learns of the treasure in sight.
func SpotTreasure(b *board.Board) {
	for i := range b.Here.Treasure {
		if t := &b.Here.Treasure[i]; !t.Seen {
			guard := act.Guard(b, t)
			t.Seen = b.Visible(t.At) || guard != nil && b.InSight(guard) // Its death will hand it over.
		}
	}
}

// Observe looks, and commits what is seen to memory.
func Observe(r *resolve.Resolver) {
	chartArena(r)
	r.Look()
	r.Remember()
	SpotTreasure(r.Board)
	here := r.Here
	for _, m := range here.Monsters {
		was := m.InSight
		m.InSight, m.Glimpsed = r.InSight(m), m.Hidden && m.Breed.Disguise != "" && (m.Glimpsed || r.Visible(m.At))
		if m.IsArenaBoss() && (m.InSight || r.Senses(m)) {
			here.Arena.LastSeen = m.At
		}
		if !m.InSight || was || m.Side != view.Foe {
			continue
		}
		if duty.Appoint(r, m); !slices.Contains(r.Hero.Met, m.Species) {
			r.Hero.Met = append(r.Hero.Met, m.Species)
		}
		if m.Mind != view.Sleeping {
			act.Announce(r, fact.Spotted, m)
		}
	}
	if i := slices.IndexFunc(here.Zones, func(z content.Zone) bool { return z.Bounds.Has(r.You.At) }); i >= 0 {
		z := here.Zones[i]
		if here.Zones = slices.Delete(here.Zones, i, i+1); here.Outdoors() {
			here.Entered = append(here.Entered, z.Bounds)
		}
		r.To(r.You, fact.Fact{
			Kind: fact.Entered, Of: z.Name, Source: state.Source{Kind: state.FromStory, ID: z.Signs}, Lines: []state.Line{{Kind: state.PlaceLine, Phrase: z.Description}},
		})
	}
}
