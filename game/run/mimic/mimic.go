// Package mimic fits the bot's weights to recordings. Bots that each differ in one weight
// watch the runs, and a weight moves towards the one that foretells more of the player's commands.
package mimic

import (
	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// Run is a recording of this rules version, with the content that it was played on.
type Run struct {
	Content *content.Content
	*replay.Recording
}

// MostTurns is how many turns are studied, from the first run on.
const MostTurns = 2500

const (
	rounds            = 6
	firstStep, finest = 4, 20 // parts of a weight's range
)

// Study is a fit in progress. Its manner can be used at any time.
type Study struct {
	Manner bot.Manner

	runs  []Run
	turns int              // that a round covers
	steps [bot.Weights]int // how far from its value each weight is tried; 0 once it is settled

	round, run, watched int
	game                *game.Game
	own                 *bot.Bot // plays by Manner
	rivals              []rival
}

// rival is a bot with one weight changed, and how often it alone, or only the other, foretold a command.
type rival struct {
	*bot.Bot
	weight        bot.Weight
	value         int
	better, worse int
}

// New begins a study from the careful bot's manner, which stays wherever the runs say nothing.
func New(runs []Run) *Study {
	s := &Study{Manner: bot.Careful.Manner(), runs: runs}
	for _, r := range runs {
		s.turns = min(s.turns+len(r.Commands), MostTurns)
	}
	for w := range bot.Weights {
		least, most := w.Range()
		s.steps[w] = max(1, (most-least)/firstStep)
	}
	s.chooseRivals()
	return s
}

// Done returns how far the study is, in percent.
func (s *Study) Done() int {
	if s.round == rounds || s.turns == 0 || len(s.rivals) == 0 {
		return 100
	}
	return 100 * (s.round*s.turns + s.watched) / (rounds * s.turns)
}

// Step watches one turn, and reports whether there are more.
func (s *Study) Step() bool {
	switch {
	case s.Done() == 100:
		return false
	case s.run == len(s.runs) || s.watched == s.turns:
		s.conclude()
	case s.game == nil:
		s.begin(s.runs[s.run])
	case s.game.Turn >= len(s.runs[s.run].Commands) || !s.watch(s.runs[s.run].Commands[s.game.Turn]):
		s.game, s.run = nil, s.run+1
	}
	return true
}

func (s *Study) chooseRivals() {
	s.rivals = nil
	for w := range bot.Weights {
		for _, step := range []int{-s.steps[w], s.steps[w]} {
			if value := s.Manner.With(w, s.Manner[w]+step)[w]; value != s.Manner[w] {
				s.rivals = append(s.rivals, rival{weight: w, value: value})
			}
		}
	}
}

func (s *Study) begin(r Run) {
	s.game = game.New(r.Content, world.New(r.Content, r.Settings))
	s.own = bot.InManner(s.Manner, s.game.Plan)
	for i := range s.rivals {
		s.rivals[i].Bot = bot.InManner(s.Manner.With(s.rivals[i].weight, s.rivals[i].value), s.game.Plan)
	}
}

// watch asks every bot for a command, then plays the player's, and reports whether the rules took it.
func (s *Study) watch(given game.Command) bool {
	v := *s.game.View()
	v.Foreseer = foreseen{v.Foreseer, map[game.Command]view.Preview{}}
	foretold := s.own.Next(&v) == given
	for i := range s.rivals {
		switch r := &s.rivals[i]; {
		case (r.Next(&v) == given) == foretold:
		case foretold:
			r.worse++
		default:
			r.better++
		}
	}
	s.watched++
	return s.game.Play(given) == nil
}

// conclude ends a round. A weight moves only on more evidence than chance would give, and otherwise is tried more finely.
func (s *Study) conclude() {
	var lead, differed [bot.Weights]int
	for _, r := range s.rivals {
		net, cases := r.better-r.worse, r.better+r.worse
		if differed[r.weight] += cases; net > lead[r.weight] && net*net >= 3*cases {
			lead[r.weight], s.Manner[r.weight] = net, r.value
		}
	}
	for w := range bot.Weights {
		if least, most := w.Range(); lead[w] == 0 {
			if s.steps[w] /= 2; differed[w] == 0 || s.steps[w] < (most-least)/finest {
				s.steps[w] = 0
			}
		}
	}
	s.round, s.run, s.watched, s.game = s.round+1, 0, 0, nil
	s.chooseRivals()
}

// foreseen keeps a turn's previews, since the bots mostly ask for the same ones.
type foreseen struct {
	view.Foreseer
	previews map[game.Command]view.Preview
}

func (f foreseen) Preview(cmd game.Command) view.Preview {
	p, known := f.previews[cmd]
	if !known {
		p = f.Foreseer.Preview(cmd)
		f.previews[cmd] = p
	}
	return p
}
