package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime"
	"time"

	"lawfall/game"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/web/league/store"
)

const (
	lookAgain = 5 * time.Second // for finishes that an instance left when it died
	turnsAtGo = 256             // between looks at the time
)

// judge plays runs again: each finish before it counts, and each recording that is to be shared.
type judge struct {
	store   *store.Store
	log     *slog.Logger
	content *content.Content
	limit   time.Duration
	rules   func() store.Rules
	wake    signal
	bench   chan struct{} // holds one for each request that is playing a run. Finishes wait for none of them
}

func newJudge(kept *store.Store, log *slog.Logger, c *content.Content, limit time.Duration, rules func() store.Rules) *judge {
	return &judge{kept, log, c, limit, rules, newSignal(), make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1))}
}

func (j *judge) run(ctx context.Context) {
	for ctx.Err() == nil {
		claims, err := j.store.Claims(ctx)
		for _, claim := range claims {
			err = errors.Join(err, j.settle(ctx, claim))
		}
		if err != nil && ctx.Err() == nil {
			j.log.Error("a finish was not judged", "error", err)
		}
		if err != nil || len(claims) == 0 {
			select {
			case <-ctx.Done():
			case <-j.wake:
			case <-time.After(lookAgain):
			}
		}
	}
}

func (j *judge) settle(ctx context.Context, c store.Claim) error {
	moves, times, err := j.store.Moves(ctx, c.Entry, 0, mostTurns)
	if err != nil {
		return err
	}
	var proved store.Kept
	fault := j.guarded(func(inTime func() error) (err error) {
		proved.Recording, err = j.prove(c, moves, times, inTime)
		return err
	})
	if fault == nil {
		proved.Halfway = c.Starts.Add(proved.TimeAt(proved.Turns / 2))
		copied, copies, err := j.store.Alike(ctx, c.Player, proved)
		for i := 0; !copied && i < len(copies); i++ {
			err = errors.Join(err, j.store.Strike(ctx, copies[i]))
		}
		if err != nil {
			return err
		} else if copied {
			fault = errors.New(store.ReasonCopied)
		}
	}
	if fault != nil {
		j.log.Info("finish refused", "player", c.Player, "reason", fault)
		return j.store.Reject(ctx, j.rules(), c, fault.Error())
	}
	j.log.Info("finish proved", "player", c.Player, "outcome", proved.Outcome.String(), "turns", proved.Turns, "ms", proved.Time.Milliseconds())
	return j.store.Accept(ctx, j.rules(), c, proved)
}

// prove makes the recording of a finish from the moves and times that the league stored, and nothing else.
func (j *judge) prove(c store.Claim, moves []league.Move, times []time.Duration, inTime func() error) (*replay.Recording, error) {
	settings := store.Settings(c.World)
	settings.Calling = c.Calling
	if err := settings.Check(j.content); err != nil {
		return nil, err
	}
	r := replay.NewRecorder(game.New(j.content, world.New(j.content, settings)))
	r.Runner, r.Origin = c.Name, map[league.Kind]replay.Origin{league.Contest: replay.Random, league.Daily: replay.SetFirstTry}[c.Kind]
	for i, move := range moves {
		if err := r.Play(move.Command(), times[i]); err != nil {
			return nil, fmt.Errorf("the rules refuse the command of turn %d", i+1)
		}
		if err := inTime(); err != nil {
			return nil, err
		}
	}
	switch recording := r.Recording(); {
	case r.Outcome == view.Unfinished || recording.Hash != c.Hash:
		return nil, errors.New("its moves do not lead to the end that it claims")
	case c.Assisted:
		return nil, errors.New("the bot had the controls")
	case race.TooFast(&r.Result):
		return nil, errors.New("its moves came faster than the game can be played")
	default:
		return recording, nil
	}
}

// guarded runs the rules on a stranger's commands, within the time allowed. A fault in them ends only that.
func (j *judge) guarded(play func(inTime func() error) error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			j.log.Error("the rules failed on a run", "fault", fault)
			err = errors.New("the rules failed on it")
		}
	}()
	began := time.Now()
	return play(func() error {
		if time.Since(began) > j.limit {
			return fmt.Errorf("playing it again takes more than %v", j.limit)
		}
		return nil
	})
}

// replay plays a recording to its end for a request, and hands it on. It is refused at once if others have the processors.
func (j *judge) replay(ctx context.Context, r *replay.Recording, then func(*replay.Player)) error {
	const patience = 3 * time.Second
	select {
	case j.bench <- struct{}{}:
		defer func() { <-j.bench }()
	case <-time.After(patience):
		return store.Refuse(http.StatusServiceUnavailable, "the league is busy with other runs")
	case <-ctx.Done():
		return ctx.Err()
	}
	return untrue(j.guarded(func(inTime func() error) error {
		player, err := replay.NewPlayer(j.content, r)
		for err == nil && player.Load(turnsAtGo) {
			err = inTime()
		}
		if err == nil {
			if err = player.Fault; err == nil {
				then(player)
			}
		}
		return err
	}))
}

func untrue(err error) error {
	if err != nil {
		return store.Refuse(http.StatusUnprocessableEntity, "%v", err)
	}
	return nil
}

// canPlay reports whether a run is of this build's rules and content.
func (j *judge) canPlay(r *replay.Recording) bool {
	return r.Settings.Rules == world.Rules && r.Settings.Pack == ""
}

// admit checks a recording that is to be shared. One of earlier rules or with a pack is taken on its word.
func (j *judge) admit(ctx context.Context, r *replay.Recording) error {
	switch {
	case r.Turns > mostTurns:
		return errTooLong
	case race.TooFast(&r.Result):
		return untrue(errors.New("the recording's clock is faster than the game can be played"))
	case j.canPlay(r):
		return j.replay(ctx, r, func(*replay.Player) {})
	}
	return nil
}
