package check_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lawfall/game/rules/trigger"
	"lawfall/game/words"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

func boons(c *content.Content) (list []*item.Item) {
	for i := range c.Items.All {
		if it := &c.Items.All[i]; it.Kind == item.Boon {
			list = append(list, it)
		}
	}
	return list
}

func TestEachSchoolIsWholeAndEachPairHasABoon(t *testing.T) {
	c := content.Builtin()
	roles, pairs, statsAlone := map[string]int{}, map[string]bool{}, 0
	for _, it := range boons(c) {
		if len(it.Triggers())+len(it.Bonus) == 0 {
			statsAlone++
		}
		if schools := strings.Join(slices.Sorted(slices.Values(it.Schools)), " "); len(it.Schools) == 2 {
			pairs[schools] = true
		} else {
			roles[schools+" "+string(it.Role)]++
		}
	}
	for _, school := range c.Schools.All {
		n := func(role item.Role) int { return roles[school.ID+" "+string(role)] }
		if n(item.Setup) < 5 || n(item.Payoff) < 5 || n(item.Duel) < 2 || n(item.Keystone) != 1 || n(item.Setup)+n(item.Payoff)+n(item.Duel)+1 < 20 {
			t.Errorf("%s lacks boons: %v", school.ID, roles)
		}
		if n(item.Mastered) != 2 || len(school.Masteries) != 2 {
			t.Errorf("%s lacks a mastery", school.ID)
		}
	}
	if schools := len(c.Schools.All); schools != 10 || len(pairs) != schools*(schools-1)/2 || 5*statsAlone > len(boons(c)) {
		t.Errorf("%d schools, %d pairs, and %d boons that only grant stats", schools, len(pairs), statsAlone)
	}
}

func TestTheReleasedBoonsRemain(t *testing.T) {
	c := content.Builtin()
	for id := range strings.FieldsSeq(`battering-ram firebrand cold-hands adders-gift storm-heir red-thirst bloodrush rampage vanishing-act dread-name
		corpse-powder victors-guard green-wake bounty-hunter charger still-water last-stand cutthroat hedgehog rebuff evil-eye grudge deep-pockets
		both-ends-burning dead-eye thin-ice ox-heart featherfoot otters-luck sixth-sense cartographer pack-bond second-wind scavengers-luck sapper
		flying-start riposte`) {
		if it := c.Items.Get(id); it == nil || it.Kind != item.Boon || len(it.Schools) != 1 {
			t.Errorf("%s is not a boon of one school", id)
		}
	}
}

func TestABoonsWordsFitACard(t *testing.T) {
	c, brief := content.Builtin(), 0
	for _, it := range boons(c) {
		own, whole := strings.Join(words.Workings(c, it), " "), words.Summary(c, item.Stack{ID: it.ID, Count: 1})
		if own == "" || len(own) > 170 || len(whole) > 220 {
			t.Errorf("%s has %d characters, and %d with its stats and terms: %s", it.ID, len(own), len(whole), whole)
		}
		if len(own) < 130 {
			brief++
		}
	}
	if 100*brief < 95*len(boons(c)) {
		t.Errorf("only %d boons say what they do in under 130 characters", brief)
	}
}

func TestNoBoonIsAnotherInANewColour(t *testing.T) {
	c, seen := content.Builtin(), map[string]string{}
	paint := regexp.MustCompile(`\b(\d+|fire|frost|storm|venom|acid|shadow|burning|poisoned)\b`)
	for _, it := range boons(c) {
		shape := paint.ReplaceAllStringFunc(fmt.Sprint(it.Triggers(), it.Bonus), func(word string) string {
			if word == "0" {
				return word
			}
			return "_"
		})
		if other := seen[shape]; other != "" {
			t.Errorf("%s differs from %s only in its numbers and element", it.ID, other)
		}
		seen[shape] = it.ID
	}
}

func TestAKeystoneCostsSomethingAndNothingCanBeFarmed(t *testing.T) {
	for _, it := range boons(content.Builtin()) {
		costs := slices.ContainsFunc(it.Grants, func(g item.Grant) bool { return g.Amount < 0 }) ||
			slices.ContainsFunc(it.Bonus, func(b item.Bonus) bool { return b.Deals < 0 || b.Takes > 0 })
		for _, trigger := range it.Triggers() {
			for _, e := range trigger.Effects {
				costs = costs || e.Do == "bleed"
				gains := slices.Contains([]item.Op{"heal", "drain", "coins", "gift", "grow", "refund", "muster", "summon"}, e.Do)
				if gains && trigger.Times == 0 && trigger.When != "floor" && trigger.When != "arena" {
					t.Errorf("%s can %s without end", it.ID, e.Do)
				}
			}
		}
		if it.Role == item.Keystone && !costs {
			t.Errorf("%s has no drawback", it.ID)
		}
	}
}

func TestASetUpOrADuelWorksAloneAndEveryPayOffIsFed(t *testing.T) {
	c := content.Builtin()
	for _, it := range boons(c) {
		fed := slices.ContainsFunc(boons(c), func(giver *item.Item) bool {
			return slices.Contains(it.Schools, giver.Schools[0]) && giver.Role == item.Setup && trigger.TiesOf(c, giver).Feeds(trigger.TiesOf(c, it))
		})
		if trigger.Waits(c, it) && it.Role != item.Mastered && (it.Role != item.Payoff || !fed) {
			t.Errorf("the %s %s does nothing by itself, and fed is %v", it.Role, it.ID, fed)
		}
	}
}
