package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"lawfall/game/rules/check"
	"lawfall/gen/content"
)

func TestChecksNameEachMistakeInASpeciesOrAnItem(t *testing.T) {
	const (
		beast = "[[species]]\nid = 'new'\nname = 'new'\nlore = 'New.'\nfamily = 'beast'\ntier = 1\nlook = { shape = 'rat' }\n"
		thing = "[[item]]\nid = 'new'\nname = 'new'\nlook = { shape = 'ring' }\n"
		tool  = thing + "kind = 'tool'\n"
	)
	for _, test := range []struct{ entry, want string }{
		{beast + "behaviours = [{ do = 'summon' }, { do = 'summon', of = 'rat' }]", ""},
		{beast + "behaviours = [{ do = 'summon', of = 'yak' }]", `"yak"`},
		{beast + "traits = ['wlid']", `"wlid"`},
		{beast + "weak = 'forest'", `"forest" is not a known element`},
		{beast + "rank = 'king'", `"king"`},
		{beast + "speed = 5", "speed is 5"},
		{beast + "escorts = ['wolves']", `"wolves"`},
		{beast + "behaviours = [{ do = 'bite' }]", `"bite"`},
		{beast + "behaviours = [{ do = 'touch' }]", "no effect for touch"},
		{beast + "behaviours = [{ do = 'mimic' }]", "no item to mimic"},
		{beast + "behaviours = [{ do = 'touch', effects = [{ do = 'inflict', of = 'stunned', turns = 1 }] }]", "stunned for ever"},
		{beast + "phases = [{ below = 30, text = 'A.' }, { below = 60, text = 'B.' }]", "below is 60"},
		{tool + "use = [{ do = 'cure' }]", ""},
		{tool, "no use"},
		{tool + "use = [{ do = 'zap' }]", `"zap"`},
		{tool + "use = [{ do = 'inflict', of = 'sad' }]", `"sad"`},
		{tool + "use = [{ do = 'cloud', of = 'fog' }]", `"fog"`},
		{tool + "use = [{ do = 'terrain', of = 'jam' }]", `"jam"`},
		{tool + "use = [{ do = 'summon', of = 'yak' }]", `"yak"`},
		{tool + "use = [{ do = 'gift' }]", "no item or rarity to give"},
		{tool + "use = [{ do = 'heal', amount = 400 }]", "amount is 400"},
		{thing + "kind = 'hat'", `"hat"`},
		{thing + "kind = 'weapon'", "damage is 0"},
		{thing + "kind = 'charm'\ngrants = [{ of = 'luck', amount = 1 }]", `"luck"`},
		{"[[calling]]\nid = 'new'\nname = 'New'\nhealth = 40\nskill = 'hex'\nkit = ['spoon']", `"spoon"`},
	} {
		c, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte(test.entry)}})
		if err != nil {
			t.Fatal(err)
		}
		var problems []string
		for _, fault := range append(c.Check(), check.Faults(c)...) {
			if fault.ID == "new" {
				problems = append(problems, fault.Problem)
			}
		}
		if got := strings.Join(problems, "; "); !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s\ngot %q, want %q", test.entry, got, test.want)
		}
	}
}
