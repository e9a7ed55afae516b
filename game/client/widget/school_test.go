package widget_test

import (
	"strings"
	"testing"

	"lawfall/game/client/widget"
	"lawfall/gen/content"
)

// With no colour at all, any two schools' symbols still differ in a fifth of their pixels.
func TestSchoolsAreToldApartByShapeAlone(t *testing.T) {
	schools := content.Builtin().Schools.All
	shape := func(i int) string {
		return strings.ReplaceAll(string(widget.SchoolSymbol(&schools[i]).Template), "#", ".")
	}
	for a := range schools {
		for b := range a {
			differ := 0
			for i := range len(shape(a)) {
				if (shape(a)[i] == '.') != (shape(b)[i] == '.') {
					differ++
				}
			}
			if differ < 9*9/5 {
				t.Errorf("%s and %s differ in only %d pixels", schools[a].ID, schools[b].ID, differ)
			}
		}
	}
}
