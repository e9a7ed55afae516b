package scenery

import (
	"cmp"
	"image"
	"math"
	"slices"

	"lawfall/gen/art"
	"lawfall/gen/item"
	"lawfall/gen/lsystem"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// form is a way for a plant to grow.
type form struct {
	name          string
	axiom         string
	rules         []string // each a letter, '>' and what it may become
	generations   int
	angle, wobble float64
	reach, height float64 // of the skeleton, in pixels
	leaf          int     // how far foliage extends beyond the skeleton
	trunk         int     // width in pixels
	tree          bool    // grows to its full size whether or not it blocks the way
	stiff         bool
	foliage       func(g *growth, b bud)
}

var forms = [...]form{
	{name: "broadleaf", axiom: "FF[++FLA][--FLA][FLA]L", rules: []string{"A>[+FLA][-FLA]", "A>[+FL][FLA][--FL]", "A>[-FL][FLA][++FL]"},
		generations: 2, angle: 30, wobble: 0.3, reach: 7.5, height: 24, leaf: 4, trunk: 4, tree: true, foliage: (*growth).clump},
	{name: "conifer", axiom: "FFLA", rules: []string{"A>FLA"},
		generations: 4, wobble: 0.18, reach: 1, height: 29, leaf: 10, trunk: 3, tree: true, foliage: (*growth).skirt},
	{name: "palm", axiom: "FA", rules: []string{"A>F+FB", "A>F-FB", "B>F+FC", "B>F-FC", "C>[------L][++++++L][----L][++++L][--L][++L][L]"},
		generations: 3, angle: 17, wobble: 0.2, reach: 3, height: 21, leaf: 10, trunk: 3, tree: true, foliage: (*growth).frond},
	{name: "willow", axiom: "FFF[++FLA][--FLA][FLA]", rules: []string{"A>[+FL][-FL]", "A>[++FL][FL][--FL]"},
		generations: 1, angle: 32, wobble: 0.25, reach: 8, height: 23, leaf: 4, trunk: 4, tree: true, foliage: (*growth).tresses},
	{name: "dead", axiom: "FA", rules: []string{"A>F[+FA][-FA]", "A>[++FA]F[-FA]", "A>[--FA]F[+FA]"},
		generations: 3, angle: 27, wobble: 0.4, reach: 9, height: 25, leaf: 1, trunk: 3, tree: true, stiff: true},
	{name: "bush", axiom: "[--FLA][++FLA][FLA]", rules: []string{"A>[+FL]", "A>[-FL]", "A>[+FL][-FL]"},
		generations: 1, angle: 30, wobble: 0.3, reach: 4, height: 9, leaf: 3, trunk: 1, foliage: (*growth).clump},
	{name: "cactus", axiom: "FA", rules: []string{"A>[+F-FF]F[-F+FL]FFL", "A>[-F+FF]F[+F-FL]FFL", "A>F[+F-FL][-F+FF]FFL"},
		generations: 1, angle: 90, wobble: 0.04, reach: 5, height: 17, leaf: 2, trunk: 4, stiff: true, foliage: (*growth).bloom},
	{name: "fern", axiom: "fA", rules: []string{"A>[---L][+++L][-L][+L]", "A>[---L][+++L][--L][++L][L]"},
		generations: 1, angle: 20, wobble: 0.3, reach: 1, height: 2, leaf: 8, foliage: (*growth).frond},
	{name: "reeds", axiom: "[+++f---A][---f+++A][+f-A][-f+A]", rules: []string{"A>FFFFFL", "A>FFFF", "A>FFFFL", "A>FFF"},
		generations: 1, angle: 26, wobble: 0.12, reach: 6, height: 14, leaf: 2, trunk: 1, foliage: (*growth).bulrush},
	{name: "mushroom", axiom: "[FFFL]A", rules: []string{"A>[+++f---FL]", "A>[---f+++FL]", "A>[+++f---FL][---f+++FL]"},
		generations: 1, angle: 30, wobble: 0.1, reach: 4, height: 7, leaf: 4, trunk: 2, stiff: true, foliage: (*growth).cap},
	{name: "flower", axiom: "[+++f---A][---f+++A][ffFL]", rules: []string{"A>FL", "A>FFL", "A>F[+FL]"},
		generations: 1, angle: 24, wobble: 0.2, reach: 5, height: 10, leaf: 2, trunk: 1, foliage: (*growth).bloom},
	{name: "crystal", axiom: "[fffL]A", rules: []string{"A>[+ffL][--ffL]", "A>[-ffL][++ffL]", "A>[+ffL][-ffL][+++fL]"},
		generations: 1, angle: 26, wobble: 0.2, reach: 5, height: 12, leaf: 2, stiff: true, foliage: (*growth).shard},
	{name: "parasol", axiom: "FFA", rules: []string{"A>[+FB][-FB]", "A>[+FB][--FB][FFL]", "B>[+FL][-FL]", "B>[+FL]F[-L]"},
		generations: 2, angle: 30, wobble: 0.25, reach: 8, height: 21, leaf: 7, trunk: 3, tree: true, foliage: (*growth).plate},
	{name: "tiered", axiom: "FFFA", rules: []string{"A>[++FL][--FL]FLA"},
		generations: 3, angle: 40, wobble: 0.08, reach: 5, height: 29, leaf: 4, trunk: 3, tree: true, foliage: (*growth).plate},
	{name: "cycad", axiom: "FFA", rules: []string{"A>[----L][++++L][---L][+++L][--L][++L][-L][+L][L]"},
		generations: 1, angle: 19, wobble: 0.2, reach: 1, height: 10, leaf: 10, trunk: 6, tree: true, foliage: (*growth).frond},
	{name: "tree-fern", axiom: "FFFA", rules: []string{"A>[-----L][+++++L][----L][++++L][---L][+++L][--L][++L][-L][+L]"},
		generations: 1, angle: 19, wobble: 0.25, reach: 2, height: 20, leaf: 11, trunk: 4, tree: true, foliage: (*growth).frond},
	{name: "horsetail", axiom: "FA", rules: []string{"A>LFA"},
		generations: 5, wobble: 0.12, reach: 2, height: 24, leaf: 6, trunk: 2, tree: true, foliage: (*growth).whorl},
	{name: "mast", axiom: "FFA", rules: []string{"A>[+FL][-FL]FA", "A>[+F-FL]F[-F]A", "A>[-F+FL]F[+F]A"},
		generations: 3, angle: 90, reach: 8, height: 27, leaf: 2, trunk: 2, tree: true, stiff: true, foliage: (*growth).beacon},
	{name: "array", axiom: "FFA", rules: []string{"A>[+FFL][-FFL]FA", "A>[+FFL]F[-FFL]A", "A>[-FFL]F[+FFL]A"},
		generations: 2, angle: 52, wobble: 0.1, reach: 6.5, height: 23, leaf: 5, trunk: 3, tree: true, foliage: (*growth).panel},
	{name: "cable", axiom: "[+++f---A][---f+++A]A", rules: []string{"A>FF+F++F++FL", "A>FFF-F--F--FL", "A>F-FF+F+FL"},
		generations: 1, angle: 28, wobble: 0.3, reach: 6, height: 11, leaf: 2, trunk: 1, foliage: (*growth).beacon},
}

func formOf(parts []string) (*form, bool) {
	for i := range forms {
		if slices.Contains(parts, forms[i].name) {
			return &forms[i], true
		}
	}
	return &forms[0], false
}

// greatHeight is about how many pixels tall a plant is that is a landmark.
const greatHeight = 46

// growth is one plant being painted.
type growth struct {
	art.Canvas
	form                *form
	leaves, stem, fruit art.Ramp
	fruiting            bool
	size                float64 // times the form's own
	top                 float64 // the skeleton's height in pixels
}

// plant grows one individual. A big one is what blocks the way.
func plant(look item.Look, big bool, variant int) Picture {
	f, _ := formOf(look.Parts)
	picture, _ := f.grow(look, big, variant, f.generations)
	return picture
}

// Stage is a plant part of the way through its making.
type Stage struct {
	Word  string // of its L-system
	Image *image.NRGBA
}

// Stages returns one individual of a plant as bare wood after each generation of
// its L-system, from the axiom on, and last as it is drawn.
func Stages(prop *tile.Prop, variant int) (stages []Stage) {
	add := func(f *form, generations int) {
		picture, word := f.grow(prop.Look, prop.Solid || prop.Opaque, variant, generations)
		stages = append(stages, Stage{word, picture.Image})
	}
	f, _ := formOf(prop.Look.Parts)
	bare := *f
	bare.foliage = func(g *growth, b bud) {
		x, y := g.place(b.x, b.y)
		g.Dot(x, y, g.leaves.Shade(4))
	}
	for generations := range f.generations + 1 {
		add(&bare, generations)
	}
	add(f, f.generations)
	return stages
}

func (f *form) grow(look item.Look, big bool, variant, generations int) (_ Picture, word string) {
	r := seed.Seed(variant).Child(f.name).Rand()
	system := lsystem.System{Axiom: f.axiom}
	for _, rule := range f.rules {
		system.Rules = append(system.Rules, lsystem.Rule{From: rule[0], To: rule[2:]})
	}
	g := growth{form: f, size: 1, fruiting: len(look.Colours) > 2, leaves: art.Nth(look.Colours, 0, art.Leaf)}
	g.stem, g.fruit = art.Nth(look.Colours, 1, art.Earth), art.Nth(look.Colours, 2, art.Nth(look.Colours, 0, art.Gold))
	switch {
	case slices.Contains(look.Parts, "great"):
		g.size = greatHeight / max(f.height, 14)
	case big && f.name == "mushroom":
		g.size = 2.1
	case big && !f.tree:
		g.size = 1.25
	case !big && f.tree:
		g.size = 0.6
	}
	g.top = f.height * g.size * float64(r.Between(86, 104)) / 100
	word = system.Grow(r, generations)
	s := walk(word, f.angle, f.wobble, r)
	s.fit(f.reach*g.size, g.top)
	leaf := g.scaled(f.leaf)
	g.Canvas = art.NewCanvas(2*(int(f.reach*g.size)+leaf+3), int(g.top)+leaf+7)
	g.paint(s)
	outline := art.Fade(g.leaves.Shade(0), 80)
	if big {
		outline = art.Mix(g.leaves.Shade(0), art.Ink.Shade(0), 110)
	}
	g.Outline(outline)
	return Picture{Image: grounded(g.Canvas, min(g.Rect.Dx()-6, g.scaled(18)), big), Sways: !f.stiff}, word
}

func (g *growth) scaled(pixels int) int { return max(int(math.Round(float64(pixels)*g.size)), 1) }

// place turns a point of the skeleton into a pixel.
func (g *growth) place(x, y float64) (int, int) {
	return g.Rect.Dx()/2 + int(math.Round(x)), g.Rect.Dy() - 4 - int(math.Round(y))
}

func (g *growth) paint(s skeleton) {
	wood := g.stem
	if g.form.name == "cactus" || g.form.name == "reeds" || g.form.name == "dead" {
		wood = g.leaves
	}
	for _, t := range s.twigs {
		g.limb(t, wood)
	}
	if g.form.foliage == nil {
		return
	}
	// Lower leaves are nearer, except a conifer's, whose tiers overhang.
	slices.SortStableFunc(s.buds, func(a, b bud) int { return cmp.Compare(b.y, a.y) })
	if g.form.name == "conifer" {
		slices.Reverse(s.buds)
	}
	for _, b := range s.buds {
		g.form.foliage(g, b)
	}
}

// limb draws a twig, lit from the left and thinner at each fork.
func (g *growth) limb(t twig, wood art.Ramp) {
	x0, y0 := g.place(t.x0, t.y0)
	x1, y1 := g.place(t.x1, t.y1)
	width := max(g.scaled(g.form.trunk)-t.fork, 1)
	for i := range width {
		shade := 2
		if i == 0 && (width > 1 || !g.form.tree) {
			shade = 3
		} else if i == width-1 && width > 1 {
			shade = 1
		}
		if y0 == y1 {
			g.Line(x0, y0+i-width/2, x1, y1+i-width/2, wood.Shade(shade))
		} else {
			g.Line(x0+i-width/2, y0, x1+i-width/2, y1, wood.Shade(shade))
		}
	}
	if t.y0 == 0 && g.form.tree && width > 2 {
		g.Dot(x0-width/2-1, y0, wood.Shade(2))
		g.Dot(x0+width-width/2, y0, wood.Shade(1))
	}
}
