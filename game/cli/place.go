package cli

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

type placeKind int

const (
	wholeWorld placeKind = iota
	oneArea
	oneFloor
	allFloors
)

// place is what a PLACE argument names.
type place struct {
	kind        placeKind
	blocks      grid.Rect // of an area
	site, depth int       // of a floor
}

// findPlace reads a PLACE argument. Text of no known form is wrong usage, and a
// place that this world lacks is a refusal.
func findPlace(plan *world.Plan, text string) (place, error) {
	name, rest, divided := strings.Cut(strings.ToLower(text), "/")
	switch {
	case !divided && name == "world":
		return place{kind: wholeWorld}, nil
	case !divided && name == "floors":
		return place{kind: allFloors}, nil
	case name == "area":
		return findArea(plan, rest)
	}
	depth, err := strconv.Atoi(rest)
	if err != nil {
		return place{}, usagef("PLACE is world, area/X,Y,W,H, SITE-ID/N or floors, not %.40q", text)
	}
	site := slices.IndexFunc(plan.Sites, func(s world.Site) bool { return s.ID == name })
	if site < 0 {
		return place{}, fmt.Errorf("this world has no site %.40q; `lawfall inspect SEED` lists them", name)
	}
	if floors := plan.Sites[site].Floors; depth < 1 || depth > floors {
		return place{}, fmt.Errorf("%s has %d floors, so there is no floor %d", name, floors, depth)
	}
	return place{kind: oneFloor, site: site, depth: depth}, nil
}

func findArea(plan *world.Plan, text string) (place, error) {
	var x, y, w, h int16
	// The line feed makes anything after the fourth number an error.
	if _, err := fmt.Sscanf(text+"\n", "%d,%d,%d,%d\n", &x, &y, &w, &h); err != nil || w < 1 || h < 1 {
		return place{}, usagef("an area is area/X,Y,W,H in blocks, with W and H from 1, not %.40q", text)
	}
	blocks, size := grid.Box(int(x), int(y), int(w), int(h)), plan.Land.Size
	if blocks.Intersect(grid.Box(0, 0, size, size)) != blocks {
		return place{}, fmt.Errorf("the area %s runs outside the world, which is %d blocks a side", text, size)
	}
	return place{kind: oneArea, blocks: blocks}, nil
}

// area joins an area's blocks into one place, in world coordinates.
func (p place) area(c *content.Content, plan *world.Plan) *content.Place {
	joined := &content.Place{Map: tile.NewMap(grid.Rect{Min: p.blocks.Min.Mul(overworld.BlockSize), Max: p.blocks.Max.Mul(overworld.BlockSize)})}
	for at := range p.blocks.Points() {
		block := plan.Block(c, at)
		joined.Map.Paste(block.Map.Grid)
		joined.Monsters = append(joined.Monsters, block.Monsters...)
		joined.Treasure = append(joined.Treasure, block.Treasure...)
		joined.Zones = append(joined.Zones, block.Zones...)
	}
	return joined
}

// floorsOf yields every floor of a world, site by site from the top.
func floorsOf(plan *world.Plan) iter.Seq[place] {
	return func(yield func(place) bool) {
		for site := range plan.Sites {
			for depth := 1; depth <= plan.Sites[site].Floors; depth++ {
				if !yield(place{kind: oneFloor, site: site, depth: depth}) {
					return
				}
			}
		}
	}
}

// floorName returns a floor's name as a PLACE.
func (p place) floorName(plan *world.Plan) string {
	return fmt.Sprintf("%s/%d", plan.Sites[p.site].ID, p.depth)
}
