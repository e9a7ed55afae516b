package rules_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"lawfall/game"
	"lawfall/game/rules/place"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

var (
	builtin = sync.OnceValue(content.Builtin)
	sprint  = sync.OnceValue(func() *world.Plan { return world.New(builtin(), world.Settings{Seed: 7, Rules: world.Rules}) })
)

// withSpecies returns the game's content plus plain monsters that have only the
// given behaviours, each written as TOML under its id.
func withSpecies(t *testing.T, behaviours map[string]string) *content.Content {
	t.Helper()
	var text strings.Builder
	for id, list := range behaviours {
		text.WriteString("[[species]]\nid = '" + id + "'\nname = '" + id + "'\nfamily = 'beast'\nrank = 'special'\ntier = 1\nbehaviours = [" + list + "]\n")
	}
	return withPack(t, text.String())
}

func withPack(t *testing.T, toml string) *content.Content {
	t.Helper()
	c, err := content.Load(fstest.MapFS{"test.toml": {Data: []byte(toml)}})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// stage is a small floor drawn as text, with a knight on it.
type stage struct {
	*game.Game
	t      *testing.T
	events []view.Event // of the last command
}

var legend = map[rune]tile.Kind{
	'#': tile.Wall, '"': tile.Grass, ';': tile.TallGrass, ',': tile.Shallows, '~': tile.Water, '_': tile.Ice, '^': tile.Lava,
	':': tile.Chasm, '%': tile.Crumbling, '*': tile.Web, '+': tile.Door, 'L': tile.LockedDoor, '>': tile.StairsDown, '=': tile.Road,
}

// draw sets a stage. '@' is the hero. A letter is a hunting monster of the species
// that the cast gives for it, of level 1 with 30 health.
func draw(t *testing.T, c *content.Content, cast map[rune]string, rows ...string) *stage {
	t.Helper()
	plan := sprint()
	if age := c.Age().ID; age != "" {
		plan = world.New(c, world.Settings{Seed: plan.Seed, Rules: world.Rules, Age: age})
	}
	start := game.New(c, plan).State
	start.Tale.Opening.Stands, start.Tale.Quests[0].Done = state.Deserted, 1 // The story has had its first say.
	start.Hero.Gifts = nil                                                   // The knight's own rule would colour every test.
	bounds := grid.Box(0, 0, len(rows[0]), len(rows))
	site := slices.IndexFunc(plan.Sites, func(s world.Site) bool { return s.Kind == world.Dungeon })
	floor := &state.Place{Address: view.Address{Site: site, Depth: 1}, Map: tile.NewMap(bounds), Memory: tile.NewMap(bounds), Strength: 10}
	for p := range bounds.Points() {
		symbol := rune(rows[p.Y][p.X])
		floor.Map.SetKind(p, max(legend[symbol], tile.Ground))
		if symbol == '@' {
			start.Hero.At, floor.Entry = p, p
		}
		if id, ok := cast[symbol]; ok {
			floor.Monsters = append(floor.Monsters, &state.Actor{
				Body: view.Body{At: p, Health: 30, Full: 30}, ID: 1000 + len(floor.Monsters), Label: state.Label{Species: id}, Strength: 10,
				Mind: view.Hunting, Interest: 10, Post: p, Goal: p, Seed: start.Hero.Seed.Nth(int(symbol)),
			})
		}
	}
	start.Shelf, start.Here = append(start.Shelf, start.Here), floor
	s := &stage{Game: &game.Game{State: start, Content: c, Plan: plan}, t: t}
	return s.edit(func() {})
}

// edit changes the state directly, as if it had been loaded so.
func (s *stage) edit(change func()) *stage {
	s.t.Helper()
	change()
	place.Observe(turn.Attach(s.Content, s.Plan, s.State))
	g, err := game.Resume(s.Content, s.Plan, s.State)
	if err != nil {
		s.t.Fatal(err)
	}
	s.Game = g
	return s
}

func (s *stage) do(cmd game.Command) {
	s.t.Helper()
	events, err := s.Do(cmd)
	if err != nil {
		s.t.Fatalf("%+v was refused: %v", cmd, err)
	}
	s.events = slices.Clone(events)
}

func (s *stage) move(dirs ...grid.Dir) {
	s.t.Helper()
	for _, d := range dirs {
		s.do(game.Command{Verb: game.Move, Dir: d})
	}
}

func (s *stage) wait(turns int) {
	s.t.Helper()
	for range turns {
		s.do(game.Command{Verb: game.Wait})
	}
}

// until waits for something to become true.
func (s *stage) until(what string, done func() bool) {
	s.t.Helper()
	for range 40 {
		if s.Hero.Health = s.Hero.Full; done() {
			return
		}
		if s.wait(1); done() {
			return
		}
	}
	s.t.Fatalf("it never happened that %s", what)
}

func (s *stage) saw(kind view.Happening) bool {
	return slices.ContainsFunc(s.events, func(e view.Event) bool { return e.Kind == kind })
}

// hold puts an item in a slot.
func (s *stage) hold(slot int, id string) *stage {
	return s.edit(func() { s.Hero.Slots[slot] = item.Stack{ID: id, Count: 1} })
}

// use uses a fresh item on the tile at an offset from the hero.
func (s *stage) use(id string, x, y int) {
	s.t.Helper()
	s.hold(0, id).do(game.Command{Verb: game.Use, Target: grid.Pt(x, y)})
}

// bear gives an actor a status, as if it had been loaded so.
func (s *stage) bear(a *state.Actor, id string, turns int) *stage {
	a.Statuses = append(slices.DeleteFunc(a.Statuses, func(held view.Status) bool { return held.ID == id }), view.Status{ID: id, Turns: turns})
	a.Qualities |= s.Content.Statuses.Get(id).Qualities()
	return s.edit(func() {})
}

func (s *stage) monster(i int) *state.Actor { return s.Here.Monsters[i] }

func (s *stage) kind(x, y int) tile.Kind { return s.Here.Map.At(grid.Pt(x, y)).Kind }

func (s *stage) lost() int { return s.Hero.Full - s.Hero.Health }

func (s *stage) lay(id, source string, x, y int) *stage {
	return s.edit(func() {
		t := item.Treasure{Stack: item.Stack{ID: id, Count: 1}, At: grid.Pt(x, y), Source: source}
		s.Here.Treasure = append(s.Here.Treasure, state.Treasure{Treasure: t})
	})
}

// enthrone makes the stage a last floor, with the first monster as the warden of
// an arena.
func (s *stage) enthrone(arena grid.Rect) *stage {
	return s.edit(func() {
		s.Here.Depth, s.Here.Arena = s.Plan.Sites[s.Here.Site].Floors, state.Arena{Walls: arena, Held: true}
		s.monster(0).Rank, s.monster(0).Mind = species.Warden, view.Unaware
	})
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

// plain is content with a monster that only bites, and one that never moves or hurts.
func plain(t *testing.T) (*content.Content, map[rune]string) {
	t.Helper()
	plainOnce.Do(func() { plainContent = withSpecies(t, map[string]string{"biter": "", "post": "{do='still'}"}) })
	return plainContent, map[rune]string{'b': "biter", 'c': "biter", 'd': "biter", 'p': "post"}
}

var (
	plainOnce    sync.Once
	plainContent *content.Content
)

func drawPlain(t *testing.T, rows ...string) *stage {
	t.Helper()
	c, cast := plain(t)
	return draw(t, c, cast, rows...)
}

// said reports whether the last command put a line in the log.
func (s *stage) said(line string) bool {
	return slices.ContainsFunc(s.events, func(e view.Event) bool { return e.Text == line })
}
