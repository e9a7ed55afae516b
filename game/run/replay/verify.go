package replay

import (
	"errors"
	"fmt"
	"slices"

	"lawfall/game"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// Mismatch says that playing a recording again did not give what it holds.
type Mismatch struct {
	From, To int // the two agreed after From turns, and no longer after To
	Reason   string
}

func (m Mismatch) Error() string {
	return fmt.Sprintf("the run first disagrees with its recording between turns %d and %d: %s", m.From, m.To, m.Reason)
}

// ErrUnranked says why a run that outlived its world cannot be played again.
var ErrUnranked = errors.New("the run went on from a save after its world changed, so it cannot be played again")

// begin returns the game that a recording starts from.
func begin(c *content.Content, r *Recording) (*game.Game, error) {
	if err := r.Settings.Check(c); err != nil {
		return nil, err
	}
	if r.Unranked {
		return nil, ErrUnranked
	}
	return game.New(c, world.New(c, r.Settings)), nil
}

// audit plays a recording again, recording it afresh, and compares the two.
type audit struct {
	claimed *Recording
	*Recorder
}

// advance plays one more command.
func (a audit) advance() error {
	agreed := a.Turns / CheckTurns * CheckTurns
	if err := a.Play(a.claimed.Commands[a.Turns], a.claimed.Times[a.Turns]); err != nil {
		return Mismatch{agreed, a.Turns + 1, "the rules refuse that turn's command: " + err.Error()}
	}
	if n := len(a.checks); a.Turns%CheckTurns == 0 && a.checks[n-1] != a.claimed.Checks[n-1] {
		return Mismatch{agreed, a.Turns, "the state's hash differs"}
	}
	return nil
}

// conclude compares the results once every command is played.
func (a audit) conclude() error {
	mismatch := Mismatch{From: max(a.Turns-1, 0) / CheckTurns * CheckTurns, To: a.Turns}
	switch {
	case a.Game.Hash() != a.claimed.Hash:
		mismatch.Reason = "the last state's hash differs"
	case a.Outcome != a.claimed.Outcome:
		mismatch.Reason = fmt.Sprintf("its outcome is %s, not %s", a.Outcome, a.claimed.Outcome)
	case !slices.EqualFunc(a.Splits, a.claimed.Splits, func(got, claimed Split) bool {
		got.Time = claimed.Time
		return got == claimed
	}):
		mismatch.From, mismatch.Reason = 0, "its splits are not the ones that its moves make"
	default:
		return nil
	}
	return mismatch
}

// Verify plays a recording again. With no error, its outcome, turns, hash and the
// turns of its splits are proved, and the game stands at its end.
func Verify(c *content.Content, r *Recording) (*game.Game, error) {
	g, err := begin(c, r)
	if err != nil {
		return nil, err
	}
	a := audit{r, NewRecorder(g)}
	for a.Turns < r.Turns {
		if err := a.advance(); err != nil {
			return nil, err
		}
	}
	return g, a.conclude()
}
