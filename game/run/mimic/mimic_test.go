package mimic_test

import (
	"math"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/mimic"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

// record returns runs of a bot that come to at least so many turns.
func record(c *content.Content, m bot.Manner, from seed.Code, turns int) (runs []mimic.Run) {
	for ; turns > 0; from++ {
		r := replay.NewRecorder(game.New(c, world.New(c, world.Settings{Seed: from, Rules: world.Rules})))
		bot.InManner(m, r.Game.Plan).DriveUntil(r.Game, turns, func(cmd game.Command) ([]view.Event, error) { return r.Do(cmd, 0) })
		runs, turns = append(runs, mimic.Run{Content: c, Recording: r.Recording()}), turns-r.Turns
	}
	return runs
}

// misses counts the commands that a bot of some manner fails to foretell.
func misses(t *testing.T, m bot.Manner, runs []mimic.Run) (missed int) {
	t.Helper()
	for _, r := range runs {
		g := game.New(r.Content, world.New(r.Content, r.Settings))
		b := bot.InManner(m, g.Plan)
		for _, cmd := range r.Commands {
			if b.Next(g.View()) != cmd {
				missed++
			}
			if err := g.Play(cmd); err != nil {
				t.Fatal(err)
			}
		}
	}
	return missed
}

func TestAStudyRecoversTheMannerOfTwoBots(t *testing.T) {
	if testing.Short() {
		t.Skip("it watches many runs: make test runs it")
	}
	c, careful := content.Builtin(), bot.Careful.Manner()
	for name, list := range map[string]string{
		"reckless": "wound:100,hoard:10,charge:0,explore:150,detour:3",
		"timid":    "wound:700,hoard:110,charge:110,rest:80,detour:16",
	} {
		truth, err := careful.Amend(list)
		if err != nil {
			t.Fatal(err)
		}
		study := mimic.New(record(c, truth, 7_000, sweep.Size(1200, mimic.MostTurns)))
		for study.Step() {
		}
		unseen := record(c, truth, 8_000, 3000)
		before, after := misses(t, careful, unseen), misses(t, study.Manner, unseen)
		if t.Logf("%s plays by %s; found %s; misses fall from %d to %d of 3000", name, list, study.Manner, before, after); 2*after > before {
			t.Errorf("the study of %s foretells too little of other runs", name)
		}
		if from, to := distance(careful, truth), distance(study.Manner, truth); to > 0.7*from {
			t.Errorf("the weights found for %s are %.2f from the true ones, and began %.2f away", name, to, from)
		}
	}
}

// distance adds up how far apart two manners' weights are, each as a share of its range.
func distance(a, b bot.Manner) (sum float64) {
	for w := range bot.Weights {
		least, most := w.Range()
		sum += math.Abs(float64(a[w]-b[w])) / float64(most-least)
	}
	return sum
}

func TestAStudyOfNothingKeepsTheCarefulManner(t *testing.T) {
	if study := mimic.New(nil); study.Step() || study.Manner != bot.Careful.Manner() {
		t.Errorf("it found %q", study.Manner)
	}
}
