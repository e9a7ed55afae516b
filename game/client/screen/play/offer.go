package play

import (
	"lawfall/game"
	"lawfall/game/client/screen/offer"
)

// showOffer opens the choice that the rules have put.
func (m *Mode) showOffer() {
	m.offer = (&offer.Screen{Screens: m.Screens, Stage: m.Scene.Stage, Choose: m.choose, Pack: m.showPack, Menu: m.showMenu}).Show()
}

// choose answers the offer. A trader's list that opens again keeps its place.
func (m *Mode) choose(option int) {
	was, layer := *m.view.Offer, m.offer
	if !m.do(game.Command{Verb: game.Choose, Slot: option}) {
		m.Screens.Notify(m.hud.Log[len(m.hud.Log)-1].Text)
	} else if now := m.view.Offer; m.Screens.IsTop(m.offer) && !was.Binding && now.Title == was.Title && len(now.Options) == len(was.Options) {
		m.offer.TakePlaceOf(layer)
	}
}
