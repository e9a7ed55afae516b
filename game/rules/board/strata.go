package board

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Stratum returns the layer of ground that the hero is in, or nil on the surface or a floor.
func (b *Board) Stratum() *content.Stratum { return b.Content.Layer(b.Here.Layer()) }

// shaftTiles is how many tiles of digging a shaft between two layers is worth.
const shaftTiles = 4

// DigTurns returns the daylight that a tile of a layer takes by hand. A tool that digs halves it just by being carried.
func (b *Board) DigTurns(layer int) int {
	turns := b.Content.Layer(layer).Hardness
	for _, held := range b.Hero.Slots[:view.PackSlots] {
		if it := b.Content.Items.Get(held.ID); it != nil && it.Kind == item.Tool && slices.ContainsFunc(it.Use, func(e item.Effect) bool { return e.Do == "dig" }) {
			return (turns + 1) / 2
		}
	}
	return turns
}

// ShaftTurns returns the daylight that a shaft takes by hand, from the hero's layer to the one above or below.
func (b *Board) ShaftTurns(to int) int { return shaftTiles * b.DigTurns(max(to, b.Here.Layer())) }

// prospectReach is how many tiles into the rock the hero makes out ore.
const prospectReach = 3

func (b *Board) prospect() {
	for p := range grid.Around(b.You.At, prospectReach).Points() {
		if cell := b.Cell(p); cell.Kind == tile.Ore && b.You.At.Within(p, prospectReach) {
			b.Here.Memory.Set(p, cell)
		}
	}
}
