// Package lore gives a land its past and its plot: peoples with their languages
// and scripts, a simulated history, quests planned from that history, and the
// rumours, inscriptions and townspeople through which a player learns of them.
package lore

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// Atlas is the map that a story is written over. Write fills in its names.
type Atlas struct {
	Regions []Region
	Sites   []Site // the first is the start town
	Passes  []Pass
	Peoples []seed.Seed // of those who live here, the first town's first, if they are known beyond this land
}

// Region is a part of the land.
type Region struct {
	Name       string
	At         grid.Point
	Habitat    string
	Impassable bool
	Neighbours []int
}

// The kinds of site that stories know. The last three they place themselves.
const (
	Town    = "town"
	Dungeon = "dungeon"
	Citadel = "citadel"
	Grave   = "grave"
	Ruin    = "ruin"
	Cairn   = "cairn"
)

// Site is a place on the map.
type Site struct {
	Kind, Name    string
	At            grid.Point
	Region        int
	Form          string // a town's size, or a dungeon's architecture
	Floors, Level int
	Reward        item.Kind

	Warden, WardenName string
}

// Pass is a way through the closed border between two regions.
type Pass struct {
	At      grid.Point
	Region  int
	Through string // what closes the border: "cliff", "thicket" or "water"
}

// Taste is what the player asked of the story. The numbers run from -2 to 2.
type Taste struct {
	Mystery, Comedy, Drama, Scope int
	Arc                           string // the arc to tell, if any
}

// Story is all that has happened in a world, and what is to be done about it. It
// is plain data.
type Story struct {
	Seed     seed.Seed
	Taste    Taste
	Peoples  []People
	Builders []int // for each site, the people whose language and script it bears
	History  []Event
	Relics   []Relic
	Quests   []Quest // the first is the story of the tyrant
	Fork     Fork
	Rumours  []Rumour
	Stones   []Inscription
}

// People is a nation.
type People struct {
	Name     string
	God      string
	Colour   string // the palette ramp of its crest
	Language Language
	Script   Script
}

// Event is an entry of the chronicle.
type Event struct {
	Year int
	Kind string
	Text string
	Site int // where it can be learnt of
}

// Relic is a dead hero's treasure, buried at their grave.
type Relic struct {
	Site  int
	Stack item.Stack
	Owner string
}

// Write runs a land's history and plans its quests, naming every region and site
// of the atlas and adding the graves, ruins and cairns that they call for. It asks
// place for ground for each of those, as near to a tile as may be.
func Write(c *content.Content, s seed.Seed, atlas *Atlas, taste Taste, place func(kind string, near grid.Point) Site) *Story {
	w := &writer{
		Story: &Story{Seed: s, Taste: taste},
		c:     c, atlas: atlas, place: place, teller: NewTeller(c, s.Child("words")), names: map[string]bool{}, rolls: map[int][]string{},
	}
	w.settle(s.Child("peoples").Rand())
	w.live(s.Child("history").Rand())
	w.plot(s.Child("plot").Rand())
	return w.Story
}

// Spread adds the rumours and inscriptions, once nothing on the map can change.
func (s *Story) Spread(c *content.Content, atlas *Atlas) {
	w := &writer{Story: s, c: c, atlas: atlas, teller: NewTeller(c, s.Seed.Child("talk"))}
	w.gossip(s.Seed.Child("rumours").Rand())
	w.carve(s.Seed.Child("stones").Rand())
}

// writer is a story in the making.
type writer struct {
	*Story
	c      *content.Content
	atlas  *Atlas
	place  func(kind string, near grid.Point) Site
	teller *Teller
	names  map[string]bool  // all that are taken
	rolls  map[int][]string // each town's names, once asked for

	nations []*nation
	owner   []int   // each region's nation, or -1
	casts   []Words // for each event, who and what was in it
	dead    []*hero // those with graves, in order of death
	year    int
}

// sites returns the indexes of the sites of a kind.
func (a *Atlas) sites(kind string) (found []int) {
	for i := range a.Sites {
		if a.Sites[i].Kind == kind {
			found = append(found, i)
		}
	}
	return found
}

// nearest returns the site of a kind that is nearest to a tile, leaving out one
// that stands on it, or -1 if there is none.
func (a *Atlas) nearest(kind string, to grid.Point) int {
	best := -1
	for i := range a.Sites {
		if s := &a.Sites[i]; s.Kind == kind && s.At != to && (best < 0 || s.At.Dist2(to) < a.Sites[best].At.Dist2(to)) {
			best = i
		}
	}
	return best
}

// nearestDungeon returns that of a town, which may lie under it.
func (a *Atlas) nearestDungeon(town int) int {
	at := a.Sites[town].At
	return slices.MinFunc(a.sites(Dungeon), func(i, j int) int { return a.Sites[i].At.Dist2(at) - a.Sites[j].At.Dist2(at) })
}

// bearing says where a tile lies from the nearest town: "north-east of Velmar".
func (a *Atlas) bearing(at grid.Point) string {
	return a.Sites[max(a.nearest(Town, at), 0)].bearing(at)
}

func (s *Site) bearing(at grid.Point) string { return s.At.Toward(at).String() + " of " + s.Name }

// about returns the words for a site: its name, region and bearing, and for a
// dungeon its warden.
func (a *Atlas) about(c *content.Content, site int) Words {
	s := &a.Sites[site]
	words := Words{"place", s.Name, "region", a.Regions[s.Region].Name, "bearing", a.bearing(s.At), "form", s.Form}
	if s.Kind == Dungeon && s.At == a.Sites[0].At {
		words = words.With("bearing", "under "+a.Sites[0].Name)
	}
	if warden := c.Species.Get(s.Warden); warden != nil {
		words = words.With("warden", s.WardenName, "beast", warden.Name)
	}
	return words
}
