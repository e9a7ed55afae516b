package world

import (
	"slices"
	"strconv"

	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/town"
)

// The kinds of site that every world has.
const (
	Town    = "town"
	Dungeon = "dungeon"
	Citadel = "citadel"
)

// Site is a named place on the land.
type Site struct {
	ID, Kind, Name string
	At             grid.Point // a town's square, or the stairs down
	Radius         int        // of the square of tiles that is the site's own
	Size           town.Size  // of a town

	// The rest is for dungeons and the citadel.
	Level, Floors int // the level is the first floor's
	Architecture  string
	Warden        string // a species; the citadel's is the tyrant
	WardenName    string
	Reward        item.Kind    // what it is rich in
	Gifts         []item.Stack // placed one to a floor, from the last floor up
	Vignettes     []string     // once-only, and placed likewise
	Guest         string       // a species that must live on its first floor
}

// How much land a site of each kind takes, as a Radius.
const (
	siteRadius    = 4
	citadelRadius = 7
)

// mostClimb is the most levels by which a dungeon's last floor is above its first.
const mostClimb = 3

func climb(floors int) int { return min(floors-1, mostClimb) }

// LevelAt returns the level of the monsters on one of the site's floors.
func (s *Site) LevelAt(depth int) int { return s.Level + (depth-1)*climb(s.Floors)/max(s.Floors-1, 1) }

// major reports whether the site is one that roads lead to.
func (s *Site) major() bool { return s.Kind == Town || s.Floors > 0 }

// add appends a site, with an id such as "dungeon-2", and returns its index.
func (p *Plan) add(site Site) int {
	nth := 1
	for i := range p.Sites {
		if p.Sites[i].Kind == site.Kind {
			nth++
		}
	}
	site.ID = site.Kind + "-" + strconv.Itoa(nth)
	if site.Kind == Citadel {
		site.ID = Citadel
	}
	site.Name = site.ID
	p.Sites = append(p.Sites, site)
	return len(p.Sites) - 1
}

// addSite adds a small site on free ground that can be reached, as near to a tile
// as may be, and returns its index. It must come before the roads.
func (p *Plan) addSite(kind string, near grid.Point) int {
	return p.add(Site{Kind: kind, At: p.Land.Claim(near), Radius: siteRadius})
}

func (p *Plan) placeSites(s seed.Seed) {
	scale := p.Length.Scale()
	for _, t := range p.Land.Towns {
		i := p.add(Site{Kind: Town, At: t.At})
		p.Sites[i].Size = p.townSize(i)
		p.Sites[i].Radius = p.townBounds(i).W() / 2
		p.Land.Towns[i].Radius = p.Sites[i].Radius
	}
	p.placeDungeons(s)
	p.add(Site{
		Kind: Citadel, At: p.Land.Pole, Radius: citadelRadius,
		Level: scale.TopLevel - climb(scale.CitadelFloors), Floors: scale.CitadelFloors,
	})
}

// placeDungeons puts the first a short walk from the gate. Each of the rest stands
// where the land is about as dangerous as it is, and well away from other sites, so
// that they lie in different directions.
func (p *Plan) placeDungeons(s seed.Seed) {
	const firstWalk, walkStep = 60, 8 // steps from the town's square, and for each notch of the slider
	scale, land, notch := p.Length.Scale(), p.Land, p.Tune.Slider(Distance)
	plots := land.Plots()
	room := make([]int, len(plots)) // the square of the distance to the nearest site
	for i := range room {
		room[i] = plots[i].At.Dist2(land.Pole)
	}
	crowd := func(at grid.Point) {
		for i := range room {
			room[i] = min(room[i], plots[i].At.Dist2(at))
		}
	}
	for _, town := range land.Towns {
		crowd(town.At)
	}
	hardest, enough := scale.TopLevel-1-climb(scale.Floors), 50+scale.Blocks // the latter in tiles
	for n := range scale.Dungeons {
		level := 1 + (2*n*(hardest-1)+scale.Dungeons-1)/(2*(scale.Dungeons-1))
		law, whim := 255-(4*level-1)*64/land.TopLevel, s.Nth(n)
		at, top := land.Towns[0].At, -grid.Unreached
		for i, plot := range plots {
			score := whim.Nth(i).Below(12) + 2*min(room[i], enough*enough)/enough - int(land.Height.At(plot.At.Div(overworld.BlockSize)))/8
			if n == 0 {
				off := plot.At.Sub(land.Towns[0].At) // a walk straight on from an avenue has no detour
				score = score/4 + land.LawAt(plot.At)/4 - 8*grid.Abs(plot.Steps-firstWalk-walkStep*notch) -
					2*min(grid.Abs(off.X), grid.Abs(off.Y)) - plot.At.Dist(land.Pole)/3
			} else {
				score += plot.Steps*(notch-1)*12/scale.Blocks - 2*grid.Abs(int(land.Law.At(plot.At.Div(overworld.BlockSize)))-law)
			}
			if score > top {
				at, top = plot.At, score
			}
		}
		site := &p.Sites[p.addSite(Dungeon, at)]
		site.Level, site.Floors = level, scale.Floors
		crowd(site.At)
		if n == 0 {
			land.Blaze(site.At)
		}
	}
}

// firstDungeon returns the easiest dungeon, which is also the nearest.
func (p *Plan) firstDungeon() *Site {
	return &p.Sites[slices.IndexFunc(p.Sites, func(s Site) bool { return s.Kind == Dungeon })]
}

// roadEnds returns the places that roads lead to.
func (p *Plan) roadEnds() (places []grid.Point) {
	for i := range p.Sites {
		if site := &p.Sites[i]; site.major() {
			places = append(places, site.At)
		}
	}
	return places
}
