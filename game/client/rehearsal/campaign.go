package rehearsal

import (
	"strconv"
	"sync"
	"time"

	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/screen/maps"
	"lawfall/game/client/screen/voyage"
	"lawfall/game/view"
	"lawfall/gen/content"
)

// Crossing returns an endless run as far as the hero's coming to its second realm.
func Crossing(c *content.Content) *Script {
	const most, longest = 10, 3000
	for n := range most {
		s := unplayed(c, "?length=endless&difficulty=easy&seed=crossing"+strconv.Itoa(n))
		g, player := s.Game(0), bot.New(bot.Careful, s.plan)
		for g.Outcome == view.Unfinished && g.Turn < longest {
			if cmd := player.Next(g.View()); g.Play(cmd) == nil {
				s.Commands = append(s.Commands, cmd)
			}
			if g.Plan != s.plan {
				return s
			}
		}
	}
	panic("no run frees a realm")
}

// campaignStops are the globe, and each step from one realm to the next.
func (t *Tour) campaignStops() []Stop {
	script := sync.OnceValue(func() *Script { return Crossing(t.content) })
	first := func(has func(*view.View) bool) moment {
		return sync.OnceValues(func() (*Script, int) {
			return script(), script().Best(func(v *view.View, _ []view.Event) int { return flag(has(v), 1) })
		})
	}
	landed := sync.OnceValues(func() (*Script, int) { return t.begin("?length=endless&seed=landing"), 0 })
	ready := first(func(v *view.View) bool { return v.Campaign.Ready })
	offered := first(func(v *view.View) bool { return v.Offer != nil && v.Offer.IsVoyage() })
	packing := first(func(v *view.View) bool { return v.Offer != nil && v.Offer.Packing })
	crossed := func() (*Script, int) { return script(), len(script().Commands) }
	lost := sync.OnceValues(func() (*Script, int) {
		s := Write(t.content, "?length=endless&difficulty=hard&seed=landing", bot.Rush)
		return s, len(s.Commands)
	})
	look := func(p *Player) {
		for range 50 { // The globe sharpens over some frames.
			p.Pause(60 * time.Millisecond)
		}
	}
	pause := func(p *Player) { p.Pause(time.Second) }
	return []Stop{
		t.stop("planet", landed, func(p *Player) { p.Ask(input.Menu); p.Pick(maps.PlanetLabel); look(p) }),
		t.stop("planet-realm-map", landed, func(p *Player) { p.Ask(input.Map) }),
		t.stop("planet-freed", ready, pause), t.stop("planet-voyages", offered, look),
		t.stop("planet-next-door", offered, func(p *Player) { look(p); p.pickVoyage(3); look(p) }),
		t.stop("planet-packing", packing, pause), t.stop("planet-arrival", crossed, pause),
		t.stop("planet-death", lost, look),
	}
}

// pickVoyage goes on from the globe's first voyage to another.
func (p *Player) pickVoyage(option int) {
	for range option {
		if p.Device.Points() {
			p.Pick(voyage.NextLabel)
		} else {
			p.Press(input.Next)
		}
	}
}

// embark answers the globe's offer.
func (p *Player) embark(option int) {
	p.Pause(time.Second)
	if p.pickVoyage(option); p.Device.Points() {
		p.Pick(voyage.SetOutLabel)
	} else {
		p.Press(input.Confirm)
	}
}
