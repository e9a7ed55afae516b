package content

import (
	"fmt"
	"math"
)

// Fault is something wrong with one entry, and a likely way to mend it.
type Fault struct{ Table, ID, Problem, Mend string }

// String returns the fault as one line.
func (f Fault) String() string { return fmt.Sprintf("%s %q: %s; %s", f.Table, f.ID, f.Problem, f.Mend) }

// Check returns every fault in the content, in a fixed order.
func (c *Content) Check() (faults []Fault) {
	report := func(table, id, problem, mend string) { faults = append(faults, Fault{table, id, problem, mend}) }
	for _, t := range c.Traits.All {
		OneOf(c.audit(report, "trait", t.ID), "kind", t.Kind, "family", "element", "alignment", "habitat", "body")
		c.audit(report, "trait", t.ID).Between("reboots", t.Reboots, 0, 20)
	}
	c.checkSpecies(report)
	c.checkItems(report)
	c.checkSchools(report)
	c.checkProps(report)
	c.checkRooms(report)
	c.checkVignettes(report)
	c.checkManifests(report)
	c.checkAmbushers(report)
	c.checkRoles(report)
	c.checkEncounters(report)
	c.checkArenas(report)
	c.checkLand(report)
	c.checkStrata(report)
	c.checkStory(report)
	c.checkKits(report)
	c.checkDecrees(report)
	c.checkDuties(report)
	c.checkAge(report)
	return append(faults, c.miscast...)
}

func (c *Content) checkProps(report reporter) {
	c.audit(report, "material", "").Between("count", len(c.Materials.All), 1, math.MaxUint8)
	c.audit(report, "prop", "").Between("count", len(c.Props.All), 1, math.MaxUint16)
	for _, p := range c.Props.All[1:] {
		a := c.audit(report, "prop", p.ID)
		a.Given("name", p.Name != "")
		a.Given("shape or sprite in its look", p.Look.Drawn())
		Exists(a, "trait", &c.Traits, p.Traits...)
		Exists(a, "prop", &c.Props, p.Spent)
	}
}
