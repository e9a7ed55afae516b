package ui

import (
	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/play"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
)

// playing is the mode in which a run is played, with what becomes of the run as a whole.
type playing struct {
	*play.Mode
	run      *session.Run
	screens  *screen.Stack
	exchange *screen.Exchange
	begin    func(*session.Run, error)
	setLink  func(link string)
}

func (p *playing) Tick() {
	p.run.Tick()
	p.Mode.Tick()
}

func (p *playing) link() string { return p.run.Link(p.exchange.Site()) }

func (p *playing) showLink() { tell(p.setLink, p.link()) }

func (p *playing) copyLink() { p.exchange.Copy("The link to this world was", p.link()) }

func (p *playing) restart() {
	again := func() { p.begin(p.run.Restart()) }
	if p.run.Precious() {
		p.screens.Ask("Restart This Seed?", "This run will be given up.", "Restart", again)
	} else {
		again()
	}
}

func (p *playing) reroll() {
	afresh := func() { p.begin(p.run.Reroll()) }
	if p.run.Precious() {
		p.screens.Ask("Roll a New Seed?", "This run stays saved, and its link resumes it.", "New seed", afresh)
	} else {
		afresh()
	}
}

// playedGame is a run as its screens have it, which keeps them from the game's state.
type playedGame struct {
	run      *session.Run
	relinked func() // the run's link has changed
}

func (g playedGame) View() *view.View                          { return g.run.Game.View() }
func (g playedGame) Preview(cmd game.Command) game.Preview     { return g.run.Game.Preview(cmd) }
func (g playedGame) Do(cmd game.Command) ([]view.Event, error) { return g.run.Do(cmd) }
func (g playedGame) Chronicle() view.Chronicle                 { return g.run.Game.Chronicle() }
func (g playedGame) Ending() []string                          { return g.run.Game.Ending() }
func (g playedGame) Plan() *world.Plan                         { return g.run.Game.Plan }
func (g playedGame) CanChoose() bool                           { return g.run.CanChoose() }

func (g playedGame) SetCalling(id string) error {
	defer g.relinked()
	return g.run.SetCalling(id)
}

func (g playedGame) HandOver() func(*view.View) game.Command {
	g.run.Assist(replay.Bot)
	return bot.New(bot.Careful, g.run.Game.Plan).Next
}
