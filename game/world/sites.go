package world

import (
	"slices"
	"strconv"

	"lawfall/gen/grid"
	"lawfall/gen/item"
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
	Thanks         string     // the item that a town gives when its siege is lifted

	// The rest is for dungeons and the citadel.
	Level, Floors int // the level is the first floor's
	Rank          int // of a dungeon: how many seals a hero is meant to have by then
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
	if scale.Siege() {
		p.undermine()
		return
	}
	p.placeDungeons(s)
	p.add(Site{
		Kind: Citadel, At: p.Land.Pole, Radius: citadelRadius,
		Level: scale.citadelLevel(), Floors: scale.CitadelFloors,
	})
}

// undermine puts a dungeon under the first town, with its stairs in the square.
func (p *Plan) undermine() {
	scale := p.Length.Scale()
	p.add(Site{Kind: Dungeon, At: p.Sites[0].At, Level: scale.TopLevel - climb(scale.Floors), Floors: scale.Floors})
}

// last returns the site whose master's death wins the run.
func (p *Plan) last() (site int) {
	for i := range p.Sites {
		if p.Sites[i].Floors > 0 {
			site = i
		}
	}
	return site
}

// roadEnds returns the places that roads lead to.
func (p *Plan) roadEnds() (places []grid.Point) {
	for i := range p.Sites {
		if site := &p.Sites[i]; site.major() && !slices.Contains(places, site.At) {
			places = append(places, site.At)
		}
	}
	if p.Length.Scale().Siege() { // The besiegers' road.
		places = append(places, p.Land.Pole)
	}
	return places
}
