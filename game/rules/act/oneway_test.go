package act_test

import (
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// pit returns a hero at the top of a ledge into a pit, whose way out is a barred door.
// The pit's keeper is left out unless it is wanted.
func pit(t *testing.T, code int, keeper bool) *solver {
	t.Helper()
	s := newSolver(t, builtin().Vignettes.Get("bear-pit"), code)
	s.Hero.At = s.at("2")
	if keeper {
		m := s.Here.Monsters[0]
		m.Species, m.Modifier, m.At, m.Post, m.Mind, m.Interest = "rat", "", s.at("@"), s.at("@"), view.Hunting, 50
	} else {
		s.Here.Monsters = nil
	}
	g, err := game.Resume(s.Content, s.Plan, s.State)
	if err != nil {
		t.Fatal(err)
	}
	s.Game = g
	return s
}

// beyond returns the tile that is come to by passing a one-way tile, and the one that it is passed from.
func (s *solver) beyond(glyph string) (far, near grid.Point) {
	way, _ := s.Here.Map.At(s.at(glyph)).Kind.Way()
	return s.at(glyph).Step(way), s.at(glyph).Step(way.Turn(4))
}

func TestLedgesAndBarsWorkOneWay(t *testing.T) {
	for code := range 8 {
		s := pit(t, code, false)
		refused := func(glyph, why string) {
			t.Helper()
			if _, err := s.Do(game.Command{Verb: game.Move, Dir: s.Hero.At.Toward(s.at(glyph))}); err == nil || !strings.Contains(err.Error(), why) {
				t.Fatalf("seed %d: want a refusal that says %q, got %v", code, why, err)
			}
		}
		foot, _ := s.beyond("e")
		outside, inside := s.beyond("H")
		s.goTo(outside)
		refused("H", "opens only from")
		s.goTo(s.at("2"))
		if s.stepTo(s.at("e")); s.Hero.At != foot {
			t.Fatalf("seed %d: the jump ended at %v, not %v", code, s.Hero.At, foot)
		}
		refused("e", "cannot be climbed")
		s.goTo(inside)
		if s.stepTo(s.at("H")); s.failure != nil || s.Here.Map.At(s.at("H")).Kind != tile.OpenDoor {
			t.Fatalf("seed %d: the bars did not open: %v", code, s.failure)
		}
	}
}

func TestHuntersFollowDownALedge(t *testing.T) {
	s := pit(t, 1, true)
	s.stepTo(s.at("e"))
	s.goTo(s.at("%"))
	for turns := 0; s.Here.Monsters[0].At.Dist(s.Hero.At) > 1; turns++ {
		if s.wait(); turns > 20 || s.failure != nil {
			t.Fatalf("the rat stays at %v: %v", s.Here.Monsters[0].At, s.failure)
		}
	}
}

func TestOnlyABoldPilotJumpsDown(t *testing.T) {
	s := pit(t, 2, false)
	s.wait()
	foot, _ := s.beyond("e")
	for _, bold := range []bool{false, true} {
		if way := (&pilot.Finder{Bold: bold}).Way(s.View(), func(p grid.Point) bool { return p == foot }); (way != nil) != bold {
			t.Errorf("bold %v: the way is %v", bold, way)
		}
	}
}
