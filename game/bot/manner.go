package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Weight is one of the numbers by which a bot decides.
type Weight int

// In a fight, these are in hundredths of a blow landed, unless they say otherwise.
const (
	woundScore   Weight = iota // for a usual blow taken, when in no hurry
	impatience                 // percent by which each dodge in a row makes a wound cheaper
	openingScore               // for a step after which a foe that missed can be struck for nothing
	distanceCost               // for each tile that a dodge leaves between the hero and the fight
	killScore                  // more, for each foe that a turn ends
	hinderShare                // percent of a hindering status's worth that counts
	chargeCost                 // for using a charge
	spentCost                  // for using what does not come back
	hardAbove                  // percent of health that a fight must threaten before such things are used
	maxWaits                   // turns spent letting a foe come

	// These are in percent of full health.
	drinkBelow   // in a fight
	restBelow    // between fights
	readyBelow   // at an arena's door
	exploreAbove // counting potions in part
	bossAbove    // likewise

	leaveBy     // turns before the Bailiff at which it stops exploring
	lootDetour  // tiles that it leaves its way for loot
	boxWorth    // tiles that it walks for a box, a shrine or a captive
	levelWorth  // turns of walking, for a level of a dungeon's danger
	reliefWorth // turns of walking, for a town's thanks

	// These are against a boon's own quality.
	ownSchoolWorth // for a boon of the school that it builds round
	worksWithWorth // for each thing held that a boon works with
	newSkillWorth  // while there is room for it

	// Weights is how many there are.
	Weights
)

// The expert's column is what `lawfall balance --search --weights` found.
var weights = [Weights]struct {
	name                         string
	least, most, careful, expert int
	low, high                    string // what a player with less or more of it does
}{
	woundScore:     {"wound", 60, 900, 260, 881, "trade blows", "shun wounds"},
	impatience:     {"impatience", 10, 250, 100, 85, "keep dodging", "tire of dodging"},
	openingScore:   {"opening", 10, 250, 70, 96, "dodge for safety alone", "dodge for an opening"},
	distanceCost:   {"closeness", 0, 50, 6, 11, "give ground", "stay close"},
	killScore:      {"kill", 0, 300, 80, 159, "spread your blows", "finish foes off"},
	hinderShare:    {"hinder", 0, 150, 50, 42, "prefer damage", "hinder foes"},
	chargeCost:     {"charge", 0, 150, 30, 26, "use skills freely", "save charges"},
	spentCost:      {"thrift", 0, 300, 50, 123, "spend items freely", "save items"},
	hardAbove:      {"hoard", 0, 150, 50, 78, "go all out in small fights", "hold back for big fights"},
	maxWaits:       {"wait", 0, 8, 3, 2, "go to meet foes", "let foes come"},
	drinkBelow:     {"drink", 5, 75, 33, 17, "drink late in a fight", "drink early in a fight"},
	restBelow:      {"rest", 10, 90, 45, 28, "walk on wounded", "heal between fights"},
	readyBelow:     {"ready", 30, 100, 85, 76, "enter arenas wounded", "heal before arenas"},
	exploreAbove:   {"explore", 0, 160, 40, 0, "explore while hurt", "make for the stairs"},
	bossAbove:      {"boss", 0, 160, 65, 23, "seek out bosses", "leave bosses alone"},
	leaveBy:        {"leave", 20, 400, 120, 81, "linger till the Bailiff comes", "leave floors early"},
	lootDetour:     {"detour", 2, 20, 8, 7, "walk past loot", "go out of your way for loot"},
	boxWorth:       {"box", 0, 40, 14, 13, "leave boxes shut", "open boxes"},
	levelWorth:     {"danger", 0, 300, 90, 106, "take the nearest dungeon", "take the safest dungeon"},
	reliefWorth:    {"relief", 0, 300, 100, 155, "leave towns to fall", "relieve towns"},
	ownSchoolWorth: {"school", 0, 150, 60, 68, "mix schools", "keep to one school"},
	worksWithWorth: {"synergy", 0, 50, 10, 12, "take boons on their own merits", "seek combinations"},
	newSkillWorth:  {"skill", 0, 120, 35, 28, "prefer boons", "prefer skills"},
}

func (w Weight) String() string { return weights[w].name }

// Range returns the least and the most that the weight may be.
func (w Weight) Range() (least, most int) { return weights[w].least, weights[w].most }

// Manner is a value for each weight.
type Manner [Weights]int

// Manner returns the weights by which the style plays, unless it is given others.
func (s Style) Manner() (m Manner) {
	for w := range m {
		if m[w] = weights[w].careful; s == Expert {
			m[w] = weights[w].expert
		}
	}
	return m
}

// With returns the manner with one weight changed, as far as its range allows.
func (m Manner) With(w Weight, value int) Manner {
	least, most := w.Range()
	m[w] = min(max(value, least), most)
	return m
}

// String lists the weights in which the manner differs from the careful bot's, as "wound:400,rest:60".
func (m Manner) String() string {
	var parts []string
	for w := range Weights {
		if m[w] != weights[w].careful {
			parts = append(parts, fmt.Sprint(w, ":", m[w]))
		}
	}
	return strings.Join(parts, ",")
}

// Amend returns the manner with the weights of such a list. With an error, it has those that could be read.
func (m Manner) Amend(list string) (_ Manner, err error) {
	for _, part := range strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' }) {
		name, number, _ := strings.Cut(part, ":")
		w, names := Weight(0), ""
		for ; w < Weights && w.String() != strings.TrimSpace(name); w++ {
			names += ", " + w.String()
		}
		if w == Weights {
			err = fmt.Errorf("there is no weight %.20q: they are %s", strings.TrimSpace(name), names[2:])
			continue
		}
		value, bad := strconv.Atoi(strings.TrimSpace(number))
		if least, most := w.Range(); bad != nil || value < least || value > most {
			err = fmt.Errorf("%s takes a number from %d to %d, as in %s:%d", w, least, most, w, weights[w].careful)
			continue
		}
		m[w] = value
	}
	return m, err
}

// Habits says what the manner does more than the careful bot's, the most marked first.
func (m Manner) Habits() (habits []string) {
	const marked = 8 // percent of a weight's range
	lead := func(w Weight) int { return 100 * (m[w] - weights[w].careful) / (weights[w].most - weights[w].least) }
	size := func(w Weight) int { return max(lead(w), -lead(w)) }
	var order []Weight
	for w := range Weights {
		if size(w) >= marked {
			order = append(order, w)
		}
	}
	slices.SortStableFunc(order, func(a, b Weight) int { return size(b) - size(a) })
	for _, w := range order {
		if lead(w) < 0 {
			habits = append(habits, weights[w].low)
		} else {
			habits = append(habits, weights[w].high)
		}
	}
	return habits
}
