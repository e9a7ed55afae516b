package ui

import (
	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/autoplay"
	"lawfall/game/client/screen/ending"
	"lawfall/game/client/screen/online"
	"lawfall/game/client/screen/play"
	"lawfall/game/run/replay"
	"lawfall/game/run/review"
	"lawfall/game/run/save"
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
	opener   *opener
	host     *Host
	visit    *online.Visit // the league's room that the run is in, if any
	agreed   bool          // the player has chosen to play, whatever first try that costs
}

func (p *playing) Tick() {
	p.run.Tick()
	p.Mode.Tick()
}

func (p *playing) link() string { return p.run.Link(p.exchange.Site()) }

func (p *playing) showLink() {
	if p.visit != nil {
		tell(p.host.SetLink, p.visit.Link())
	} else {
		tell(p.host.SetLink, p.link())
	}
}

func (p *playing) copyLink() { p.exchange.Copy("The link to this world was", p.link()) }

// saved reports whether the whole run would outlast the program.
func (p *playing) saved() bool { return p.run.Saved() && p.host.StoreFault == nil }

func (p *playing) mayStart(start func()) bool {
	return p.agreed || p.opener.mayStart(p.run.Settings.Seed, func() { p.agreed = true; start() })
}

func (p *playing) restart() {
	again := func() { p.opener.begin(p.run.Restart()) }
	if p.visit != nil && p.visit.Restart(true, again) {
		return
	}
	if text := "This run will be given up."; p.run.Precious() {
		if !p.run.Origin.Practice() {
			text += " It is your first try at this seed, and the next is practice."
		}
		p.screens.Ask("Restart This Seed?", text, "Restart", again)
	} else {
		again()
	}
}

func (p *playing) reroll() {
	afresh := func() { p.opener.begin(p.run.Reroll(p.opener.pack)) }
	if p.visit != nil && p.visit.Restart(false, afresh) {
		return
	}
	if text := "This run stays saved, and its link resumes it."; p.run.Precious() {
		if !p.saved() {
			text = "This run cannot be saved just now. It is kept only while the game stays open."
		}
		p.screens.Ask("Roll a New Seed?", text, "New seed", afresh)
	} else {
		afresh()
	}
}

// playedGame is a run as its screens have it, which keeps them from the game's state.
type playedGame struct {
	run      *session.Run
	relinked func() // the run's link has changed
	trail    *review.Trail
	fighting func() bool // or ailing
	autoplay autoplay.Screen
}

func (g playedGame) View() *view.View                      { return g.run.Game.View() }
func (g playedGame) Preview(cmd game.Command) game.Preview { return g.run.Game.Preview(cmd) }
func (g playedGame) Chronicle() view.Chronicle             { return g.run.Game.Chronicle() }
func (g playedGame) Ending() []string                      { return g.run.Game.Ending() }
func (g playedGame) Stats() view.Stats                     { return g.run.Game.Stats() }
func (g playedGame) Plan() *world.Plan                     { return g.run.Game.Plan }
func (g playedGame) CanChoose() bool                       { return g.run.CanChoose() }

// Do keeps the turns of a fight, to look back on after a death.
func (g playedGame) Do(cmd game.Command) ([]view.Event, error) {
	if !g.fighting() {
		return g.run.Do(cmd)
	}
	before := g.run.Game.Keep()
	events, err := g.run.Do(cmd)
	if err == nil {
		g.trail.Note(before, cmd)
	}
	return events, err
}

func (g playedGame) Lesson() *ending.Lesson {
	if g.run.Outcome != view.Died {
		return nil
	}
	return (*ending.Lesson)(g.trail.Lesson(g.run.Turns))
}

func (g playedGame) Note(note play.Note) { g.run.Note(note, note.Whole) }
func (g playedGame) Notes() []play.Note  { return save.ReadNotes[play.Note](g.run.Notes()) }

func (g playedGame) SetCalling(id string) error {
	defer g.relinked()
	return g.run.SetCalling(id)
}

func (g playedGame) HandOver(begin func(func(*view.View) game.Command)) {
	g.autoplay.Ask(func(m bot.Manner) {
		g.run.Assist(replay.Bot)
		begin(bot.InManner(m, g.run.Game.Plan).Next)
	})
}
