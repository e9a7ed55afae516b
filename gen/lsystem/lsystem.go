// Package lsystem grows words by stochastic rewriting. What the letters mean is
// up to the reader: the twigs of a plant, or the streets of a town.
package lsystem

import "lawfall/gen/seed"

// MaxLength is the most letters that a word can grow to.
const MaxLength = 1 << 14

// Rule replaces one letter. Rules for the same letter compete by weight.
type Rule struct {
	From   byte
	To     string
	Weight int // 1 if left out
}

// System is a first word and the rules that rewrite it.
type System struct {
	Axiom string
	Rules []Rule
}

// Grow rewrites every letter at once, that many times, and keeps the letters
// that have no rule. It stops at the last whole generation that fits MaxLength,
// so balanced brackets stay balanced.
func (s System) Grow(r *seed.Rand, generations int) string {
	word, next := []byte(s.Axiom), []byte(nil)
	for range generations {
		next = next[:0]
		for _, letter := range word {
			if i := s.pick(r, letter); i >= 0 {
				next = append(next, s.Rules[i].To...)
			} else {
				next = append(next, letter)
			}
			if len(next) > MaxLength {
				return string(word)
			}
		}
		word, next = next, word
	}
	return string(word)
}

func (s System) pick(r *seed.Rand, letter byte) int {
	return r.Weighted(len(s.Rules), func(i int) int {
		if s.Rules[i].From != letter {
			return 0
		}
		return max(s.Rules[i].Weight, 1)
	})
}
