package lab

import (
	"cmp"
	"slices"
	"strings"

	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/art/figure"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// dress is a look part of the way through being put together.
type dress struct {
	name string
	look item.Look
}

func dressing(look item.Look) []dress {
	bare := item.Look{Shape: look.Shape, Sprite: look.Sprite, Colours: []string{"stone", "stone", "stone"}}
	layers := []dress{{"body", bare}}
	bare.Colours = look.Colours
	layers = append(layers, dress{"colours", bare})
	for i, part := range look.Parts {
		if bare.Parts = look.Parts[:i+1]; !slices.Contains(look.Parts[:i], part) {
			layers = append(layers, dress{part, bare})
		}
	}
	layers[len(layers)-1].look = look
	return layers
}

func makeCreature(o *Order) Result {
	all := o.c.Species.All
	chosen := o.c.Species.Get(o.force("species", Each(all, func(s species.Species) Option { return named(s.ID, s.Name) })))
	s := cmp.Or(chosen, &all[o.settings.Seed.Seed().Child("creature").Below(len(all))])
	modifier := o.c.Modifiers.Get(o.choose("modifier", append([]Option{{"", "None"}},
		Each(o.c.Modifiers.All, func(m species.Modifier) Option { return named(m.ID, m.Name) })...)))
	title, look, tree := s.Name, s.Look, describeSpecies(o.c, s)
	if modifier != nil {
		title, look = modifier.Name+" "+s.Name, modifier.Dress(look)
		tree = append(tree, fact("modifier", modifier.Name, fact("traits", strings.Join(modifier.Traits, ", ")),
			measure("health", modifier.Health, "% of the species'"), measure("damage", modifier.Damage, "% of the species'")))
	}
	layers := dressing(look)
	look = layers[o.layer(Each(layers, func(d dress) string { return d.name })...)].look
	poses := o.shows("poses", "Its second frame and its remains", true)
	return Result{Title: english.Capital(title), Tree: func() []Node { return tree }, Draw: func() *Figure {
		const margin = 6 // pixels
		size := figure.In(o.c).Size(look)
		foot := func(i int) grid.Point { return grid.Pt(margin+size/2+i*(size+margin), margin+size) }
		if !poses {
			f := blank(size+2*margin, size+2*margin)
			f.stand(figure.In(o.c).Creature(look, size, 0), foot(0))
			return f
		}
		f := blank(3*size+4*margin, size+2*margin)
		f.stand(figure.In(o.c).Creature(look, size, 0), foot(0))
		f.stand(figure.In(o.c).Creature(look, size, 1), foot(1))
		f.stand(figure.In(o.c).Corpse(look), foot(2))
		for i, pose := range []string{"first frame", "second frame", "remains"} {
			f.caption(pose, foot(i).Add(grid.Pt(0, 1)), white())
		}
		return f
	}}
}

func describeSpecies(c *content.Content, s *species.Species) []Node {
	return []Node{
		fact("lore", s.Lore), fact("family", s.Family), fact("traits", strings.Join(s.Traits, ", ")), fact("rank", s.Rank),
		fact("from level", s.Tier), measure("health", s.Health, "% of usual"), measure("damage", s.Damage, "% of usual"),
		measure("speed", s.Speed, "% of the hero's"),
		listing("the game says", words.Species(c, s.ID), func(line string) Node { return fact("", line) }),
		fact("look", s.Look.Shape, fact("parts", strings.Join(s.Look.Parts, ", ")), fact("colours", strings.Join(s.Look.Colours, ", "))),
	}
}
