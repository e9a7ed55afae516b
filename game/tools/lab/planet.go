package lab

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"lawfall/game/client/scene/chart"
	"lawfall/game/client/scene/globe"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/planet"
)

// orb is one side of a planet, as it is to be shown.
type orb struct {
	c      *content.Content
	planet *planet.Planet
	camera globe.Camera
	layer  string
	day    int
	side   int // pixels
}

func makePlanet(o *Order) Result {
	const mostDays = 60
	o.settings.Length = world.Endless
	b := orb{c: o.c, planet: o.settings.Planet(0), side: 512}
	north, east := b.landing().Degrees()
	b.camera.At = globe.AtDegrees(float64(o.number("latitude", int(north), -90, 90, "degrees")), float64(o.number("longitude", int(east), -180, 180, "degrees")))
	b.camera.Zoom, b.day = float64(o.number("zoom", 0, 0, globe.MostZoom, "")), o.number("day", 0, 0, mostDays, "days")
	layers := []string{"plates", "height", "warmth", "rain", "population", "law", "land"}
	b.layer = layers[o.layer(layers...)]
	mark := overlays(o, []mark[*Figure]{{"realms", "The landing and the throne", b.markRealms}, {"pentagons", "Five-sided realms", b.markPentagons}}, "realms")
	r := b.result(o.settings)
	r.Draw = func() *Figure {
		f := b.draw()
		mark(f)
		return f
	}
	return r
}

// Planet returns an endless run's first, after some days. Its picture has both sides: the hero's, and then the far one.
func Planet(c *content.Content, settings world.Settings, day int, field chart.Overlay) Result {
	b := orb{c: c, planet: settings.Planet(0), layer: field.String(), day: day, side: 640}
	r := b.result(settings)
	r.Draw = func() *Figure {
		both := blank(2*b.side, b.side)
		north, east := b.landing().Degrees()
		for i, at := range [...]globe.Dir{globe.AtDegrees(north, east), globe.AtDegrees(-north, east+180)} {
			b.camera.At = at
			f := b.draw()
			b.markRealms(f)
			both.stand(f.Picture, grid.Pt(i*b.side+b.side/2, b.side))
		}
		return both
	}
	return r
}

func (b *orb) landing() globe.Dir { return globe.DirOf(b.planet.Landing.Centre()) }

func (b *orb) realm(cell planet.Cell) *world.Province { return world.NewProvince(b.c, b.planet, cell) }

func (b *orb) result(settings world.Settings) Result {
	name := b.realm(b.planet.Landing).PlanetName
	return Result{Title: "The planet " + name, Tree: b.describe, Data: func() any { return b.object(settings, name) }}
}

// fields are what can be told of any point of a planet, each from 0 to 255.
func (b *orb) fields() map[string]func(planet.Vec) int {
	p := b.planet
	return map[string]func(planet.Vec) int{
		"plates": p.Plate,
		"height": func(v planet.Vec) int { return p.Height(v, p.Crust(v), 0) * 256 / (overworld.MaxHeight + 1) },
		"warmth": func(v planet.Vec) int { return grid.Clamp(128+p.Climate(v).Warmth, 0, 255) },
		"rain":   func(v planet.Vec) int { return grid.Clamp(128+p.Climate(v).Rain, 0, 255) },
		"law":    func(v planet.Vec) int { return p.Law(v, b.day) },
		"population": func(v planet.Vec) int {
			if crust := p.Crust(v); crust.Rise >= 0 {
				return p.Population(v, crust)
			}
			return 0
		},
	}
}

// colour returns that of a value of the layer's field.
func (b *orb) colour(value int) color.NRGBA {
	switch b.layer {
	case "plates":
		return hue(value)
	case "warmth":
		return art.Mix(art.Ice.Shade(3), art.Ember.Shade(2), value)
	case "rain":
		return art.Mix(art.Sand.Shade(4), art.Teal.Shade(1), value)
	case "law":
		return chart.Law.Colour(value)
	case "population":
		return chart.Population.Colour(value)
	}
	return chart.Height.Colour(value)
}

