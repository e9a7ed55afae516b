// Package build is the parts of screens that show what the hero has become, and what did the damage.
package build

import (
	"fmt"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Add adds the build's name, each school's progress, and a button for each of the stacks, which tells of it.
func Add(col *widget.Column, screens *screen.Stack, s *stage.Stage, things []item.Stack) {
	v := s.View
	col.Section(words.BuildName(v.Content, &v.Hero))
	col.Say(v.Content.Callings.Get(v.Hero.Calling).Rule, col.Small)
	for _, held := range v.Hero.Build {
		school, line := v.Content.Schools.Get(held.School), col.Space.CutTop(max(col.Body.Line(), 22)+2)
		col.Icon(col.School(school), line.CutLeft(22), paint.White)
		line.CutLeft(6)
		name := fmt.Sprint(school.Name, " ", held.Boons)
		col.Text(name, line.CutLeft(max(col.Width(name, col.Body)+8, 5.5*col.Body.Size)), col.Body.In(widget.SchoolInk(school)))
		col.Pips(&line, school, held.Boons, 0)
	}
	if col.Next(0); len(v.Hero.Build) == 0 && v.Outcome == view.Unfinished {
		col.Say("Each boss offers its own move, and boons of its school.", col.Small)
	}
	var line paint.Rect
	for _, stack := range things {
		if stack.ID == "" {
			continue
		}
		if line.W < widget.Reach {
			line = col.Next(widget.Reach)
		}
		r, name := line.CutLeft(widget.Reach), english.Capital(words.Name(v.Content, stack))
		line.CutLeft(2)
		b := widget.Button{Label: name, Icon: s.ItemIcon(stack.ID), Do: func() { describe.Item(s, stack).Open(screens, v.Content) }}
		if r.Has(col.Pointer()) {
			b.Tip = words.Summary(v.Content, stack)
		}
		if col.Slot(r, b, "") && !col.Device.Points() {
			defer col.Tooltip(r, name, "")
		}
		if school := v.Content.SchoolOfItem(stack.ID); school != nil {
			col.Icon(col.School(school), paint.Box(r.Right()-14, r.Bottom()-14, 11, 11), paint.White)
		}
	}
}

// AddDamage adds a bar for each of the things that dealt the most.
func AddDamage(col *widget.Column, s *stage.Stage, stats *view.Stats) {
	const most = 6
	if len(stats.Damage) == 0 {
		return
	}
	col.Section("What did the damage")
	total := 0
	for _, dealt := range stats.Damage {
		total += dealt.Amount
	}
	for _, dealt := range stats.Damage[:min(len(stats.Damage), most)] {
		r, id := col.Space.CutTop(max(col.Small.Line(), 20)+4).Inset(0, 1), dealt.ID
		if id == view.ByBlows {
			id = s.View.Hero.Slots[view.WeaponSlot].ID
		}
		col.Icon(s.ItemIcon(id), r.CutLeft(24), paint.White)
		r.CutLeft(4)
		col.Fill(r, col.Black)
		ramp := widget.SchoolRamp(s.View.Content.SchoolOfItem(dealt.ID))
		col.Fill(paint.Box(r.X, r.Y, r.W*float64(dealt.Amount)/float64(max(total, 1)), r.H), widget.Shade(ramp, 1).Fade(0.8))
		r = r.Inset(5, 0)
		figure, style := fmt.Sprintf("%d · %d%%", dealt.Amount, (100*dealt.Amount+total/2)/max(total, 1)), col.Small.In(col.Plain)
		col.Text(figure, r.CutRight(col.Width(figure, style)+4), style.At(paint.Right))
		col.Text(words.Means(s.View, dealt.ID), r, style)
	}
	col.Next(0)
}

// AddNextMasteries says what the next mastery of each of some schools does.
func AddNextMasteries(col *widget.Column, s *stage.Stage, schools []string) {
	c := s.View.Content
	for _, id := range schools {
		school, held := c.Schools.Get(id), content.BoonsOf(s.View.Hero.Build, id)
		if i := slices.IndexFunc(school.Masteries, func(m item.Mastery) bool { return m.At > held }); i >= 0 {
			m := school.Masteries[i]
			col.Say(fmt.Sprintf("With %d of %s comes %s. %s", m.At, school.Name, words.Link(c, m.Gives), words.Summary(c, item.Stack{ID: m.Gives})), col.Small.In(widget.SchoolInk(school)))
		}
	}
}
