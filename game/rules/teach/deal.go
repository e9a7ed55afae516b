package teach

import (
	"math"
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/state"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// How likely each boon is to be dealt, against the others of its school.
const (
	usualOdds     = 10
	unfedOdds     = 2  // for a pay-off, that would act, but has nothing to work with
	pairOdds      = 16 // once both of its schools are held
	worksWithOdds = 2  // times more, for a boon that works with something held
	keystoneAfter = 2  // boons of its school

	bestOdds = max(usualOdds, unfedOdds, pairOdds) * worksWithOdds
)

// A dealer picks the options of one offer. Each boon's luck is keyed by the offer's source and by the boon
// alone, so a practised route meets the same ones, and holding one more changes few of the rest.
type dealer struct {
	*board.Board
	held  holdings
	key   seed.Seed
	dealt []item.Stack
}

// deal returns what an offer holds. A boss's has a boon of its school, one that may lean to the hero's, and its move.
func deal(b *board.Board, t state.Teaching) []item.Stack {
	d := dealer{Board: b, held: holdingsOf(b), key: t.Place.Key(b.You.Seed.Child("boons")).Nth(int(t.Kind)).Child(t.Teacher).Nth(t.Draw)}
	teacher := b.Content.Species.Get(t.Teacher)
	school := b.Content.SchoolOf(teacher).ID
	boons, withMove := choices, t.Kind == state.ByBoss && t.Draw == 0
	if withMove {
		boons--
	}
	taught := func(it *item.Item) int { return of(it, school) }
	d.boon(taught)
	if b.Decreed(content.ShortOffer) {
		boons--
	}
	for range boons - 1 {
		switch {
		case t.Kind == state.Threshold && t.Draw == 0:
			d.boon(d.stranger)
		case len(b.Outfit.Build) > 0 && d.key.Nth(len(d.dealt)).Below(100) < leanPercent:
			d.boon(d.lean)
		default:
			d.boon(taught)
		}
	}
	if withMove {
		d.move(b.Content.Signature(teacher))
	}
	return d.dealt
}

const (
	choices     = 3
	leanPercent = 65 // of the boons after an offer's first that are of the hero's schools, and not the teacher's
)

// move deals a skill. One that is already held comes improved.
func (d *dealer) move(skill item.Stack) {
	if slot := skillSlot(d.Board, skill); slot >= 0 && d.Hero.Slots[slot].ID != "" {
		skill.Plus = d.Hero.Slots[slot].Plus + 1
	}
	d.dealt = append(d.dealt, skill)
}

// boon deals one by its own odds and a preference or, if none is preferred, by its odds alone.
func (d *dealer) boon(prefer func(*item.Item) int) {
	best, least := "", math.MaxInt
	for i := range d.Content.Items.All {
		it := &d.Content.Items.All[i]
		if it.Kind != item.Boon {
			continue
		}
		const luckRange = 1 << 20
		roll, liking := d.key.Child(it.ID).Below(luckRange), prefer(it)
		luckAt := func(odds int) int {
			if liking > 0 {
				return roll / (liking * odds)
			}
			return 2*luckRange + roll
		}
		// What a boon works with is slow to find, so that is asked only of one that could win.
		if luckAt(bestOdds) >= least || !d.open(it) {
			continue
		}
		if luck := luckAt(d.odds(it)); luck < least {
			best, least = it.ID, luck
		}
	}
	if best != "" {
		d.dealt = append(d.dealt, item.Stack{ID: best, Count: 1})
	}
}

// open reports whether a boon may be dealt.
func (d *dealer) open(it *item.Item) bool {
	needs := 0
	switch {
	case it.Role == item.Mastered || holds(d.Board, it.ID) || slices.ContainsFunc(d.dealt, func(s item.Stack) bool { return s.ID == it.ID }):
		return false
	case d.held.useless(it):
		return false
	case it.Role == item.Keystone:
		needs = keystoneAfter
	case len(it.Schools) > 1:
		needs = 1
	}
	return !slices.ContainsFunc(it.Schools, func(school string) bool { return content.BoonsOf(d.Outfit.Build, school) < needs })
}

func (d *dealer) odds(it *item.Item) int {
	odds := usualOdds
	if len(it.Schools) > 1 {
		odds = pairOdds
	}
	switch {
	case len(d.held.with(it)) > 0:
		return odds * worksWithOdds
	case it.Role == item.Payoff:
		return unfedOdds
	}
	return odds
}

// of is 1 for a boon that a school can offer, and else 0.
func of(it *item.Item, school string) int {
	if len(it.Schools) == 0 || slices.Contains(it.Schools, school) {
		return 1
	}
	return 0
}

// lean prefers the schools of which the hero holds the most.
func (d *dealer) lean(it *item.Item) (liking int) {
	for _, held := range d.Outfit.Build {
		liking = max(liking, of(it, held.School)*held.Boons*held.Boons*held.Boons)
	}
	return liking
}

// stranger prefers the set-ups of schools that the offer does not yet hold.
func (d *dealer) stranger(it *item.Item) int {
	for _, s := range d.dealt {
		if slices.ContainsFunc(d.Content.Items.Get(s.ID).Schools, func(school string) bool { return of(it, school) > 0 }) {
			return 0
		}
	}
	if it.Role == item.Payoff || it.Role == item.Duel {
		return 0
	}
	return 1
}
