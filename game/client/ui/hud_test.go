package ui_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/prefs"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/stage"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// coverage is which of a screen's layout units the last frame's panels and their text lie on.
type coverage struct {
	screen paint.Rect
	cells  []bool
}

// covered measures the HUD's own quads, so it trusts no widget's word. Those inside the exempt rectangles are left out.
func covered(p *rehearsal.Player, exempt ...paint.Rect) coverage {
	s := p.Survey()
	c := coverage{s.Screen, make([]bool, int(s.Screen.W)*int(s.Screen.H))}
	for _, q := range p.Frame.HUD.Quads {
		r := paint.Box(float64(q.X0)/s.Unit, float64(q.Y0)/s.Unit, float64(q.X1-q.X0)/s.Unit, float64(q.Y1-q.Y0)/s.Unit)
		if !slices.ContainsFunc(exempt, func(e paint.Rect) bool { return r.Within(e.Inset(-1, -1)) == r && r.W < e.W+2 }) {
			c.rows(r, func(row []bool) {
				for i := range row {
					row[i] = true
				}
			})
		}
	}
	return c
}

func (c coverage) rows(r paint.Rect, visit func([]bool)) {
	r = r.Intersect(c.screen)
	for y := int(r.Y + 0.5); r.W > 0 && y < int(r.Bottom()+0.5); y++ {
		visit(c.cells[y*int(c.screen.W):][int(r.X+0.5):int(r.Right()+0.5)])
	}
}

// share returns how much of a rectangle is covered.
func (c coverage) share(r paint.Rect) float64 {
	count := 0
	c.rows(r, func(row []bool) {
		for _, cell := range row {
			if cell {
				count++
			}
		}
	})
	return float64(count) / (r.W * r.H)
}

// wantClear checks a screen with no dialog open, and returns the share of it that panels cover in a fight.
func wantClear(t *testing.T, p *rehearsal.Player) (share float64) {
	t.Helper()
	s := p.Survey()
	where := fmt.Sprintf("on turn %d at %.0f×%.0f with text size %d", s.View.Turn, s.Screen.W, s.Screen.H, p.Settings.TextSize)
	var pointers []paint.Rect
	for _, pointer := range s.Pointers {
		pointers = append(pointers, pointer.Rect)
	}
	hero, panels := s.Settled(s.View.Hero.At), covered(p, pointers...)
	round := hero.Inset(1-3*hero.W, 1-3*hero.H)
	if panned := math.Abs(hero.Centre().X-s.Screen.Centre().X)+math.Abs(hero.Centre().Y-s.Screen.Centre().Y) > 15; !panned &&
		(panels.share(round) > 0 || slices.ContainsFunc(pointers, round.Overlaps)) {
		t.Fatalf("%s, something covers the tiles round the hero", where)
	}
	vital := s.View.Threats()
	if s.Cursor != nil {
		vital = append(vital, view.Actor{Name: "the aimed tile", Body: view.Body{At: *s.Cursor}})
	}
	for _, foe := range vital {
		tile := s.Settled(foe.At).Inset(1, 1)
		fixed := slices.ContainsFunc(s.Targets, func(w widget.Target) bool { return !strings.Contains(w.Label, "hint") && w.Visible.Overlaps(tile) })
		if !fixed && panels.share(tile) > 0.1 {
			t.Fatalf("%s, the log or a hint covers %s", where, foe.Name)
		}
	}
	if hud.Fighting(s.View) && s.Screen.W < 800 {
		if share = panels.share(s.Screen); share > 0.25 {
			t.Fatalf("%s, panels cover %.1f%% of the screen", where, 100*share)
		}
	}
	return share
}

