package dungeon

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/species"
)

// Check returns the content's own faults, and then those that only the generator
// can see: architectures that do not exist, and monsters that can never appear.
func Check(c *content.Content) []content.Fault {
	faults := c.Check()
	known := append(Architectures(), Citadel)
	architectures := func(table, id string, names []string) {
		for _, name := range names {
			if !slices.Contains(known, name) {
				faults = append(faults, content.Fault{
					Table: table, ID: id, Problem: fmt.Sprintf("there is no architecture %q", name),
					Mend: "use one of: " + strings.Join(known, ", "),
				})
			}
		}
	}
	for _, v := range c.Vignettes.All {
		architectures("vignette", v.ID, v.Architectures)
	}
	for _, rule := range c.Ambushers.All {
		architectures("ambusher", rule.ID, rule.Architectures)
	}
	for i := range c.Species.All {
		if s := &c.Species.All[i]; s.Rank == "" && !hasBoss(c, s) {
			faults = append(faults, content.Fault{
				Table: "species", ID: s.ID, Problem: "it can never appear, as no boss would have it",
				Mend: "give it a boss's family, element, alignment or habitat",
			})
		}
	}
	return faults
}

func hasBoss(c *content.Content, s *species.Species) bool {
	return slices.ContainsFunc(c.Species.All, func(boss species.Species) bool {
		for m := range ecology.Matches {
			if boss.Heads() && ecology.Matched(c, &boss, s, m) {
				return true
			}
		}
		return false
	})
}
