package lore

import (
	"slices"

	"lawfall/gen/seed"
)

// Claim is the kind of thing that a rumour says.
type Claim string

// The claims. Each says what a rumour's Subject and Fact are.
const (
	Holds    Claim = "warden"   // a dungeon, and the species of its warden
	Fears    Claim = "weakness" // a dungeon or the citadel, and the element that its master is weak to
	Fights   Claim = "tactic"   // likewise, and one of its master's behaviours
	Hoards   Claim = "reward"   // a dungeon, and the kind of item that it is rich in
	Buries   Claim = "relic"    // a grave, and the title of the relic in it
	Crossing Claim = "pass"     // a pass, and its bearing from the nearest town
)

// Charted reports whether the map shows as much. Nobody gossips of such things, so no rumour can contradict the map.
func (c Claim) Charted() bool { return c == Holds || c == Hoards }

// Rumour is something that people say.
type Rumour struct {
	Claim   Claim
	Subject int // an index of the sites, or for a Crossing of the passes
	Fact    string
	Text    string
	True    bool
}

// garbled is the percentage of rumours that also go round with their subjects
// swapped, at each setting of the mystery slider.
var garbled = [...]int{0, 20, 40, 70, 100}

// gossip lists what is true and worth knowing, and then garbles some of it.
func (w *writer) gossip(r *seed.Rand) {
	for i, site := range w.atlas.Sites {
		master := w.c.Species.Get(site.Warden)
		if master == nil {
			continue
		}
		if site.Kind == Dungeon {
			w.rumour(Holds, i, master.ID, true)
			w.rumour(Hoards, i, string(site.Reward), true)
		}
		w.rumour(Fears, i, master.Weak, true)
		told := 0
		for _, b := range master.Behaviours {
			if told < 2 && w.c.Phrases.Get("tactic-"+string(b.Do)) != nil && w.rumour(Fights, i, string(b.Do), true) {
				told++
			}
		}
	}
	for _, relic := range w.Relics {
		w.rumour(Buries, relic.Site, relic.Stack.Title, true)
	}
	passes := w.Seed.Child("passes").Deck(max(len(w.atlas.Passes), 1))
	for range min(len(w.atlas.Passes), len(w.atlas.sites(Town))) {
		i := passes.Deal()
		w.rumour(Crossing, i, w.atlas.bearing(w.atlas.Passes[i].At), true)
	}
	truths := slices.DeleteFunc(slices.Clone(w.Rumours), func(r Rumour) bool { return r.Claim.Charted() })
	seed.Shuffle(r, truths)
	for len(truths) > 1 {
		a := truths[0]
		truths = truths[1:]
		if i := slices.IndexFunc(truths, func(b Rumour) bool { return b.Claim == a.Claim && !w.holds(a, b.Fact) && !w.holds(b, a.Fact) }); i >= 0 {
			if b := truths[i]; r.Percent(garbled[w.Taste.Mystery+2]) {
				w.rumour(a.Claim, a.Subject, b.Fact, false)
				w.rumour(a.Claim, b.Subject, a.Fact, false)
			}
			truths = slices.Delete(truths, i, i+1)
		}
	}
}

// holds reports whether a true rumour would still be true with another fact.
func (w *writer) holds(truth Rumour, fact string) bool {
	if truth.Claim == Crossing { // from any town, since two may be equally near
		return slices.ContainsFunc(w.atlas.Passes, func(p Pass) bool {
			return p.Region == w.atlas.Passes[truth.Subject].Region &&
				slices.ContainsFunc(w.atlas.Sites, func(town Site) bool { return town.Kind == Town && town.bearing(p.At) == fact })
		})
	}
	if truth.Claim == Fights {
		for _, b := range w.c.Species.Get(w.atlas.Sites[truth.Subject].Warden).Behaviours {
			if string(b.Do) == fact {
				return true
			}
		}
	}
	return truth.Fact == fact
}

// rumour starts one, unless it has no fact or is already going round.
func (w *writer) rumour(claim Claim, subject int, fact string, truth bool) bool {
	if fact == "" || slices.ContainsFunc(w.Rumours, func(r Rumour) bool { return r.Claim == claim && r.Subject == subject && r.Fact == fact }) {
		return false
	}
	r := Rumour{Claim: claim, Subject: subject, Fact: fact, True: truth}
	r.Text = w.teller.Say("rumour."+string(claim), w.claimed(r))
	w.Rumours = append(w.Rumours, r)
	return true
}

// claimed returns the words for what a rumour says, which hold nothing that would
// give a false one away.
func (w *writer) claimed(r Rumour) Words {
	if r.Claim == Crossing {
		pass := w.atlas.Passes[r.Subject]
		barrier := w.teller.Fragment("barrier."+pass.Through, nil)
		return Words{"region", w.atlas.Regions[pass.Region].Name, "barrier", barrier, "bearing", r.Fact}
	}
	words := w.atlas.about(w.c, r.Subject).With("beast", "", "fact", r.Fact)
	switch r.Claim {
	case Holds:
		return words.With("beast", w.c.Species.Get(r.Fact).Name)
	case Fights:
		habit := w.teller.Fragment("tactic-"+r.Fact, nil)
		return words.With("habit", habit)
	case Hoards:
		goods := w.teller.Fragment("goods."+r.Fact, words)
		return words.With("goods", goods)
	}
	return words
}
