package rig_test

import (
	"math"
	"slices"
	"testing"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/prefs"
	"lawfall/game/client/xr/rig"
	"lawfall/game/client/xr/space"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

func holding(side int, button rig.Button) (hands [2]rig.Hand) {
	hands[side].Down[button] = true
	return hands
}

func clicking(side int, x, y float64) [2]rig.Hand {
	hands := holding(side, rig.PadClick)
	hands[side].Pad = paint.Pt(x, y)
	return hands
}

func tilting(side int, x, y float64) (hands [2]rig.Hand) {
	hands[side].Stick = paint.Pt(x, y)
	return hands
}

// actions returns what focused controllers ask for by going from rest through some states, and back.
func actions(states ...[2]rig.Hand) (asked []input.Action) {
	var controllers rig.Controllers
	var signals []input.Signal
	for _, hands := range slices.Concat([][2]rig.Hand{{}}, states, [][2]rig.Hand{{}}) {
		signals = controllers.Read(signals, rig.Sample{Presence: rig.Focused, Hands: hands})
	}
	for _, e := range new(input.Reader).Read(signals, nil, 1, 0) {
		asked = append(asked, e.Action)
	}
	return asked
}

func TestEachKindOfControllerDoesAllThatAGamepadDoes(t *testing.T) {
	for kind, has := range map[string]struct {
		buttons []rig.Button
		push    func(side int, x, y float64) [2]rig.Hand
		lacks   input.Action
	}{
		"sticks, in a browser": {[]rig.Button{rig.Trigger, rig.Grip, rig.StickClick, rig.Lower, rig.Upper}, tilting, input.None},
		"wands":                {[]rig.Button{rig.Trigger, rig.Grip, rig.Menu}, clicking, input.Next}, // which Fire also does
	} {
		var asked []input.Action
		for side := range 2 {
			for _, button := range has.buttons {
				asked = append(asked, actions(holding(side, button))...)
			}
			for i := range 9 {
				asked = append(asked, actions(has.push(side, float64(i%3-1), float64(i/3-1)))...)
			}
		}
		for a := input.North; a < input.Actions; a++ {
			_, moves := a.Dir()
			if (moves || len(input.Bindings{}.Of(a, true)) > 0) && a != has.lacks && !slices.Contains(asked, a) {
				t.Errorf("%s cannot %v", kind, a)
			}
		}
	}
}

func TestOneGestureIsOnePress(t *testing.T) {
	for name, c := range map[string]struct {
		states [][2]rig.Hand
		want   []input.Action
	}{
		"a thumb resting on a trackpad": {[][2]rig.Hand{{{Pad: paint.Pt(1, 0)}}}, nil},
		"a click that slides":           {[][2]rig.Hand{clicking(rig.Right, 0, 1), clicking(rig.Right, 1, 0)}, []input.Action{input.Confirm}},
		"a flick that wavers":           {[][2]rig.Hand{tilting(rig.Right, 0, 0.8), tilting(rig.Right, 0, 0.7), tilting(rig.Right, 0, 0.8)}, []input.Action{input.Menu}},
		"a push up":                     {[][2]rig.Hand{tilting(rig.Left, 0.1, -0.9)}, []input.Action{input.North}},
	} {
		if got := actions(c.states...); !slices.Equal(got, c.want) {
			t.Errorf("%s asks for %v, want %v", name, got, c.want)
		}
	}
}

func TestWhatIsHeldAsFocusReturnsDoesNotCount(t *testing.T) {
	var c rig.Controllers
	trigger := holding(rig.Right, rig.Trigger)
	for i, step := range []struct {
		rig.Sample
		signals int
	}{
		{rig.Sample{Presence: rig.Focused}, 0},
		{rig.Sample{Presence: rig.Focused, Hands: trigger}, 1},
		{rig.Sample{Presence: rig.Visible, Hands: trigger}, 1}, // let go
		{rig.Sample{Presence: rig.Focused, Hands: trigger}, 0},
		{rig.Sample{Presence: rig.Focused}, 0},
		{rig.Sample{Presence: rig.Focused, Hands: trigger}, 1},
	} {
		if got := c.Read(nil, step.Sample); len(got) != step.signals {
			t.Errorf("step %d gives %v", i, got)
		}
	}
}

func TestTheLayersLineUpAndTextIsReadableAtEverySetting(t *testing.T) {
	const bodyText, leastDegrees = 15 * rig.Scale / rig.Height, 0.75
	head := space.Origin
	for i := range 49 { // with a step too far at each end, as in a damaged save
		screen := prefs.Screen{Distance: i%7 - 3, Size: i/7 - 3}
		panels := rig.Hang(head, screen)
		far, near := panels[rig.Map], panels[rig.HUD]
		if far.Position.Z >= near.Position.Z || near.Position.Z > -1 || math.Abs(float64(far.Width/far.Position.Z-near.Width/near.Position.Z)) > 1e-5 {
			t.Errorf("%+v hangs %+v", screen, panels)
		}
		if degrees := math.Atan(float64(bodyText*near.Width*rig.Height/rig.Width/-near.Position.Z)) * 180 / math.Pi; degrees < leastDegrees {
			t.Errorf("with %+v, text is %.2f degrees tall", screen, degrees)
		}
	}
}

func TestOnlyTheHerosOwnBlowsAndWoundsAreFelt(t *testing.T) {
	const foe = view.HeroID + 1
	v := &view.View{}
	v.Hero.At = grid.Point{X: 3}
	feel := func(events ...view.Event) [2]rig.Pulse { return rig.Feel(v, events) }
	hurt := func(actor, amount int) view.Event { return view.Event{Kind: view.Hurt, Actor: actor, Amount: amount} }

	if got := feel(view.Event{Kind: view.Struck, Actor: foe + 1}, hurt(foe, 3)); got != [2]rig.Pulse{} {
		t.Errorf("a fight between monsters feels like %v", got)
	}
	for _, attack := range []view.Event{{Kind: view.Struck, Actor: view.HeroID}, {Kind: view.Shot, From: v.Hero.At}} {
		if got := feel(attack, hurt(foe, 3)); got[rig.Left].Strength != 0 || got[rig.Right].Strength == 0 {
			t.Errorf("%+v feels like %v", attack, got)
		}
	}
	light, heavy := feel(hurt(view.HeroID, 1))[rig.Left], feel(hurt(view.HeroID, 99))[rig.Left]
	if light.Strength == 0 || light.Strength >= heavy.Strength || heavy.Strength > 1 {
		t.Errorf("a scratch feels like %v, and a great wound like %v", light, heavy)
	}
}
