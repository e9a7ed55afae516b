package act_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"lawfall/dungeon"
	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/vignette"
)

var builtin = sync.OnceValue(content.Builtin)

// solver is a hero at the door of a puzzle vault on a real floor, with nothing in
// the pack but the floor's means, and no monsters but the vault's own.
type solver struct {
	*game.Game
	puzzle  dungeon.Puzzle
	drawing vignette.Drawing
	failure error // the first; after it every step does nothing
}

func newSolver(t *testing.T, v *vignette.Vignette, code int) *solver {
	t.Helper()
	c := builtin()
	plan := world.New(c, world.Settings{Seed: seed.Code(code), Rules: world.Rules, Tune: world.Tune{
		Floor: "dungeon-1/1", Vignette: v.ID, Level: strconv.Itoa(max(1, v.Level)),
	}})
	site, depth := plan.Trial()
	s := &solver{Game: game.New(c, plan), puzzle: plan.Floor(c, site, depth).Puzzle}
	s.drawing, _ = v.Read()
	s.Here.Monsters = slices.DeleteFunc(s.Here.Monsters, func(m *state.Actor) bool {
		return !slices.ContainsFunc(s.drawing.Cells, func(c vignette.Cell) bool { return c.Glyph == 'm' && s.puzzle.At(c.At) == m.At })
	})
	s.Hero.At, s.Hero.Grown[item.Prowess] = s.at("@"), 150*max(0, v.Level-1) // about what emblems and boons add by that level
	for slot, held := range s.Hero.Slots {
		if !c.Resolve(held).Kind.Worn() {
			s.Hero.Slots[slot] = item.Stack{}
		}
	}
	for _, found := range s.Here.Treasure {
		if slot := view.Room(c, found.Stack, &s.Hero.Slots); found.Source == "means" {
			if c.Resolve(found.Stack).Kind == item.Bow {
				slot = view.BowSlot
			}
			s.Hero.Slots[slot] = found.Stack
		}
	}
	g, err := game.Resume(c, plan, s.State)
	if err != nil {
		t.Fatal(err)
	}
	s.Game = g
	return s
}

// at returns where the first tile with a glyph lies.
func (s *solver) at(glyph string) grid.Point {
	i := slices.IndexFunc(s.drawing.Cells, func(c vignette.Cell) bool { return string(c.Glyph) == glyph })
	return s.puzzle.At(s.drawing.Cells[i].At)
}

func (s *solver) do(cmd game.Command) {
	if s.failure != nil {
		return
	}
	if _, err := s.Do(cmd); err != nil {
		s.failure = fmt.Errorf("%+v at %v: %w", cmd, s.Hero.At.Sub(s.puzzle.Origin), err)
	}
}

func (s *solver) stepTo(p grid.Point) { s.do(game.Command{Verb: game.Move, Dir: s.Hero.At.Toward(p)}) }

func (s *solver) wait() { s.do(game.Command{Verb: game.Wait}) }

// way returns a way over safe ground, ledges and bars, or nil.
func (s *solver) way(to grid.Point) []grid.Point {
	v := *s.View()
	v.Map = s.Here.Map
	way := (&pilot.Finder{Bold: true}).Way(&v, func(p grid.Point) bool { return p == to })
	if slices.ContainsFunc(way, func(p grid.Point) bool {
		_, oneWay := v.Map.At(p).Kind.Way()
		return !oneWay && !s.Content.Tiles().Safe(v.Map.At(p))
	}) {
		return nil
	}
	return way
}

const patience = 60 // turns

// goTo walks to a tile. It waits for flames to die, and fights whatever is in the way.
func (s *solver) goTo(to grid.Point) {
	for turns := 0; s.Hero.At != to && s.failure == nil; turns++ {
		switch way := s.way(to); {
		case turns > patience:
			s.failure = fmt.Errorf("there is no way to %v", to.Sub(s.puzzle.Origin))
		case s.strikeBack():
		case way != nil && len(s.Here.Clouds) == 0 && s.View().ActorAt(way[0]) == nil && s.View().Marked(way[0]) == 0:
			s.stepTo(way[0])
		case s.dodge():
		case way == nil || len(s.Here.Clouds) > 0:
			s.wait()
		default:
			s.stepTo(way[0])
		}
	}
}

