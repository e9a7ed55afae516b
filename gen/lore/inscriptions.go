package lore

import (
	"strings"

	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// Inscription is a sentence cut in stone, in the script of whoever built the site.
// What it says is always true.
type Inscription struct {
	Site   int
	Text   string // in capitals
	Rumour int    // what it tells of, or -1
}

// carve gives a stone to each town, dungeon, citadel, grave, ruin and cairn. It
// bears a truth about the site itself if there is one, or else about the nearest.
func (w *writer) carve(r *seed.Rand) {
	used := make([]int, len(w.Rumours))
	for i, site := range w.atlas.Sites {
		switch site.Kind {
		case Town, Dungeon, Citadel, Grave, Ruin, Cairn:
		default:
			continue
		}
		best, least := -1, 0
		for j, rumour := range w.Rumours {
			if !rumour.True || rumour.Claim == Crossing {
				continue
			}
			cost := w.atlas.Sites[rumour.Subject].At.Dist(site.At) + 200*used[j] + r.Below(12)
			if rumour.Claim.Charted() || rumour.Claim == Buries && rumour.Subject != i {
				cost += 150 // the map shows the first, and the second belongs on its own grave
			}
			if best < 0 || cost < least {
				best, least = j, cost
			}
		}
		if best >= 0 {
			used[best]++
			text := Carve(w.c, w.Seed.Child("stones").Nth(i), string(w.Rumours[best].Claim), w.claimed(w.Rumours[best]))
			w.Stones = append(w.Stones, Inscription{i, text, best})
		}
	}
}

// Carve returns an inscription on a topic.
func Carve(c *content.Content, s seed.Seed, topic string, words Words) string {
	return strings.ToUpper(c.Reword(NewTeller(c, s).Say("carved."+topic, words))) // Capitals are never reworded later.
}

// Stone returns the inscription at a site, or nil.
func (s *Story) Stone(site int) *Inscription {
	for i := range s.Stones {
		if s.Stones[i].Site == site {
			return &s.Stones[i]
		}
	}
	return nil
}

// Password deals one of the content's lists of like words for a vault, and picks the one that opens it.
func Password(c *content.Content, s seed.Seed) (words []string, right int) {
	words = strings.Fields(strings.ToUpper(NewTeller(c, s).Say("passwords", nil)))
	if len(words) == 0 {
		return nil, 0
	}
	return words, s.Child("right").Below(len(words))
}
