// Package mix deals out settings for the tests that sweep every way to play. It names no
// length, age, calling or decree, so a new one is swept as soon as links can ask for it.
package mix

import (
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// Round is how many settings, from the first, it takes to meet every length in every age.
func Round() int { return len(world.Lengths()) * len(content.Ages()) }

// Settings returns the nth of an endless series. Half have a decree, and half challenges.
func Settings(c *content.Content, n int) world.Settings {
	ages, lengths, r := content.Ages(), lengths(), seed.Seed(n).Child("mix").Rand()
	s := world.Settings{Seed: seed.CodeOf(r.Bits()), Rules: world.Rules, Length: lengths[n/len(ages)%len(lengths)], Difficulty: world.Difficulty(r.Below(3))}
	if age := ages[n%len(ages)]; age != content.MiddleAge {
		s.Age = age
	}
	s.Calling = seed.Pick(r, s.In(c).Callings.IDs)
	s.Tune.Challenges = world.Challenge(r.Below(2) * r.Below(1<<len(world.ChallengeNames())))
	s.Tune.Decree = r.Below(2) * r.Between(1, content.MaxDecree)
	s.Tune.Sliders[r.Below(len(s.Tune.Sliders))] = int8(r.Between(-world.SliderReach, world.SliderReach))
	return s
}

// lengths returns each once, and then again the more often the fewer floors it has.
func lengths() (turns []world.Length) {
	const passes, usualFloors = 12, 10
	for pass := range passes {
		for _, l := range world.Lengths() {
			if scale := l.Scale(); pass%max(scale.Dungeons*scale.Floors/usualFloors, 1) == 0 {
				turns = append(turns, l)
			}
		}
	}
	return turns
}
