package content

import (
	"slices"
)

// Stratum is one layer of the ground under the land.
type Stratum struct {
	ID, Name string
	Text     string // says in one line what a digger finds there
	Depth    int    // orders the layers, least first
	Material string // whose litter grows on its floors, and whose second plant colour is its ore's
	Dark     bool
	Anvil    bool // one stands where each sinkhole comes down into it

	Hardness int // turns of daylight that a tile of it takes to dig
	Yield    int // the ore in a tile of a seam

	// Each of these is about what percentage of the layer is so.
	Caverns, Seams, Rivers, Magma int

	Habitats []string // of what dwells there
	Groups   int      // of monsters, in a hundred blocks
	Stronger int      // tenths of a level above the land's
}

// strataOrder is the strata by depth.
type strataOrder []*Stratum

// Layers returns the strata from the top down. The list is shared, and must not be changed.
func (c *Content) Layers() []*Stratum {
	return *Derived(c, func(c *Content) *strataOrder {
		var order strataOrder
		for i := range c.Strata.All {
			order = append(order, &c.Strata.All[i])
		}
		slices.SortStableFunc(order, func(a, b *Stratum) int { return a.Depth - b.Depth })
		return &order
	})
}

// Layer returns the stratum so many layers under the land, the first being 1, or nil if there is none.
func (c *Content) Layer(n int) *Stratum {
	if layers := c.Layers(); n >= 1 && n <= len(layers) {
		return layers[n-1]
	}
	return nil
}

func (c *Content) checkStrata(report reporter) {
	const mostLayers = 12
	c.audit(report, "stratum", "").Between("count", len(c.Strata.All), 0, mostLayers)
	for _, s := range c.Strata.All {
		a := c.audit(report, "stratum", s.ID)
		a.Given("name", s.Name != "")
		a.Given("habitat", len(s.Habitats) > 0)
		Exists(a, "material", &c.Materials, s.Material)
		for _, habitat := range s.Habitats {
			a.TraitOfKind("habitat", habitat)
		}
		a.Between("hardness", s.Hardness, 1, 20)
		a.Between("yield", s.Yield, 1, 100)
		a.Between("caverns", s.Caverns, 0, 50)
		a.Between("seams", s.Seams, 0, 20)
		a.Between("rivers", s.Rivers, 0, 30)
		a.Between("magma", s.Magma, 0, 50)
		a.Between("groups", s.Groups, 0, 200)
		a.Between("stronger", s.Stronger, 0, 50)
	}
}
