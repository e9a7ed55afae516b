package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
)

const ogress = `
[[species]]
id = "ogress"
name = "ogress"
family = "giant"
rank = "boss"
tier = 1
weak = "frost"
behaviours = [{ do = "smash", weight = 10000 }, { do = "regenerate" }]`

// tells reports whether what the hero knows of a species holds some words.
func (s *stage) tells(id, text string) bool {
	return strings.Contains(strings.Join(words.Known(s.View(), id), " "), text)
}

func TestSignsTeachABossOneThingAtATime(t *testing.T) {
	s := draw(t, withPack(t, ogress), map[rune]string{'o': "ogress"}, "@.....#o.")
	s.edit(func() {
		s.monster(0).Rank = "boss"
		for x := 1; x <= 4; x++ {
			s.Here.Zones = append(s.Here.Zones, content.Zone{Bounds: grid.Box(x, 0, 1, 1), Name: "Larder", Description: "Bones.", Signs: "ogress"})
		}
	})
	for _, lesson := range [...][2]string{
		{"is weak to frost", "Weak to frost"}, {"smashes", "smashes"}, {"heal", "eal"},
	} {
		if s.tells("ogress", lesson[1]) || !s.tells("ogress", "more to learn") {
			t.Errorf("before %q: %q", lesson[0], words.Known(s.View(), "ogress"))
		}
		s.move(grid.East)
		spoke := slices.ContainsFunc(s.events, func(e view.Event) bool {
			return e.Tone == view.Clue && strings.HasPrefix(e.Text, "Bones. A clue to a boss elsewhere on this floor: ") && strings.Contains(e.Text, lesson[0])
		})
		if !spoke || !s.tells("ogress", lesson[1]) {
			t.Errorf("%q was not taught: %+v, %q", lesson[0], s.events, words.Known(s.View(), "ogress"))
		}
	}
	want(t, "its school is known", s.tells("ogress", "Teaches "), true)
	s.move(grid.East)
	want(t, "a sign with nothing left to teach is only prose", s.said("Bones."), true)
	want(t, "more to learn", s.tells("ogress", "more to learn"), false)
}

func TestAFightTeachesWhatItShows(t *testing.T) {
	s := draw(t, withPack(t, ogress), map[rune]string{'o': "ogress"}, "@...o")
	examined := func(text string) bool {
		return strings.Contains(strings.Join(words.Actor(s.View(), s.View().Actors[0]), " "), text)
	}
	want(t, "known from afar", examined("smashes") || examined("Weak"), false)
	s.use("wand-of-frost", 4, 0)
	want(t, "its weakness, once it is felt", s.said("The ogress is weak to frost.") && examined("Weak to frost"), true)
	s.until("it wound up", s.monster(0).IsWindingUp)
	want(t, "the move that it has made", examined("smashes") && examined("more to learn"), true)
}

func TestARumourOfAWardenIsKeptAsHearsay(t *testing.T) {
	s := drawPlain(t, "@")
	i := slices.IndexFunc(s.Plan.Story.Rumours, func(r lore.Rumour) bool { return r.Claim == lore.Fights })
	rumour := s.Plan.Story.Rumours[i]
	warden := s.Plan.Sites[rumour.Subject].Warden
	want(t, "before it is heard", s.tells(warden, rumour.Text), false)
	s.edit(func() { s.Tale.Heard = append(s.Tale.Heard, i) })
	want(t, "after", s.tells(warden, "Rumour has it: “"+rumour.Text), true)
}

func TestAStoneThatCanBeReadTellsOfTheWarden(t *testing.T) {
	for _, literate := range [...]bool{false, true} {
		s := drawPlain(t, "@...")
		s.edit(func() {
			if s.Here.Stone, s.Here.Carving = grid.Pt(3, 0), "The quick brown fox jumps over a lazy dog"; literate {
				s.Tale.Letters[s.Plan.Story.Builders[s.Here.Site]] = lore.Alphabet
			}
		}).move(grid.East)
		warden := s.Plan.Sites[s.Here.Site].Warden
		want(t, "a secret learnt", slices.ContainsFunc(s.Tale.Secrets, func(secret view.Secret) bool { return secret.Species == warden }), literate)
	}
}

func TestEveryClueIsOneShortSentence(t *testing.T) {
	c := builtin()
	for i := range c.Species.All {
		for _, secret := range view.SecretsOf(&c.Species.All[i]) {
			if clue := words.Clue(c, secret); len(clue) > 130 || !strings.HasSuffix(clue, ".") || strings.ContainsAny(clue, "{}") {
				t.Errorf("%+v: %q", secret, clue)
			}
		}
	}
}

func TestAnArenasRuleIsLearntAsItsGatesClose(t *testing.T) {
	c := builtin()
	warden := c.Species.Get(sprint().Sites[drawPlain(t, "@").Here.Site].Warden)
	s := draw(t, c, map[rune]string{'w': warden.ID}, ".#######", "@.....w#", ".#######").enthrone(grid.Box(1, 0, 7, 3))
	want(t, "known at the gate", s.tells(warden.ID, warden.Rule), false)
	s.move(grid.East, grid.East)
	want(t, "known inside", s.Here.Arena.Shut && s.tells(warden.ID, warden.Rule), true)
}
