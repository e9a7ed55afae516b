package view

// Stats is how a run has gone, worked out from its facts.
type Stats struct {
	// Quiet is the turns begun with no foe in sight that is hunting or winding up.
	Quiet         int      `json:"quiet"`
	LongestQuiet  int      `json:"longest_quiet"`
	Outdoors      int      `json:"outdoors"`
	OutdoorsQuiet int      `json:"outdoors_quiet"`
	Choices       []Choice `json:"choices"`
	Arenas        []int    `json:"arenas"` // the turns that each warden's or tyrant's fight took
	GoldEarned    int      `json:"gold_earned"`
	GoldLeft      int      `json:"gold_left"`
	Route         []string `json:"route"`  // the ids of the sites entered, in order
	Realms        int      `json:"realms"` // that an endless run has freed
	EndedAt       string   `json:"ended_at"`
	Damage        []Tally  `json:"damage"` // that the hero and the hero's allies dealt to foes, most first
	Fired         []Tally  `json:"fired"`  // how often the triggers of each of the hero's things did, most first
}

// Tally is an amount that belongs to an item, a status, a prop, a gas, a terrain, or one of the means below.
type Tally struct {
	ID     string `json:"id"`
	Amount int    `json:"amount"`
}

// The means of damage that are no content's.
const (
	ByBlows  = "blows"
	ByAllies = "allies"
)

// Choice is a boon or a skill that was chosen from an offer.
type Choice struct {
	Turn int    `json:"turn"`
	ID   string `json:"id"`
}
