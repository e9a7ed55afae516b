package game

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// How far the hero sees, in tiles.
const (
	floorSight = 8
	daySight   = 11
	darkSight  = 4
	nightSight = 6
	fogSight   = 5
	lightReach = 2 // round a light, tiles are seen however dark it is
)

// eye is where the hero looks from, and how far: to near in any light, and to far
// where something is lit.
type eye struct {
	at        grid.Point
	near, far int
}

func (g *Game) dark() bool {
	return !g.Here.Outdoors() && (g.Here.Mood == dungeon.Dark || g.under(world.Gloom))
}

func (g *Game) heroEye() eye {
	near, far := floorSight, floorSight
	switch {
	case g.hero.Is(item.Blind):
		return eye{g.hero.At, 1, 1}
	case g.dark():
		near = darkSight
	case !g.Here.Outdoors():
	case g.weather() == overworld.Fog:
		near, far = fogSight, fogSight
	case g.night():
		near, far = nightSight, daySight
	default:
		near, far = daySight, daySight
	}
	keen := g.outfit.stats[item.Sight]
	return eye{g.hero.At, grid.Clamp(near+keen, 2, MaxRange), grid.Clamp(far+keen, 2, MaxRange)}
}

// look works out what the hero sees. It changes nothing in the state.
func (g *Game) look() {
	l, e := &g.layers, g.heroEye()
	if l.stale || e != l.eye {
		for _, p := range l.lined {
			l.visible.Set(p, false)
		}
		l.eye, l.stale = e, false
		l.lined = grid.See(l.lined[:0], &l.opaque, e.at, e.far)
		for _, p := range l.lined {
			l.visible.Set(p, true)
		}
	}
	if e.near == e.far {
		return
	}
	lights := make([]grid.Point, 0, 16)
	for _, p := range l.lined {
		if g.shines(p) {
			lights = append(lights, p)
		}
	}
	for _, p := range l.lined {
		if !e.at.Within(p, e.near) {
			l.visible.Set(p, slices.ContainsFunc(lights, func(light grid.Point) bool { return light.Within(p, lightReach) }))
		}
	}
}

func (g *Game) shines(p grid.Point) bool {
	c, a := g.cell(p), g.actorAt(p)
	return c.Kind == tile.Lava || c.Prop != 0 && g.props[c.Prop].Light != "" || g.layers.gas.At(p) == item.Flames ||
		a != nil && (a.breed.glows || a.Is(item.Burning))
}

// observe looks, and commits what is seen to memory.
func (g *Game) observe() {
	g.look()
	here, visible := g.Here, &g.layers.visible
	if !here.Outdoors() {
		for _, p := range g.layers.lined {
			if i := visible.Index(p); visible.Cells[i] {
				here.Memory.Cells[i] = here.Map.Cells[i]
			}
		}
	}
	for i := range here.Treasure {
		if t := &here.Treasure[i]; !t.Seen && t.At.Dist(g.hero.At) <= MaxRange {
			t.Seen = visible.At(t.At)
		}
	}
	for _, m := range here.Monsters {
		was := m.InSight
		if m.InSight = g.inSight(m); m.InSight && !was && m.Side == view.Foe {
			g.spot(m)
		}
	}
	g.enterZones()
}

func (g *Game) spot(m *Actor) {
	if !slices.Contains(g.Hero.Met, m.Species) {
		g.Hero.Met = append(g.Hero.Met, m.Species)
	}
	if m.Mind != view.Sleeping {
		g.emit(view.Event{Kind: view.Spotted, Actor: m.ID, To: m.At})
	}
}

func (g *Game) inSight(a *Actor) bool {
	return a == g.hero || g.layers.visible.At(a.At) && !a.Hidden && (!a.Is(item.Invisible) || a.At.Dist(g.hero.At) == 1)
}

// sees reports whether a monster can see another actor. In good light, it sees
// the hero exactly when the hero can see its tile.
func (g *Game) sees(m, other *Actor) bool {
	switch dist := m.At.Dist(other.At); {
	case dist <= 1:
		return true
	case !m.At.Within(other.At, floorSight) || other.Is(item.Invisible) || other.Hidden || m.Is(item.Blind):
		return false
	case other == g.hero && !g.hero.Is(item.Blind):
		return g.layers.visible.At(m.At)
	}
	return between(m.At, other.At, func(p grid.Point) bool { return !g.layers.opaque.At(p) })
}

// between reports whether every tile strictly between two others is clear.
func between(a, b grid.Point, clear func(grid.Point) bool) bool {
	for p := range grid.Line(a, b) {
		if p == b {
			break
		}
		if !clear(p) {
			return false
		}
	}
	return true
}

// reveal shows the hero the place's "map", "treasure" or "monsters".
func (g *Game) reveal(what string) {
	here := g.Here
	switch what {
	case "monsters":
		here.Sensed = true
	case "treasure":
		for i := range here.Treasure {
			here.Treasure[i].Seen = true
		}
	default:
		for p := range here.Memory.Bounds.Points() {
			for q := range grid.Around(p, 1).Points() {
				if !g.cell(q).Kind.Solid() {
					here.Memory.Set(p, g.cell(p))
				}
			}
		}
	}
}
