package lab

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"lawfall/game/client/scene/chart"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// The layers that a world's plan lays on a land that is Joined.
const (
	sited = overworld.Joined + 1 + iota
	connected
)

// landLayer is the land at one point in its making, and the field that colours it.
type landLayer struct {
	name  string
	last  overworld.Layer
	field chart.Overlay
}

func makeContinents(o *Order) Result {
	return makeLand(o, "islands", describeGround,
		landLayer{"plates", overworld.Raised, chart.Height}, landLayer{"rivers", overworld.Drained, chart.Height},
		landLayer{"biomes", overworld.Classified, chart.Plain})
}

func makeFields(o *Order) Result {
	return makeLand(o, "peaks", describeFields,
		landLayer{"height", overworld.Drained, chart.Height}, landLayer{"population", overworld.Settled, chart.Population},
		landLayer{"law", overworld.Settled, chart.Law})
}

func makeRegions(o *Order) Result {
	return makeLand(o, "regions", describeRegions,
		landLayer{"regions", overworld.Divided, chart.Plain}, landLayer{"biomes", overworld.Classified, chart.Plain},
		landLayer{"barriers", overworld.Bordered, chart.Plain}, landLayer{"passes", overworld.Joined, chart.Plain})
}

func makeRoads(o *Order) Result {
	return makeLand(o, "sites", describeSites,
		landLayer{"land", overworld.Joined, chart.Plain}, landLayer{"sites", sited, chart.Plain}, landLayer{"roads", connected, chart.Plain})
}

// makeLand is the generators of the land, which differ in their layers, their tree
// and the overlay that they usually have.
func makeLand(o *Order, usual string, describe func(*content.Content, *world.Plan) []Node, layers ...landLayer) Result {
	o.length()
	o.sliders(world.Distance)
	o.settings.Tune.Biome = o.tailor("biome", "biome")
	plan := o.plan()
	layer := layers[o.layer(Each(layers, func(l landLayer) string { return l.name })...)]
	law := plan.Law(o.c, world.Era{})
	if layer.last == connected {
		law = o.law(plan)
	}
	r := landResult(o.c, plan, law, layer, overlays(o, landMarks(), usual))
	r.Tree = func() []Node { return describe(o.c, plan) }
	return r
}

// World returns the finished map of a world, coloured by a field.
func World(c *content.Content, plan *world.Plan, law *world.Law, field chart.Overlay) Result {
	return landResult(c, plan, law, landLayer{last: connected, field: field}, func(atlas) {})
}

func landResult(c *content.Content, plan *world.Plan, law *world.Law, layer landLayer, mark func(atlas)) Result {
	return Result{
		Title: "The land of " + plan.Sites[0].Name,
		Data:  func() any { return worldObject(c, plan, law) },
		Draw: func() *Figure {
			a := drawLand(c, plan, law, layer)
			mark(a)
			return a.Figure
		},
	}
}

func drawLand(c *content.Content, plan *world.Plan, law *world.Law, layer landLayer) atlas {
	land, options := law.Land, chart.Options{Overlay: layer.field}
	if layer.last < connected {
		land = plan.BareLand(c, min(layer.last, overworld.Joined))
	}
	if layer.last < overworld.Classified {
		land.Biomes = []string{""} // which the chart draws as plain grass
	}
	if layer.last >= sited {
		options.Sites = chart.Sites(plan, law)
	}
	a := atlas{&Figure{Picture: chart.Draw(c, land, options)}, c, plan, land}
	if layer.field != chart.Plain {
		for i, amount := range []string{"least", "middling", "most"} {
			a.explain(amount+" "+layer.field.String(), layer.field.Colour(i*255/2))
		}
	}
	return a
}

// atlas is a figure of a whole world.
type atlas struct {
	*Figure
	c     *content.Content
	plan  *world.Plan
	drawn *overworld.Land // which may be unfinished
}

func (a atlas) pixel(tile grid.Point) grid.Point {
	return tile.Mul(a.Picture.Rect.Dx()).Div(a.plan.Land.Bounds().W())
}

// under returns the pixel beneath a site's mark.
func (a atlas) under(tile grid.Point) grid.Point {
	return a.pixel(tile).Add(grid.Pt(0, chart.SiteRadius))
}

