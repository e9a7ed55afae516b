package ui

import (
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/online"
	"lawfall/game/run/league"
)

// connectLeague gives the league's screens what they need.
func (a *App) connectLeague() {
	a.league = online.Desk{
		Screens: &a.screens, Exchange: &a.exchange, Library: a.library, Settings: a.Settings, Transport: a.host.Network, Page: a.host.Site != "",
		App: online.App{
			Later: a.later, Uncover: func() { call(a.host.HideMenu) }, GoHome: a.goHome, SetLink: func(link string) { tell(a.host.SetLink, link) },
			Play: a.play, RunInPlay: a.runInPlay, Watch: a.opener.watch, Race: a.opener.race,
			Spectate: a.spectate, Spectating: a.spectating, Begin: a.Speaker.Begin,
		},
	}
	if a.host.Network == nil {
		a.league.Transport = league.Network{}
	}
	if a.host.League {
		a.league.Served, _ = league.ParseAddress(a.host.Site) // A league serves only over HTTP.
	}
	a.league.Start()
	a.opener.openLeague, a.sharing.Shortener = a.league.Open, a.league.Shortener
}

func (a *App) spectate(w *online.Watching) screen.Scene {
	a.enterWorld(w, a.library.Content)
	return a.scene()
}

func (a *App) spectating() *online.Watching {
	w, _ := a.mode.(*online.Watching)
	return w
}
