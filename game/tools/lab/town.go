package lab

import (
	"slices"
	"strings"

	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/art/figure"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/town"
)

// settlement is a town, with what was seen of its making.
type settlement struct {
	*world.Settlement
	film
	c     *content.Content
	plan  *world.Plan
	site  int
	asked town.Plan
	kinds []content.Building // of its buildings
	names []string           // likewise
}

func orderTown(o *Order) *settlement {
	o.length()
	s := &settlement{c: o.c, plan: o.plan()}
	s.site = o.pick("town", Each(s.plan.Sites[:len(s.plan.Land.Towns)], func(s world.Site) string { return s.Name }))
	sizes := Each([]town.Size{town.Hamlet, town.Village, town.Walled, town.City}, town.Size.String)
	if size := slices.Index(sizes, o.force("size", plain(sizes))); size >= 0 {
		s.plan.Sites[s.site].Size = town.Size(size)
	}
	s.asked = s.plan.TownPlan(o.c, s.site)
	s.asked.Law = o.number("law", s.asked.Law, 0, 255, "of 255")
	s.asked.Population = o.number("population", s.asked.Population, 0, 255, "of 255")
	name := s.asked.Name
	s.asked.Watcher, s.asked.Name = s.watch, func(kind *content.Building) string {
		s.kinds, s.names = append(s.kinds, *kind), append(s.names, name(kind))
		return s.names[len(s.names)-1]
	}
	s.Settlement = s.plan.BuildTown(o.c, s.site, s.asked)
	return s
}

// draw shows some tiles of the town, with its people at their work if it is peopled.
func (s *settlement) draw(place *content.Place, tiles grid.Rect, peopled, roofed bool) tableau {
	v := scene.Survey(s.c, place, view.Address{})
	for i := 0; peopled && i < len(s.People); i++ {
		a := view.Actor{ID: view.HeroID + 1 + i, Species: s.People[i].Name, Side: view.Neutral, Mind: view.Unaware}
		a.At, a.Look = s.Posts[i].Work, s.People[i].Look
		v.Actors = append(v.Actors, a)
	}
	for i := 0; roofed && i < len(place.Zones); i++ {
		inside := place.Zones[i].Bounds
		for at := range inside.Points() {
			v.Visible.Set(at, false)
		}
		v.Actors = slices.DeleteFunc(v.Actors, func(a view.Actor) bool { return inside.Has(a.At) })
		v.Items = slices.DeleteFunc(v.Items, func(it view.Item) bool { return inside.Has(it.At) })
	}
	return portray(v, place, tiles)
}

// marks are the overlays of a town, which has people where other places have monsters.
func (s *settlement) marks() []mark[tableau] {
	marks := slices.DeleteFunc(thingMarks(), func(m mark[tableau]) bool { return m.name == "monsters" })
	return append(marks, mark[tableau]{"people", "People", func(t tableau) {
		for i, person := range s.People {
			t.name(calling(person), s.Posts[i].Work, art.Teal.Shade(4))
		}
	}})
}

func calling(p lore.Person) string { return p.Name + " the " + strings.ReplaceAll(p.Trade, "-", " ") }

func makeTown(o *Order) Result {
	s := orderTown(o)
	layer := o.layer(append(s.layers, "people")...)
	place, peopled := s.frames[min(layer, len(s.frames)-1)], layer == len(s.frames)
	mark, roofed := overlays(o, s.marks(), "names"), o.shows("roofs", "Roofs", false)
	return Result{
		Title: s.plan.Sites[s.site].Name + ", a " + s.asked.Size.String(),
		Data:  func() any { return mapObject(o.c, place, false) },
		Draw: func() *Figure {
			t := s.draw(place, place.Map.Bounds, peopled, roofed)
			mark(t)
			return t.Figure
		},
		Tree: func() []Node {
			return append([]Node{
				measure("prices", town.Price(100, s.asked.Law, s.asked.Population), "% of value"), fact("gates", len(s.Gates)),
				describeZones("buildings", place.Zones),
				listing("people", s.People, func(p lore.Person) Node { return fact(p.Name, p.Trade, s.describe(p)...) }),
			}, describeThings(o.c, place, place.Map.Bounds)...)
		},
	}
}

