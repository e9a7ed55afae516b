package lore

import (
	"cmp"
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// nation is a people while its history is being run.
type nation struct {
	*People
	index    int
	namer    *namer
	seat     int // its first town
	strength int
	hero     *hero   // who is alive, if anyone
	foe      *nation // against whom it has a grudge
	lost     bool    // it has no land left
}

// The number of peoples is the first, plus one for each so many towns.
const fewestPeoples, townsPerPeople = 2, 4

var crests = [...]string{"water", "blood", "violet", "teal", "leaf", "gold"}

// NewPeople returns a people that is the same in whichever land it is met.
func NewPeople(c *content.Content, s seed.Seed) People {
	r := s.Rand()
	p := People{Language: newLanguage(r, r.Below(len(families)), c.Age().Tongue), Script: newScript(s.Child("script"), r.Below(len(hands))), Colour: seed.Pick(r, crests[:])}
	names := p.Language.namer(s.Child("names"))
	p.Name, p.God = names.next(p.Language.Places), names.next(p.Language.Women)
	return p
}

// PlaceName returns a seed's name for a place, in the people's language.
func (p *People) PlaceName(s seed.Seed) string { return p.Language.namer(s).next(p.Language.Places) }

// settle chooses the peoples, seats them in towns far apart, and gives each region
// to whoever reaches it first. Every place is named in that people's tongue.
func (w *writer) settle(r *seed.Rand) {
	towns := w.atlas.sites(Town)
	count := grid.Clamp(fewestPeoples+len(towns)/townsPerPeople+w.Taste.Scope/2, fewestPeoples, len(hands))
	count = cmp.Or(len(w.atlas.Peoples), count)
	w.Peoples = make([]People, count)
	tongues, hands, colours := w.Seed.Child("tongues").Deck(len(families)), w.Seed.Child("hands").Deck(len(hands)), w.Seed.Child("crests").Deck(len(crests))
	w.owner = slices.Repeat([]int{-1}, len(w.atlas.Regions))
	var frontier []int
	for i := range w.Peoples {
		p := &w.Peoples[i]
		if w.atlas.Peoples != nil {
			*p = NewPeople(w.c, w.atlas.Peoples[i])
			w.names[p.Name], w.names[p.God] = true, true
		} else {
			p.Language, p.Script = newLanguage(r, tongues.Deal(), w.c.Age().Tongue), newScript(w.Seed.Child("script").Nth(i), hands.Deal())
			p.Colour = crests[colours.Deal()]
		}
		n := &nation{People: p, index: i, namer: p.Language.namer(w.Seed.Child("names").Nth(i)), seat: w.remotestSeat(), strength: r.Between(3, 6)}
		if p.Name == "" {
			p.Name, p.God = w.coin(n, p.Language.Places), w.coin(n, p.Language.Women)
		}
		w.nations = append(w.nations, n)
		if home := w.atlas.Sites[n.seat].Region; w.owner[home] < 0 {
			w.owner[home], frontier = i, append(frontier, home)
		}
	}
	for i := 0; i < len(frontier); i++ {
		for _, next := range w.atlas.Regions[frontier[i]].Neighbours {
			if w.owner[next] < 0 {
				w.owner[next], frontier = w.owner[frontier[i]], append(frontier, next)
			}
		}
	}
	for i := range w.atlas.Regions {
		w.owner[i] = max(w.owner[i], 0)
		region := &w.atlas.Regions[i]
		region.Name = w.placeName(w.nations[w.owner[i]], "name.region."+region.Habitat)
	}
	for i := range w.atlas.Sites {
		site := &w.atlas.Sites[i]
		n := w.nations[w.owner[site.Region]]
		site.Name = w.placeName(n, "name."+site.Kind+"."+site.Form)
		w.Builders = append(w.Builders, n.index)
	}
}

// remotestSeat returns the start town for the first people, and for each other the
// site furthest from those already seated, towns first.
func (w *writer) remotestSeat() (seat int) {
	best := -1
	for i, site := range w.atlas.Sites {
		gap := grid.Unreached
		for _, n := range w.nations {
			if gap = min(gap, site.At.Dist(w.atlas.Sites[n.seat].At)); site.Region == w.atlas.Sites[n.seat].Region {
				gap = 0
			}
		}
		if site.Kind != Town {
			gap = min(gap, 1)
		}
		if gap > best {
			seat, best = i, gap
		}
	}
	return seat
}

// coin returns a word that nothing else in the world is called.
func (w *writer) coin(n *nation, endings []string) string {
	for {
		if name := n.namer.next(endings); !w.names[name] {
			w.names[name] = true
			return name
		}
	}
}

func (w *writer) placeName(n *nation, phrase string) string {
	return w.teller.Say(phrase, Words{"name", w.coin(n, n.Language.Places)})
}

// figure names someone of a nation, and returns the words for them under a slot.
func (w *writer) figure(r *seed.Rand, n *nation, slot string) Words {
	if r.OneIn(2) {
		return pronouns(true).With(slot, w.coin(n, n.Language.Women))
	}
	return pronouns(false).With(slot, w.coin(n, n.Language.Men))
}

// found adds a site to the map, and returns its index.
func (w *writer) found(kind string, n *nation, near grid.Point, name string) int {
	site := w.place(kind, near)
	if site.Name = name; name == "" {
		site.Name = w.placeName(n, "name."+kind)
	}
	w.atlas.Sites, w.Builders = append(w.atlas.Sites, site), append(w.Builders, n.index)
	return len(w.atlas.Sites) - 1
}

func (n *nation) words() Words { return Words{"people", n.Name, "god", n.God} }
