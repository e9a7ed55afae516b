// Package autoplay is the screens that hand a run over to the bot, in one of its manners or the player's own.
package autoplay

import (
	"slices"
	"time"

	"lawfall/game/bot"
	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/run/mimic"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
)

// Library is what the screens read of all that is kept.
type Library interface {
	History() race.History
	Recording(*race.Entry) (*replay.Recording, error)
	ContentFor(world.Settings) (*content.Content, error)
}

// Screen asks in what manner the bot is to play.
type Screen struct {
	Screens  *screen.Stack
	Settings *prefs.Stored
	Library  Library
}

// Ask calls begin with the manner that the player chooses, if they choose one.
func (s Screen) Ask(begin func(bot.Manner)) {
	answers := []widget.Button{
		{Label: "No", Chosen: true},
		{Label: "Hand over", Do: func() { begin(bot.Careful.Manner()) }},
		{Label: "Hand over to the expert", Do: func() { begin(bot.Expert.Manner()) }},
	}
	if own := s.ownRuns(); len(own) > 0 {
		answers = append(answers, widget.Button{Label: "Have it play like me", Do: func() { s.learn(own, begin) }})
	}
	s.Screens.Choose("Let the Bot Play?", "It plays until you make a move of your own. The run will be marked as assisted.", answers...)
}

// ownRuns returns the runs that the bot could learn from, the latest first.
func (s Screen) ownRuns() race.History {
	own := s.Library.History().Where(func(e *race.Entry) bool {
		return e.Assists&replay.Bot == 0 && !e.Settings.Earlier() && e.Turns > 0
	})
	slices.Reverse(own)
	return own
}

func (s Screen) study(own race.History) *mimic.Study {
	var runs []mimic.Run
	for turns := 0; len(own) > 0 && turns < mimic.MostTurns; own = own[1:] {
		r, err := s.Library.Recording(own[0])
		if err != nil {
			continue
		}
		if c, err := s.Library.ContentFor(r.Settings); err == nil {
			runs, turns = append(runs, mimic.Run{Content: c, Recording: r}), turns+r.Turns
		}
	}
	return mimic.New(runs)
}

// learn shows the player's manner. If a run has ended since that was last found, it is found again, a little in each frame.
func (s Screen) learn(own race.History, begin func(bot.Manner)) {
	const share = 40 * time.Millisecond // of a frame
	latest, study := own[0].ID.String(), mimic.New(nil)
	if s.Settings.Studied == latest {
		study.Manner, _ = study.Manner.Amend(s.Settings.Manner) // It leaves out a weight that only another version has.
	} else {
		study = s.study(own)
	}
	handOver := widget.Button{Label: "Hand over", Do: func() { s.Screens.Pop(); begin(study.Manner) }}
	s.Screens.Push(func(c *widget.Context) {
		for start := time.Now(); time.Since(start) < share && study.Step(); {
			c.Redraw(0)
		}
		done := float64(study.Done()) / 100
		if done == 1 && s.Settings.Studied != latest {
			s.Settings.Studied, s.Settings.Manner = latest, study.Manner.String()
			s.Settings.Save()
			s.Screens.Announce(describe(study.Manner))
		}
		c.Dialog(widget.Dialog{Title: "Your Manner", Width: 440, Buttons: []widget.Button{handOver}}, func(col *widget.Column) {
			if done < 1 {
				col.Say("The bot is watching your latest runs. You can hand over before it has finished.", c.Small)
				c.Bar(col.Next(12), done, done, art.Gold)
			}
			if done == 1 || len(study.Manner.Habits()) > 0 {
				col.Say(describe(study.Manner), c.Body)
			}
		})
	})
}

func describe(m bot.Manner) string {
	const most = 5
	habits := m.Habits()
	if len(habits) == 0 {
		return "As far as it can tell, you play much as it does."
	}
	return "More than the bot, you " + english.List(habits[:min(len(habits), most)]) + "."
}
