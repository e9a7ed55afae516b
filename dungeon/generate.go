package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// step is one layer of a floor. Each draws from a stream of its own.
type step struct {
	name string
	lay  func(*builder)
}

func recipe() []step {
	return []step{
		{"architecture", (*builder).carve},
		{"stairs", (*builder).placeStairs},
		{"ecologies", (*builder).settle},
		{"mood", (*builder).setMood},
		{"vignettes", (*builder).placeVignettes},
		{"monsters", func(b *builder) { recruiter{b}.populate() }},
		{"provisions", (*builder).provision},
		{"rooms", (*builder).furnish},
		{"traps", func(b *builder) { trapper{b}.setTraps() }},
		{"spine", (*builder).traceSpine},
		{"ambushers", func(b *builder) { trapper{b}.plantAmbushers() }},
		{"treasure", (*builder).scatterTreasure},
		{"keys", (*builder).hideKeys},
	}
}

// Generate builds one floor. The same content, seed and plan always give the same
// floor, and its exit can be reached with no tool and no key.
func Generate(c *content.Content, s seed.Seed, plan Plan) *Floor {
	return Partial(c, s, plan, len(recipe()))
}

// Steps names the layers of a floor, in the order they are laid.
func Steps() (names []string) {
	for _, st := range recipe() {
		names = append(names, st.name)
	}
	return names
}

// Partial returns the floor as it stands after so many of its Steps.
func Partial(c *content.Content, s seed.Seed, plan Plan, steps int) *Floor {
	const layouts = 12 // after which the floor is kept, whatever it lacks
	plan.Level = grid.Clamp(plan.Level, 1, species.MaxLevel)
	for try := 0; ; try++ {
		floor := build(c, s.Nth(try), plan, recipe(), try < layouts)
		if floor == nil {
			continue
		}
		frame := floor.frame()
		if steps < len(recipe()) {
			floor = build(c, s.Nth(try), plan, recipe()[:max(steps, 1)], false)
		}
		floor.crop(frame)
		return floor
	}
}

// build lays the steps. If it is choosy, it gives up on a floor that falls short.
func build(c *content.Content, s seed.Seed, plan Plan, steps []step, choosy bool) *Floor {
	b := &builder{c: c, stock: content.Derived(c, takeStock), plan: plan, floor: new(Floor)}
	b.floor.Monsters, b.floor.Treasure = make([]species.Spawn, 0, 28), make([]item.Treasure, 0, 40)
	for _, st := range steps {
		b.r = s.Child(st.name).Rand()
		if st.lay(b); b.short && choosy {
			return nil
		}
	}
	return b.floor
}

// Architectures lists what Plan.Architecture can be, besides Citadel.
func Architectures() []string { return layout.Names() }

// Citadel is the architecture of the tyrant's floors.
const Citadel = layout.Citadel

// builder is a floor under construction. Its Walk counts locked doors as open,
// and every step leaves all of it joined by side steps.
type builder struct {
	*layout.Layout
	c     *content.Content
	stock *stock
	plan  Plan
	r     *seed.Rand
	floor *Floor

	built  bool // of masonry
	clans  []ecology.Clan
	lairs  []int              // for each clan, its boss's room
	signs  []*species.Species // for each room, the boss whose signs it must bear, if any
	themes [][]string         // of each clan
	scenes []string           // for each room, what its vignette adds to its description
	short  bool               // the crossing is too brief, or a vignette of the plan found no place
	unpack []grid.Point       // containers not yet filled

	fromEntry board.Field
	way       board.Board // the shortest way across that can be walked both ways
	rooms     board.Board
	calm      board.Board // near the entry: no monsters and no traps
	taken     board.Board // spoken for: nothing more may change it
	occupied  board.Board // by monsters
	locked    board.Board // the locked doors
	shop      board.Board
	staged    board.Board // the rooms that have a vignette
	vaults    board.Board // cut from the rock by vignettes
	puzzle    board.Board // the vault that is one
}

func (b *builder) last() bool { return b.plan.Depth >= b.plan.Depths && b.warden() != nil }

func (b *builder) warden() *species.Species { return b.c.Species.Get(b.plan.Warden) }

// dungeon returns a seed that all floors of this dungeon share.
func (b *builder) dungeon() seed.Seed {
	return seed.Seed(b.plan.Law).Child(b.plan.Warden).Child(b.plan.WardenName)
}

// free returns the safe tiles that nothing has claimed.
func (b *builder) free() board.Board { return b.Walk.Minus(b.taken) }

func (b *builder) stairs() board.Board { return board.Of(b.floor.Entry, b.floor.Exit) }

// public returns the tiles that can be reached with no key.
func (b *builder) public() board.Board { return b.Walk.Minus(b.locked).Flood(b.floor.Entry) }

// allows reports whether a rule's least level and architectures admit this floor.
func (b *builder) allows(level int, architectures []string) bool {
	return b.plan.Level >= level && (len(architectures) == 0 || slices.Contains(architectures, b.floor.Architecture))
}
