package turn

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
)

// count adds a fact to the run's statistics.
func count(r *resolve.Resolver, f *fact.Fact) {
	if r.Foreseeing {
		return
	}
	switch s := &r.Record; f.Kind {
	case fact.Began:
		countTurn(s, f.Amount == 0, r.Here)
	case fact.Gated:
		if f.Of == fact.Shut {
			s.Arenas = append(s.Arenas, 0)
		}
	case fact.Chose:
		s.Choices = append(s.Choices, view.Choice{Turn: r.Turn, ID: f.Item.ID})
	case fact.Hurt:
		if f.By != nil && f.By.FightsFor() == view.Ally && f.Actor.Side == view.Foe {
			tally(&s.Damage, means(f), f.Amount)
		}
	case fact.Fired:
		if f.By.IsHero() {
			tally(&s.Fired, f.Source.ID, 1)
		}
	case fact.Took:
		if f.Of != state.Recovered {
			s.GoldEarned += f.Amount
		}
	case fact.Arrived:
		if r.Here.OnFloor() && !s.Below {
			s.Route = append(s.Route, r.Site().ID)
		}
		s.Below = r.Here.OnFloor()
	default:
	}
}

// means returns what a fact of the hero's side's harm is counted under.
func means(f *fact.Fact) string {
	switch {
	case f.Source.Kind != state.FromCreature && f.Source.ID != "":
		return f.Source.ID
	case f.By.IsHero():
		return view.ByBlows
	}
	return view.ByAllies
}

func tally(list *[]view.Tally, id string, amount int) {
	i := slices.IndexFunc(*list, func(t view.Tally) bool { return t.ID == id })
	if i < 0 {
		i, *list = len(*list), append(*list, view.Tally{ID: id})
	}
	(*list)[i].Amount += amount
}

func mostFirst(list []view.Tally) []view.Tally {
	list = append([]view.Tally{}, list...)
	slices.SortStableFunc(list, func(a, b view.Tally) int { return b.Amount - a.Amount })
	return list
}

func countTurn(s *state.Record, quiet bool, here *state.Place) {
	if s.QuietFor++; quiet {
		s.Quiet, s.LongestQuiet = s.Quiet+1, max(s.LongestQuiet, s.QuietFor)
	} else {
		s.QuietFor = 0
	}
	if here.Outdoors() {
		if s.Outdoors++; quiet {
			s.OutdoorsQuiet++
		}
	}
	if here.Arena.Shut && len(s.Arenas) > 0 {
		s.Arenas[len(s.Arenas)-1]++
	}
}

// Stats returns how the run has gone so far. Its lists are empty rather than nil.
func Stats(b *board.Board) view.Stats {
	s := b.Record.Stats
	s.Choices, s.Arenas, s.Route = append([]view.Choice{}, s.Choices...), append([]int{}, s.Arenas...), append([]string{}, s.Route...)
	s.Damage, s.Fired = mostFirst(s.Damage), mostFirst(s.Fired)
	s.GoldLeft, s.EndedAt = b.Hero.Gold, b.Realm.Name(b.Here.Address)
	s.Realms = b.Campaign.Freed
	return s
}
