package codex_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/run/codex"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

var builtin = content.Builtin()

// ordinary returns a win that has done nothing else of note.
func ordinary() (*replay.Result, *view.View) {
	v := &view.View{Content: builtin, Outcome: view.Won, Turn: 2000, Stats: &view.Stats{
		Choices: []view.Choice{{}}, Arenas: []int{40, 60}, GoldLeft: 100,
		Damage: []view.Tally{{ID: view.ByBlows, Amount: 900}, {ID: view.ByAllies, Amount: 100}},
	}}
	v.Hero.Kills, v.Hero.Slots[view.ArmourSlot].ID = 80, "leather-armour"
	return &replay.Result{Outcome: view.Won}, v
}

// boons returns the first few of the content's that pass a test.
func boons(count int, such func(*item.Item) bool) (stacks []item.Stack) {
	for i := range builtin.Items.All {
		if it := &builtin.Items.All[i]; it.Kind == item.Boon && such(it) && len(stacks) < count {
			stacks = append(stacks, item.Stack{ID: it.ID})
		}
	}
	return stacks
}

func TestEachFeatIsEarnedByWhatItSaysAndNeverWithHelp(t *testing.T) {
	boon := boons(1, func(*item.Item) bool { return true })[0].ID
	deal := func(id string, amount int) func(*replay.Result, *view.View) {
		return func(_ *replay.Result, v *view.View) {
			v.Stats.Damage = append(v.Stats.Damage[:1], view.Tally{ID: id, Amount: amount})
		}
	}
	decree := func(n int) func(*replay.Result, *view.View) {
		return func(r *replay.Result, _ *view.View) { r.Settings.Tune.Decree = n }
	}
	ways := map[string]func(*replay.Result, *view.View){
		"lawgiver": func(*replay.Result, *view.View) {},
		"devout":   func(_ *replay.Result, v *view.View) { v.Hero.Build = []content.Schooling{{Boons: 5}} },
		"dabbler":  func(_ *replay.Result, v *view.View) { v.Hero.Build = make([]content.Schooling, 5) },
		"matchmaker": func(_ *replay.Result, v *view.View) {
			v.Hero.Gifts = boons(2, func(it *item.Item) bool { return len(it.Schools) == 2 })
		},
		"keystone": func(_ *replay.Result, v *view.View) {
			v.Hero.Gifts = boons(1, func(it *item.Item) bool { return it.Role == item.Keystone })
		},
		"mimic": func(_ *replay.Result, v *view.View) {
			copy(v.Hero.Slots[view.SkillSlot:], slices.Repeat([]item.Stack{{Teacher: "boss"}}, view.Skills))
		},
		"clockwork":    func(_ *replay.Result, v *view.View) { v.Stats.Fired = []view.Tally{{ID: boon, Amount: 100}} },
		"naturalist":   func(_ *replay.Result, v *view.View) { v.Hero.Met = make([]string, 60) },
		"summary":      func(_ *replay.Result, v *view.View) { v.Stats.Arenas[1] = 15 },
		"brisk":        func(_ *replay.Result, v *view.View) { v.Turn = 800 },
		"miser":        func(_ *replay.Result, v *view.View) { v.Stats.GoldLeft = 600 },
		"mercy":        func(_ *replay.Result, v *view.View) { v.Hero.Kills = 29 },
		"shirtsleeves": func(_ *replay.Result, v *view.View) { v.Hero.Slots[view.ArmourSlot].ID = "" },
		"untaught":     func(_ *replay.Result, v *view.View) { v.Stats.Choices = nil },
		"long-road":    func(r *replay.Result, _ *view.View) { r.Settings.Length = world.Epic },
		"clean-hands":  deal("bomb", 3000), "shepherd": deal(view.ByAllies, 450), "one-trick": deal(boon, 450),
		"decree-5": decree(5), "decree-12": decree(12), "decree-20": decree(20),
	}
	if got := codex.Earned(ordinary()); !slices.Equal(got, []string{"lawgiver"}) {
		t.Errorf("an ordinary win earns %q", got)
	}
	for _, feat := range codex.Feats {
		r, v := ordinary()
		if ways[feat.ID](r, v); !slices.Contains(codex.Earned(r, v), feat.ID) {
			t.Errorf("%q was not earned", feat.Text)
		}
		if r.Outcome, v.Outcome = view.Died, view.Died; slices.Contains(codex.Earned(r, v), feat.ID) == (strings.HasPrefix(feat.Text, "Win") || strings.Contains(feat.Text, "last blow")) {
			t.Errorf("%q is judged wrongly after a death", feat.Text)
		}
		if r.Outcome, v.Outcome, r.Assists = view.Won, view.Won, replay.Bot; codex.Earned(r, v) != nil {
			t.Errorf("%q was earned with help", feat.Text)
		}
	}
}

func TestRecordsKeepTheHighestDecreeWonWithEachCalling(t *testing.T) {
	var history race.History
	add := func(calling string, decree int, change func(*replay.Result)) {
		r := replay.Result{Outcome: view.Won, Settings: world.Settings{Calling: calling, Tune: world.Tune{Decree: decree}}}
		change(&r)
		history = append(history, &race.Entry{Result: r})
	}
	fair := func(*replay.Result) {}
	add("witch", 7, fair)
	add("witch", 3, fair)
	add("", 0, fair)
	add("witch", 9, func(r *replay.Result) { r.Outcome = view.Died })
	add("witch", 10, func(r *replay.Result) { r.Assists = replay.Scouted })
	add("witch", 11, func(r *replay.Result) { r.Settings.Difficulty = world.Easy })
	add("witch", 12, func(r *replay.Result) { r.Settings.Pack = "0badf00d" })
	add("witch", 13, func(r *replay.Result) { r.Settings.Tune.Sliders[0] = -2 })
	for calling, want := range map[string]int{"witch": 7, game.DefaultCalling: 0, "rogue": -1} {
		if got := codex.HighestDecree(history, calling); got != want {
			t.Errorf("the %s has won decree %d, want %d", calling, got, want)
		}
	}
}
