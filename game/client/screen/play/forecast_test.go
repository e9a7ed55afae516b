package play

import (
	"testing"

	"lawfall/game/view"
	"lawfall/gen/grid"
)

func TestAnAimNamesTheAllyThatItWouldHurt(t *testing.T) {
	hound := view.Actor{Name: "hound"}
	hound.ID, hound.At, hound.Side = view.HeroID+1, grid.Pt(2, 2), view.Ally
	f := forecast{fates: []view.Fate{{ID: hound.ID, From: hound.At, Damage: 16}}}
	if f.noteHurt(&view.View{Actors: []view.Actor{hound}}); f.spares() || f.catch() != "It would hit the hound, for 16." {
		t.Errorf("it spares: %v, and the catch is %q", f.spares(), f.catch())
	}
}
