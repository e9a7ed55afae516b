package world

// Tune is a link's sliders and challenges. Its zero value changes nothing, and it
// can be compared with ==.
type Tune struct {
	Challenges Challenge
}

// Challenge is a set of handicaps, which stack.
type Challenge uint8

// The challenges.
const (
	Frail    Challenge = 1 << iota // a quarter less health
	Parched                        // a new floor does not heal
	Hunted                         // the Bailiff comes twice as soon
	Gloom                          // every floor is dark
	Restless                       // no monster sleeps
	Pauper                         // half the gold
)

// ChallengeNames returns the names that links use, in the order of the bits.
func ChallengeNames() []string {
	return []string{"frail", "parched", "hunted", "gloom", "restless", "pauper"}
}
