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
	Land    *overworld.Land
	Gate    grid.Point // of the first town
	Start   grid.Point // the hero's tile in the opening
	Opening Opening
	Story   *Story
	Marches []March
	Sites   []Site // the towns, the first of which is the start; the dungeons, easiest first; the citadel; the rest
}

// New plans a world. It is the same for any calling, difficulty and challenges.
func New(c *content.Content, settings Settings) *Plan {
	c, s := settings.In(c), settings.Seed.Seed()
	p := &Plan{Settings: settings}
	p.Land = p.BareLand(c, overworld.Joined)
	p.placeSites(s.Child("sites"))
	p.handOut(c, s.Child("wardens"))
	p.handOutGifts(c)
	p.planMarches()
	p.forceSpecies(c)
	p.tell(c, s.Child("story"))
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
	return overworld.Generate(c, p.seed("land"), overworld.Constraints{
		Size:     scale.Blocks,
		TopLevel: max(scale.TopLevel-1, 2),
		Span:     scale.Blocks * overworld.BlockSize * (span + spanStep*p.Tune.Slider(Distance)) / 100,
		Biome:    p.Tune.Biome,
		Flanks:   scale.Seals - 1,
		LoneTown: scale.Siege(),
	}, last)
}

// seed returns the seed of one of the things that are made on demand.
func (p *Plan) seed(name string) seed.Seed { return p.Seed.Seed().Child(name) }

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
