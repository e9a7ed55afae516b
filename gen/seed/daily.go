package seed

import (
	"fmt"
	"strings"
	"time"
)

const (
	dayBits      = 17 // of a daily's code hold its day, counted from 1970
	dayMask      = 1<<dayBits - 1
	secondsInDay = 24 * 60 * 60
)

// Daily returns the seed of the UTC day in which a moment falls.
func Daily(at time.Time) Code {
	day := Code(at.Unix()/secondsInDay) & dayMask
	high := hash("daily-"+at.UTC().Format(time.DateOnly)) >> dayBits
	return high<<dayBits | (day^high)&dayMask
}

// Day returns the date whose daily seed this is, as 2027-01-02, if there is one.
// A daily is therefore known for what it is even when shared by its code.
func (c Code) Day() (date string, ok bool) {
	at := time.Unix(int64((c^c>>dayBits)&dayMask)*secondsInDay, 0).UTC()
	if Daily(at) != c {
		return "", false
	}
	return at.Format(time.DateOnly), true
}

// parseDaily reads "daily" and "daily-2027-01-02", already split into words.
func parseDaily(words []string, now time.Time) (code Code, is bool, err error) {
	if len(words) == 0 || words[0] != "daily" {
		return 0, false, nil
	}
	if len(words) == 1 {
		return Daily(now), true, nil
	}
	if len(words) != 4 || !only(strings.Join(words[1:], ""), digits) {
		return 0, false, nil
	}
	date := strings.Join(words[1:], "-")
	at, err := time.Parse("2006-1-2", date)
	if err != nil || at.Unix() < 0 || at.Unix()/secondsInDay > dayMask {
		return 0, true, fmt.Errorf("there is no daily seed for %.20q: write the day as daily-YYYY-MM-DD", date)
	}
	return Daily(at), true, nil
}
