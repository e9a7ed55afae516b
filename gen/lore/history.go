package lore

import (
	"slices"
	"strconv"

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
	unbuilt := w.foundAll(r)
	all, first := deeds(), w.nations[0]
	w.raiseHero(r, first)
	w.forge(r, first)
	if arc := w.c.Arcs.Get(w.Taste.Arc); arc != nil {
		if i := slices.IndexFunc(all, func(d deed) bool { return d.kind == arc.After }); i >= 0 {
			all[i].do(w, r, first)
		}
	}
	done := make([]int, len(all)) // what has often been done is less likely to be done again
	for left := usualAges + 2*w.Taste.Scope; left > 0; left-- {
		for share := (2*len(unbuilt) + left - 1) / left; share > 0 && len(unbuilt) > 0 && (left == 1 || r.Percent(70)); share-- {
			w.build(r, unbuilt[0])
			unbuilt = unbuilt[1:]
		}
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
// It returns the dungeons, which later generations will dig.
func (w *writer) foundAll(r *seed.Rand) (dungeons []int) {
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
		if w.atlas.Sites[i].Kind == Dungeon {
			dungeons = append(dungeons, i)
		} else {
			w.build(r, i)
		}
	}
	return dungeons
}

func (w *writer) build(r *seed.Rand, site int) {
	n, s := w.nations[w.Builders[site]], &w.atlas.Sites[site]
	w.record("founding", "found."+s.Kind+"."+s.Form, site, w.at(n, site).With(w.figure(r, n, "founder")...))
	w.year += r.Between(2, 9)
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
