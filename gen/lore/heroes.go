package lore

import (
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// heroYears is how long a hero lasts who is not killed.
const heroYears = 45

// hero is a nation's champion.
type hero struct {
	nation *nation
	words  Words
	rose   int // the year
	home   int
	relic  item.Stack
	grave  int
}

// raiseHero makes someone famous for killing a monster, most likely one of their own land.
func (w *writer) raiseHero(r *seed.Rand, n *nation) {
	if n.hero != nil {
		return
	}
	const native = 10 // times likelier
	home := w.someTown(r, n)
	habitat, all := w.atlas.Regions[w.atlas.Sites[home].Region].Habitat, w.c.Species.All
	words := w.figure(r, n, "hero")
	words = words.With("epithet", w.teller.Fragment("name.epithet", nil))
	n.hero = &hero{nation: n, words: words, rose: w.year, home: home}
	if i := r.Weighted(len(all), func(i int) int {
		switch {
		case all[i].Rank != species.Boss:
			return 0
		case all[i].Has(habitat):
			return native
		}
		return 1
	}); i >= 0 {
		words = words.With("monster", all[i].Name)
	}
	w.record("hero", "hero", home, w.at(n, home).With(words...))
	w.year += r.Between(2, 6)
}

// forge gives the living hero a named piece of gear.
func (w *writer) forge(r *seed.Rand, n *nation) {
	w.raiseHero(r, n)
	h, all := n.hero, w.c.Items.All
	level := 2 + len(w.Relics) // the first is buried near the start, and the rest are further off
	i := r.Weighted(len(all), func(i int) int {
		if it := &all[i]; it.Rarity == item.Relic || it.Rarity == "" || it.Cursed || it.Tier > level ||
			!slices.Contains([]item.Kind{item.Weapon, item.Armour, item.Bow}, it.Kind) {
			return 0
		}
		return all[i].Tier * all[i].Tier
	})
	if h.relic.ID != "" || i < 0 {
		return
	}
	title := w.teller.Say("name.relic."+string(all[i].Kind), Words{"name", w.coin(n, n.Language.Women)})
	h.relic = item.Stack{ID: all[i].ID, Title: title, Count: 1, Plus: 1}
	h.words = h.words.With("relic", title, "gear", all[i].Name)
	w.record("relic", "relic", h.home, w.at(n, h.home).With(h.words...))
	w.year += r.Between(2, 6)
}

// bury ends a nation's hero. The first to die for the start town's people lies on
// the way from there to the nearest dungeon, and any relic lies with its owner.
func (w *writer) bury(r *seed.Rand, n *nation, phrase string, words Words) {
	h, home := n.hero, w.atlas.Sites[n.hero.home].At
	n.hero = nil
	first := n.index == 0 && !slices.ContainsFunc(w.dead, func(d *hero) bool { return d.nation == n })
	if first {
		home = w.atlas.Sites[0].At
	}
	dungeon := max(w.atlas.nearest(Dungeon, home), 0)
	if !first {
		dungeon = seed.Pick(r, append(w.atlas.sites(Dungeon), dungeon, dungeon))
	}
	words = words.With(h.words...).With("dungeon", w.atlas.Sites[dungeon].Name)
	h.grave = -1
	if first || len(w.dead) <= len(w.atlas.sites(Dungeon)) {
		near := home.Add(w.atlas.Sites[dungeon].At.Mul(2)).Div(3)
		h.grave = w.found(Grave, n, near, w.teller.Say("name.grave", h.words))
	}
	if h.grave < 0 {
		w.record("death", phrase, h.home, w.at(n, h.home).With(words...).With("burial", w.teller.Say("burial-lost", words)))
		return
	}
	words = w.at(n, h.grave).With(words...)
	burial := "burial"
	if w.dead = append(w.dead, h); h.relic.ID != "" {
		burial = "burial.relic"
		w.Relics = append(w.Relics, Relic{h.grave, h.relic, h.words.get("hero")})
	}
	w.record("death", phrase, h.grave, words.With("burial", w.teller.Say(burial, words)))
}
