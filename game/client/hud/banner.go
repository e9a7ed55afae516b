package hud

import (
	"fmt"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/species"
)

// banner names a new place or a turning point, in large letters for a moment.
type banner struct {
	title, detail string
	start         time.Duration
	met           []int // the ids of the bosses that have been named
}

func (b *banner) note(v *view.View, events []view.Event, now time.Duration) {
	show := func(title, detail string) { b.title, b.detail, b.start = title, detail, now }
	if a := boss(v); a != nil && a.Mind != view.Unaware && !slices.Contains(b.met, a.ID) {
		b.met = append(b.met, a.ID)
		show(english.Capital(a.Name), map[species.Rank]string{species.Warden: "Warden of the seal", species.Tyrant: "The tyrant"}[a.Rank])
	}
	for _, e := range events {
		switch {
		case e.Kind == view.Arrived && e.Amount > 0:
			show(english.Capital(v.Place.Name), fmt.Sprintf("Floor %d of %d", v.Place.Depth, v.Place.Depths))
		case e.Kind == view.Slain && slices.Contains(b.met, e.Actor):
			show("Slain", english.Capital(v.Content.Species.Get(e.Of).Name))
		case e.Kind == view.Sealed:
			show("The Seal Is Yours", fmt.Sprintf("Seals: %d of %d", v.Hero.Seals, v.Hero.SealsNeeded))
		case e.Kind == view.Dawned:
			show(fmt.Sprintf("Dawn of Day %d", v.Sky.Day), "The law falls")
		}
	}
}

// DrawBanner draws the banner while it lasts, if there is room.
func (h *HUD) DrawBanner(c *widget.Context, s *Space) {
	const stay, fade = 1500 * time.Millisecond, 600 * time.Millisecond
	b := &h.banner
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
	if r, ok := s.Hang(width, title.Line()+detail.Line()); ok {
		c.Text(b.title, r.CutTop(title.Line()), title)
		c.Text(b.detail, r, detail)
	}
}
