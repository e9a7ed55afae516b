package rehearsal

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// strataStops are a trip down a sinkhole, and a game of horror.
func (t *Tour) strataStops() []Stop {
	calm := func(v *view.View) bool { return v.Offer == nil && len(v.Threats()) == 0 }
	hole := t.first(bot.Miner, "", func(v *view.View) bool { return calm(v) && v.Map.At(v.Hero.At.Add(grid.Pt(2, 0))).Kind == tile.Shaft })
	soil := t.first(bot.Miner, "", func(v *view.View) bool { return v.Place.Layer() == 1 })
	seam := t.first(bot.Miner, "", func(v *view.View) bool {
		return calm(v) && v.Place.Layer() == 2 && v.Hero.Ore >= 8 && !v.Map.At(v.Hero.At).Kind.Stairs()
	})
	anvil := t.first(bot.Miner, "", func(v *view.View) bool {
		return v.Offer != nil && slices.ContainsFunc(v.Offer.Options, func(o view.Option) bool { return o.Ore > 0 })
	})
	horror := t.first(bot.Careful, ",horror:2", func(v *view.View) bool { return v.Place.OnFloor() && v.Offer == nil && len(v.Twitching) > 0 })
	look := func(p *Player) { p.Pause(time.Second) }
	return []Stop{
		t.stop("sinkhole", hole, look), t.stop("soil", soil, look), t.stop("seam", seam, look), t.stop("anvil", anvil, look),
		t.stop("shaft", seam, func(p *Player) { p.Give(game.Command{Verb: game.Act}); look(p) }), t.stop("stratum-map", seam, func(p *Player) { p.Ask(input.Map) }),
		t.stop("horror", horror, look),
	}
}

// first returns the first moment that fits, early in one of some numbered seeds' runs.
func (t *Tour) first(style bot.Style, tune string, fits func(*view.View) bool) moment {
	const most, longest = 40, 250
	return sync.OnceValues(func() (*Script, int) {
		for n := range most {
			s := t.begin("?tune=opening:raid" + tune + "&seed=dig" + strconv.Itoa(n))
			g, player := s.Game(0), bot.New(style, s.plan)
			for v := g.View(); v.Outcome == view.Unfinished && v.Turn < longest; v = g.View() {
				if fits(v) {
					return s, len(s.Commands)
				}
				if cmd := player.Next(v); g.Play(cmd) == nil {
					s.Commands = append(s.Commands, cmd)
				}
			}
		}
		panic("no run comes to the moment")
	})
}
