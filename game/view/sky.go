package view

import (
	"lawfall/game/world"
	"lawfall/gen/overworld"
)

// Sky is the time and the weather.
type Sky struct {
	Day      int    // from 1
	Minute   int    // since dawn
	ToDawn   int    // turns
	Clock    int    // turns by the clock since the run began, which the weather goes by
	DayTurns int    // from dawn to dawn
	Weather  string // "clear", "rain", "snow" or "fog"
}

// The hours of the day, in minutes since dawn.
const (
	Morning    = 120 // when a run begins
	Noon       = 450
	Evening    = 840 // when townsfolk leave their work
	Dusk       = 900
	Twilight   = 980 // when a siege begins
	Nightfall  = 1020
	FirstLight = 1380
	DayMinutes = world.DayMinutes
)

// Night reports whether it is dark outdoors at a minute of the day.
func Night(minute int) bool { return minute >= Nightfall && minute < FirstLight }

// MinuteIn returns the minute of the day so many turns from now.
func (s Sky) MinuteIn(turns int) int { return (s.Minute + turns*DayMinutes/s.DayTurns) % DayMinutes }

// Cover is how many tiles nearer the hero can come unnoticed in some weather.
func Cover(w overworld.Weather) int {
	return [...]int{overworld.Rain: 2, overworld.Snow: 2, overworld.Fog: 4}[w]
}