func makeBuilding(o *Order) Result {
	s := orderTown(o)
	if len(s.kinds) == 0 {
		return o.nothing("This town has no room for any building.")
	}
	// A link names the kind, so that a grid shows the same kind from every seed.
	var kinds []Option
	for _, kind := range s.kinds {
		if option := named(kind.ID, kind.Name); !slices.Contains(kinds, option) {
			kinds = append(kinds, option)
		}
	}
	id := o.choose("building", kinds)
	i := slices.IndexFunc(s.kinds, func(kind content.Building) bool { return kind.ID == id })
	kind, place := s.kinds[i], s.frames[len(s.frames)-1]
	zone := s.Zones[slices.IndexFunc(s.Zones, func(z content.Zone) bool { return z.Name == s.names[i] })]
	const furniture, goods, people = 1, 2, 3
	layer := o.layer("rooms", "furniture", "goods", "people")
	for at := range zone.Bounds.Points() {
		if layer < furniture {
			place.Map.SetProp(at, 0)
		}
	}
	if layer < goods {
		place.Treasure = nil
	}
	mark := overlays(o, s.marks(), "people", "loot")
	return Result{
		Title: zone.Name,
		Draw: func() *Figure {
			t := s.draw(place, zone.Bounds.Grow(3), layer == people, false)
			mark(t)
			return t.Figure
		},
		Tree: func() []Node {
			manifest := listing("rooms in its manifest", kind.Rooms, func(room content.Chamber) Node {
				node := measure("room", room.Width*kind.Depth, "tiles")
				node.Parts = Each(room.Furniture, func(f content.Furniture) Node { return fact(f.Prop, f.Place) })
				return node
			})
			return append([]Node{fact("kind", kind.Name), fact("walls", kind.Material), manifest}, describeThings(o.c, place, zone.Bounds)...)
		},
	}
}

func makePerson(o *Order) Result {
	o.sliders(world.Comedy, world.Mystery)
	s := orderTown(o)
	i := o.pick("person", Each(s.People, calling))
	person, post := s.People[i], s.Posts[i]
	layers := dressing(person.Look)
	look := layers[o.layer(Each(layers, func(d dress) string { return d.name })...)].look
	routine := o.shows("day", "Their day in the town", false)
	return Result{
		Title: calling(person),
		Tree:  func() []Node { return s.describe(person) },
		Draw: func() *Figure {
			if !routine {
				f := blank(40, 26)
				f.stand(figure.In(o.c).Creature(look, figure.Small, 0), grid.Pt(20, 20))
				return f
			}
			t := s.draw(&s.Place, s.Map.Bounds, true, false)
			t.join(post.Work, post.Haunt, art.Fade(white(), 150))
			t.join(post.Haunt, post.Home, art.Fade(white(), 150))
			t.spot("by day", post.Work, art.Gold.Shade(4))
			t.spot("in the evening", post.Haunt, art.Ember.Shade(4))
			t.spot("at night", post.Home, art.Ice.Shade(4))
			return t.Figure
		},
	}
}

func (s *settlement) describe(p lore.Person) []Node {
	story := s.plan.Story
	nodes := []Node{
		fact("trade", p.Trade), fact("people", story.Peoples[story.Builders[s.site]].Name),
		listing("quirks", p.Quirks[:], func(id string) Node {
			if quirk := s.c.Quirks.Get(id); quirk != nil {
				return measure(quirk.Name, quirk.Markup, "% on prices")
			}
			return fact(id, nil)
		}),
		fact("says", nil, fact("to a stranger", p.Hello), fact("of work", p.Work), fact("of life", p.Goal)),
		listing("believes", p.Rumours, func(i int) Node { return describeRumour(story.Rumours[i]) }),
	}
	if p.Memory >= 0 && p.Memory < len(story.History) {
		nodes = append(nodes, fact("remembers", nil, describeEvent(story.History[p.Memory])))
	}
	return nodes
}
