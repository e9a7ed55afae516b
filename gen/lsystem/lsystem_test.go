package lsystem_test

import (
	"strings"
	"testing"

	"lawfall/gen/lsystem"
	"lawfall/gen/seed"
)

func TestEveryLetterIsRewrittenAtOnce(t *testing.T) {
	algae := lsystem.System{Axiom: "A-", Rules: []lsystem.Rule{{From: 'A', To: "AB"}, {From: 'B', To: "A"}}}
	if got := algae.Grow(seed.Seed(1).Rand(), 4); got != "ABAABABA-" {
		t.Errorf("grew %q", got)
	}
}

func TestRulesCompeteByWeight(t *testing.T) {
	s := lsystem.System{
		Axiom: strings.Repeat("X", 4000),
		Rules: []lsystem.Rule{{From: 'X', To: "a", Weight: 3}, {From: 'X', To: "b"}},
	}
	if n := strings.Count(s.Grow(seed.Seed(1).Rand(), 1), "a"); n < 2900 || n > 3100 {
		t.Errorf("a rule with three quarters of the weight was used %d times in 4000", n)
	}
}

func TestRunawayGrowthStopsAtAWholeGeneration(t *testing.T) {
	s := lsystem.System{Axiom: "X", Rules: []lsystem.Rule{{From: 'X', To: "[XXX]"}}}
	word := s.Grow(seed.Seed(1).Rand(), 100)
	if len(word) > lsystem.MaxLength || strings.Count(word, "[") != strings.Count(word, "]") {
		t.Errorf("the word has %d letters or unbalanced brackets", len(word))
	}
}