func (b *orb) draw() *Figure {
	f, g, look := blank(b.side, b.side), globe.New(b.planet), globe.Look{Camera: b.camera, Day: float64(b.day), Until: float64(b.day)}
	if field := b.fields()[b.layer]; field != nil {
		g.Dye = func(v planet.Vec) color.NRGBA { return b.colour(field(v)) }
		look.Day, look.Until, look.Clear = planet.Unfallen, planet.Unfallen, true
		for i, amount := range []string{"least", "middling", "most"} {
			if b.layer != "plates" {
				f.explain(amount+" "+b.layer, b.colour(i*255/2))
			}
		}
	}
	g.Draw(f.Picture, look, math.MaxInt)
	g.DrawRealms(f.Picture, b.camera, nil, planet.CellAt(b.camera.At.Vec()))
	return f
}

func (b *orb) pin(f *Figure, cell planet.Cell, text string, ramp art.Ramp) {
	if x, y, near := b.camera.Project(globe.DirOf(cell.Centre())); near {
		half := float64(b.side) / 2
		if at := image.Pt(int(half*(1+x)), int(half*(1+y))); at.In(f.Picture.Rect) {
			f.ring(text, grid.Point(at), ramp)
		}
	}
}

func (b *orb) markRealms(f *Figure) {
	b.pin(f, b.planet.Landing, b.realm(b.planet.Landing).Name+", the landing", art.Bone)
	b.pin(f, b.planet.Throne, b.realm(b.planet.Throne).Name+", the throne", art.Gold)
}

func (b *orb) markPentagons(f *Figure) {
	for cell := range planet.Cell(planet.Pentagons) {
		b.pin(f, cell, fmt.Sprint("realm ", cell), art.Violet)
	}
}

func (b *orb) describe() []Node {
	tell := func(name string, cell planet.Cell) Node {
		realm := b.realm(cell)
		return fact(name, realm.Name, fact("realm", realmID(realm.ID())), fact("in", words.Country(realm)),
			fact("warden", b.c.Species.Get(realm.Warden).Name), fact("tyrant", b.c.Species.Get(realm.Tyrant).Name),
			measure("the law falls on", b.planet.FallsOn(cell.Centre())/planet.DayParts, "days after the landing"))
	}
	return []Node{
		fact("realms", planet.Cells), tell("in the middle of the picture", planet.CellAt(b.camera.At.Vec())),
		tell("the landing", b.planet.Landing), tell("the throne", b.planet.Throne),
	}
}

// realmID spells an address as a string, since many readers of JSON round a large number.
func realmID(address uint64) string { return strconv.FormatUint(address, 10) }

func (b *orb) object(settings world.Settings, name string) object {
	const step = 5 // degrees
	o := object{
		"seed": settings.Seed.String(), "rules": world.Rules, "name": name, "day": b.day, "cells": planet.Cells,
		"landing": realmObject(b.realm(b.planet.Landing)), "throne": realmObject(b.realm(b.planet.Throne)), "size": [2]int{360 / step, 180 / step},
	}
	points := Each(slices.Collect(grid.Box(0, 0, 360/step, 180/step).Points()), func(p grid.Point) planet.Vec {
		return globe.AtDegrees(90-step*(float64(p.Y)+0.5), step*(float64(p.X)+0.5)-180).Vec()
	})
	for name, field := range b.fields() {
		o[name] = Each(points, field)
	}
	o["realms"] = Each(points, func(v planet.Vec) string { return realmID(b.planet.Address(planet.CellAt(v))) })
	return o
}

func realmObject(realm *world.Province) object {
	north, east := globe.DirOf(realm.Cell.Centre()).Degrees()
	return object{
		"id": realmID(realm.ID()), "name": realm.Name, "people": realm.People, "habitable": realm.Planet.Habitable(realm.Cell),
		"latitude": math.Round(north*1000) / 1000, "longitude": math.Round(east*1000) / 1000,
		"neighbours": Each(realm.Cell.Shape().Neighbours, func(c planet.Cell) string { return realmID(realm.Planet.Address(c)) }),
	}
}

// borderObjects lists what a realm's finished land has at each post of each border, clockwise.
func borderObjects(plan *world.Plan) (borders []object) {
	shape, mesh := plan.Province.Cell.Shape(), &plan.Land.Mesh
	for border, next := range shape.Neighbours {
		var posts []object
		for post := range planet.Posts {
			n := shape.Post(border, post)
			posts = append(posts, object{"at": pair(n.Mul(overworld.Spacing)), "height": mesh.Relief.At(n) / 16, "sea": mesh.Ground.At(n) == overworld.Sea, "river": mesh.River.At(n)})
		}
		borders = append(borders, object{"neighbour": realmID(plan.Province.Planet.Address(next)), "posts": posts})
	}
	return borders
}
