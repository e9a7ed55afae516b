package save

import (
	"hash/crc32"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// Snapshot is a whole run at one turn. It holds everything that was generated for
// the run so far, so that it opens even in a build whose generators differ.
type Snapshot struct {
	Recording []byte // as a file
	Turns     int
	Played    int64 // when the last command was given, in Unix milliseconds
	Restored  bool
	World     World
	State     cbor.RawMessage
}

// World is the part of a snapshot that stays the same all through a run.
type World struct {
	Rules       int // of the build that wrote it
	Plan        cbor.RawMessage
	Fingerprint uint32 // of what that build generates for the run's settings
	// Materials and Props are the ids that the state's cells index.
	Materials, Props []string
}

// Describe returns how a snapshot holds the plan of a run with those settings.
func Describe(c *content.Content, of *world.Plan, settings world.Settings) (World, error) {
	plan := *of
	plan.Settings = settings // Two spellings of the default calling are one world.
	w := World{Rules: world.Rules}
	for _, m := range c.Materials.All {
		w.Materials = append(w.Materials, m.ID)
	}
	for _, p := range c.Props.All {
		w.Props = append(w.Props, p.ID)
	}
	mode, err := cbor.EncOptions{Sort: cbor.SortCanonical}.EncMode()
	if err != nil {
		return w, err
	}
	if w.Plan, err = mode.Marshal(&plan); err != nil {
		return w, err
	}
	firstDungeon := slices.IndexFunc(plan.Sites, func(s world.Site) bool { return s.Floors > 0 })
	samples, err := mode.Marshal([]any{w.Materials, w.Props, plan.Block(c, plan.Start.Div(overworld.BlockSize)), plan.Floor(c, firstDungeon, 1)})
	w.Fingerprint = crc32.Update(crc32.ChecksumIEEE(w.Plan), crc32.IEEETable, samples)
	return w, err
}

// Capture returns a snapshot of a game's state. The caller adds the rest.
func (w World) Capture(g *game.Game) (Snapshot, error) {
	state, err := cbor.Marshal(g.State)
	return Snapshot{World: w, State: state}, err
}

// Resume returns the snapshot's game. If this build would not generate the same
// world from the settings, changed is true and the game goes on with the stored plan.
func (s *Snapshot) Resume(c *content.Content, settings world.Settings) (g *game.Game, changed bool, err error) {
	var plan *world.Plan
	if changed = s.World.Rules != world.Rules || settings.Check(c) != nil; !changed {
		plan = world.New(c, settings)
		now, err := Describe(c, plan, settings)
		changed = err != nil || now.Fingerprint != s.World.Fingerprint
	}
	var state game.State
	if err := unmarshal(s.State, &state); err != nil {
		return nil, false, err
	}
	if changed {
		plan = new(world.Plan)
		if err := unmarshal(s.World.Plan, plan); err != nil {
			return nil, false, err
		}
		remap(&state, s.World.renumbering(c))
	}
	g, err = game.Resume(c, plan, &state)
	return g, changed, err
}

// renumbering returns what turns a stored cell into one that indexes today's
// content. A material or prop that no longer exists becomes the default or nothing.
func (w World) renumbering(c *content.Content) func(tile.Cell) tile.Cell {
	return func(cell tile.Cell) tile.Cell {
		return tile.Cell{
			Kind:     cell.Kind,
			Material: uint8(c.Materials.Index(idAt(w.Materials, int(cell.Material)))),
			Prop:     uint16(c.Props.Index(idAt(w.Props, int(cell.Prop)))),
		}
	}
}

func idAt(ids []string, i int) string {
	if i < len(ids) {
		return ids[i]
	}
	return ""
}

// remap changes every cell that a state holds.
func remap(s *game.State, change func(tile.Cell) tile.Cell) {
	patch := func(b *game.Block) {
		for i := range b.Patches {
			b.Patches[i].Cell = change(b.Patches[i].Cell)
		}
	}
	for _, p := range append([]*game.Place{s.Here}, s.Shelf...) {
		for _, cells := range [][]tile.Cell{p.Map.Cells, p.Memory.Cells} {
			for i := range cells {
				cells[i] = change(cells[i])
			}
		}
		for i := range p.Live {
			patch(&p.Live[i])
		}
	}
	for _, b := range s.Blocks {
		patch(b)
	}
}
