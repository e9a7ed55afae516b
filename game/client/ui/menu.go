package ui

import (
	"slices"

	"lawfall/game/client/input"
	"lawfall/game/client/widget"
)

func (p *play) showMenu() {
	p.driver = nil
	entries := slices.Concat(
		[]widget.Button{
			{Label: "Back to the game", Do: p.pop, Chosen: true},
			{Label: "Journal", Do: p.showJournal, Action: input.Journal},
			{Label: "Splits and rivals", Do: p.showSplits},
			{Label: "Copy link", Do: p.copyLink, Action: input.CopyLink},
		},
		p.commonEntries(),
		[]widget.Button{
			{Label: "Restart seed", Do: p.restart, Action: input.Restart},
			{Label: "New seed", Do: p.reroll, Action: input.NewSeed},
			{Label: "Let the bot play", Do: p.toggleBot, Action: input.Bot},
			{Label: "Save and leave", Do: p.goHome},
		})
	p.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Lawfall", Width: 440}, func(col *widget.Column) { col.Menu(entries) })
		c.On(input.Menu, p.pop)
	})
}

func (p *play) restart() {
	again := func() { p.begin(p.run.Restart()) }
	if p.run.Precious() {
		p.ask("Restart This Seed?", "This run will be given up.", "Restart", again)
	} else {
		again()
	}
}

func (p *play) reroll() {
	afresh := func() { p.begin(p.run.Reroll()) }
	if p.run.Precious() {
		p.ask("Roll a New Seed?", "This run stays saved, and its link resumes it.", "New seed", afresh)
	} else {
		afresh()
	}
}