// strikeBack hits a hunter that is in reach and left open, and reports whether it did.
func (s *solver) strikeBack() bool {
	v := s.View()
	i := slices.IndexFunc(v.Actors, func(a view.Actor) bool { return a.InReach && a.Mind == view.Hunting })
	if i < 0 || v.Threatened(s.Hero.At) {
		return false
	}
	s.stepTo(v.Actors[i].At)
	return true
}

// dodge steps off a marked tile, and reports whether it did.
func (s *solver) dodge() bool {
	v := s.View()
	marked := func(p grid.Point) bool {
		return slices.ContainsFunc(v.Marks, func(m view.Mark) bool { return m.At == p })
	}
	for d := range grid.Dirs {
		if p := s.Hero.At.Step(d); marked(s.Hero.At) && !marked(p) && v.Safe(p) && v.ActorAt(p) == nil {
			s.stepTo(p)
			return true
		}
	}
	return false
}

// bait stands on a tile and dodges, until the prize can be walked to.
func (s *solver) bait(spot grid.Point) {
	for turns := 0; turns < patience && s.way(s.prizes()[0].At) == nil; turns++ {
		switch way := s.way(spot); {
		case s.dodge():
		case way == nil || len(s.Here.Clouds) > 0 || s.View().ActorAt(way[0]) != nil:
			s.wait()
		default:
			s.stepTo(way[0])
		}
	}
}

func (s *solver) prizes() []state.Treasure {
	return slices.DeleteFunc(slices.Clone(s.Here.Treasure), func(t state.Treasure) bool { return t.Source != "prize" && t.Source != item.OneOfSeveral })
}

// step plays one step of a solution.
func (s *solver) step(verb, what string) {
	switch verb {
	case "go":
		s.goTo(s.at(what))
	case "walk":
		for turns := 0; turns < vignette.MaxSide && s.Hero.At != s.at(what); turns++ {
			s.stepTo(s.at(what))
		}
	case "hit":
		if s.stepTo(s.at(what)); s.Offer != nil {
			s.do(game.Command{Verb: game.Choose})
		}
	case "wait":
		for turns, _ := strconv.Atoi(what); turns > 0; turns-- {
			s.wait()
		}
	case "bait":
		s.bait(s.at(what))
	default:
		cmd := game.Command{Verb: game.Use, Slot: slices.IndexFunc(s.Hero.Slots[:], func(held item.Stack) bool { return held.ID == verb })}
		if what != "" {
			cmd.Target = s.at(what).Sub(s.Hero.At)
		}
		if it := s.Content.Items.Get(verb); what != "" && it != nil && it.Kind == item.Potion {
			cmd.Verb = game.Throw
		}
		s.do(cmd)
	}
}

// solve plays a solution, takes the prize and leaves. With no monster
// there it must cost no health, and with one less than half.
func (s *solver) solve(solution string) error {
	health := s.Hero.Health
	spare := min(len(s.Here.Monsters), 1) * health / 2
	s.wait()
	for step := range strings.SplitSeq(solution, ", ") {
		verb, what, _ := strings.Cut(step, " ")
		s.step(verb, what)
	}
	if left := s.prizes(); len(left) > 0 {
		if s.goTo(left[0].At); len(s.prizes()) > 0 {
			s.do(game.Command{Verb: game.Act})
		}
	}
	s.goTo(s.at("@"))
	if lost := health - s.Hero.Health; lost > spare || len(s.prizes()) > 0 {
		return cmp.Or(s.failure, fmt.Errorf("it cost %d health and left %d prizes", lost, len(s.prizes())))
	}
	return s.failure
}

func TestEveryPuzzleIsSolvedByItsMeans(t *testing.T) {
	const lucks = 4 // A monster does not always take the bait, so it is given a few streams of luck.
	puzzles := 0
	for i := range builtin().Vignettes.All {
		v := &builtin().Vignettes.All[i]
		if !v.IsPuzzle() {
			continue
		}
		puzzles++
		for code := range sweep.Size(3, 40) {
			start := newSolver(t, v, 1000*i+code)
			var err error
			for luck := range 1 + min(len(start.Here.Monsters), 1)*(lucks-1) {
				s := *start
				s.Game = start.Clone()
				for _, m := range s.Here.Monsters {
					m.Seed = m.Seed.Nth(luck)
				}
				if err = s.solve(v.Solution); err == nil {
					break
				}
			}
			if err != nil {
				t.Errorf("%s, seed %d: %v", v.ID, 1000*i+code, err)
			}
		}
	}
	if puzzles < 40 {
		t.Errorf("there are only %d puzzles", puzzles)
	}
}
