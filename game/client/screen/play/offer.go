package play

import (
	"lawfall/game"
	"lawfall/game/client/screen/offer"
	"lawfall/game/client/screen/voyage"
)

// showOffer opens the choice that the rules have put.
func (m *Mode) showOffer() {
	if m.view.Offer.IsVoyage() {
		m.showGlobe()
		return
	}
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

// showGlobe opens the planet, with any voyages that are on offer.
func (m *Mode) showGlobe() {
	m.driver = nil
	(&voyage.Screen{Screens: m.Screens, Sphere: &m.sphere, Choose: func(option int) { m.choose(nil, option) }}).Show()
}

// lookAtPlanet opens the globe, and asks for the ways on if there are any.
func (m *Mode) lookAtPlanet() {
	if m.view.Campaign.Ready && m.view.Offer == nil {
		m.order(game.Command{Verb: game.Act})
	} else {
		m.showGlobe()
	}
}
