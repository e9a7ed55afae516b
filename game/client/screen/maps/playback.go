package maps

import (
	"fmt"
	"image"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/scene/chart"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/overworld"
)

// Playback plays a finished run over the world map: the hero's way, and the law falling round it. A tap plays it again.
type Playback struct {
	Stage *stage.Stage
	Plan  *world.Plan

	started bool
	start   time.Duration
	law     *world.Law // that is on show
}

// Add draws the playback in a column.
func (p *Playback) Add(col *widget.Column) {
	const length, largest = 7 * time.Second, 300
	v := p.Stage.View
	if len(v.Trail) == 0 {
		return
	}
	side := min(col.Space.W, largest)
	r := paint.Around(col.Next(side).Centre(), side, side)
	if !p.started { // It waits until it is scrolled into view.
		p.started, p.start = col.Clip.Has(r.Centre()), col.Now
	}
	col.Add(widget.Target{Label: "Play again", Rect: r, Do: func() { p.started = false }, Aside: true})
	steps := pauseAtDawns(v.Trail)
	now := 0
	if p.started {
		now = steps[int(col.Progress(p.start, length)*float64(len(steps)-1))]
	}
	p.showLaw(v, v.Trail[now])

	type key struct {
		land  *overworld.Land
		scale int
	}
	k := key{p.law.Land, max(int(side*col.Unit)/max(int(col.Unit), 1)/p.Plan.Land.Size, 2)}
	col.Stretch(col.Atlas.Picture(k, func() image.Image {
		sites := slices.DeleteFunc(chart.Sites(p.Plan, p.law), func(s view.Site) bool {
			return s.Kind != world.Town && s.Kind != world.Dungeon && s.Kind != world.Citadel
		})
		return chart.Draw(v.Content, k.land, chart.Options{Scale: k.scale, Sites: sites})
	}), r, paint.White)
	place := func(f view.Footprint) paint.Point {
		return paint.Pt(r.X, r.Y).Add(stage.Middle(f.At).Mul(side / float64(p.Plan.Land.Bounds().W())))
	}
	for _, f := range v.Trail[:now+1] {
		col.Fill(paint.Around(place(f), 4, 4), col.Black)
	}
	for _, f := range v.Trail[:now+1] {
		col.Fill(paint.Around(place(f), 2, 2), col.Gold)
	}
	col.Icon(p.Stage.HeroIcon(), paint.Around(place(v.Trail[now]), 24, 24).Moved(0, -6), paint.White)
	col.Text(fmt.Sprintf("Day %d", v.Trail[now].Dawns+1), paint.Box(r.X+6, r.Y+4, side, col.Body.Line()), col.Body.In(col.Gold).Outlined())
	col.Frame(r, col.Dot(), col.Black)
}

// showLaw makes the law that of a footprint. A long run skips dawns, since each takes a new picture.
func (p *Playback) showLaw(v *view.View, f view.Footprint) {
	const mostDawns = 8
	era := v.Law.Era
	if stride := 1 + era.Dawns/mostDawns; f.Dawns < era.Dawns {
		era.Dawns = f.Dawns / stride * stride
	}
	era.Victories = slices.DeleteFunc(slices.Clone(era.Victories), func(v world.Victory) bool { return v.Dawns > era.Dawns })
	if era.Seals = era.Seals[:min(f.Seals, len(era.Seals))]; p.law == nil || p.law.Dawns != era.Dawns || len(p.law.Seals) != len(era.Seals) {
		p.law = p.Plan.Law(v.Content, era)
	}
}

// pauseAtDawns returns the index of the footprint to show at each step of the playback. One at which the law changed lasts longer.
func pauseAtDawns(trail []view.Footprint) (steps []int) {
	const pause = 8 // steps
	for i, f := range trail {
		if steps = append(steps, i); i > 0 && (f.Dawns != trail[i-1].Dawns || f.Seals != trail[i-1].Seals) {
			steps = append(steps, slices.Repeat([]int{i}, pause)...)
		}
	}
	return steps
}
