package search

import (
	"iter"
	"runtime"

	"github.com/expr-lang/expr"

	"lawfall/dungeon"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// Answer is what a query found in one world.
type Answer struct {
	Number  int // of the candidate, from 1
	Code    seed.Code
	Matches bool
	Floors  int // how many had to be made
	Err     error
}

// Ask puts the query to one world.
func (q *Query) Ask(code seed.Code) Answer {
	settings := q.settings
	settings.Seed = code
	c := candidate{q.content, world.New(q.content, settings), map[view.Address]*dungeon.Floor{}, map[[2]grid.Point]int{}}
	result, err := expr.Run(q.program, c.words())
	matches, _ := result.(bool)
	return Answer{Code: code, Matches: matches, Floors: len(c.floors), Err: plain(err)}
}

// Shard is one of several equal parts of a search: the Index-th of Count, from 1.
type Shard struct{ Index, Count int }

// Scan answers for a shard of the first limit candidates, on all cores and in
// order. The candidates are a fixed sequence that follows from the settings' seed.
func (q *Query) Scan(shard Shard, limit int) iter.Seq[Answer] {
	return func(yield func(Answer) bool) {
		const slack = 4 // tasks for each core, so that one slow world does not idle the rest
		sequence := q.settings.Seed.Seed().Child("search")
		var pending []chan Answer
		for number := shard.Index; number <= limit || len(pending) > 0; {
			for ; number <= limit && len(pending) < slack*runtime.GOMAXPROCS(0); number += shard.Count {
				done := make(chan Answer, 1)
				go func(number int) { //nolint:gocritic // Answers are yielded in the order of their numbers.
					answer := q.Ask(seed.CodeOf(uint64(sequence.Nth(number))))
					answer.Number = number
					done <- answer
				}(number)
				pending = append(pending, done)
			}
			if !yield(<-pending[0]) {
				return
			}
			pending = pending[1:]
		}
	}
}
