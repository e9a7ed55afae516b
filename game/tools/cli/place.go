package cli

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/client/scene/chart"
	"lawfall/game/tools/lab"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

type placeKind int

const (
	wholeWorld placeKind = iota
	oneArea
	oneFloor
	allFloors
	oneStratum
	allStrata
	wholePlanet
)

// place is what a PLACE argument names.
type place struct {
	plan   *world.Plan
	law    *world.Law
	kind   placeKind
	blocks grid.Rect    // of an area or of strata, which if it is empty are shown about the first sinkhole
	floor  view.Address // or the stratum
	day    int          // of a planet
}

// PlaceArgs are the arguments that name a place in a world.
type PlaceArgs struct {
	Seed  string `arg:"" help:"A code, a phrase or a link."`
	Place string `arg:"" optional:"" default:"world" help:"world, area/X,Y,W,H, SITE-ID/N, floors, stratum/N[/X,Y,W,H] or strata[/X,Y,W,H]; of an endless run also planet, realm/ID or realm/ID/PLACE."`
	Dawn  int    `placeholder:"N" help:"Show the land after N dawns, had the hero done nothing."`
	WorldFlags
}

func (a PlaceArgs) find(env *Env) (place, error) {
	if a.Dawn < 0 {
		return place{}, usagef("--dawn counts from 0, so it cannot be %d", a.Dawn)
	}
	text := strings.ToLower(a.Place)
	inRealm, isRealm := strings.CutPrefix(text, "realm/")
	onPlanet := isRealm || text == "planet"
	if link, _, err := readSeed(env, a.Seed); err == nil && onPlanet && link.Bare {
		a.Length = cmp.Or(a.Length, world.Endless.Scale().Name)
	}
	plan, err := a.plan(env, a.Seed)
	switch {
	case err != nil:
	case onPlanet && plan.Province == nil:
		err = fmt.Errorf("only an endless run has a planet, and this one's length is %s", plan.Get("length"))
	case isRealm:
		id, within, _ := strings.Cut(inRealm, "/")
		text = cmp.Or(within, "world")
		plan, err = findRealm(env, plan, id)
	case onPlanet:
		const lastDay = 1000 // long after the law has fallen everywhere
		return place{plan: plan, kind: wholePlanet, day: min(a.Dawn, lastDay)}, nil
	}
	if err != nil {
		return place{}, err
	}
	found, err := findPlace(plan, text)
	if layers := len(env.Content.Layers()); err == nil && found.floor.Layer() > layers {
		err = fmt.Errorf("the ground has %d layers, so there is no stratum %d", layers, found.floor.Layer())
	}
	if (found.kind == oneStratum || found.kind == allStrata) && found.blocks.Empty() {
		found.blocks = lab.AroundSinkhole(env.Content, plan)
	}
	found.plan, found.law = plan, plan.Law(env.Content, world.Era{Dawns: a.Dawn})
	return found, err
}

// findRealm returns the plan of a realm of an endless run, and leaves the content that of its age.
func findRealm(env *Env, first *world.Plan, id string) (*world.Plan, error) {
	realm, err := strconv.ParseUint(id, 10, 64)
	if err != nil {
		return nil, usagef("a realm's ID is a whole number, as `lawfall inspect SEED planet` gives them, not %.40q", id)
	}
	c, err := first.ContentAt(env.Content, realm)
	if err != nil {
		return nil, err
	}
	env.Content = c
	return first.At(c, realm), nil
}

// findPlace reads a PLACE argument. Text of no known form is wrong usage, and a
// place that this world lacks is a refusal.
func findPlace(plan *world.Plan, text string) (place, error) {
	name, rest, divided := strings.Cut(text, "/")
	switch {
	case !divided && name == "world":
		return place{kind: wholeWorld}, nil
	case !divided && name == "floors":
		return place{kind: allFloors}, nil
	case name == "area":
		return findArea(plan, rest)
	case name == "strata":
		return findGround(plan, place{kind: allStrata}, rest, divided)
	case name == "stratum":
		number, area, bounded := strings.Cut(rest, "/")
		layer, err := strconv.Atoi(number)
		if err != nil || layer < 1 {
			return place{}, usagef("a stratum is stratum/N, with N from 1, not %.40q", text)
		}
		return findGround(plan, place{kind: oneStratum, floor: view.Address{}.AtLayer(layer)}, area, bounded)
	}
	depth, err := strconv.Atoi(rest)
	if err != nil {
		return place{}, usagef("PLACE is world, area/X,Y,W,H, SITE-ID/N, floors, stratum/N, strata, planet or realm/ID, not %.40q", text)
	}
	site := slices.IndexFunc(plan.Sites, func(s world.Site) bool { return s.ID == name })
	if site < 0 {
		return place{}, fmt.Errorf("this world has no site %.40q; `lawfall inspect SEED` lists them", name)
	}
	if floors := plan.Sites[site].Floors; depth < 1 || depth > floors {
		return place{}, fmt.Errorf("%s has %d floors, so there is no floor %d", name, floors, depth)
	}
	return place{kind: oneFloor, floor: view.Address{Site: site, Depth: depth}}, nil
}

// findGround gives strata their area, if one is named.
func findGround(plan *world.Plan, ground place, area string, bounded bool) (place, error) {
	if !bounded {
		return ground, nil
	}
	found, err := findArea(plan, area)
	ground.blocks = found.blocks
	return ground, err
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

// results yields what the lab's generators make of a place: one thing, or every floor or stratum.
func (p place) results(c *content.Content, field chart.Overlay) iter.Seq[lab.Result] {
	return func(yield func(lab.Result) bool) {
		switch p.kind {
		case wholeWorld:
			yield(lab.World(c, p.plan, p.law, field))
		case wholePlanet:
			yield(lab.Planet(c, p.plan.Settings, p.day, field))
		case oneArea:
			yield(lab.Area(c, p.plan, p.law, p.blocks))
		case oneStratum, allStrata:
			for i := range c.Layers() {
				if (p.kind == allStrata || i+1 == p.floor.Layer()) && !yield(lab.Stratum(c, p.plan, i+1, p.blocks)) {
					return
				}
			}
		default:
			for at := range lab.Floors(p.plan) {
				if (p.kind == allFloors || at == p.floor) && !yield(lab.Floor(c, p.plan, at)) {
					return
				}
			}
		}
	}
}
