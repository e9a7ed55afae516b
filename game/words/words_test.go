package words_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

var broken = regexp.MustCompile(`^[^A-Z0-9+-]|  | [.,]|[^.]$|\b(an?|the) (an?|the)\b|^\.$`)

func TestEverythingIsDescribedInWholeSentences(t *testing.T) {
	c := content.Builtin()
	check := func(id string, facts []string) {
		if len(facts) == 0 {
			t.Errorf("%s has no description", id)
		}
		for _, fact := range facts {
			if broken.MatchString(fact) {
				t.Errorf("%s: %q", id, fact)
			}
		}
	}
	for _, it := range c.Items.All {
		if it.Kind != item.Gold && it.Kind != item.Affix {
			s := item.Stack{ID: it.ID, Count: 1}
			check(it.ID, append(words.Facts(c, s), english.Capital(words.Some(c, s))+"."))
		}
	}
	for _, s := range c.Species.All {
		check(s.ID, words.Species(c, s.ID))
	}
	for i, p := range c.Props.All {
		if _, detail := words.Cell(c, tile.Cell{Prop: uint16(i)}); len(p.Trap)+len(p.Use)+len(p.Burst) > 0 {
			check(p.ID, []string{detail})
		}
	}
}

func TestAnAreaIsNamedOnceForEffectsThatShareIt(t *testing.T) {
	for id, want := range map[string]string{
		"flash-bomb":       "Leaves creatures blind for 6 turns and stunned for 1 turn, all within 2 tiles.",
		"scroll-of-terror": "Leaves creatures within 5 tiles afraid for 8 turns.",
	} {
		if got := words.Facts(content.Builtin(), item.Stack{ID: id, Count: 1}); !slices.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}

func TestGearIsComparedWithWhatIsHeld(t *testing.T) {
	v := &view.View{Content: content.Builtin()}
	v.Hero.Slots[view.WeaponSlot] = item.Stack{ID: "quarterstaff", Count: 1}
	got := words.Compare(v, item.Stack{ID: "short-sword", Count: 1, Plus: 2})
	if want := []string{"Against your quarterstaff: strikes one foe, +3 damage and -1 defence."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestArticles(t *testing.T) {
	if got := english.The("Maena's Promise"); got != "Maena's Promise" {
		t.Errorf("got %q", got)
	}
	for _, want := range []string{"an orc", "a wolf", "the iron claws", "a cutlass", "the Rat King", "an overdue romance"} {
		if _, name, _ := strings.Cut(want, " "); english.A(name) != want || english.A(want) != want {
			t.Errorf("got %q and %q, want %q", english.A(name), english.A(want), want)
		}
	}
}
