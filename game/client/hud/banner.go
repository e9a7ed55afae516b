package hud

import (
	"fmt"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
)

// banner names a new place or a turning point, in large letters for a moment.
type banner struct {
	title, detail string
	start         time.Duration
}

func (b *banner) note(v *view.View, events []view.Event, now time.Duration) {
	for _, e := range events {
		switch {
		case e.Kind == view.Arrived && e.Amount > 0:
			*b = banner{english.Capital(v.Place.Name), fmt.Sprintf("Floor %d of %d", v.Place.Depth, v.Place.Depths), now}
		case e.Kind == view.Sealed:
			*b = banner{"The Seal Is Yours", fmt.Sprintf("Seals: %d of %d", v.Hero.Seals, v.Hero.SealsNeeded), now}
		case e.Kind == view.Dawned:
			*b = banner{fmt.Sprintf("Dawn of Day %d", v.Sky.Day), "The law falls", now}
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
