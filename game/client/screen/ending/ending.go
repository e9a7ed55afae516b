// Package ending is the screen that says how a run ended.
package ending

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/build"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/art"
	"lawfall/gen/seed"
)

const lastTurns = 6 // whose messages the screen repeats

// Screen is the end of the run that is on stage.
type Screen struct {
	Screens  *screen.Stack
	Stage    *stage.Stage
	Log      hud.Log
	Epilogue []string // what the run did to the world
	Lesson   *Lesson  // or nil
	Time     string   // on the run's clock

	Contest Contest // or nil

	AddFeats, AddMap, AddResult, AddSplits func(*widget.Column)

	NewSeed, Retry, Title, Journal func()
}

// Contest is a league's race that the run was in.
type Contest interface {
	AddResult(*widget.Column)
	Onward() []widget.Button // in place of the usual buttons, or nil
}

// Show opens the screen in place of any other. It is unasked if the player did not call it up.
func (s *Screen) Show(unasked bool) {
	v, title := s.Stage.View, "You Have Fallen"
	if v.Outcome == view.Won && v.Hero.SealsNeeded == 0 {
		title = "The Warden Is Slain"
	} else if v.Outcome == view.Won {
		title = "The Law Is Restored"
	}
	buttons := []widget.Button{
		{Label: "New seed", Do: s.NewSeed, Action: input.NewSeed, Chosen: true},
		{Label: "Retry", Do: s.Retry, Action: input.Restart},
		{Label: "Title", Do: s.Title},
	}
	s.Screens.Clear()
	s.Screens.Push(func(c *widget.Context) {
		dialog := widget.Dialog{Title: title, Width: 900, Buttons: buttons}
		if s.Contest != nil && s.Contest.Onward() != nil {
			dialog.Buttons = s.Contest.Onward()
		}
		c.Dialog(dialog, func(col *widget.Column) {
			if s.Contest != nil {
				s.Contest.AddResult(col)
			}
			col.Beside(700, 0.52, s.addSummary, func(col *widget.Column) {
				build.Add(col, s.Screens, s.Stage, slices.Concat(v.Hero.Slots[view.SkillSlot:], v.Hero.Gifts))
				build.AddDamage(col, s.Stage, v.Stats)
			})
			col.Beside(700, 0.62, func(col *widget.Column) {
				s.AddResult(col)
				s.addLastTurns(col)
				col.Say(strings.Join(s.Epilogue, " "), col.Small.In(col.Story))
			}, s.AddMap)
			s.AddSplits(col)
			col.Buttons(widget.Button{Label: "Journal", Do: s.Journal, Action: input.Journal})
		})
	}).Grab = func(e input.Event) bool { return e.Action == input.Wait }
	if unasked {
		s.Screens.IgnoreFlurry()
	}
	s.Screens.Announce(title + ". " + v.Cause)
}

func (s *Screen) addSummary(col *widget.Column) {
	s.addFate(col)
	s.addTally(col)
	col.Say(words.Pace(s.Stage.View), col.Small.In(col.Dim).At(paint.Centre))
	s.AddFeats(col)
	s.addLesson(col)
}

func (s *Screen) addLastTurns(col *widget.Column) {
	const most = 8 // messages
	last := slices.DeleteFunc(slices.Clone(s.Log), func(m hud.Message) bool {
		return m.Turn <= s.Stage.View.Turn-lastTurns || m.Tone == view.Story || m.Text == s.Stage.View.Cause
	})
	if len(last) > 0 {
		col.Section("The last turns")
		hud.AddMessages(col, last[max(len(last)-most, 0):])
	}
}

// addFate draws the hero under a red or a golden sky, and the cause.
func (s *Screen) addFate(col *widget.Column) {
	r, ramp, flank, tint := col.Next(min(104, col.Screen.H/6)), art.Blood, widget.Skull, widget.Shade(art.Ice, 1).Fade(0.85)
	if s.Stage.View.Outcome == view.Won {
		ramp, flank, tint = art.Gold, widget.Star, paint.White
	}
	col.Shade(r, widget.Shade(ramp, 1).Fade(0.05), widget.Shade(ramp, 1).Fade(0.75))
	col.Fill(r.CutBottom(col.Dot()), widget.Shade(ramp, 2))
	for i := range seed.Seed(40) { // Embers, or gold dust.
		at, side := paint.Pt(r.X+r.W*float64(i.Child("x").Below(98)+1)/100, r.Y+r.H*float64(i.Child("y").Below(90)+5)/100), col.Dot()*float64(1+i%2)
		col.Fill(paint.Around(at, side, side), widget.Shade(ramp, 3).Fade((at.Y-r.Y)/r.H))
	}
	col.Icon(s.Stage.HeroIcon(), r, tint)
	for _, side := range [...]float64{-84, 84} {
		col.Icon(col.Symbol(flank), paint.Around(r.Centre(), 36, 36).Moved(side, 8), paint.White)
	}
	col.Say(s.Stage.View.Cause, col.Body.At(paint.Centre))
}

func (s *Screen) addTally(col *widget.Column) {
	hero := &s.Stage.View.Hero
	figures := [...][2]string{
		{"Time", s.Time}, {"Turns", strconv.Itoa(s.Stage.View.Turn)}, {"Seals", fmt.Sprintf("%d/%d", hero.Seals, hero.SealsNeeded)},
		{"Kills", strconv.Itoa(hero.Kills)}, {"Gold", strconv.Itoa(hero.Gold)},
	}
	if known := s.Stage.View.Campaign; known != nil {
		figures[2] = [2]string{"Realms", strconv.Itoa(known.Score)}
	}
	if hero.SealsNeeded == 0 {
		figures[2] = [2]string{"Choices", strconv.Itoa(len(s.Stage.View.Stats.Choices))}
	}
	r := col.Next(col.Title.Line() + col.Small.Line())
	spare := r.W
	for _, figure := range figures {
		spare -= max(col.Width(figure[1], col.Title), col.Width(figure[0], col.Small))
	}
	for _, figure := range figures {
		part := r.CutLeft(max(col.Width(figure[1], col.Title), col.Width(figure[0], col.Small)) + spare/float64(len(figures)))
		col.Text(figure[1], part.CutTop(col.Title.Line()), col.Title.At(paint.Centre))
		col.Text(figure[0], part, col.Small.At(paint.Centre))
	}
}
