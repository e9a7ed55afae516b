package stage

import (
	"image"
	"slices"
	"testing"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

// onAPhone returns a stage with tiles of 32 units.
func onAPhone() (*Stage, *widget.Context) {
	s, c := New(content.Builtin()), &widget.Context{List: &paint.NewFrame().HUD, Theme: widget.NewTheme(1, false)}
	c.List.Begin(image.Pt(750, 1106), 2)
	s.View, s.pixel = &view.View{Content: content.Builtin()}, 2
	return s, c
}

func TestInACrowdEachTileShowsItsWholeDamageAndNoCalloutsOverlap(t *testing.T) {
	s, c := onAPhone()
	crowd := grid.Box(1, 1, 3, 3)
	for range 2 {
		s.ageCallouts(0)
		for p := range crowd.Points() {
			for _, e := range []view.Event{{Kind: view.Hurt, Amount: 120}, {Kind: view.Afflicted, Of: "burning"}, {Kind: view.Hurt, Amount: 8}, {Kind: view.Noticed}} {
				e.Actor, e.To = 9, p
				s.play(e, 0, 0)
			}
		}
	}
	placed, totals := s.layCallouts(c), 0
	for i, p := range placed {
		if slices.ContainsFunc(placed[:i], func(o placedCallout) bool { return o.rect.Overlaps(p.rect) }) {
			t.Errorf("%q at %v overlaps another", p.label, p.at)
		}
		if p.label == "128" {
			totals++
		}
	}
	if totals != 9 {
		t.Errorf("%d of 9 tiles show their damage", totals)
	}
}

func TestABadgeHidesNoFaceAndNoPrice(t *testing.T) {
	s, c := onAPhone()
	for _, duty := range s.View.Content.Duties.All {
		a := &view.Actor{Body: view.Body{At: grid.Pt(4, 4)}, Duty: duty.ID, Due: 5}
		if dutySymbols[duty.ID] == nil || s.layBadge(c, a, nil).name.Empty() {
			t.Errorf("alone, a %s has no symbol or no name", duty.ID)
		}
		for p := range grid.Around(a.At, 1).Points() {
			b, middle := s.layBadge(c, a, []paint.Rect{s.Rect(p)}), s.Rect(p).Inset(5*s.pixel, 0)
			if slices.ContainsFunc([]paint.Rect{b.symbol, b.count, b.name}, middle.Overlaps) {
				t.Errorf("a %s's badge covers the middle of the tile at %v from it", duty.ID, p.Sub(a.At))
			}
		}
	}
}
