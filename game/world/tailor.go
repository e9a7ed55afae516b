package world

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/species"
)

// Menu lists what one word of a tune can force into a world.
type Menu struct {
	Key     string
	Entries []Entry
}

// Entry is one thing that can be forced.
type Entry struct{ ID, Name string }

// Forceable returns everything that a tune can name.
func Forceable(c *content.Content) []Menu {
	menus := []Menu{{Key: "species"}, {Key: "biome"}, {Key: "site"}, {Key: "arc"}, {Key: "trait"}, {Key: "opening"}}
	add := func(menu int, id, name string) { menus[menu].Entries = append(menus[menu].Entries, Entry{id, name}) }
	for _, s := range c.Species.All {
		if s.Rank != species.Special {
			add(0, s.ID, s.Name)
		}
	}
	for _, b := range c.Biomes.All {
		add(1, b.ID, b.Name)
	}
	for _, f := range c.Finds.All {
		if !slices.Contains(menus[2].Entries, Entry{f.Kind, f.Kind}) {
			add(2, f.Kind, f.Kind)
		}
	}
	slices.SortStableFunc(menus[2].Entries, func(a, b Entry) int { return strings.Compare(a.ID, b.ID) })
	for _, a := range c.Arcs.All {
		add(3, a.ID, a.Name)
	}
	for _, q := range c.Quirks.All {
		add(4, q.ID, q.Name)
	}
	for _, o := range c.OpeningsFor(false) {
		add(5, o.ID, o.Name)
	}
	return menus
}

// Check returns an error naming the first forced thing that the content lacks.
func (t Tune) Check(c *content.Content) error {
	const hints = 8 // the most ids that an error suggests
	for _, menu := range Forceable(c) {
		var ids []string
		for _, entry := range menu.Entries {
			ids = append(ids, entry.ID)
		}
		for _, f := range t.forcings() {
			if f.key == menu.Key && *f.value != "" && !slices.Contains(ids, *f.value) {
				near, _ := slices.BinarySearch(ids, *f.value)
				ids = ids[max(near-hints/2, 0):]
				return fmt.Errorf("there is no %s %.40q to force; there are %s, for example", f.key, *f.value, strings.Join(ids[:min(hints, len(ids))], ", "))
			}
		}
	}
	return nil
}

// forceSpecies puts the species that the tune names where the hero will meet it.
func (p *Plan) forceSpecies(c *content.Content) {
	forced, first := c.Species.Get(p.Tune.Species), p.firstDungeon()
	if site, _ := p.Trial(); site >= 0 && p.Sites[site].Kind == Dungeon {
		first = &p.Sites[site]
	}
	switch {
	case forced == nil, forced.Rank == species.Tyrant && p.Length.Scale().Siege():
	case forced.Rank == species.Tyrant:
		p.Sites[p.last()].Warden = forced.ID
	case forced.Rank == species.Warden:
		if i := slices.IndexFunc(p.Sites, func(s Site) bool { return s.Warden == forced.ID }); i >= 0 {
			p.Sites[i].Warden = first.Warden
		}
		first.Warden = forced.ID
	default:
		first.Guest = forced.ID
	}
}

// forceSite makes the find nearest to the first dungeon one of the kind that the
// tune names, and puts it on the map as the last site.
func (p *Plan) forceSite(c *content.Content) {
	if p.Tune.Site == "" {
		return
	}
	var best grid.Point
	goal, gap := p.firstDungeon().At, grid.Unreached
	for block := range p.Land.Finds.Bounds.Points() {
		if spot, ok := p.Land.Find(block); ok && !spot.Small && !p.sheltered(spot.At) && spot.At.Dist2(goal) < gap {
			best, gap = spot.At, spot.At.Dist2(goal)
		}
	}
	if gap < grid.Unreached {
		site := &p.Sites[p.add(Site{Kind: p.Tune.Site, At: best})]
		find, _ := p.Find(c, best.Div(overworld.BlockSize))
		site.Name = p.Land.Regions[p.Land.RegionAt(best)].Name
		if find != nil {
			site.Name = find.Name
		}
	}
}
