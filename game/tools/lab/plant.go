package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawfall/game/words/english"
	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

func makePlant(o *Order) Result {
	plants := slices.DeleteFunc(slices.Clone(o.c.Props.All), func(p tile.Prop) bool { return p.Look.Shape != "plant" || p.Look.Sprite != "" })
	s := o.settings.Seed.Seed().Child("plant")
	if len(plants) == 0 {
		return o.nothing("The pack leaves no prop that is grown as a plant.")
	}
	id := o.force("plant", Each(plants, func(p tile.Prop) Option { return named(p.ID, p.Name) }))
	prop := o.c.Props.Get(cmp.Or(id, plants[s.Below(len(plants))].ID))
	individuals, first := o.number("individuals", 3, 1, scenery.PlantVariants, ""), s.Child("individual").Below(1<<16)
	stages := scenery.Stages(prop, first)
	names := []string{"axiom"}
	for generation := range len(stages) - 2 {
		names = append(names, fmt.Sprint("generation ", generation+1))
	}
	names = append(names, "leaves")
	layer := o.layer(names...)
	return Result{
		Title: english.Capital(prop.Name),
		Draw: func() *Figure {
			cell := grid.Point(stages[layer].Image.Rect.Size()).Add(grid.Pt(2, 8))
			f := blank(individuals*cell.X+4, cell.Y+4)
			f.canvas().Box(0, cell.Y-9, f.Picture.Rect.Dx(), 13, art.Mix(art.Moss.Shade(1), art.Ink.Shade(2), 90))
			for i := range individuals {
				f.stand(scenery.Stages(prop, first+i)[layer].Image, grid.Pt(2+i*cell.X+cell.X/2, cell.Y))
			}
			return f
		},
		Tree: func() []Node {
			growth := fact("the first one's L-system", nil)
			for i, stage := range stages[:len(stages)-1] {
				growth.Parts = append(growth.Parts, Node{names[i], len(stage.Word), "letters", []Node{fact("", stage.Word)}})
			}
			return []Node{
				fact("form", strings.Join(prop.Look.Parts, ", ")), fact("colours", strings.Join(prop.Look.Colours, ", ")),
				measure("picture", stages[layer].Image.Rect.Dy(), "pixels high"), fact("solid", prop.Solid), fact("flammable", prop.Flammable), growth,
			}
		},
	}
}
