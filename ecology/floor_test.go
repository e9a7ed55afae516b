package ecology_test

import (
	"slices"
	"testing"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// A match is in use if some member has no better reason than it to be there.
func TestEveryKindOfMatchFillsEcologies(t *testing.T) {
	c := content.Builtin()
	var only [ecology.Matches]int
	members := 0
	for s := range seed.Seed(1500) {
		for _, clan := range ecology.Clans(c, s.Rand(), ecology.Floor{Bosses: 3, Level: 1 + int(s%10), Depth: 1, Depths: 3, Dungeon: s}) {
			for _, member := range clan.Members {
				m := ecology.Family
				for m < ecology.Matches && !ecology.Matched(c, clan.Boss, member, m) {
					m++
				}
				if m == ecology.Matches {
					t.Fatalf("%s has no reason to live with %s", member.ID, clan.Boss.ID)
				}
				only[m]++
				members++
			}
		}
	}
	t.Logf("of %d members, by match: %v", members, only)
	if slices.Contains(only[:], 0) || only[ecology.Family] < members/3 || only[ecology.Habitat] > members/10 {
		t.Fail()
	}
}

func TestEasyFloorsHaveSimpleMonsters(t *testing.T) {
	c := content.Builtin()
	for s := range seed.Seed(300) {
		for _, clan := range ecology.Clans(c, s.Rand(), ecology.Floor{Bosses: 3, Level: 1, Depth: 1, Depths: 3, Dungeon: s}) {
			for _, member := range clan.Members {
				if len(member.Behaviours) > 1 {
					t.Fatalf("%s is on a first floor", member.ID)
				}
			}
		}
	}
}
