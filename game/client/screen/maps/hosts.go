package maps

import (
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

var (
	hostSymbols = [...]*widget.Symbol{
		world.Warband:  {Main: art.Earth, Second: art.Blood, Template: `4ddddddd. 3dccccccb 3ccc##cb. 3ccc##cb. 3cbbbbbba 3........ 3........ 2........ 2........`},
		world.Refugees: {Main: art.Sand, Second: art.Leaf, Template: `.44...... .33...44. dccb..33. dccb.dccb .cb..dccb .1.1..1.1`},
		world.TollBand: {Main: art.Earth, Second: art.Blood, Third: art.Bone, Template: `3.......3 3dDDddDD3 2cCCccCC2 2.......2 2.......2 1.......1`},
	}
	weatherSymbols = [...]*widget.Symbol{
		overworld.Rain: {Main: art.Stone, Second: art.Water, Template: `..344.... .3444433. 333333332 ......... .e..e..e. d..d..d..`},
		overworld.Snow: {Main: art.Stone, Second: art.Ice, Template: `..344.... .3444433. 333333332 ......... .e...e... ...e...e.`},
		overworld.Fog:  {Main: art.Bone, Template: `.4444444. ......... 33333333. ......... ..4444444`},
	}
)

// hosts returns those that have marks of their own. A siege and raiders are shown by their town's.
func (m *World) hosts() []world.Host {
	v := m.Stage.View
	hosts := slices.DeleteFunc(slices.Clone(v.Hosts), func(h world.Host) bool { return hostSymbols[h.Kind] == nil })
	const crowded = 0.6 // layout units to a tile, under which only the tolls on the way are shown
	for i, post := range v.Law.Land.Posts {
		onWay := m.route != nil && m.journey(m.picked) != nil && slices.Contains(m.journey(m.picked).Roadblocks, post.At)
		if onWay || !v.Routed(post.At) && m.perTile() > crowded {
			hosts = append(hosts, world.Host{HostID: world.HostID{Kind: world.TollBand, Site: i}, At: post.At})
		}
	}
	return hosts
}

// drawHosts marks each host, and the way ahead of each warband.
func (m *World) drawHosts(c *widget.Context) {
	hosts := m.hosts()
	for _, h := range hosts {
		if h.Kind == world.Warband {
			m.drawDots(c, h.At, h.Ahead, 3, widget.Shade(art.Blood, 3))
		}
	}
	for _, h := range slices.Backward(hosts) {
		first := len(c.Quads)
		c.Icon(c.Symbol(hostSymbols[h.Kind]), paint.Around(m.place(h.At), 22, 22), paint.White)
		c.Stand(first, m.place(h.At))
	}
}

// drawWeather marks the land that is not under a clear sky.
func (m *World) drawWeather(c *widget.Context) {
	const across = 11 // marks
	v := m.Stage.View
	step := v.Law.Land.Bounds().W() / across
	for p := range grid.Box(0, 0, across, across).Points() {
		at := p.Mul(step).Add(grid.Pt(step/4+p.Y%2*step/2, step/2))
		if symbol := weatherSymbols[v.Law.Land.Weather(at, v.Sky.Clock)]; symbol != nil && v.Law.Land.Ashore(at) {
			c.Icon(c.Symbol(symbol), paint.Around(m.place(at), 22, 22), paint.White)
		}
	}
}
