package content_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"lawfall/gen/content"
)

func TestFaultsInBiomesAndFindsAreNamed(t *testing.T) {
	c, err := content.Load(fstest.MapFS{"land.toml": {Data: []byte(`
[[biome]]
id = "oak-wood"
name = "oak wood"
law = [3, 4]
material = "cheese"
habitat = "fire"
fill = [{ as = "spirals", share = 200, prop = "elm", tile = "chasm" }]

[[find]]
id = "picnic"
rows = ["@x", "$"]
`)}})
	if err != nil {
		t.Fatal(err)
	}
	faults := fmt.Sprint(c.Check())
	for _, want := range []string{
		"last law band is 4", `material "cheese"`, `"fire" is not a known habitat`, `"spirals"`, "share is 200", `prop "elm"`,
		"chasm cannot be outdoors", "no biome has law 2, population 3 and height 2",
		"not square", "letter 'x'", "known loot", "who for its @", "weight is 0",
	} {
		if !strings.Contains(faults, want) {
			t.Errorf("no fault says %q", want)
		}
	}
}
