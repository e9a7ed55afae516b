package input_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
)

func down(control string) input.Signal { return input.Signal{Kind: input.Down, Control: control} }

func tilt(x, y float64) input.Signal { return input.Signal{Kind: input.Tilt, At: paint.Pt(x, y)} }

func touch(kind input.Change, finger int, x float64) input.Signal {
	return input.Signal{Kind: kind, Device: input.Touch, Finger: finger, At: paint.Pt(x, 0)}
}

// bench reads signals on a clock of its own.
type bench struct {
	input.Reader
	now time.Duration
}

func (b *bench) after(d time.Duration, signals ...input.Signal) []input.Event {
	b.now += d
	return b.Read(signals, nil, 1, b.now)
}

func wantActions(t *testing.T, events []input.Event, want ...input.Action) {
	t.Helper()
	var got []input.Action
	for _, e := range events {
		got = append(got, e.Action)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRepeatsAreNeverQueued(t *testing.T) {
	var b bench
	wantActions(t, b.after(0, down("KeyD")), input.East)
	wantActions(t, b.after(input.RepeatDelay/2))
	wantActions(t, b.after(5*time.Second), input.East)
	wantActions(t, b.after(time.Millisecond))
	wantActions(t, b.after(5*time.Second, input.Signal{Kind: input.Up, Control: "KeyD"}))
}

func TestAHaltOrLostFocusNeedsAFreshPress(t *testing.T) {
	var b bench
	b.after(0, down("ArrowUp"))
	b.Halt()
	wantActions(t, b.after(time.Second))
	b.after(0, down("ArrowUp"))
	wantActions(t, b.after(time.Second), input.North)
	wantActions(t, b.after(time.Second, input.Signal{Kind: input.Lost}))
}

func TestTwoHeldArrowsRepeatDiagonally(t *testing.T) {
	var b bench
	wantActions(t, b.after(0, down("ArrowUp"), down("ArrowLeft")), input.North, input.West)
	wantActions(t, b.after(time.Second), input.NorthWest)
}

func TestARolledDiagonalIsOnePress(t *testing.T) {
	var b bench
	const frame = 16 * time.Millisecond
	wantActions(t, b.after(frame, tilt(1, 0)))
	wantActions(t, b.after(frame, tilt(1, 1)))
	wantActions(t, b.after(2*frame), input.SouthEast)
	wantActions(t, b.after(frame, tilt(0, 1)))
	wantActions(t, b.after(frame, tilt(0.1, 0.2)))
	wantActions(t, b.after(time.Second))
}

func TestGestures(t *testing.T) {
	for name, c := range map[string]struct {
		first, second []input.Signal
		between       time.Duration
		want          []input.Gesture
	}{
		"a tap may wander": {[]input.Signal{touch(input.PointerDown, 1, 0), touch(input.PointerMove, 1, 5)}, []input.Signal{touch(input.PointerUp, 1, 5)}, 0, []input.Gesture{input.Tap}},
		"a swipe":          {[]input.Signal{touch(input.PointerDown, 1, 0), touch(input.PointerMove, 1, 50)}, []input.Signal{touch(input.PointerUp, 1, 50)}, 0, []input.Gesture{input.Drag, input.Swipe}},
		"a long touch":     {[]input.Signal{touch(input.PointerDown, 1, 0)}, []input.Signal{touch(input.PointerUp, 1, 0)}, time.Second, []input.Gesture{input.Inspect}},
		"a pinch": {
			[]input.Signal{touch(input.PointerDown, 1, 0), touch(input.PointerDown, 2, 50), touch(input.PointerMove, 2, 90)},
			[]input.Signal{touch(input.PointerUp, 1, 0), touch(input.PointerUp, 2, 90)}, 0, []input.Gesture{input.Wheel},
		},
	} {
		var b bench
		var got []input.Gesture
		for _, e := range slices.Concat(slices.Clone(b.after(0, c.first...)), slices.Clone(b.after(c.between)), b.after(0, c.second...)) {
			got = append(got, e.Kind)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s gave %v, want %v", name, got, c.want)
		}
	}
}

func TestEveryActionHasAKeyThatNeedsNoPunctuation(t *testing.T) {
	var b input.Bindings
	for a := input.North; a < input.Actions; a++ {
		keys := b.Of(a, false)
		if !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains([]string{"Period", "Slash", "Equal", "Minus"}, key) }) {
			t.Errorf("%v has only %v", a, keys)
		}
		for _, control := range append(keys, b.Of(a, true)...) {
			if b.Action(control) != a {
				t.Errorf("%s is bound to both %v and %v", control, a, b.Action(control))
			}
		}
	}
}

func TestNoRebindingLeavesAnActionWithoutAKey(t *testing.T) {
	var b input.Bindings
	var controls []string
	for a := input.North; a < input.Actions; a++ {
		controls = slices.Concat(controls, b.Of(a, false), b.Of(a, true))
	}
	r := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		action, control := input.North+input.Action(r.IntN(int(input.Actions)-1)), controls[r.IntN(len(controls))]
		if b.Bind(action, control) && b.Action(control) != action {
			t.Fatalf("%s was not given to %v", control, action)
		}
		for a := input.North; a < input.Actions; a++ {
			if b.First(a, false) == "" || b.First(a, true) == "" && slices.Contains([]input.Action{input.Confirm, input.Back, input.Next, input.Examine, input.Onward}, a) {
				t.Fatalf("giving %s to %v leaves %v with too little: %v", control, action, a, b)
			}
		}
	}
}

func TestANewActionLeavesAKeyWhereThePlayerPutIt(t *testing.T) {
	b := input.Bindings{"pack": "Digit8 KeyI PadY"} // as version 1 stored it
	if b.Action("Digit8") != input.Pack || b.First(input.Skill2, false) != "" {
		t.Errorf("8 is %v, and the second skill shows %q", b.Action("Digit8"), b.First(input.Skill2, false))
	}
}

func TestRebindingMovesAControlButKeepsMenusUsable(t *testing.T) {
	var b input.Bindings
	if !b.Bind(input.South, "KeyS") || b.Action("KeyS") != input.South || slices.Contains(b.Of(input.Wait, false), "KeyS") {
		t.Errorf("S was not moved to south: %v", b)
	}
	if b.Bind(input.Pack, "PadA") || b.Action("PadA") != input.Confirm {
		t.Error("the pad's only way to confirm was taken")
	}
}
