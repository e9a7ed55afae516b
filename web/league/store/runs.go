package store

import (
	"cmp"
	"context"
	"hash/fnv"
	"net/http"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
)

// MostShared is how many recordings one player can have short links for.
const MostShared = 500

// headTurns is how many moves at its start or its end a copy must have whole.
const headTurns = race.LeastCopied / 2

var errNoRun = Refuse(http.StatusNotFound, "there is no such run: it may have been deleted")

// Kept is a recording with when the league had seen half of its moves, which tells a run from a copy that followed it.
type Kept struct {
	*replay.Recording
	Halfway time.Time
}

func (k Kept) summary() league.Run {
	return league.Run{
		Name: k.Runner, Calling: race.Calling(k.Settings), Outcome: k.Outcome.String(),
		Stage: k.Furthest(), Turns: k.Turns, Time: league.Millis(k.Time.Milliseconds()),
	}
}

func (k Kept) world() string {
	settings := k.Settings
	settings.Calling = ""
	return settings.Query()
}

// ends returns hashes of the first moves and of the last, on the run's world.
func (k Kept) ends() (head, tail int64) {
	hash := func(commands []game.Command) int64 {
		h := fnv.New64a()
		h.Write(append(pack(league.Moves(commands)), k.world()...))
		return int64(h.Sum64())
	}
	n := min(len(k.Commands), headTurns)
	return hash(k.Commands[:n]), hash(k.Commands[len(k.Commands)-n:])
}

// addRun adds one that is shared if it has no board.
func (w *work) addRun(id, player, board string, listed bool, k Kept) {
	r := k.summary()
	head, tail := k.ends()
	w.exec("INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, NULL)",
		id, player, r.Name, fold(r.Name), r.Calling, r.Outcome, r.Stage, r.Turns, int64(r.Time), board, listed, board == "", w.now,
		k.world(), int64(k.Hash), head, tail, k.Halfway.UnixMilli(), k.File())
}

// ReasonCopied is why a copy does not count.
const ReasonCopied = "its moves are a copy of another player's run"

// Alike looks among other players' wins for ones with a win's moves. (Two short runs can be alike by travel and explore alone.)
// It reports whether the league saw one of
// them first, and otherwise returns the proved ones that followed this run as it was played, and ended before it.
func (s *Store) Alike(ctx context.Context, player string, k Kept) (copied bool, copies []string, err error) {
	if k.Outcome != view.Won {
		return false, nil, nil
	}
	w := s.read(ctx)
	head, tail := k.ends()
	for column, hash := range map[string]int64{"head": head, "tail": tail} {
		var id, board string
		var halfway int64
		var file []byte
		w.each(into(&id, &board, &halfway, &file), func() {
			switch other, err := replay.FromFile(file); {
			case err != nil || race.Likeness(k.Commands, other.Commands) == "":
			case halfway <= k.Halfway.UnixMilli():
				copied = true
			case board != "" && !slices.Contains(copies, id):
				copies = append(copies, id)
			}
		}, "SELECT id, board, halfway, file FROM runs WHERE "+column+" = $1 AND player <> $2 AND outcome = 'won' ORDER BY halfway LIMIT 500", hash, player)
	}
	return copied, copies, w.err
}

// Strike takes back a proved run that has turned out to be a copy.
func (s *Store) Strike(ctx context.Context, id string) error {
	return s.write(ctx, func(w *work) error {
		var player, board string
		if w.get(into(&player, &board), "DELETE FROM runs WHERE id = $1 RETURNING player, board", id) {
			w.rerank(board, player)
			w.changed(w.texts("UPDATE entries SET state = 'refused', reason = $3, run = '', standing = NULL WHERE player = $1 AND run = $2 RETURNING room", player, id, ReasonCopied)...)
		}
		return nil
	})
}

// Share keeps a recording for a short link, if admit allows, and returns its id. If the league has
// that run of the player's already, as when it proved it, it is that one that is kept.
func (s *Store) Share(ctx context.Context, player string, r *replay.Recording, admit func() error) (id string, err error) {
	k := Kept{r, s.Now()}
	if err := s.write(ctx, func(w *work) error {
		w.get(into(&id), `UPDATE runs SET shared = TRUE WHERE id = (
			SELECT id FROM runs WHERE player = $1 AND world = $2 AND hash = $3 AND turns = $4 ORDER BY created DESC LIMIT 1) RETURNING id`, player, k.world(), int64(r.Hash), r.Turns)
		return nil
	}); err != nil || id != "" {
		return id, err
	}
	if err := admit(); err != nil {
		return "", err
	}
	err = s.write(ctx, func(w *work) error {
		if w.count("runs WHERE player = $1 AND board = ''", player) >= MostShared {
			return Refuse(http.StatusConflict, "you have %d short links, which is the most: delete one first", MostShared)
		}
		if w.count("players WHERE folded = $1 AND secret_hash IS NULL", fold(r.Runner)) > 0 {
			r.Runner = "" // The operator has removed the name.
		}
		id = NewID()
		w.addRun(id, player, "", false, k)
		return nil
	})
	return id, err
}

