package view

// Sky is the time and the weather.
type Sky struct {
	Day      int    // from 1
	Minute   int    // since dawn
	ToDawn   int    // turns
	DayTurns int    // from dawn to dawn
	Weather  string // "clear", "rain", "snow" or "fog"
}

// The hours of the day, in minutes since dawn.
const (
	Morning    = 120 // when a run begins
	Noon       = 450
	Evening    = 840 // when townsfolk leave their work
	Dusk       = 900
	Nightfall  = 1020
	FirstLight = 1380
	DayMinutes = 1440
)

// Night reports whether it is dark outdoors at a minute of the day.
func Night(minute int) bool { return minute >= Nightfall && minute < FirstLight }
