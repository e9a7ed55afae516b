package content_test

import (
	"fmt"
	"slices"
	"testing"

	"lawfall/game/rules/ability"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

func ranked(c *content.Content, rank species.Rank) []species.Species {
	return slices.DeleteFunc(slices.Clone(c.Species.All), func(s species.Species) bool { return s.Rank != rank })
}

func does(behaviours []species.Behaviour, parts ...species.Part) bool {
	return slices.ContainsFunc(behaviours, func(b species.Behaviour) bool { return slices.Contains(parts, b.Do) })
}

func strikesFromAfar(behaviours []species.Behaviour) bool {
	return does(behaviours, "shoot", "beam", "lob", "rain", "breathe", "hook", "pounce", "charge")
}

func TestEveryPartIsMetAloneFirst(t *testing.T) {
	alone := map[species.Part]bool{}
	for _, s := range ranked(content.Builtin(), "") {
		if s.Tier > 2 {
			continue
		}
		if len(s.Behaviours) != 1 {
			t.Fatalf("%s is of tier %d and has %d behaviours", s.ID, s.Tier, len(s.Behaviours))
		}
		alone[s.Behaviours[0].Do] = true
	}
	for _, part := range ability.IDs() {
		if !alone[part] {
			t.Errorf("no easy species shows %s alone", part)
		}
	}
}

func TestKinDifferInMoreThanNumbers(t *testing.T) {
	roles := map[string]string{}
	for _, s := range content.Builtin().Species.All {
		if s.Rank == species.Special { // The rules give these their roles.
			continue
		}
		var parts []species.Part
		for _, b := range s.Behaviours {
			parts = append(parts, b.Do)
		}
		slices.Sort(parts)
		role := fmt.Sprint(s.Family, parts)
		if twin, ok := roles[role]; ok {
			t.Errorf("%s and %s are both %s", twin, s.ID, role)
		}
		roles[role] = s.ID
	}
}

func TestEveryFamilyCanFillAnEarlyFloor(t *testing.T) {
	c := content.Builtin()
	easy, pressing, led := map[string]int{}, map[string]bool{}, map[string]bool{}
	for _, s := range ranked(c, "") {
		if len(c.TraitsOf(s.Traits, "alignment")) != 1 || len(c.TraitsOf(s.Traits, "habitat")) == 0 {
			t.Errorf("%s needs one alignment and a habitat", s.ID)
		}
		if s.Tier <= 3 {
			easy[s.Family]++
			pressing[s.Family] = pressing[s.Family] || s.Speed > 100 || strikesFromAfar(s.Behaviours)
		}
	}
	for _, s := range ranked(c, species.Boss) {
		led[s.Family] = led[s.Family] || s.Tier <= 2
	}
	if len(easy) < 14 || len(ranked(c, "")) < 140 {
		t.Errorf("%d ordinary species in %d families", len(ranked(c, "")), len(easy))
	}
	for family, count := range easy {
		if count < 4 || !pressing[family] || !led[family] {
			t.Errorf("%s: %d easy species, fast or ranged: %v, early boss: %v", family, count, pressing[family], led[family])
		}
	}
}

func TestWardensAndTyrantsHavePhasesAndCannotBeKited(t *testing.T) {
	c := content.Builtin()
	wardens, tyrants := ranked(c, species.Warden), ranked(c, species.Tyrant)
	if len(wardens) < 16 || len(tyrants) < 8 {
		t.Errorf("%d wardens and %d tyrants", len(wardens), len(tyrants))
	}
	for _, s := range slices.Concat(wardens, tyrants) {
		if len(s.Phases) < 2 || !strikesFromAfar(s.Behaviours) {
			t.Errorf("%s needs two phases, and a ranged attack from the start", s.ID)
		}
		if s.Rank == species.Tyrant && len(s.Powers) < 4 {
			t.Errorf("%s has %d powers", s.ID, len(s.Powers))
		}
	}
}

func TestThereAreItemsEnoughAndNoneIsACopy(t *testing.T) {
	c := content.Builtin()
	kinds, works := map[item.Kind]int{}, map[string]string{}
	for _, it := range c.Items.All {
		kinds[it.Kind]++
		if slices.Contains([]item.Kind{item.Gem, item.Quest}, it.Kind) {
			continue
		}
		key := fmt.Sprint(it.Kind, it.Damage, it.Pattern, it.Range, it.Charges, it.Grants, it.Use, it.Hit, it.Kill, it.Hurt, it.Floor, it.On, it.Bonus, it.Immune)
		if key += it.Move; it.Kind == item.Emblem { // What it offers is its school.
			key += it.Schools[0]
		}
		if twin, ok := works[key]; ok {
			t.Errorf("%s and %s do the same", twin, it.ID)
		}
		works[key] = it.ID
	}
	things := len(c.Items.All) - kinds[item.Boon] - kinds[item.Affix] - kinds[item.Skill] - kinds[item.Emblem]
	if things < 190 || kinds[item.Boon] < 30 {
		t.Errorf("%d items and %d boons", things, kinds[item.Boon])
	}
}
