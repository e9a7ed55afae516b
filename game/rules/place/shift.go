package place

import (
	"strings"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/trigger"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// RunArena ends a turn of the fight in a closed arena: its ground shifts, and its rule has its say.
// Ground shifts last, so that the hero always has an action in which to step off it.
func RunArena(r *resolve.Resolver) {
	arena := &r.Here.Arena
	if !arena.Shut || !r.Playing() {
		return
	}
	arena.Turns++
	if drawn := r.DrawnArena(); drawn != nil {
		turn := arena.Turns
		if drawn.Cycle > 0 {
			turn = (turn-1)%drawn.Cycle + 1
		}
		for i, shift := range drawn.Shifts {
			if shift.Turn != turn {
				continue
			}
			for p, glyph := range drawn.Glyphs(arena.Inside().Min) {
				if strings.ContainsRune(shift.Tiles, glyph) {
					shiftTile(r, p, shift.To)
				}
			}
			if shift.Text != "" {
				r.To(r.You, fact.Fact{Kind: fact.Changed, Of: fact.Shifted, Amount: i})
			}
		}
	}
	trigger.Round(r)
}

func shiftTile(r *resolve.Resolver, p grid.Point, kind tile.Kind) {
	if r.SetKind(p, kind); !kind.Safe() {
		act.RescueTreasure(r, p)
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
