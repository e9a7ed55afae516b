package balance_test

import (
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"lawfall/game/tools/balance"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// runs reads "w" as a win and anything else as a death, and gives the i'th run i turns.
func runs(outcomes string) (rs balance.Runs) {
	for i, letter := range outcomes {
		if rs = append(rs, balance.Run{Outcome: "died", Turns: i}); letter == 'w' {
			rs[i].Outcome = "won"
		}
	}
	return rs
}

func TestFiguresAndTheirErrors(t *testing.T) {
	half := runs(strings.Repeat("wd", 50))
	for name, c := range map[string]struct {
		got          balance.Figure
		value, error float64
	}{
		"a rate":                 {half.Wins(), 50, 5},
		"the same runs":          {half.Over(half), 0, 0},
		"a gain on half of them": {runs(strings.Repeat("w", 100)).Over(half), 50, 5},
		"an even ratio":          {half.Ratio(func(*balance.Run) (int, int) { return 1, 4 }), 25, 0},
		"a median":               {half.Median("", func(r *balance.Run) []int { return []int{r.Turns} }), 50, 5},
		"no runs":                {runs("").Wins(), 0, 0},
	} {
		if math.Abs(c.got.Value-c.value)+math.Abs(c.got.Error-c.error) > 1e-9 {
			t.Errorf("%s is %v ± %v, not %v ± %v", name, c.got.Value, c.got.Error, c.value, c.error)
		}
	}
}

func TestAPacksOverwhelmingBoonIsFoundOut(t *testing.T) {
	c, err := content.Load(fstest.MapFS{"boon.toml": {Data: []byte(`item = [{ id = "titan", name = "Titan", kind = "boon", tier = 1, grants = [{ of = "health", amount = 500 }, { of = "might", amount = 200 }], on = [{ when = "floor", effects = [{ do = "inflict", of = "hasted", turns = 2, self = true }] }] }]`)}})
	if err != nil {
		t.Fatal(err)
	}
	settings := world.Settings{Rules: world.Rules, Difficulty: world.Hard, Tune: world.Tune{Decree: 10}}
	study, tables := &balance.Study{Sample: balance.Sample{Content: c, Settings: settings}, Size: 8, Boons: []string{"titan"}}, balance.Tables()
	var rows []balance.Figure
	tables[len(tables)-1].Make(study, func(f balance.Figure) { rows = append(rows, f) })
	if len(rows) != 1 || rows[0].Value <= balance.MostGain || !strings.HasPrefix(rows[0].Note, "acted in ") || strings.HasPrefix(rows[0].Note, "acted in 0") {
		t.Errorf("the table is %+v", rows)
	}
}
