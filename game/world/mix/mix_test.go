package mix_test

import (
	"fmt"
	"testing"

	"lawfall/game/world"
	"lawfall/game/world/mix"
	"lawfall/gen/content"
)

func TestAFullSweepMeetsEveryWayToPlay(t *testing.T) {
	c, met := content.Builtin(), map[string]bool{}
	for n := range 2000 {
		s := mix.Settings(c, n)
		if err := s.Check(c); err != nil {
			t.Fatalf("?%s: %v", s.Query(), err)
		}
		age := s.Get("age")
		met[fmt.Sprintln(age, s.Calling)], met[fmt.Sprintln(age, "decree", s.Tune.Decree)] = true, true
		if n < mix.Round() {
			met[fmt.Sprintln(age, "length", s.Length)] = true
		}
	}
	want := 0
	for _, age := range content.Ages() {
		want += len(world.Settings{Age: age}.In(c).Callings.All) + 1 + content.MaxDecree + len(world.Lengths())
	}
	if len(met) != want {
		t.Errorf("it meets %d of the %d callings, decrees and lengths of the ages", len(met), want)
	}
}
