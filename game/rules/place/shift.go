package place

import (
	"strings"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/trigger"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

// RunArena ends a turn of the fight in a closed arena: its ground shifts, and its rule has its say.
// Ground shifts last, so that the hero always has an action in which to step off it.
func RunArena(r *resolve.Resolver) {
	arena := &r.Here.Arena
	if !arena.Shut || !r.Playing() {
		return
	}
	if drawn := r.DrawnArena(); drawn != nil {
		shiftGround(r, drawn)
	}
	trigger.Round(r)
}

// shiftGround runs a turn of the schedule that belongs to the master's phase.
func shiftGround(r *resolve.Resolver, drawn *content.Arena) {
	arena := &r.Here.Arena
	if m := r.Here.Master(); m != nil && drawn.Stage(m.Phase) != arena.Stage {
		arena.Stage, arena.Turns = drawn.Stage(m.Phase), 0
	}
	arena.Turns++
	schedule, turn := drawn.Schedule(arena.Stage), arena.Turns
	if schedule.Cycle > 0 {
		turn = (turn-1)%schedule.Cycle + 1
	}
	for i, shift := range schedule.Shifts {
		if shift.Turn != turn {
			continue
		}
		for p, glyph := range drawn.Glyphs(arena.Inside().Min) {
			if strings.ContainsRune(shift.Tiles, glyph) {
				shiftTile(r, p, shift)
			}
		}
		if shift.Text != "" {
			r.To(r.You, fact.Fact{Kind: fact.Changed, Of: fact.Shifted, Amount: i})
		}
	}
}

func shiftTile(r *resolve.Resolver, p grid.Point, shift content.Shift) {
	if r.SetKind(p, shift.To); !shift.To.Safe() {
		act.RescueTreasure(r, p)
	}
	if shift.Lays != "" && r.Free(p) {
		r.SetProp(p, shift.Lays)
	}
}

// calmGround makes safe whatever an arena's shifts have left harmful, so that the prize and the gate can be reached.
func calmGround(r *resolve.Resolver) {
	drawn := r.DrawnArena()
	if drawn == nil {
		return
	}
	for p, glyph := range drawn.Glyphs(r.Here.Arena.Inside().Min) {
		if plot := r.Content.PlotOf(drawn, glyph); plot.Kind.Safe() && !r.Cell(p).Kind.Safe() {
			r.SetKind(p, plot.Kind)
		}
	}
}

// chartArena shows the hero all the ground of a closed arena as it now is.
func chartArena(r *resolve.Resolver) {
	if r.Here.Arena.Shut {
		for p := range r.Here.Arena.Walls.Points() {
			r.Here.Memory.Set(p, r.Cell(p))
		}
	}
}
