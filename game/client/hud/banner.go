package hud

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/scene/chart"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// banner names a new place or a turning point, in large letters for a moment.
type banner struct {
	title, detail string
	start         time.Duration
	met           []int      // the ids of the bosses that have been named
	was, law      *world.Law // before and after a dawn or a seal, and otherwise nil
	last          *world.Law // of the last view
}

func (b *banner) note(v *view.View, events []view.Event, now time.Duration) {
	show := func(title, detail string) { b.title, b.detail, b.start, b.law = title, detail, now, nil }
	was := cmp.Or(b.last, v.Law)
	b.last = v.Law
	if a := boss(v); a != nil && a.Mind != view.Unaware && !slices.Contains(b.met, a.ID) {
		b.met = append(b.met, a.ID)
		show(english.Capital(a.Name), map[species.Rank]string{species.Warden: "The warden", species.Tyrant: "The tyrant"}[a.Rank])
	}
	for _, e := range events {
		switch {
		case e.Kind == view.Arrived && e.Of != "":
			show(v.Campaign.Realm.Name, words.Standing(v.Campaign))
		case e.Kind == view.Sealed && v.Law.Freed():
			show(v.Campaign.Realm.Name+" Is Free", english.Count(v.Campaign.Score, "realm")+" freed")
			b.was, b.law = was, v.Law
		case e.Kind == view.Arrived && e.Amount > 0:
			show(english.Capital(v.Place.Name), fmt.Sprintf("Floor %d of %d", v.Place.Depth, v.Place.Depths))
		case e.Kind == view.Arrived && v.Place.Layer() > 0:
			show(english.Capital(v.Place.Name), fmt.Sprintf("Layer %d of %d", v.Place.Layer(), v.Place.Depths))
		case e.Kind == view.Slain && slices.Contains(b.met, e.Actor):
			show("Slain", english.Capital(v.Content.Species.Get(e.Of).Name))
		case e.Kind == view.Sealed:
			show("The Seal Is Yours", fmt.Sprintf("Seals: %d of %d", v.Hero.Seals, v.Hero.SealsNeeded))
			b.was, b.law = was, v.Law
		case e.Kind == view.Dawned && !v.Law.Falls():
			show("Dawn", v.Sites[0].Name+" still stands")
		case e.Kind == view.Dawned && !v.Law.Freed():
			show(fmt.Sprintf("Dawn of Day %d", v.Sky.Day), "The law falls")
			b.was, b.law = was, v.Law
		case e.Kind == view.Beset && b.start == now:
			b.detail = v.Sites[e.Amount].Name + " is " + e.Of
		}
	}
}

// DrawBanner draws the banner while it lasts, if there is room.
func (h *HUD) DrawBanner(c *widget.Context, s *Space) {
	const fade = 600 * time.Millisecond
	b, stay := &h.banner, 1500*time.Millisecond
	if b.law != nil {
		stay *= 2
	}
	if b.title == "" {
		return
	}
	opacity := 1 - c.Progress(b.start+stay, fade)
	if opacity == 0 {
		return
	}
	title := c.Title.In(c.Gold.Fade(opacity)).At(paint.Centre).Outlined()
	if !Compact(c) {
		title.Size *= 1.6
	}
	detail := c.Body.In(c.Plain.Fade(opacity)).At(paint.Centre).Outlined()
	width := min(max(c.Width(b.title, title), c.Width(b.detail, detail))+4, s.Top.W)
	height := title.Line() + detail.Line()
	if side := c.Snap(2) * chart.SketchSide; b.law != nil && width+side <= s.Top.W {
		if r, ok := s.Hang(width+side, max(side, height)); ok {
			b.drawLand(c, h.Stage.View, r.CutLeft(side), opacity)
			r.CutTop((r.H - height) / 2)
			c.Text(b.title, r.CutTop(title.Line()), title)
			c.Text(b.detail, r.CutTop(detail.Line()), detail)
			return
		}
	}
	if r, ok := s.Hang(width, height); ok {
		r = r.Inset(2, 0) // for the outline
		c.Text(b.title, r.CutTop(title.Line()), title)
		c.Text(b.detail, r, detail)
	}
}

// drawLand shows the whole land passing from one law to the next, with its towns and the hero.
func (b *banner) drawLand(c *widget.Context, v *view.View, r paint.Rect, opacity float64) {
	const wait, passing = 500 * time.Millisecond, 1200 * time.Millisecond
	type key struct{ law *world.Law }
	r = paint.Around(r.Centre(), r.W, r.W)
	for i, law := range [...]*world.Law{b.was, b.law} {
		shown := [...]float64{1, c.Progress(b.start+wait, passing)}[i]
		c.Stretch(c.Atlas.Picture(key{law}, func() image.Image { return chart.Sketch(law.Land) }), r, paint.White.Fade(opacity*shown))
	}
	mark := func(at grid.Point, side float64, colour paint.Colour) {
		p := paint.Pt(r.X, r.Y).Add(paint.Pt(float64(at.X), float64(at.Y)).Mul(r.W / float64(b.law.Land.Bounds().W())))
		c.Fill(paint.Around(p, side+2, side+2), c.Black.Fade(opacity))
		c.Fill(paint.Around(p, side, side), colour.Fade(opacity))
	}
	for i, state := range b.law.Towns {
		mark(b.law.Land.Towns[i].At, 3, [...]paint.Colour{world.Standing: c.Plain, world.Besieged: c.Bad, world.Fallen: c.Black}[state])
	}
	mark(v.Place.Surface, 5, c.Gold)
}
