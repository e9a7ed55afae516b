package store

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"
	"slices"

	"lawfall/game/run/league"
)

// PageRows is how many runs a page of a board holds.
const PageRows = 25

// score is one number that orders runs as race.Rank does: by how far they came, and then by one measure and the other.
func score(r league.Run, byTurns bool) int64 {
	const stages, timeBits, turnBits = 127, 36, 20
	left, clock, turns := int64(max(stages-r.Stage, 0)), min(int64(r.Time), 1<<timeBits-1), int64(r.Turns)
	if byTurns {
		return left<<(timeBits+turnBits) | turns<<timeBits | clock
	}
	return left<<(timeBits+turnBits) | clock<<turnBits | turns
}

// rerank gives a player the places on a board of their best listed runs.
func (w *work) rerank(board, player string) {
	w.exec("UPDATE players SET id = id WHERE id = $1", player) // Only one instance does this for a player at a time.
	w.exec("DELETE FROM places WHERE board = $1 AND player = $2", board, player)
	runs := w.runs(player, nil, " FROM runs WHERE player = $1 AND board = $2 AND listed", player, board)
	for _, byTurns := range []bool{false, true} {
		if len(runs) > 0 {
			best := slices.MinFunc(runs, func(a, b league.Run) int { return cmp.Compare(score(a, byTurns), score(b, byTurns)) })
			w.exec("INSERT INTO places VALUES ($1, $2, $3, $4, $5)", board, byTurns, player, score(best, byTurns), best.ID)
		}
	}
}

// standing places a run among the other players' bests. It counts them, so it is kept out of transactions.
func (w *work) standing(board, player string, r league.Run) league.Standing {
	place := func(byTurns bool, score int64) int {
		return 1 + w.count("places WHERE board = $1 AND by_turns = $2 AND score < $3 AND player <> $4", board, byTurns, score, player)
	}
	return league.Standing{ByTime: place(false, score(r, false)), ByTurns: place(true, score(r, true)), Of: place(false, math.MaxInt64)}
}

// Page returns the rows of a board that follow a cursor, and the cursor for any more. A page
// is found in the index, so the last costs no more than the first.
func (s *Store) Page(ctx context.Context, asker, board string, byTurns bool, after string) (rows []league.Run, next string, err error) {
	const cursor = "%d.%d.%s"
	place, least, player := 0, int64(-1), ""
	if _, err := fmt.Sscanf(after, cursor, &place, &least, &player); after != "" && err != nil {
		return nil, "", Refuse(http.StatusBadRequest, "after is the next of another page")
	}
	w := s.read(ctx)
	rows = w.runs(asker, into(&least, &player), `, score, p.player FROM (
			SELECT score, player, run FROM places WHERE board = $1 AND by_turns = $2 AND (score, player) > ($3, $4) ORDER BY score, player LIMIT $5
		) p JOIN runs ON runs.id = run ORDER BY score, p.player`, board, byTurns, least, player, PageRows)
	for i := range rows {
		rows[i].Place = place + i + 1
	}
	if len(rows) == PageRows && w.get(into(new(int)), "SELECT 1 FROM places WHERE board = $1 AND by_turns = $2 AND (score, player) > ($3, $4) ORDER BY score, player LIMIT 1", board, byTurns, least, player) {
		next = fmt.Sprintf(cursor, place+PageRows, least, player)
	}
	return rows, next, w.err
}
