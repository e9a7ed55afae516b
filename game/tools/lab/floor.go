package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/dungeon"
	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/vignette"
)

// storey is a floor of a world, finished or as it stands after one of its steps.
type storey struct {
	*dungeon.Floor
	c    *content.Content
	plan *world.Plan
	at   view.Address
}

// orderFloor makes the floor of a trial, so that what is played is what was shown.
func orderFloor(o *Order) storey {
	t := &o.settings.Tune
	t.Floor = o.choose("floor", Each(o.length().Floors(), func(name string) Option { return named(name, "") }))
	t.Architecture = o.force("architecture", plain(dungeon.Architectures()))
	t.Species = o.tailor("guest", "species")
	t.Vignette = o.force("vignette", Each(o.c.Vignettes.All, func(v vignette.Vignette) Option { return named(v.ID, "") }))
	s := storey{c: o.c, plan: o.plan()}
	s.at.Site, s.at.Depth = s.plan.Trial()
	usual := s.plan.LevelAt(s.at.Site, s.at.Depth)
	if level := o.number("level", usual, 1, species.MaxLevel, ""); level != usual {
		t.Level = strconv.Itoa(level)
		s.plan.Tune = *t
	}
	s.Floor = s.plan.Floor(o.c, s.at.Site, s.at.Depth)
	if t.Vignette != "" && !slices.Contains(s.Vignettes, t.Vignette) {
		o.note("The vignette %s found no place on this floor.", t.Vignette)
	}
	if guest := o.c.Species.Get(t.Species); guest != nil && !slices.ContainsFunc(s.Monsters, func(m species.Spawn) bool { return m.Species == guest.ID }) {
		o.note("The %s is not here: wardens keep to the last floor of a dungeon, and tyrants to that of the citadel.", guest.Name)
	}
	return s
}

// rewound asks for a layer, and returns the floor as it stood then.
func (s storey) rewound(o *Order) storey {
	if steps := o.layer(dungeon.Steps()...) + 1; steps < len(dungeon.Steps()) {
		seed, plan := s.plan.FloorPlan(s.c, s.at.Site, s.at.Depth)
		s.Floor = dungeon.Partial(s.c, seed, plan, steps)
	}
	return s
}

func (s storey) result(tiles grid.Rect, mark func(tableau)) Result {
	return Result{
		Title: fmt.Sprintf("%s, floor %d", s.plan.Sites[s.at.Site].Name, s.at.Depth),
		Data:  func() any { return floorObject(s.c, s.Floor, FloorName(s.plan, s.at)) },
		Play:  s.plan.Query(),
		Draw: func() *Figure {
			t := portray(scene.Survey(s.c, &s.Place, s.at), &s.Place, tiles)
			mark(t)
			return t.Figure
		},
	}
}

// Floor returns a finished floor.
func Floor(c *content.Content, plan *world.Plan, at view.Address) Result {
	s := storey{plan.Floor(c, at.Site, at.Depth), c, plan, at}
	return s.result(s.Map.Bounds, func(tableau) {})
}

func makeFloor(o *Order) Result {
	s := orderFloor(o).rewound(o)
	r := s.result(s.Map.Bounds, overlays(o, s.marks(), "ecologies"))
	r.Tree = func() []Node {
		return append([]Node{
			fact("architecture", s.Architecture), fact("level", s.plan.LevelAt(s.at.Site, s.at.Depth)), fact("mood", s.Mood),
			measure("safe way across", len(s.Spine), "steps"),
			listing("ecologies", s.Ecologies, func(e dungeon.Ecology) Node {
				return listing(s.c.Species.Get(e.Boss).Name, e.Members, func(id string) Node { return fact(s.c.Species.Get(id).Name, nil) })
			}),
			listing("locks", s.Locks, func(l dungeon.Lock) Node { return measure("from its key", l.At.Dist(l.Key), "tiles") }),
			listing("vignettes", s.Vignettes, func(id string) Node { return fact(id, nil, fact("", s.c.Vignettes.Get(id).Text)) }),
			describeZones("rooms", s.Zones),
		}, describeThings(s.c, &s.Place, s.Map.Bounds)...)
	}
	return r
}

func makeRoom(o *Order) Result {
	s := orderFloor(o)
	// The first room is the one on show unless the link says otherwise: a forced vignette's, if there is one.
	zones := slices.Clone(s.Zones)
	if v := o.c.Vignettes.Get(s.plan.Tune.Vignette); v != nil && v.Text != "" {
		i := max(slices.IndexFunc(zones, func(z content.Zone) bool { return strings.HasSuffix(z.Description, v.Text) }), 0)
		zones[0], zones[i] = zones[i], zones[0]
	}
	zone := zones[o.pick("room", Each(zones, func(z content.Zone) string { return z.Name }))]
	s = s.rewound(o)
	r := s.result(zone.Bounds.Grow(2), overlays(o, s.marks(), "props", "monsters", "loot"))
	r.Title, r.Data = zone.Name, nil
	r.Tree = func() []Node {
		return append([]Node{fact("description", zone.Description), place(zone.Bounds.Min)}, describeThings(s.c, &s.Place, zone.Bounds)...)
	}
	return r
}
