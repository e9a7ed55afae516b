package item

import "slices"

// Status is a condition that lasts some turns.
type Status struct {
	ID     string // also the word for whoever bears it: "burning"
	Kind   string // "good" or "bad"
	Colour string // the palette ramp that tints its bearer, if any
	Light  string // the ramp of the light that its bearer sheds, if any
	Does   []string

	// Percentages, where 0 stands for 100: of the damage that the bearer deals and
	// takes, and of the time that its actions take.
	Deals, Takes, Time int

	// Stacks is the most that can be held of a status that is counted and not timed. Its percentages are then for
	// each one, and one fades in each turn that has no fight.
	Stacks int

	Weak   []string // elements that do the bearer half as much harm again
	Proof  string   // an element that does the bearer no harm
	Spares []string // traits and abilities of the monsters that cannot bear it
	Hero   string   // what the hero gets in its place

	Each []Effect // to the bearer, each turn
	Last []Effect // to the bearer, as it runs out or reaches its Stacks, which ends it
	On   []Trigger
}

// The kinds of status.
const (
	Good = "good"
	Bad  = "bad"
)

// Bad reports whether the status harms its bearer.
func (s *Status) Bad() bool { return s.Kind == Bad }

// The statuses that gas, ground and abilities give.
const (
	Burning  = "burning"
	Poisoned = "poisoned"
	Stunned  = "stunned"
	Webbed   = "webbed"
	Confused = "confused"
	Exposed  = "exposed"
	Hasted   = "hasted"
	Shielded = "shielded"
	Enraged  = "enraged"

	Vulnerable = "vulnerable" // an arena's master, once its rule has been turned against it
)

// Quality is a set of the things that a status can do to its bearer, which the rules ask about.
type Quality uint16

// The qualities, in the order of QualityIDs.
const (
	Helpless Quality = 1 << iota // loses its turns
	Rooted                       // cannot walk
	Staggers                     // its steps may go astray
	Flees
	Sleeps // is struck as the unaware are
	Blind
	Turncoat // fights for the hero
	Unseen
	Floats
	Alight  // sheds light, until water or proof against fire puts it out
	Festers // does not regenerate
	Soaked  // cannot be alight
	Lurks   // strikes every foe as if it were unaware
)

// QualityIDs returns the words that a status's Does may hold.
func QualityIDs() []string { return qualityIDs[:] }

var qualityIDs = [...]string{"helpless", "rooted", "staggers", "flees", "sleeps", "blind", "turncoat", "unseen", "floats", "alight", "festers", "soaked", "lurks"}

// Qualities returns what the status does, as a set.
func (s *Status) Qualities() (set Quality) {
	for _, id := range s.Does {
		if i := slices.Index(qualityIDs[:], id); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}
