package lore

import (
	"slices"
	"strings"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// Person is someone who lives in a town.
type Person struct {
	Name    string
	Trade   string
	Quirks  [2]string
	Look    item.Look
	Hello   string // how they greet a stranger
	Work    string // what they say of their day
	Goal    string // what they want from life
	Rumours []int  // what they believe, true or not
	Memory  int    // the event of history that they can tell of
	Want    Want
}

// Want is something that a person asks of the hero. It has no quirk if they ask nothing.
type Want struct {
	Quirk string // which says what they want and what they give for it
	About int    // the dungeon that they have heard of
	Plea  string
}

// wantsHeld is how many of a town's people want something.
const wantsHeld = 3

// Guest is a character of the player's own making.
type Guest struct {
	Name   string
	Quirks [2]string
}

// GuestTrade is what a guest does for a living.
const GuestTrade = "wanderer"

// rumoursHeld is how many rumours a person knows.
const rumoursHeld = 2

// roll names a town's people. The first of each trade has a name that the plot can
// know before the town is built.
func (s *Story) roll(c *content.Content, town, extra int) []string {
	names := s.Peoples[s.Builders[town]].Language.namer(s.Seed.Child("townsfolk").Nth(town))
	roll := make([]string, 0, len(c.Trades.All)+extra)
	for len(roll) < cap(roll) {
		if name := names.person(s.Seed.Nth(town).Nth(len(roll)).Below(2) == 0); !slices.Contains(roll, name) {
			roll = append(roll, name)
		}
	}
	return roll
}

// townRoll is the names of a town's people, with more to spare than it can house.
func (w *writer) townRoll(town int) []string {
	const spare = 24
	if w.rolls[town] == nil {
		w.rolls[town] = w.roll(w.c, town, spare)
	}
	return w.rolls[town]
}

func (w *writer) keyPerson(town int, trade string) string {
	if w.c.Trades.Get(trade) == nil {
		return ""
	}
	return w.townRoll(town)[w.c.Trades.Index(trade)]
}

// absentee names a man of a town whom nobody living there could be taken for.
func (w *writer) absentee(town int) string {
	for n := w.nations[w.Builders[town]]; ; {
		if name := w.coin(n, n.Language.Men); !slices.Contains(w.townRoll(town), name) {
			return name
		}
	}
}

// Populate returns a person for each of a town's trades. A guest with a name takes
// the GuestTrade.
func (s *Story) Populate(c *content.Content, atlas *Atlas, town int, trades []string, guest Guest) []Person {
	root := s.Seed.Child("people").Nth(town)
	r, teller, roll := root.Rand(), NewTeller(c, root), s.roll(c, town, len(trades))
	people := make([]Person, len(trades))
	for i, trade := range trades {
		p := &people[i]
		if p.Trade, p.Name = trade, roll[c.Trades.Index(trade)]; slices.Index(trades, trade) < i {
			p.Name = roll[len(c.Trades.All)+i]
		}
		if trade == GuestTrade && guest.Name != "" {
			p.Name, p.Quirks = guest.Name, guest.Quirks
		}
		s.character(c, r, p, people[:i])
		p.dress(c, r, s.Peoples[s.Builders[town]].Colour)
	}
	words := s.Local(c, atlas, town)
	// own returns a line that nobody else in the town has, of the first of the phrases with one left.
	said := map[string]bool{}
	own := func(words Words, prefix string, ids []string) (line string) {
		for _, id := range ids {
			for range linesTried {
				if line = teller.Say(strings.TrimSuffix(prefix+id, "."), words); !said[line] {
					said[line] = true
					return line
				}
			}
		}
		return line
	}
	told, recalled := make([]int, len(s.Rumours)), make([]int, len(s.History))
	for i := range people {
		p := &people[i]
		words := words.With("name", p.Name, "trade", p.Trade, "neighbour", people[(i+1+r.Below(len(people)-1))%len(people)].Name)
		p.Hello = own(words, "greet.", slices.Concat(p.Quirks[:], c.Quirks.IDs))
		p.Work, p.Goal = own(words, "work.", []string{p.Trade, ""}), own(words, "goal.", slices.Concat(p.Quirks[1:], p.Quirks[:1], c.Quirks.IDs))
		s.inform(c, r, atlas, town, p, told)
		p.Memory = r.Weighted(len(s.History), func(j int) int {
			return 1 + 4000/(20+atlas.Sites[s.History[j].Site].At.Dist(atlas.Sites[town].At)+1000*recalled[j])
		})
		recalled[p.Memory]++
	}
	s.crave(c, atlas, town, people, root.Child("wants"))
	return people
}

// crave gives a few people a want each, no two alike: by their character, and about a dungeon that they have heard of.
func (s *Story) crave(c *content.Content, atlas *Atlas, town int, people []Person, key seed.Seed) {
	var wanted []string
	order, teller := key.Deck(len(people)), NewTeller(c, key)
	for range people {
		p := &people[order.Deal()]
		i := slices.IndexFunc(p.Quirks[:], func(id string) bool {
			return c.Quirks.Get(id).Wants != "" && !slices.Contains(wanted, c.Quirks.Get(id).Wants)
		})
		if i < 0 || len(wanted) == wantsHeld {
			continue
		}
		p.Want = Want{Quirk: p.Quirks[i], About: atlas.nearestDungeon(town)}
		for _, heard := range slices.Backward(p.Rumours) {
			if r := &s.Rumours[heard]; r.Claim != Crossing && atlas.Sites[r.Subject].Kind == Dungeon {
				p.Want.About = r.Subject
			}
		}
		p.Want.Plea = teller.Say("want."+p.Want.Quirk, atlas.about(c, p.Want.About))
		wanted = append(wanted, c.Quirks.Get(p.Want.Quirk).Wants)
	}
}

// Stranger returns someone of the first town's people who has a name and a look, and no home.
func (s *Story) Stranger(c *content.Content, key seed.Seed, trade string) Person {
	folk, r := &s.Peoples[s.Builders[0]], key.Rand()
	names := folk.Language.namer(key)
	p := Person{Trade: trade, Name: names.person(r.Below(2) == 0)}
	s.character(c, r, &p, nil)
	p.dress(c, r, folk.Colour)
	return p
}

// Local returns the words for what a town's people talk about.
func (s *Story) Local(c *content.Content, atlas *Atlas, town int) Words {
	at, folk := atlas.Sites[town].At, &s.Peoples[s.Builders[town]]
	words := atlas.about(c, town).With("people", folk.Name, "god", folk.God)
	for _, near := range [][2]string{{Dungeon, "dungeon"}, {Town, "other"}, {Grave, "grave"}, {Ruin, "ruin"}, {Citadel, "citadel"}} {
		if site := atlas.nearest(near[0], at); site >= 0 {
			words = words.With(near[1], atlas.Sites[site].Name)
			if near[0] == Citadel {
				words = words.With("tyrant", atlas.Sites[site].WardenName)
			}
		}
	}
	return words
}

// character picks the quirks that a person lacks, favouring those that the town has little of.
func (s *Story) character(c *content.Content, r *seed.Rand, p *Person, others []Person) {
	all := c.Quirks.All
	for k := range p.Quirks {
		if p.Quirks[k] != "" {
			continue
		}
		i := r.Weighted(len(all), func(i int) int {
			weight := 40
			if all[i].Comic {
				weight = []int{0, 10, 30, 120, 480}[s.Taste.Comedy+2]
			}
			if slices.Contains(p.Quirks[:], all[i].ID) {
				return 0
			}
			if slices.ContainsFunc(others, func(o Person) bool { return o.Quirks[k] == all[i].ID }) {
				return weight / 10
			}
			return weight
		})
		p.Quirks[k] = all[max(i, 0)].ID
	}
}

// dress derives a person's look from their trade and quirks.
func (p *Person) dress(c *content.Content, r *seed.Rand, crest string) {
	trade := c.Trades.Get(p.Trade)
	clothes, accent := crest, "gold"
	if len(trade.Clothes) > 0 {
		clothes, accent = seed.Pick(r, trade.Clothes), crest
	}
	p.Look = item.Look{
		Shape:   c.Species.Get(trade.Species).Look.Shape,
		Parts:   slices.Concat(trade.Parts, c.Quirks.Get(p.Quirks[0]).Parts, c.Quirks.Get(p.Quirks[1]).Parts),
		Colours: []string{clothes, seed.Pick(r, []string{"earth", "earth", "ink", "sand", "ember", "bone"}), accent},
	}
}

// inform gives a person rumours: mostly of what is near, and not what others tell.
func (s *Story) inform(c *content.Content, r *seed.Rand, atlas *Atlas, town int, p *Person, told []int) {
	first, second := c.Quirks.Get(p.Quirks[0]), c.Quirks.Get(p.Quirks[1])
	for range rumoursHeld {
		i := r.Weighted(len(s.Rumours), func(i int) int {
			rumour := &s.Rumours[i]
			weight := 1 + 20000/(30+atlas.Where(rumour).Dist(atlas.Sites[town].At))/(1+8*told[i])
			switch {
			case slices.Contains(p.Rumours, i), rumour.Claim.Charted(), !rumour.True && (first.Shrewd || second.Shrewd):
				return 0
			case !rumour.True && (first.Gullible || second.Gullible):
				return 6 * weight
			}
			return weight
		})
		if i >= 0 {
			p.Rumours = append(p.Rumours, i)
			told[i]++
		}
	}
}

// Where returns the tile that a rumour is about.
func (a *Atlas) Where(r *Rumour) grid.Point {
	if r.Claim == Crossing {
		return a.Passes[r.Subject].At
	}
	return a.Sites[r.Subject].At
}

// linesTried is how many of a phrase's lines are drawn before it is taken to be used up.
const linesTried = 12
