package ui_test

import (
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/run/save"
	"lawfall/game/view"
)

func TestTheBotLearnsAPlayersMannerFromAnEndedRunAndKeepsIt(t *testing.T) {
	const label, turns = "Have it play like me", 150
	manner, _ := bot.Careful.Manner().Amend("charge:150,hoard:150,detour:2,wound:60")
	script := *tour.Won()
	g := script.Game(0)
	script.Commands = nil
	bot.InManner(manner, g.Plan).DriveUntil(g, turns, func(cmd game.Command) ([]view.Event, error) {
		events, err := g.Do(cmd)
		if err == nil {
			script.Commands = append(script.Commands, cmd)
		}
		return events, err
	})
	play := func(store save.Store) *tab { return visit(store, script.Link.Link("http://localhost/")) }
	p := play(script.Store(len(script.Commands)))
	if p.Ask(input.Bot); p.Shows(label) {
		t.Fatal("it offers to learn before any run has ended")
	}
	p.Pick("No")
	p.Ask(input.Restart)
	p.Pick("Restart")
	p.Ask(input.Bot)
	p.Pick(label)
	for p.Settings.Studied == "" {
		p.Step()
	}
	if p.Settings.Manner == "" || !strings.Contains(p.said, "More than the bot, you ") {
		t.Errorf("it found %q, and said:\n%s", p.Settings.Manner, p.said)
	}
	p.Pick("Hand over")
	if p.Pause(time.Second); p.Status().Turn == 0 {
		t.Error("the bot does not play")
	}
	if next := rehearsal.Sit(ui.New(builtin, p.host), rehearsal.Desktop, input.Keyboard); next.Settings.Manner != p.Settings.Manner {
		t.Errorf("the next visit has the manner %q", next.Settings.Manner)
	}
}
