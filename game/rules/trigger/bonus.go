package trigger

import (
	"slices"

	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// leastPercent is the least that bonuses can leave of any damage.
const leastPercent = 25

// byAlly is the With of a bonus to what the hero's allies deal.
const byAlly = "ally"

// means holds what a bonus's With can name besides an element, and the words for damage that is so dealt.
var means = [][2]string{
	{"", "damage"}, {resolve.Melee, "melee damage"}, {resolve.Crash, "crash damage"}, {resolve.Trap, "trap damage"}, {byAlly, "ally damage"},
}

// Weigh returns the percentage of some damage that is left by the hero's bonuses, which add together.
func Weigh(r *resolve.Resolver, target *state.Actor, element string, c resolve.Cause) int {
	percent := 100
	for i := range r.Outfit.Bonuses {
		b, o := &r.Outfit.Bonuses[i], Occasion{noFact, r, r.You, target}
		change := b.Deals
		switch {
		case target.IsHero():
			change, o.Other = b.Takes, c.By
		case c.By == nil || target.FightsFor() != view.Foe || c.By.FightsFor() != view.Ally || c.By.IsHero() == (b.With == byAlly):
			continue
		}
		if change == 0 || b.With != "" && b.With != byAlly && b.With != element && b.With != c.Means || !holds(o, b.If) {
			continue
		}
		change *= count(o, b.Per, o.Other)
		if percent += change; change != 0 && (change < 0) == target.IsHero() {
			r.Credit(state.Source{Kind: state.FromGear, ID: b.Item}, target)
		}
	}
	return max(percent, leastPercent)
}

// CheckBonuses reports what is wrong with an item's bonuses.
func CheckBonuses(a content.Audit, list []item.Bonus) {
	for _, b := range list {
		a.Between("bonus's deals", b.Deals, -100, 500)
		a.Between("bonus's takes", b.Takes, -100, 500)
		a.Given("one of deals and takes for a bonus", (b.Deals == 0) != (b.Takes == 0))
		if !slices.ContainsFunc(means, func(m [2]string) bool { return m[0] == b.With }) {
			a.TraitOfKind("element", b.With)
		}
		checkPer(a, b.Per)
		checkConditions(a, b.If)
	}
}

// DescribeBonus says what a bonus does, as a phrase.
func DescribeBonus(c *content.Content, b item.Bonus) string {
	damage := b.With + " damage"
	if i := slices.IndexFunc(means, func(m [2]string) bool { return m[0] == b.With }); i >= 0 {
		damage = means[i][1]
	}
	text, party := english.Signed(b.Deals)+"% "+damage, " to "
	if b.Takes != 0 {
		text, party = english.Signed(b.Takes)+"% "+damage+" taken", " from "
	}
	foe, rest := otherIn(c, b.If)
	if foe != "" {
		text += party + foe
	}
	return text + describePer(c, b.Per) + describeConditions(c, rest)
}

// BonusWorth is how much good a bonus does, where 100 is a helpful effect on each blow.
func BonusWorth(b item.Bonus) int {
	const perEffect = 25 // percent of damage
	worth := 100 * (b.Deals - 2*b.Takes) / perEffect
	if b.Per != "" {
		worth *= usualTally
	}
	if b.With != "" && b.With != resolve.Melee {
		worth /= 3
	}
	return worth * odds(b.If) / 100
}