// Each turn of a won and a lost run is seen on another of the displays and text sizes, with hints on.
func TestTheHUDKeepsOutOfTheWay(t *testing.T) {
	displays := []ui.Display{rehearsal.Phone, rehearsal.Short, rehearsal.Squat, rehearsal.Short, rehearsal.Squat, rehearsal.Desktop, rehearsal.Sideways}
	worst, fights := 0.0, 0
	for _, script := range []*rehearsal.Script{tour.Won(), tour.Lost()} {
		p := script.Join(0, ui.Host{}, rehearsal.Phone, input.Touch)
		look := func() {
			if s := p.Survey(); s.Screens == 0 && s.View.Outcome == view.Unfinished {
				share := wantClear(t, p)
				if worst = max(worst, share); share > 0 {
					fights++
				}
			}
		}
		p.Watch = func([]input.Signal) {
			if p.Frame.Atlas.Uploads = nil; p.Survey().Cursor != nil {
				look()
			}
		}
		for turn, cmd := range script.Commands {
			p.Display, p.Settings.TextSize = displays[turn%len(displays)], turn%len(prefs.TextScales)
			p.Step()
			look()
			p.Give(cmd)
		}
	}
	if t.Logf("over %d screens of fights, panels cover at most %.1f%%", fights, 100*worst); fights < 100 {
		t.Error("the runs have too few fights to tell")
	}
}

func TestTheCameraHoldsStillWhileAFingerAims(t *testing.T) {
	p, _ := joinWhen(t, ui.Host{}, input.Touch, func(v *view.View) bool { return len(v.Threats()) > 0 && v.Threats()[0].At.Dist(v.Hero.At) == 3 })
	p.Display = rehearsal.Squat
	p.Pause(time.Second)
	hero := p.Survey().View.Hero.At
	before := p.Survey().Tile(hero)
	p.Ask(input.Examine)
	for _, by := range []grid.Point{{X: 2, Y: 3}, {X: -9, Y: -3}, {X: 10}} {
		if p.TapTile(hero.Add(by)); *p.Survey().Cursor != hero.Add(by) || p.Survey().Tile(hero) != before {
			t.Fatalf("a tap at %v from the hero leaves the cursor at %v, and the hero at %v from %v", by, p.Survey().Cursor.Sub(hero), p.Survey().Tile(hero), before)
		}
	}
}

func TestTheSeedIsOneTapFromTheClipboardOnAPhone(t *testing.T) {
	copied := ""
	p := tour.Won().Join(1, ui.Host{Copy: func(text string) error { copied = text; return nil }}, rehearsal.Short, input.Touch)
	if p.Pick("Seed"); !strings.Contains(copied, p.Status().Seed) {
		t.Errorf("%q was copied", copied)
	}
}

func TestABlowStruckFromAMarkShowsWhatItCosts(t *testing.T) {
	script, blows := tour.Lost(), 0
	p := script.Join(0, ui.Host{}, rehearsal.Short, input.Touch)
	for _, cmd := range script.Commands {
		s := p.Survey()
		foe, health := s.View.Strikes(cmd.Dir), s.View.Hero.Health
		if cmd.Verb != game.Move || foe == nil || !s.View.Threatened(s.View.Hero.At) {
			p.Give(cmd)
			continue
		}
		i := slices.IndexFunc(s.Prices, func(price stage.Price) bool { return price.At == foe.At })
		if blows++; i < 0 {
			t.Fatalf("on turn %d, %s shows no price", s.View.Turn, foe.Name)
		}
		p.Give(cmd)
		if v := p.Survey().View; health-v.Hero.Health > s.Prices[i].Loses {
			t.Errorf("on turn %d, a blow priced at %d cost %d", v.Turn, s.Prices[i].Loses, health-v.Hero.Health)
		}
	}
	if blows == 0 {
		t.Error("the run has no such blow")
	}
}

func TestOneTapOpensAChestAcrossTheRoom(t *testing.T) {
	var chest grid.Point
	closed := func(v *view.View, at grid.Point) bool {
		return v.Content.Props.All[v.Map.At(at).Prop].Spent == "open-chest"
	}
	p, _ := joinWhen(t, ui.Host{}, input.Touch, func(v *view.View) bool {
		for chest = range grid.Around(v.Hero.At, 3).Points() {
			if closed(v, chest) && v.Visible.At(chest) && chest.Dist(v.Hero.At) > 1 {
				return !slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Side == view.Foe }) && v.Offer == nil
			}
		}
		return false
	})
	p.Pause(time.Second)
	p.TapTile(chest)
	for range 10 {
		p.Pause(time.Second)
	}
	if closed(p.Survey().View, chest) {
		t.Error("it is still shut")
	}
}
