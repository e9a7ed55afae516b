package world

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
)

// Plan is everything about a world that is decided before play, as plain data.
// Blocks and floors follow from it on demand.
type Plan struct {
	Settings
	Province *Province // nil unless it is a realm of a planet
	Land     *overworld.Land
	Gate     grid.Point // of the first town
	Start    grid.Point // the hero's tile in the opening
	Opening  Opening
	Story    *Story
	Marches  []March
	Sites    []Site // the towns, the first of which is the start; the dungeons, easiest first; the citadel; the rest
}

// New plans a world, or the first realm of an endless run. It is the same for any calling, difficulty and challenges.
func New(c *content.Content, settings Settings) *Plan {
	if c = settings.In(c); settings.Length == Endless {
		first := settings.Planet(0)
		return newRealm(c, settings, first, first.Landing)
	}
	return (&Plan{Settings: settings}).lay(c)
}

func (p *Plan) lay(c *content.Content) *Plan {
	p.Land = p.BareLand(c, overworld.Joined)
	p.placeSites(p.seed("sites"))
	p.handOut(c, p.seed("wardens"))
	if p.Province != nil {
		p.seatRulers()
	}
	p.handOutGifts(c)
	p.planMarches()
	p.forceSpecies(c)
	p.tell(c, p.seed("story"))
	p.Land.Connect(p.roadEnds())
	p.gossip(c)
	p.findGate()
	p.stageOpening(c)
	p.forceSite(c)
	return p
}

// BareLand makes the land afresh, with no sites or roads, as far as one of its layers.
func (p *Plan) BareLand(c *content.Content, last overworld.Layer) *overworld.Land {
	const span, spanStep = 37, 6 // percent of the world's width, and for each notch of the slider
	scale := p.Length.Scale()
	var tract *overworld.Tract
	if p.Province != nil {
		tract = p.Province.Planet.Tract(p.Province.Cell)
	}
	return overworld.Generate(c, p.seed("land"), overworld.Constraints{
		Size:     scale.Blocks,
		TopLevel: max(scale.TopLevel-1, 2),
		Span:     scale.Blocks * overworld.BlockSize * (span + spanStep*p.Tune.Slider(Distance)) / 100,
		Biome:    p.Tune.Biome,
		Flanks:   scale.Seals - 1,
		LoneTown: scale.Siege(),
		Tract:    tract,
	}, last)
}

// seed returns the seed of one of the things that are made on demand.
func (p *Plan) seed(name string) seed.Seed {
	if p.Province != nil {
		return p.Province.seed().Child(name)
	}
	return p.Seed.Seed().Child(name)
}

// HeroSeed returns the seed of the hero's luck in this world.
func (p *Plan) HeroSeed() seed.Seed { return p.seed("hero") }

// Music returns the seed of the world's theme.
func (s Settings) Music() seed.Seed { return s.Seed.Seed().Child("music") }

// Route returns what the world map tells a traveller: waypoints on safe ground,
// at most overworld.MaxLeg steps apart and by road where that is sensible, and then
// the goal itself. It is nil if there is no way on foot.
func (p *Plan) Route(c *content.Content, from, to grid.Point) []grid.Point {
	return p.routeRound(c, from, to, nil)
}

func (p *Plan) routeRound(c *content.Content, from, to grid.Point, avoid []grid.Point) []grid.Point {
	return p.throughOpening(c, from, p.throughTowns(c, from, p.Land.RouteRound(from, to, avoid)))
}

// Ferry returns where the ferry that is moored at a tile goes.
func (p *Plan) Ferry(at grid.Point) (to grid.Point, ok bool) {
	for _, f := range p.Land.Ferries {
		for i, landing := range f {
			if landing == at {
				return f[1-i], true
			}
		}
	}
	return grid.Point{}, false
}
