package play

import (
	"lawfall/game"
	"lawfall/game/client/screen/offer"
)

// showOffer opens the choice that the rules have put.
func (m *Mode) showOffer() {
	shown := m.trade
	if shown == nil || !m.view.Offer.Trade {
		shown = &offer.Screen{Screens: m.Screens, Stage: m.Scene.Stage, Pack: m.showPack, Menu: m.showMenu}
		shown.Choose = func(option int) { m.choose(shown, option) }
	}
	shown.Show()
}

func (m *Mode) choose(from *offer.Screen, option int) {
	if m.view.Offer.Trade {
		m.trade = from
	}
	if !m.do(game.Command{Verb: game.Choose, Slot: option}) {
		m.Screens.Notify(m.hud.Log[len(m.hud.Log)-1].Text)
	}
	m.trade = nil
}