func (a atlas) ring(text string, tile grid.Point, ramp art.Ramp) {
	a.Figure.ring(text, a.pixel(tile), ramp)
}

// washLand tints what is above the sea by the area that each tile is in.
func (a atlas) washLand(area func(tile grid.Point) int, colour func(int) color.NRGBA, strength uint8) {
	land := a.plan.Land
	a.wash(func(pixel grid.Point) int {
		if tile := pixel.Mul(land.Bounds().W()).Div(a.Picture.Rect.Dx()); land.HeightAt(tile) >= overworld.SeaHeight {
			return area(tile)
		}
		return nowhere
	}, colour, strength)
}

func place(at grid.Point) Node { return measure("at", fmt.Sprintf("%d, %d", at.X, at.Y), "tiles") }

func share(name string, part, whole int, of string) Node {
	return measure(name, (200*part+whole)/(2*whole), "% of "+of)
}

func count[T any](list []T, counts func(T) bool) (n int) {
	for _, element := range list {
		if counts(element) {
			n++
		}
	}
	return n
}

func describeGround(c *content.Content, plan *world.Plan) []Node {
	m := &plan.BareLand(c, overworld.Drained).Mesh
	all := len(m.Ground.Cells)
	ground := func(name string, kind overworld.Ground) Node {
		return share(name, count(m.Ground.Cells, func(g overworld.Ground) bool { return g == kind }), all, "the world")
	}
	return []Node{
		measure("side", plan.Land.Size, "blocks"), measure("block", overworld.BlockSize, "tiles a side"),
		ground("sea", overworld.Sea), ground("lakes", overworld.Lake), ground("mainland", overworld.Open), ground("cut off", overworld.Closed),
		measure("rivers", count(m.River.Cells, func(width uint8) bool { return width > 0 })*overworld.Spacing, "tiles long"),
		measure("widest river", slices.Max(m.River.Cells), "tiles"),
		describeBiomes(c, plan.Land),
	}
}

func describeFields(c *content.Content, plan *world.Plan) []Node {
	land := plan.Land
	fields := func(at grid.Point) []Node {
		return []Node{
			place(at), measure("law", land.LawAt(at), "of 255"), measure("population", land.PopulationAt(at), "of 255"),
			measure("height", land.HeightAt(at)*256/(overworld.MaxHeight+1), "of 255"), fact("monster level", land.Level(at)),
		}
	}
	return []Node{
		listing("peaks of population", plan.Sites[:len(land.Towns)], func(s world.Site) Node { return fact(s.Name, s.Size.String(), fields(s.At)...) }),
		fact("the most lawless place", nil, fields(land.Pole)...),
		describeBiomes(c, land),
	}
}

func describeRegions(c *content.Content, plan *world.Plan) []Node {
	land := plan.Land
	return []Node{
		listing("regions", land.Regions, func(r overworld.Region) Node {
			return fact(r.Name, c.Biomes.Get(r.Biome).Name,
				measure("mainland", r.Area, "blocks"), fact("sea", r.Sea), fact("impassable", r.Impassable),
				fact("meets", strings.Join(Each(r.Neighbours, func(i int) string { return land.Regions[i].Name }), ", ")))
		}),
		listing("passes", land.Passes, func(p overworld.Pass) Node {
			return fact(land.Regions[land.RegionAt(p.At)].Name, "through "+p.Through.String(), place(p.At))
		}),
	}
}

func describeSites(c *content.Content, plan *world.Plan) []Node {
	return []Node{
		listing("sites", plan.Sites, func(s world.Site) Node {
			site := fact(s.Name, s.ID, place(s.At), measure("from the start", s.At.Dist(plan.Start), "tiles"))
			if s.Floors > 0 {
				site.Parts = append(site.Parts, measure("depth", s.Floors, "floors"), fact("level", s.Level), fact("architecture", s.Architecture),
					fact("held by", s.WardenName+", "+c.Species.Get(s.Warden).Name), fact("rich in", s.Reward))
			}
			return site
		}),
		measure("roads", count(plan.Land.Mesh.Roads.Cells, func(k overworld.Links) bool { return k != 0 })*overworld.Spacing, "tiles long, roughly"),
		listing("ferries", plan.Land.Ferries, func(f overworld.Ferry) Node { return measure("crossing", f[0].Dist(f[1]), "tiles") }),
	}
}
