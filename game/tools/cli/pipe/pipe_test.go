package pipe_test

import (
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/tools/cli/pipe"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

func TestAFatalCommandMustBeGivenTwice(t *testing.T) {
	c := content.Builtin()
	g := game.New(c, world.New(c, world.Settings{Rules: world.Rules}))
	g.Hero.Health, g.Hero.Slots[0] = 1, item.Stack{ID: "bomb", Count: 1}
	for _, sitting := range []struct {
		lines string
		ends  view.Outcome
	}{{"use 1 0,1\n", view.Unfinished}, {"use 1 0,1\nuse 1 0,1\n", view.Died}} {
		var out strings.Builder
		err := pipe.Play(g, g.Plan, nil, strings.NewReader(sitting.lines), &out)
		if err != nil || g.Outcome != sitting.ends || !strings.Contains(out.String(), "No: You would be caught in it.") {
			t.Errorf("%q ends as %v, %v, after:\n%s", sitting.lines, g.Outcome, err, &out)
		}
	}
}
