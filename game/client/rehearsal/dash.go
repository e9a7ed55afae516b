package rehearsal

import (
	"sync"
	"time"

	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/view"
)

// dashStops are a dash as a newcomer meets it: the siege, the dawn, the map and both endings.
func (t *Tour) dashStops() (stops []Stop) {
	look := func(p *Player) { p.Pause(2 * time.Second) }
	for _, seed := range []string{"d1", "d2", "d3"} {
		stops = append(stops, t.stop("dash-"+seed, sync.OnceValues(func() (*Script, int) { return t.begin("?length=dash&seed=" + seed), 0 }), look))
	}
	ending := func(style bot.Style, outcome view.Outcome) moment {
		return sync.OnceValues(func() (*Script, int) {
			s := firstEnding(t.content, "?length=dash&seed=dash", style, outcome)
			return s, len(s.Commands)
		})
	}
	won := ending(bot.Careful, view.Won)
	held := sync.OnceValues(func() (*Script, int) {
		s, _ := won()
		return s, s.Best(func(v *view.View, _ []view.Event) int {
			return flag(v.Place.Outdoors() && v.Offer == nil, len(v.Hero.Gifts))
		})
	})
	return append(stops,
		t.stop("dash-held", held, look), t.stop("dash-map", held, func(p *Player) { p.Ask(input.Map) }),
		t.stop("dash-victory", won, look), t.stop("dash-death", ending(bot.Plain, view.Died), look))
}
