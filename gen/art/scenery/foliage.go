package scenery

import (
	"math"

	"lawfall/gen/grid"
)

// clump paints a ragged ball of leaves, lighter the nearer it is to the top left
// of the crown.
func (g *growth) clump(b bud) {
	cx, cy := g.place(b.x, b.y)
	radius := g.scaled(g.form.leaf) + b.luck&1
	sun := int((b.y/g.top-0.7)*min(g.top*2, 48) - b.x)
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			ragged := speck((cx+dx+dy&1)>>1, cy+dy+b.luck) % 9
			if dx*dx+dy*dy*4/3 > radius*radius+ragged-5 {
				continue
			}
			light := sun - (dx+2*dy)*15/radius + ragged*2 - 8
			g.Dot(cx+dx, cy+dy, g.leaves.Shade(grid.Clamp((light+52)/22, 1, 3)+max(light, 0)/39))
		}
	}
	if g.fruiting && b.luck>>1%3 != 0 {
		x, y := cx+b.luck>>4%3-1, cy+b.luck>>7%3
		g.Dot(x, y, g.fruit.Shade(3))
		g.Dot(x, y+1, g.fruit.Shade(2))
	}
}

// plate paints a flat layer of leaves, lit from above.
func (g *growth) plate(b bud) {
	cx, cy := g.place(b.x, b.y)
	wide := g.scaled(g.form.leaf)
	deep := max(wide/3, 1)
	for dy := -deep; dy <= deep; dy++ {
		half := wide - wide*dy*dy/(2*deep*deep) - speck(dy, b.luck)&1
		for dx := -half; dx <= half; dx++ {
			g.Dot(cx+dx, cy+dy, g.leaves.Shade(grid.Clamp((5*deep-3*dy+speck((cx+dx)>>1, cy+dy)%(2*deep))/(2*deep), 1, 4)))
		}
	}
}

// whorl paints the ring of needles at one joint of a stem.
func (g *growth) whorl(b bud) {
	cx, cy := g.place(b.x, b.y)
	spread := int(float64(g.scaled(g.form.leaf)) * (1.3 - b.y/g.top))
	g.Line(cx-1, cy, cx-1-spread, cy-1-spread/2, g.leaves.Shade(3))
	g.Line(cx, cy, cx+spread, cy-1-spread/2, g.leaves.Shade(2))
}

// skirt paints one tier of a conifer, hanging from its bud. A third colour is
// snow on the boughs.
func (g *growth) skirt(b bud) {
	cx, cy := g.place(b.x, b.y)
	spread := float64(g.scaled(g.form.leaf)) * (1.32 - b.y/g.top)
	drop := g.scaled(8)
	for dy := range drop + 1 {
		half := int(spread * float64(dy+1) / float64(drop))
		for dx := -half; dx <= half; dx++ {
			needle := speck(cx+dx, b.luck) % 3
			if dy > drop-needle {
				continue
			}
			shade := 2
			switch {
			case dx*3 > half+needle*2-2 || dy == drop-needle:
				shade = 1
			case dx < -half/2+needle-1 && dy > 2:
				shade = 3
			}
			colour := g.leaves.Shade(shade)
			if g.fruiting && dy < drop-1-needle && grid.Abs(dx) >= half-1-needle {
				colour = g.fruit.Shade(shade + 1)
			}
			g.Dot(cx+dx, cy+dy-2, colour)
			if dy == drop-needle && g.Filled(cx+dx, cy+dy-1) {
				g.Dot(cx+dx, cy+dy-1, g.leaves.Shade(0))
			}
		}
	}
}

// frond paints a long leaf that arches over under its own weight.
func (g *growth) frond(b bud) {
	x, y, dx, dy := b.x, b.y, math.Sin(b.heading), math.Cos(b.heading)
	length := g.scaled(g.form.leaf) + b.luck&1
	for i := range length {
		x, y, dy = x+dx, y+dy+0.25, dy-0.11
		px, py := g.place(x, y)
		if i < length-1 {
			g.Dot(px, py+1, g.leaves.Shade(2))
			g.Dot(px+1-i&1, py+1+i&1, g.leaves.Shade(1))
		}
		g.Dot(px, py, g.leaves.Shade(3))
	}
}

// tresses paints a clump with strands hanging from it.
func (g *growth) tresses(b bud) {
	g.clump(b)
	cx, cy := g.place(b.x, b.y)
	for dx := -3; dx <= 3 && math.Abs(b.x) > 2; dx += 2 {
		n := speck(dx, b.luck)
		end := min(cy+g.scaled(6+n%7), g.Rect.Dy()-6)
		g.Line(cx+dx, cy+1, cx+dx, end, g.leaves.Shade(2+n>>4&1))
		g.Line(cx+dx+1, cy+3, cx+dx+1, end-1, g.leaves.Shade(1))
	}
}

func (g *growth) bloom(b bud) {
	x, y := g.place(b.x, b.y)
	if g.form.stiff && !g.fruiting {
		g.Box(x-1, y-1, 2, 1, g.leaves.Shade(3))
		return
	}
	g.Stamp(".D. DJC .C.", x-1, y-1, dress(g.leaves, g.stem, g.fruit))
}

func (g *growth) bulrush(b bud) {
	x, y := g.place(b.x, b.y)
	g.Stamp("3. dc cb cb", x, y-1, dress(g.leaves, g.stem, g.fruit))
}

// cap paints a mushroom's dome, as wide as its stalk is tall, with spots.
func (g *growth) cap(b bud) {
	cx, cy := g.place(b.x, b.y)
	radius := max(int(float64(g.scaled(g.form.leaf))*(0.3+0.8*b.y/g.top)), 2)
	g.Box(cx-radius+1, cy+1, 2*radius-2, 1, g.leaves.Shade(0))
	for dy := -radius; dy <= 0; dy++ {
		for dx := -radius; dx < radius; dx++ {
			if (2*dx+1)*(2*dx+1)+dy*dy*5 > 4*radius*radius+2 {
				continue
			}
			colour := g.leaves.Shade(2 - grid.Clamp((dx+2*dy+radius)*3/(2*radius+1), -1, 1))
			if wide := radius / 6; dy < 0 && speck((cx+dx)>>wide, dy>>wide+b.luck)%7 == 0 {
				colour = g.fruit.Shade(4)
			}
			g.Dot(cx+dx, cy+dy, colour)
		}
	}
}

// shard paints a prism from the root to the bud.
func (g *growth) shard(b bud) {
	x0, y0 := g.place(b.x/3, 0)
	x1, y1 := g.place(b.x, b.y)
	for i, shade := range [...]int{3, 4, 2, 1} {
		g.Line(x0+i-2, y0, x1+i-2, y1+[...]int{1, -1, 0, 2}[i], g.leaves.Shade(shade))
	}
}

// beacon paints a small light.
func (g *growth) beacon(b bud) {
	x, y := g.place(b.x, b.y)
	g.Stamp("ED DC", x-1, y-1, dress(g.leaves, g.stem, g.fruit))
}

// panel paints a leaf that is a tilted grid of cells.
func (g *growth) panel(b bud) {
	x, y := g.place(b.x, b.y)
	g.Stamp("..4444443 ..3212321 .3221221. .3333331. 3212211.. 1111110..", x-4, y-3, dress(g.leaves, g.stem, g.fruit))
}
