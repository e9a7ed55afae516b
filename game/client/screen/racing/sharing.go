package racing

import (
	"cmp"
	"fmt"
	"unicode/utf8"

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
	// Shortener returns what gives a run to a league and copies its short link, or nil if there is no league.
	Shortener func() func(*replay.Recording)
}

// Add adds the buttons that share one of the player's own runs. The recording and the build's name are made only when one is pressed.
func (s *Sharing) Add(col *widget.Column, recording func() *replay.Recording, build func() string) {
	col.Buttons(
		widget.Button{Label: "Copy result", Action: input.CopyLink, Do: func() {
			s.copyForChat("The result was", race.Boast(&s.signed(recording()).Result, build(), s.Exchange.Site()))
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

// copyForChat copies text, and says if one chat would take it and another would not.
func (s *Sharing) copyForChat(what, text string) {
	if n := utf8.RuneCountInString(text); n > replay.TwitchLimit && n <= replay.ChatLimit {
		s.Screens.Notify(fmt.Sprintf("At %d characters it fits Discord, but not Twitch.", n))
	}
	s.Exchange.Copy(what, text)
}

// CopyReplay copies a run's link. If a chat would cut that, it offers a league's short link, or the run's file.
func (s *Sharing) CopyReplay(r *replay.Recording) {
	link, shorten := r.Link(s.Exchange.Site()), s.Shortener()
	copyLink := func() { s.copyForChat("The replay's link was", link) }
	text := fmt.Sprintf("This run's link has %d characters. Discord takes %d, and Twitch %d. ", len(link), replay.ChatLimit, replay.TwitchLimit)
	switch {
	case shorten != nil:
		s.Screens.Choose("Copy Which Link?", text+"For a short link with a picture, the league keeps the run, and anyone with the link can see it.",
			widget.Button{Label: "Short link", Do: func() { shorten(r) }, Chosen: true}, widget.Button{Label: "Whole link", Do: copyLink})
	case len(link) > replay.ChatLimit:
		s.Screens.Choose("Too Long for a Chat", text+"Send its file instead: your friend drops it on the game.",
			widget.Button{Label: "Save file", Do: func() { s.SaveFile(r) }, Chosen: true}, widget.Button{Label: "Copy anyway", Do: copyLink})
	default:
		copyLink()
	}
}

// SaveFile hands the player a run's file.
func (s *Sharing) SaveFile(r *replay.Recording) { s.Exchange.Download(r.FileName(), r.File()) }
