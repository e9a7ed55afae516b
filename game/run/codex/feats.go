package codex

import (
	"slices"

	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/item"
)

// Feat is something to try for in one run.
type Feat struct {
	ID, Name, Text string
	win            bool // it needs a win as well
	done           func(ended) bool
}

// ended is a run as its last view has it.
type ended struct {
	*view.View
	result *replay.Result
}

// Feats is all of them, roughly from the easiest.
var Feats = [...]Feat{
	{"lawgiver", "Lawgiver", "Win a run.", true, func(ended) bool { return true }},
	{"devout", "Devout", "Hold five boons of one school.", false, func(e ended) bool { return len(e.Hero.Build) > 0 && e.Hero.Build[0].Boons >= 5 }},
	{"matchmaker", "Matchmaker", "Hold two boons that each need two schools.", false, func(e ended) bool {
		return e.boons(func(it *item.Item) bool { return len(it.Schools) > 1 }) >= 2
	}},
	{"clockwork", "Clockwork", "Have one boon act a hundred times.", false, func(e ended) bool {
		return slices.ContainsFunc(e.Stats.Fired, func(t view.Tally) bool { return t.Amount >= 100 && e.isBoon(t.ID) })
	}},
	{"naturalist", "Naturalist", "Meet sixty kinds of creature in one run.", false, func(e ended) bool { return len(e.Hero.Met) >= 60 }},
	{"keystone", "The Price of Power", "Win with a keystone.", true, func(e ended) bool {
		return e.boons(func(it *item.Item) bool { return it.Role == item.Keystone }) > 0
	}},
	{"dabbler", "Dabbler", "Win with boons of five schools.", true, func(e ended) bool { return len(e.Hero.Build) >= 5 }},
	{"mimic", "What You Hunt", "Win with three bosses' moves as your skills.", true, func(e ended) bool {
		return !slices.ContainsFunc(e.Hero.Slots[view.SkillSlot:], func(s item.Stack) bool { return s.Teacher == "" })
	}},
	{"clean-hands", "Clean Hands", "Win with your own blows dealing under a quarter of the damage.", true, func(e ended) bool { return e.share(view.ByBlows) < 25 }},
	{"shepherd", "Shepherd", "Win with allies dealing a third of the damage.", true, func(e ended) bool { return e.share(view.ByAllies) >= 33 }},
	{"one-trick", "One Good Trick", "Win with one boon dealing a third of the damage.", true, func(e ended) bool {
		return slices.ContainsFunc(e.Stats.Damage, func(t view.Tally) bool { return e.isBoon(t.ID) && e.share(t.ID) >= 33 })
	}},
	{"summary", "Summary Justice", "Win, ending a warden's or the tyrant's fight within 15 turns.", true, func(e ended) bool {
		return slices.ContainsFunc(e.Stats.Arenas, func(turns int) bool { return turns <= 15 })
	}},
	{"brisk", "No Time to Lose", "Win within 800 turns.", true, func(e ended) bool { return e.Turn <= 800 }},
	{"miser", "Miser", "Win with 600 gold unspent.", true, func(e ended) bool { return e.Stats.GoldLeft >= 600 }},
	{"mercy", "Mercy", "Win with fewer than 30 kills.", true, func(e ended) bool { return e.Hero.Kills < 30 }},
	{"shirtsleeves", "In Shirtsleeves", "Strike the last blow with no armour on.", true, func(e ended) bool { return e.Hero.Slots[view.ArmourSlot].ID == "" }},
	{"untaught", "Untaught", "Win, having declined every boon and skill.", true, func(e ended) bool { return len(e.Stats.Choices) == 0 }},
	{"long-road", "The Long Road", "Win an epic.", true, func(e ended) bool { return e.result.Settings.Length == world.Epic }},
	{"decree-5", "Contempt of Court", "Win under decree 5 or higher.", true, func(e ended) bool { return decreeWon(e.result) >= 5 }},
	{"decree-12", "Outlaw", "Win under decree 12 or higher.", true, func(e ended) bool { return decreeWon(e.result) >= 12 }},
	{"decree-20", "Above the Law", "Win under decree 20.", true, func(e ended) bool { return decreeWon(e.result) >= 20 }},
}

// Earned returns the ids of the feats of a run that has ended in that view.
func Earned(r *replay.Result, last *view.View) (ids []string) {
	if !Counts(r) || last.Stats == nil {
		return nil
	}
	// A dash is short enough to make most of the feats trivial.
	won := last.Outcome == view.Won && r.Settings.Length != world.Dash
	for i, f := range Feats {
		if (!f.win || won || i == 0 && last.Outcome == view.Won) && f.done(ended{last, r}) {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

func (e ended) isBoon(id string) bool {
	it := e.Content.Items.Get(id)
	return it != nil && it.Kind == item.Boon
}

// boons counts those held that pass a test.
func (e ended) boons(such func(*item.Item) bool) (count int) {
	for _, gift := range e.Hero.Gifts {
		if e.isBoon(gift.ID) && such(e.Content.Items.Get(gift.ID)) {
			count++
		}
	}
	return count
}

// share returns the percent of all damage that one means dealt.
func (e ended) share(id string) int {
	own, all := 0, 0
	for _, t := range e.Stats.Damage {
		if all += t.Amount; t.ID == id {
			own = t.Amount
		}
	}
	return 100 * own / max(all, 1)
}
