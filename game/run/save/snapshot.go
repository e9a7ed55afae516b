package save

import (
	"github.com/fxamacker/cbor/v2"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// Snapshot is a run at one turn. Every rules version can read all of it but the
// State, which only the version that the Recording names can.
type Snapshot struct {
	Recording []byte // as a file
	Turns     int
	Played    int64 // when the last command was given, in Unix milliseconds
	Restored  bool
	Named     bool // the link fixed the calling
	Afresh    bool // it was begun on purpose, whatever other runs its world had
	State     cbor.RawMessage
}

// Capture returns a snapshot of a game's state. The caller adds the rest.
func Capture(g *game.Game) (Snapshot, error) {
	state, err := cbor.Marshal(g.State)
	return Snapshot{State: state}, err
}

// Resume returns the snapshot's game, in the world that the settings make.
func (s *Snapshot) Resume(c *content.Content, settings world.Settings) (*game.Game, error) {
	var state state.State
	if err := unmarshal(s.State, &state); err != nil {
		return nil, err
	}
	return game.Resume(c, world.New(c, settings), &state)
}

// markRestored sets Restored in a stored snapshot, and keeps the fields that
// only its own version knows.
func markRestored(data []byte) ([]byte, error) {
	var fields map[string]cbor.RawMessage
	if err := decode(data, &fields); err != nil {
		return nil, err
	}
	if fields == nil {
		return nil, ErrForeign
	}
	fields["Restored"], _ = cbor.Marshal(true)
	return encode(fields)
}
