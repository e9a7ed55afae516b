package lore

import (
	"slices"
	"strconv"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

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
	words := n.words().With("enemy", other.Name, "region", w.atlas.Regions[region].Name, "war", w.warName())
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
func (w *writer) warName() string {
	for tries := 0; ; tries++ {
		name := w.teller.Say("name.war", nil)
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
