package cli_test

import (
	"encoding/json"
	"strings"
	"testing"
)

// FuzzPlace gives inspect anything as its PLACE. It prints JSON, or one line that says why not.
func FuzzPlace(f *testing.F) {
	for _, place := range []string{"stratum/2/3,4,1,1", "strata/-1,0,1,1", "stratum/99999999999999999999", "area/0,0,1,1", "dungeon-1/1", "planet/", "realm/0", "realm/18446744073709551615", "realm/4294967303/dungeon-1/1"} {
		f.Add(place)
	}
	f.Fuzz(func(t *testing.T, place string) {
		r := lawfall("", "inspect", "--", "ash", place)
		first, _, _ := strings.Cut(r.out, "\n")
		if r.status == 0 && !json.Valid([]byte(first)) || r.status != 0 && (r.out != "" || strings.Count(r.err, "\n") != 1) {
			t.Fatalf("%q exits %d with %.200q and %q", place, r.status, r.out, r.err)
		}
	})
}
