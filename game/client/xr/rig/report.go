package rig

import "lawfall/game/client/xr/space"

// Presence is how much of a headset the game has.
type Presence uint8

// The presences, each including the last.
const (
	Absent  Presence = iota // there is no session
	Running                 // but the wearer cannot see the game
	Visible                 // behind the system's own menu
	Focused                 // the controllers are the game's
)

// Sample is a headset at one moment.
type Sample struct {
	Presence Presence
	Head     space.Pose // zero while it is not tracked
	Hands    [2]Hand    // left and right
}

// Unposed returns the sample without what changes all the time.
func (s Sample) Unposed() Sample {
	s.Head, s.Hands[Left].Aim, s.Hands[Right].Aim = space.Pose{}, space.Pose{}, space.Pose{}
	return s
}

// Report is what a headset has done since the last report.
type Report struct {
	Changes   []Sample // of all but poses, in order, so that no quick tap is missed
	Latest    Sample
	Recentred bool   // the wearer used the system's own recentring
	Farewell  string // why the headset has gone or never came, for the player
}
