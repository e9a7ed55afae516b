package racing

import (
	"cmp"
	"fmt"

	"lawfall/game/client/input"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
)

// Sharing is the ways to pass a run on.
type Sharing struct {
	Screens  *screen.Stack
	Exchange *screen.Exchange
	Options  *Options
	Watch    func(*replay.Recording)
}

// Add adds the buttons that share one of the player's own runs. The recording and the build's name are made only when one is pressed.
func (s *Sharing) Add(col *widget.Column, recording func() *replay.Recording, build func() string) {
	col.Buttons(
		widget.Button{Label: "Copy result", Action: input.CopyLink, Do: func() {
			s.Exchange.Copy("The result was", race.Boast(&s.signed(recording()).Result, build(), s.Exchange.Site()))
		}},
		widget.Button{Label: "Copy replay", Do: func() { s.shareReplay(recording()) }},
	)
	col.Buttons(
		widget.Button{Label: "Watch", Do: func() { s.Watch(s.signed(recording())) }},
		widget.Button{Label: "Save file", Do: func() { s.SaveFile(s.signed(recording())) }},
		widget.Button{Label: "Name: " + cmp.Or(s.Options.Library.Options().Runner, "none"), Do: s.Options.askName},
	)
}

// signed puts the player's name, as it is now, on a recording of their own.
func (s *Sharing) signed(r *replay.Recording) *replay.Recording {
	r.Runner = cmp.Or(s.Options.Library.Options().Runner, r.Runner)
	return r
}

func (s *Sharing) shareReplay(r *replay.Recording) { s.CopyReplay(s.signed(r)) }

// CopyReplay copies a run's link, or offers its file if a chat would cut the link.
func (s *Sharing) CopyReplay(r *replay.Recording) {
	link := r.Link(s.Exchange.Site())
	copyLink := func() { s.Exchange.Copy("The replay's link was", link) }
	if len(link) <= replay.ChatLimit {
		copyLink()
		return
	}
	text := fmt.Sprintf("This run's link has %d characters, and chats cut off at about %d. Send its file instead: your friend drops it on the game.", len(link), replay.ChatLimit)
	s.Screens.Choose("Too Long for a Chat", text,
		widget.Button{Label: "Save file", Do: func() { s.SaveFile(r) }, Chosen: true}, widget.Button{Label: "Copy anyway", Do: copyLink})
}

// SaveFile hands the player a run's file.
func (s *Sharing) SaveFile(r *replay.Recording) { s.Exchange.Download(r.FileName(), r.File()) }
