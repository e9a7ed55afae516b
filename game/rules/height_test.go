package rules_test

import (
	"testing"

	"lawfall/game"
	"lawfall/game/rules/act"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

func TestAPushOverALedgeHurtsMoreThanOneIntoAWall(t *testing.T) {
	c := withSpecies(t, map[string]string{"dummy": ""})
	lost := func(obstacle tile.Kind) (int, grid.Point) {
		s := draw(t, c, map[rune]string{'a': "dummy"}, "#######", "#@a...#", "#######")
		s.edit(func() { s.Here.Map.SetKind(grid.Pt(3, 1), obstacle) })
		r, m := turn.Attach(c, s.Plan, s.State), s.Here.Monsters[0]
		act.Push(r, m, grid.East, 3, resolve.Cause{By: r.You})
		return m.Full - m.Health, m.At
	}
	wall, _ := lost(tile.Wall)
	fall, landing := lost(tile.LedgeEast)
	climb, stopped := lost(tile.LedgeWest)
	want(t, "the fall hurts more", fall > wall && wall > 0, true)
	want(t, "where it lands", landing, grid.Pt(4, 1))
	want(t, "from below, a ledge is a wall", climb == wall && stopped == grid.Pt(2, 1), true)
}

// plateau levels the land round the hero, with a ledge to the east that has the given foot.
func plateau(t *testing.T, ledge, foot tile.Kind) *stage {
	s, _ := far(t)
	return s.edit(func() {
		s.Here.Monsters = nil
		for p := range grid.Around(s.Hero.At, 20).Points() {
			s.Here.Map.Set(p, tile.Cell{Kind: tile.Ground})
		}
		for p := range grid.Around(s.Hero.At.Add(grid.Pt(2, 0)), 1).Points() {
			s.Here.Map.SetKind(p, foot)
		}
		s.Here.Map.SetKind(s.Hero.At.Add(grid.Pt(2, 0)), tile.Ground)
		s.Here.Map.SetKind(s.Hero.At.Step(grid.East), ledge)
	})
}

func TestHighGroundGivesSightAndRange(t *testing.T) {
	top, foot := plateau(t, tile.LedgeEast, tile.Ground).hold(0, "nail-bomb"), plateau(t, tile.LedgeWest, tile.Ground).hold(0, "nail-bomb")
	usual := foot.View().Range(0)
	throw, distant := game.Command{Verb: game.Use, Target: grid.Pt(usual+view.HighRange, 0)}, top.Hero.At.Add(grid.Pt(14, 0))
	want(t, "range", top.View().Range(0), usual+view.HighRange)
	want(t, "a far throw from the top, and from the foot", top.Preview(throw).Err == nil && foot.Preview(throw).Err != nil, true)
	want(t, "far sight from the top, and from the foot", top.View().Visible.At(distant) && !foot.View().Visible.At(distant), true)
}

func TestNoJumpEndsWhereThereIsNoWayOut(t *testing.T) {
	jump := game.Command{Verb: game.Move, Dir: grid.East}
	want(t, "into the open", plateau(t, tile.LedgeEast, tile.Ground).Preview(jump).Err, nil)
	want(t, "into a pocket is refused", plateau(t, tile.LedgeEast, tile.Cliff).Preview(jump).Err != nil, true)
}

func TestAStepDownALedgeOrAChasmAsksFirst(t *testing.T) {
	east, west := game.Command{Verb: game.Move, Dir: grid.East}, game.Command{Verb: game.Move, Dir: grid.West}
	for kind, warning := range map[tile.Kind]string{tile.LedgeEast: "There is no climbing back.", tile.Chasm: "A fall will cost you"} {
		s := plateau(t, kind, tile.Ground)
		down, away, turn := s.Preview(east), s.Preview(west), s.Turn
		want(t, kind.String()+": the questions", down.Question()+"|"+away.Question(), "Jump Down?|")
		s.pipes("e", "%s", warning)
		want(t, kind.String()+": the turn after one command", s.Turn, turn)
	}
}
