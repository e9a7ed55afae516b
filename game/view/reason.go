package view

// Reason is one thing that makes the hero's blow on a foe other than it usually is.
type Reason struct {
	Kind ReasonKind
	ID   string
}

// ReasonKind says what a reason is, and what its ID names.
type ReasonKind uint8

// The kinds of reason.
const (
	Ambush     ReasonKind = iota // the foe is off its guard
	Watching                     // it lets the hero go by, but is on its guard
	Unharmable                   // nothing can harm it now
	Blocks                       // its shield is up
	OfStat                       // a stat that counts only at times
	OwnStatus                    // the hero's
	ItsStatus
	OfGear   // an item whose trigger adds to the blow
	OfGround // the blow sets off a trap, a fall or an arena's rule
)
