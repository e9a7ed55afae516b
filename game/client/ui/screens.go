package ui

import (
	"cmp"
	"errors"

	"lawfall/game/client/input"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/help"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/screen/records"
	"lawfall/game/client/screen/settings"
	"lawfall/game/client/screen/title"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/gen/content"
)

// connect makes the parts that screens are given, and the screens that outlast any mode.
func (a *App) connect() {
	a.timing.Stale = true
	a.controls = controls{device: &a.context.Device, settings: a.Settings, screens: &a.screens, keyCap: &a.KeyCap}
	a.screens = screen.Stack{
		Timing: &a.timing, Halt: a.controls.Halt,
		Announce: func(text string) { tell(a.host.Announce, text) },
		Covered: func() bool {
			return a.host.ShowMenu != nil && a.atTitle() && !a.screens.Open() && a.display.showsPage()
		},
		Emptied: func() {
			if t, ok := a.mode.(*title.Title); ok {
				t.Refresh()
				a.offerMenu()
			}
		},
	}
	a.context = widget.Context{List: &a.Frame.HUD, Prompt: a.controls.Prompt, Close: a.screens.Pop}
	a.exchange = screen.Exchange{
		Screens: &a.screens, Site: func() string { return cmp.Or(a.host.Site, a.Settings.Site, a.league.Named(), a.Settings.LinkBase()) },
		WriteClipboard: a.copy, ReadClipboard: a.host.Paste, WriteFile: a.host.Download, AskPlatform: a.askHost, Lacks: a.Frame.Atlas.Lacks,
	}
	a.opener = opener{library: a.library, screens: &a.screens, host: &a.host, site: a.exchange.Site, records: &a.records, settings: a.Settings, modes: a}
	a.opener.handOver = handOver{builds: a.host.Earlier, library: a.library, screens: &a.screens, later: a.later, leave: a.giveWay, inPlay: a.runInPlay}
	options := &racing.Options{Screens: &a.screens, Exchange: &a.exchange, Library: a.library, Run: a.runInPlay, RaceLinks: a.opener.raceLinks}
	a.sharing = racing.Sharing{Screens: &a.screens, Exchange: &a.exchange, Options: options, Watch: a.opener.watch}
	a.records = records.Screen{
		Screens: &a.screens, Exchange: &a.exchange, Sharing: &a.sharing, Library: a.library,
		Open: a.opener.open, Resume: a.opener.resume, PickFile: a.host.PickFile,
		Pictures: func() (*content.Content, stage.Icons) { return a.content, a.stage },
	}
	a.connectLeague()
}

func (a *App) copy(text string, copied func()) error {
	switch {
	case a.host.CopyLater != nil:
		a.host.CopyLater(text, func() { a.later(copied) })
		return nil
	case a.host.Copy == nil:
		return errors.ErrUnsupported
	}
	err := a.host.Copy(text)
	if err == nil {
		copied()
	}
	return err
}

// askHost takes a line in the host's own field, which a headset cannot show and a gamepad cannot work.
func (a *App) askHost(label, text string, done func(string)) bool {
	if a.host.AskText == nil || !a.display.showsPage() || a.context.Device == input.Gamepad {
		return false
	}
	a.host.AskText(label, text, func(answer string) { a.later(func() { done(answer) }) })
	return true
}

// commonEntries is the screens that both the title and the menu in play lead to.
func (a *App) commonEntries() []widget.Button {
	return []widget.Button{
		{Label: "Records", Do: a.records.Show},
		{Label: "Codex", Do: a.records.ShowCodex},
		{Label: "Settings", Do: a.showSettings},
		{Label: "Help", Do: a.showHelp, Action: input.Help},
	}
}

// titleEntries is commonEntries, and the league where there can be one.
func (a *App) titleEntries() []widget.Button {
	if !a.league.Offered() {
		return a.commonEntries()
	}
	return append([]widget.Button{{Label: "League", Do: a.league.Show}}, a.commonEntries()...)
}

func (a *App) showSettings() {
	(&settings.Screen{
		Screens: &a.screens, Exchange: &a.exchange, Controls: &a.controls, Settings: a.Settings,
		Stereo: &a.Stereo, Headset: a.Headset, Worn: func() bool { return a.display.Worn },
		FullScreen: func() { a.wish = ToggleFullScreen }, HasSite: a.host.Site == "",
	}).Show()
}

func (a *App) showHelp() { help.Show(&a.screens, &a.controls) }

// scene returns the map as a mode draws it.
func (a *App) scene() screen.Scene {
	return screen.Scene{Stage: a.stage, Overlay: &a.Frame.Overlay, Draw: a.drawStage, Resting: a.resting, Hear: a.hear, Sound: a.Speaker.Play}
}
