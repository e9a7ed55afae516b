package ui

import (
	"lawfall/game/client/input"
	"lawfall/game/client/speaker"
)

// volumes is the player's settings, or silence while the game is muted or out of sight.
func (a *App) volumes() speaker.Volumes {
	s := &a.Settings
	if s.Muted || a.display.unwatched() {
		return speaker.Volumes{}
	}
	share := func(level int) float64 { return float64(level) / FullVolume }
	return speaker.Volumes{Effects: share(s.Effects), Music: share(s.Music), Ambience: share(s.Ambience)}
}

// click sounds an event that a widget took, or that opened a screen.
func (a *App) click(e input.Event) {
	switch _, moves := e.Action.Dir(); {
	case e.Kind != input.Press && e.Kind != input.Tap:
	case moves:
		a.Speaker.Play("menu move")
	case e.Action == input.Back:
		a.Speaker.Play("menu back")
	default:
		a.Speaker.Play("menu choose")
	}
}
