package ui

import (
	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/prefs"
	"lawfall/game/client/screen/autoplay"
	"lawfall/game/client/screen/play"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/screen/title"
	"lawfall/game/client/screen/viewer"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/run/replay"
	"lawfall/game/run/review"
	"lawfall/game/run/session"
	"lawfall/gen/content"
)

// mode is what fills the window: the title, a run or a replay.
type mode interface {
	Tick()                     // is called every frame
	DrawMap(c *widget.Context) // fills the map's layer
	Draw(c *widget.Context)    // draws the HUD
	Handle(e input.Event)      // takes what no widget did
}

// watching is the mode in which a recording is watched.
type watching struct {
	*viewer.Viewer
	player *replay.Player
}

// leave lets go of the run in play, if there is one.
func (a *App) leave() {
	if p, ok := a.mode.(*playing); ok {
		p.Leave()
		p.run.Close()
	}
}

func (a *App) runInPlay() *session.Run {
	if p, ok := a.mode.(*playing); ok {
		return p.run
	}
	return nil
}

func (a *App) atTitle() bool {
	_, ok := a.mode.(*title.Title)
	return ok
}

// enter replaces the mode, and closes every screen.
func (a *App) enter(m mode) {
	a.leave()
	a.mode, a.focus = m, widget.State{}
	a.screens.Clear()
	a.controls.Halt()
}

// enterGame is enter for a mode that shows a game, which it then readies the stage and the sound for.
func (a *App) enterGame(m mode, g *game.Game) {
	a.enterWorld(m, g.Content)
	a.Speaker.Begin(g.Plan, g.Content.Music.All...)
}

func (a *App) enterWorld(m mode, c *content.Content) {
	if a.enter(m); c != a.content {
		a.content, a.stage = c, stage.New(c)
	}
	call(a.host.HideMenu)
}

func (a *App) newTitle() *title.Title {
	t := &title.Title{
		Screens: &a.screens, Exchange: &a.exchange, Scene: a.scene(), Content: a.content,
		Open: a.opener.open, Start: a.opener.start, Roll: a.opener.roll, LastRun: a.opener.lastRun, Entries: a.titleEntries(),
		Quit: func() widget.Button { return widget.Button{Label: "Quit", Do: func() { a.wish = Quit }} },
	}
	if a.host.ShowMenu != nil {
		t.Page = &title.Page{Seen: func() bool { return a.display.showsPage() }, Hide: func() { call(a.host.HideMenu) }}
		t.Quit = a.wayBackToThePage
	}
	return t
}

// enterTitle lets go of whatever is on screen, without telling the host.
func (a *App) enterTitle() {
	a.enter(a.newTitle())
	a.Speaker.Begin(nil)
}

// goHome leaves for the title.
func (a *App) goHome() {
	a.enterTitle()
	tell(a.host.SetLink, "")
	a.offerMenu()
}

// offerMenu shows a page's own menu at the title, unless it would lie flat across both eyes' pictures.
func (a *App) offerMenu() {
	if a.display.Stereo {
		call(a.host.HideMenu)
	} else {
		tell(a.host.ShowMenu, "")
	}
}

func (a *App) wayBackToThePage() widget.Button {
	if a.display.Worn {
		return widget.Button{Label: "Leave VR", Do: func() { a.Headset.Leave() }}
	}
	return widget.Button{Label: "One picture", Do: func() {
		a.Stereo, a.Settings.Stereo = prefs.Flat, prefs.Flat
		a.Settings.Save()
	}}
}

// giveWay makes room for another build. A page is left as it should be found on coming back.
func (a *App) giveWay() {
	if a.goHome(); a.host.ShowMenu == nil {
		a.wish = Quit
	}
}

func (a *App) play(run *session.Run) {
	p := &playing{run: run, screens: &a.screens, exchange: &a.exchange, opener: &a.opener, host: &a.host, visit: a.league.Adopt(run)}
	a.enterGame(p, run.Game)
	live := racing.NewLive(&a.screens, a.scene(), &a.sharing, run)
	if p.visit != nil {
		live.Contest = p.visit
	}
	fighting := func() bool { return hud.Fighting(a.stage.View) || len(a.stage.View.Hero.Statuses) > 0 }
	p.Mode = play.New(play.Given{
		Game: playedGame{run, p.showLink, &review.Trail{}, fighting, autoplay.Screen{Screens: &a.screens, Settings: a.Settings, Library: a.library}}, Race: live,
		Screens: &a.screens, Scene: a.scene(), Controls: &a.controls, Settings: a.Settings, Entries: a.commonEntries(),
		MayStart: p.mayStart, Help: a.showHelp, CopyLink: p.copyLink, Restart: p.restart, NewSeed: p.reroll, Title: a.goHome,
	}, run.Game.Opening(), run.Resumed)
	if p.showLink(); run.Turns == 0 {
		p.mayStart(func() {})
	}
}

func (a *App) watch(player *replay.Player) {
	w := &watching{player: player}
	a.enterGame(w, player.Game)
	w.Viewer = viewer.New(viewer.Given{
		Screens: &a.screens, Scene: a.scene(), Sharing: &a.sharing, Zoom: a.Settings.ZoomBy, Race: a.opener.race, Title: a.goHome,
	}, player)
	tell(a.host.SetLink, player.Link(a.exchange.Site()))
}
