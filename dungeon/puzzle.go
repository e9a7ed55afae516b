package dungeon

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/vignette"
)

// Puzzle is where a floor's puzzle vault lies.
type Puzzle struct {
	ID     string // of its vignette, or empty if the floor has none
	Origin grid.Point
	Turn   int
}

// At returns where a tile of the vault's drawing is on the floor.
func (p Puzzle) At(drawn grid.Point) grid.Point { return p.Origin.Add(vignette.Turn(drawn, p.Turn)) }

// placePuzzle cuts one puzzle vault, unless the plan has demanded one.
func (b *builder) placePuzzle() {
	const tries = 6
	for try := 0; try < tries && b.floor.Puzzle.ID == ""; try++ {
		if i := b.stock.puzzles.draw(b.r, b.themeAt(b.floor.Exit)); i >= 0 && b.welcomes(&b.stock.scenes[i]) {
			b.stage(&b.stock.scenes[i])
		}
	}
}

// layMeans puts the items that the puzzle needs a short walk from it, in plain view
// and behind no lock. Its other means are part of its drawing.
func (b *builder) layMeans() {
	const nearest, furthest = 4, 14 // steps from the vault
	if b.floor.Puzzle.ID == "" {
		return
	}
	public := b.public()
	near := b.puzzle.Creep(public, nearest)
	spots := near.Creep(public, furthest-nearest).Minus(near)
	for _, part := range b.c.Vignettes.Get(b.floor.Puzzle.ID).Needs() {
		if part.Do == vignette.Loot {
			free := public.Minus(b.taken).Minus(b.vaults).Minus(b.occupied)
			p, _ := spots.And(free).And(b.rooms).Else(free).Else(board.Of(b.floor.Entry)).Pick(b.r)
			b.drop(p, b.named(part.Of, nil), "means")
		}
	}
}
