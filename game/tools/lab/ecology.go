package lab

import (
	"slices"
	"strings"

	"lawfall/dungeon"
	"lawfall/ecology"
	"lawfall/game/words/english"
	"lawfall/gen/art"
	"lawfall/gen/art/figure"
	"lawfall/gen/art/scenery"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// The sheet of ecologies, in pixels.
const clanColumn, clanRow = 44, 54

func makeEcology(o *Order) Result {
	s := orderFloor(o)
	const members, signs = 1, 2
	layer := o.layer("bosses", "members", "signs")
	names, reasons := o.shows("names", "Names", true), o.shows("reasons", "Why each is there", true)
	bosses := Each(s.Ecologies, func(e dungeon.Ecology) string { return o.c.Species.Get(e.Boss).Name })
	draw := func() *Figure {
		const mostSigns = 4
		columns := 0
		for _, e := range s.Ecologies {
			columns = max(columns, len(e.Members))
		}
		f, book := blank((columns+3)*clanColumn+16, max(len(s.Ecologies), 1)*clanRow), scenery.DrawingsIn(o.c)
		for row, e := range s.Ecologies {
			f.canvas().Box(2, row*clanRow+2, f.Picture.Rect.Dx()-4, clanRow-4, art.Fade(hue(row), 40))
			foot := func(column int) grid.Point { return grid.Pt(column*clanColumn+clanColumn/2+8, row*clanRow+36) }
			boss := o.c.Species.Get(e.Boss)
			for i, id := range append([]string{e.Boss}, e.Members...) {
				if i > 0 && layer < members {
					break
				}
				kind := o.c.Species.Get(id)
				if f.stand(figure.In(o.c).Creature(kind.Look, figure.In(o.c).Size(kind.Look), 0), foot(i)); names {
					f.caption(kind.Name, foot(i), white())
				}
				if reasons && i > 0 {
					f.caption(matches(o.c, boss, kind)[0], foot(i).Add(grid.Pt(0, 7)), art.Mix(hue(row), white(), 90))
				}
			}
			props := signsOf(o.c, boss)
			for i := 0; layer >= signs && i < min(len(props), mostSigns); i++ {
				f.stand(book.Prop(&props[i], 0, 0).Image, foot(columns+1).Add(grid.Pt(i*18-4, 0)))
			}
			if layer >= signs && names && len(props) > 0 {
				f.caption("its signs", foot(columns+1).Add(grid.Pt(9*min(len(props), mostSigns)-13, 0)), art.Ice.Shade(4))
			}
		}
		return f
	}
	return Result{Title: english.Capital(strings.Join(bosses, ", ")), Draw: draw, Play: s.plan.Query(), Tree: func() []Node {
		return Each(s.Ecologies, func(e dungeon.Ecology) Node { return describeEcology(o.c, e) })
	}}
}

// matches returns every reason for a species to live with a boss, the best first.
func matches(c *content.Content, boss, member *species.Species) (reasons []string) {
	for m := range ecology.Matches {
		if ecology.Matched(c, boss, member, m) {
			reasons = append(reasons, m.String())
		}
	}
	if reasons == nil {
		return []string{"guest"}
	}
	return reasons
}

// signsOf returns the decorations that share a boss's theme, those of its family first.
func signsOf(c *content.Content, boss *species.Species) (props []tile.Prop) {
	for _, trait := range c.Theme(boss) {
		for _, p := range c.Props.All {
			if slices.Contains(p.Traits, trait) && len(p.Trap)+len(p.Use) == 0 && !c.Container(&p) && !slices.ContainsFunc(props, func(q tile.Prop) bool { return q.ID == p.ID }) {
				props = append(props, p)
			}
		}
	}
	return props
}

func describeEcology(c *content.Content, e dungeon.Ecology) Node {
	boss := c.Species.Get(e.Boss)
	return fact(boss.Name, boss.Rank,
		fact("theme", strings.Join(c.Theme(boss), ", ")),
		listing("members", e.Members, func(id string) Node {
			member := c.Species.Get(id)
			return fact(member.Name, strings.Join(matches(c, boss, member), ", "), describeSpecies(c, member)...)
		}),
		listing("signs", signsOf(c, boss), func(p tile.Prop) Node { return fact(p.Name, strings.Join(p.Traits, ", ")) }))
}
