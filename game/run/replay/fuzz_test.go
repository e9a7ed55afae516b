package replay

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/world"
)

var anyWorld = world.Settings{Rules: world.Rules}

// FuzzUnpack seals what it is given, so that the checksum does not shield the rest.
func FuzzUnpack(f *testing.F) {
	run := Recording{
		Result:   Result{Settings: anyWorld, Turns: 2, Time: time.Second, Splits: []Split{{Turn: 1}}},
		Commands: []game.Command{{Dir: 3}, {Verb: game.Use, Slot: 2}}, Times: []time.Duration{0, time.Second},
	}
	body, _ := unseal(anyWorld, run.pack())
	f.Add(body)
	f.Add(run.File())
	f.Fuzz(func(t *testing.T, body []byte) {
		_, _ = FromFile(body)
		if r, err := unpack(anyWorld, seal(anyWorld, body)); err == nil && (len(r.Commands) != r.Turns || r.Time > 0 && r.TimeAt(r.Turns) > r.Time) {
			t.Fatalf("%+v was accepted", r.Result)
		}
	})
}

func TestAClaimOfEndlessTurnsIsRefusedCheaply(t *testing.T) {
	for _, turns := range []int{MaxTurns, MaxTurns + 1, 1 << 50} {
		data := (&Result{Settings: anyWorld, Turns: turns}).pack()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := unpack(anyWorld, data)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, errMalformed) || used > 1<<20 {
			t.Errorf("%d turns: %v, using %d bytes", turns, err, used)
		}
	}
}

func TestAnOlderVersionKeepsItsResult(t *testing.T) {
	older := world.Settings{Rules: world.Rules - 1}
	var f fields
	f.result(Result{Turns: 900, Splits: []Split{{Stage: 1, Turn: 60}}})
	r, err := unpack(older, seal(older, append(f.data, "commands in a form since forgotten"...)))
	if err != nil || r.Turns != 900 || r.Splits[0].Turn != 60 || r.Commands != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}
