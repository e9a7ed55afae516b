package lore

import (
	"slices"
	"strconv"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// usualAges is how many generations pass between the last founding and the falls,
// at the usual scope.
const usualAges = 6

// deed is something that a nation may do in a generation.
type deed struct {
	kind   string
	weight func(*writer, *nation) int
	do     func(*writer, *seed.Rand, *nation)
}

func deeds() []deed {
	either := func(can bool, weight int) int {
		if can {
			return max(weight, 0)
		}
		return 0
	}
	return []deed{
		{"war", func(w *writer, n *nation) int {
			return either(len(w.border(n)) > 0, 5+2*w.Taste.Drama) + either(n.foe != nil, 4+2*w.Taste.Drama)
		}, (*writer).war},
		{"pact", func(w *writer, n *nation) int { return either(len(w.border(n)) > 0, 1) + either(n.foe != nil, 4) }, (*writer).pact},
		{"hero", func(_ *writer, n *nation) int { return either(n.hero == nil, 4) }, (*writer).raiseHero},
		{"relic", func(_ *writer, n *nation) int { return either(n.hero != nil && n.hero.relic.ID == "", 8) }, (*writer).forge},
		{"plague", func(w *writer, _ *nation) int { return 2 + w.Taste.Drama }, (*writer).plague},
		{"law", func(*writer, *nation) int { return 2 }, (*writer).legislate},
		{"omen", func(w *writer, _ *nation) int { return 2 + w.Taste.Mystery }, (*writer).foretell},
		{"plenty", func(w *writer, _ *nation) int { return 2 - w.Taste.Drama }, (*writer).prosper},
		{"folly", func(w *writer, _ *nation) int { return []int{0, 1, 2, 6, 12}[w.Taste.Comedy+2] }, (*writer).blunder},
	}
}

// live runs the history: the foundings, then generations of deeds, each weighed by
// how the nation stands, and then the falls.
func (w *writer) live(r *seed.Rand) {
	w.year = r.Between(1, 40)
	w.foundAll(r)
	all, first := deeds(), w.nations[0]
	w.raiseHero(r, first)
	w.forge(r, first)
	if arc := w.c.Arcs.Get(w.Taste.Arc); arc != nil {
		if i := slices.IndexFunc(all, func(d deed) bool { return d.kind == arc.After }); i >= 0 {
			all[i].do(w, r, first)
		}
	}
	done := make([]int, len(all)) // what has often been done is less likely to be done again
	for range usualAges + 2*w.Taste.Scope {
		for _, n := range w.nations {
			if !n.lost {
				i := r.Weighted(len(all), func(i int) int { return all[i].weight(w, n) * 60 / (1 + done[i]) })
				done[i]++
				all[i].do(w, r, n)
			}
			w.year += r.Between(2, 24/len(w.nations)+2)
			if n.hero != nil && w.year-n.hero.rose > heroYears {
				w.bury(r, n, "death.old", nil)
			}
		}
	}
	for _, n := range w.nations {
		if n.hero != nil {
			w.year += r.Between(1, 4)
			w.bury(r, n, "death.quest", nil)
		}
	}
	for _, site := range w.atlas.sites(Dungeon) {
		w.fall(r, site)
	}
}

// record adds an event to the chronicle.
func (w *writer) record(kind, phrase string, site int, words Words) {
	w.History = append(w.History, Event{w.year, kind, w.teller.Say(phrase, words), site})
	w.casts = append(w.casts, words.With("year", strconv.Itoa(w.year)))
}

// foundAll brings each people to its seat, and then builds outwards from the seats.
func (w *writer) foundAll(r *seed.Rand) {
	var later []int
	for i, site := range w.atlas.Sites {
		if site.Kind == Town || site.Kind == Dungeon || site.Kind == Citadel {
			later = append(later, i)
		}
	}
	for _, n := range w.nations {
		if !slices.Contains(later, n.seat) || w.Builders[n.seat] != n.index {
			n.lost = true // there was no land for it
			continue
		}
		later = slices.DeleteFunc(later, func(i int) bool { return i == n.seat })
		words := w.at(n, n.seat).With(w.figure(r, n, "founder")...).With("edge", w.atlas.Sites[0].At.Toward(w.atlas.Sites[n.seat].At).String())
		if n.index == 0 {
			words = words.With("edge", "")
		}
		w.record("founding", "arrival."+w.atlas.Regions[w.atlas.Sites[n.seat].Region].Habitat, n.seat, words)
		w.year += r.Between(1, 9)
		w.record("myth", "myth", n.seat, words)
		w.year += r.Between(3, 20)
	}
	reach := func(i int) int { return w.atlas.Sites[i].At.Dist(w.atlas.Sites[w.nations[w.Builders[i]].seat].At) }
	slices.SortStableFunc(later, func(a, b int) int { return reach(a) - reach(b) })
	for _, i := range later {
		n, site := w.nations[w.Builders[i]], &w.atlas.Sites[i]
		w.record("founding", "found."+site.Kind+"."+site.Form, i, w.at(n, i).With(w.figure(r, n, "founder")...))
		w.year += r.Between(2, 90/len(later)+4)
	}
}

// at returns the words for a nation at a site.
func (w *writer) at(n *nation, site int) Words {
	return n.words().With("seat", w.atlas.Sites[n.seat].Name).With(w.atlas.about(w.c, site)...)
}

// someTown returns one of the towns in a nation's land, or else its seat.
func (w *writer) someTown(r *seed.Rand, n *nation) int {
	towns := slices.DeleteFunc(w.atlas.sites(Town), func(i int) bool { return w.owner[w.atlas.Sites[i].Region] != n.index })
	if len(towns) == 0 {
		return n.seat
	}
	return seed.Pick(r, towns)
}

// border returns the other nations' regions that touch this one's and can be marched into.
func (w *writer) border(n *nation) (regions []int) {
	for i, region := range w.atlas.Regions {
		if w.owner[i] != n.index && !region.Impassable && slices.ContainsFunc(region.Neighbours, func(j int) bool { return w.owner[j] == n.index }) {
			regions = append(regions, i)
		}
	}
	return regions
}

// quarrel picks a region on the border, a foe's if it can, and returns its owner.
func (w *writer) quarrel(r *seed.Rand, n *nation) (region int, other *nation) {
	border := w.border(n)
	if len(border) == 0 {
		return w.atlas.Sites[n.seat].Region, w.nations[(n.index+1)%len(w.nations)]
	}
	region = border[r.Weighted(len(border), func(i int) int {
		if w.nations[w.owner[border[i]]] == n.foe {
			return 20
		}
		return 1
	})]
	return region, w.nations[w.owner[region]]
}

// war fights over a region, which the stronger side ends up with. It may cost the
// loser a village or a hero, and leaves a grudge.
func (w *writer) war(r *seed.Rand, n *nation) {
	region, other := w.quarrel(r, n)
	words := n.words().With("enemy", other.Name, "region", w.atlas.Regions[region].Name, "war", w.warName(region))
	cause := "war.cause"
	if n.foe == other {
		cause = "war.revenge"
	}
	victor, loser, end := n, other, "war.won"
	if n.might()+r.Below(5) < other.might()+r.Below(5) || region == w.atlas.Sites[other.seat].Region {
		victor, loser, end = other, n, "war.lost"
	}
	if victor.hero != nil {
		words = words.With(victor.hero.words...)
	}
	site := max(w.atlas.nearest(Town, w.atlas.Regions[region].At), 0)
	w.record("war", end, site, words.With("cause", w.teller.Say(cause, words), "victor", victor.Name, "loser", loser.Name))
	w.owner[region], victor.foe, loser.foe = victor.index, nil, victor
	victor.strength, loser.strength = max(victor.strength-1, 1), loser.strength+1 // the beaten arm, the victors rest
	switch words = words.With("enemy", victor.Name); {
	case loser.hero != nil && r.Percent(60+15*w.Taste.Drama):
		w.bury(r, loser, "death.war", Words{"enemy", victor.Name, "war", words.get("war")})
	case r.Percent(50):
		w.ruin(loser, w.atlas.Regions[region].At, "ruin.war", words)
	}
}

// warName returns a name that no earlier war had.
func (w *writer) warName(region int) string {
	for tries := 0; ; tries++ {
		name := w.teller.Say("name.war", Words{"region", w.atlas.Regions[region].Name})
		if tries > 20 {
			name = "War of " + strconv.Itoa(w.year)
		}
		if !w.names[name] || tries > 20 {
			w.names[name] = true
			return name
		}
	}
}

func (n *nation) might() int {
	if n.hero != nil {
		return n.strength + 2
	}
	return n.strength
}

// ruin leaves what remains of a village, unless the land has enough ruins.
func (w *writer) ruin(n *nation, near grid.Point, phrase string, words Words) {
	if len(w.atlas.sites(Ruin)) > len(w.atlas.sites(Dungeon))/2 {
		return
	}
	site := w.found(Ruin, n, near, "")
	w.record("fall", phrase, site, words.With(w.at(n, site)...))
}

func (w *writer) pact(r *seed.Rand, n *nation) {
	_, other := w.quarrel(r, n)
	phrase, site := "pact", w.someTown(r, n)
	if n.foe == other || other.foe == n {
		phrase = "pact.peace"
	}
	w.record("pact", phrase, site, w.at(n, site).With("ally", other.Name).With(w.figure(r, n, "envoy")...))
	n.foe, other.foe = nil, nil
}

func (w *writer) plague(r *seed.Rand, n *nation) {
	site := w.someTown(r, n)
	words := w.at(n, site).With("plague", w.teller.Say("name.plague", nil)).With(w.figure(r, n, "healer")...)
	w.record("plague", "plague", site, words)
	n.strength = max(n.strength-2, 1)
	w.ruin(n, w.atlas.Sites[site].At, "ruin.plague", words)
}

func (w *writer) legislate(r *seed.Rand, n *nation) { w.local(r, n, "law", "judge", 1) }
func (w *writer) foretell(r *seed.Rand, n *nation)  { w.local(r, n, "omen", "seer", 0) }
func (w *writer) prosper(r *seed.Rand, n *nation)   { w.local(r, n, "plenty", "merchant", 2) }
func (w *writer) blunder(r *seed.Rand, n *nation)   { w.local(r, n, "folly", "fool", -1) }

// local records something that one person did in one town, and what it does to the nation.
func (w *writer) local(r *seed.Rand, n *nation, kind, who string, strength int) {
	site := w.someTown(r, n)
	citadel := w.atlas.Sites[max(w.atlas.nearest(Citadel, w.atlas.Sites[site].At), 0)].Name
	w.record(kind, kind, site, w.at(n, site).With("citadel", citadel).With(w.figure(r, n, who)...))
	n.strength = max(n.strength+strength, 1)
}

// fall gives a dungeon to its warden, through whatever last troubled its people.
func (w *writer) fall(r *seed.Rand, site int) {
	n := w.nations[w.Builders[site]]
	w.atlas.Sites[site].WardenName = w.coin(n, n.Language.Places)
	words, cause := w.at(n, site), "fall"
	for tries := 0; tries < 6 && cause == "fall"; tries++ {
		i := r.Below(len(w.History))
		if kind := w.History[i].Kind; w.casts[i].get("people") == n.Name && w.c.Phrases.Get("fall."+kind) != nil && !w.names["fall."+strconv.Itoa(i)] {
			w.names["fall."+strconv.Itoa(i)] = true
			words, cause = w.casts[i].With(words...), "fall."+kind
		}
	}
	w.year += r.Between(1, 6)
	w.record("fall", cause, site, words)
}