const runColumns = "runs.id, runs.player, name, calling, outcome, stage, turns, clock, runs.board, listed"

// runs lists those that a query finds, which may select more after runColumns.
func (w *work) runs(asker string, more []any, query string, args ...any) []league.Run {
	var r league.Run
	var player string
	all := []league.Run{}
	w.each(append(into(&r.ID, &player, &r.Name, &r.Calling, &r.Outcome, &r.Stage, &r.Turns, &r.Time, &r.Board, &r.Listed), more...), func() {
		r.Proved, r.Yours = r.Board != "", player == asker
		all = append(all, r)
	}, "SELECT "+runColumns+query, args...)
	return all
}

// Run returns a run, with its recording under the name that it now has.
func (s *Store) Run(ctx context.Context, asker, id string) (league.Run, *replay.Recording, error) {
	w := s.read(ctx)
	var file []byte
	found := w.runs(asker, into(&file), ", file FROM runs WHERE id = $1", id)
	if len(found) == 0 {
		return league.Run{}, nil, cmp.Or(w.err, errNoRun)
	}
	recording, err := replay.FromFile(file)
	if err == nil {
		recording.Runner = found[0].Name
	}
	return found[0], recording, err
}

// Runs returns a player's latest.
func (s *Store) Runs(ctx context.Context, player string) ([]league.Run, error) {
	w := s.read(ctx)
	return w.runs(player, nil, " FROM runs WHERE player = $1 ORDER BY created DESC LIMIT $2", player, MostShared), w.err
}

// Picture returns a run's picture, which draw makes the first time.
func (s *Store) Picture(ctx context.Context, id string, draw func() ([]byte, error)) (picture []byte, err error) {
	if w := s.read(ctx); w.get(into(&picture), "SELECT picture FROM runs WHERE id = $1", id) && picture != nil || w.err != nil {
		return picture, w.err
	}
	if picture, err = draw(); err != nil {
		return nil, err
	}
	return picture, s.write(ctx, func(w *work) error {
		w.exec("UPDATE runs SET picture = $2 WHERE id = $1", id, picture)
		return nil
	})
}

// own returns a run that must be a player's.
func (w *work) own(player, id string) (league.Run, error) {
	switch found := w.runs(player, nil, " FROM runs WHERE id = $1", id); {
	case len(found) == 0:
		return league.Run{}, cmp.Or(w.err, errNoRun)
	case !found[0].Yours:
		return league.Run{}, Refuse(http.StatusForbidden, "that run is another player's")
	default:
		return found[0], nil
	}
}

// Publish puts a player's proved run on its board.
func (s *Store) Publish(ctx context.Context, player, id string) (standing league.Standing, err error) {
	counting := s.read(ctx)
	run, err := counting.own(player, id)
	if err != nil {
		return standing, err
	}
	if !run.Proved {
		return standing, Refuse(http.StatusUnprocessableEntity, "only a run that the league timed as it was played can go on a board")
	}
	if standing = counting.standing(run.Board, player, run); counting.err != nil {
		return standing, counting.err
	}
	return standing, s.write(ctx, func(w *work) error {
		w.exec("UPDATE runs SET listed = TRUE WHERE id = $1", id)
		w.rerank(run.Board, player)
		w.changed(w.texts("UPDATE entries SET standing = $3 WHERE player = $1 AND run = $2 RETURNING room", player, id, pack(standing))...)
		return nil
	})
}

// Delete removes a run of a player's, or with no id all of them.
func (s *Store) Delete(ctx context.Context, player, id string) error {
	const those = " WHERE player = $1 AND $2 IN ('', "
	return s.write(ctx, func(w *work) error {
		if id != "" {
			if _, err := w.own(player, id); err != nil {
				return err
			}
		}
		boards := w.texts("DELETE FROM runs"+those+"id) RETURNING board", player, id)
		slices.Sort(boards)
		for _, board := range slices.Compact(boards) {
			w.rerank(board, player)
		}
		// A room would still show the result, and send its moves to watchers.
		w.changed(w.texts("DELETE FROM entries"+those+"run) AND state NOT IN ('running', 'checking') RETURNING room", player, id)...)
		return nil
	})
}

// RemoveRun is Delete for the operator.
func (s *Store) RemoveRun(ctx context.Context, id string) error {
	w, player := s.read(ctx), ""
	if !w.get(into(&player), "SELECT player FROM runs WHERE id = $1", id) {
		return cmp.Or(w.err, errNoRun)
	}
	return s.Delete(ctx, player, id)
}
