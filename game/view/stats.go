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
	Route         []string `json:"route"` // the ids of the sites entered, in order
	EndedAt       string   `json:"ended_at"`
}

// Choice is a boon or a skill that was chosen from an offer.
type Choice struct {
	Turn int    `json:"turn"`
	ID   string `json:"id"`
}
