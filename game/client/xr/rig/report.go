package rig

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
	Hands    [2]Hand // left and right
}

// Report is what a headset has done since the last report.
type Report struct {
	Samples   []Sample // each change, in order, so that no quick tap is missed
	Head      Pose     // the latest, or zero while it is not tracked
	Recentred bool     // the wearer used the system's own recentring
	Farewell  string   // why the headset has gone or never came, for the player
}
