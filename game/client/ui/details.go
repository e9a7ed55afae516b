package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// description is what can be told of a thing.
type description struct {
	icon    image.Rectangle
	title   string
	facts   []string // the most pressing first
	lore    string
	notable bool // worth a tooltip
}

func (d description) brief() []string { return d.facts[:min(len(d.facts), 3)] }

// describe tells of whatever matters most on a tile.
func (p *play) describe(at grid.Point) description {
	all := p.describeAll(at)
	return all[0]
}

// describeAll tells of all that is known to be on a tile, ending with the ground.
func (p *play) describeAll(at grid.Point) (all []description) {
	v := p.view
	if a := v.ActorAt(at); a != nil {
		all = append(all, description{p.stage.SpeciesIcon(a.Species, a.Modifier), words.Capital(a.Name), words.Actor(v, *a), "", true})
	}
	if damage := v.Marked(at); damage > 0 {
		all = append(all, description{title: "Marked", facts: []string{fmt.Sprintf("A blow for %d lands here after your next move.", damage)}, notable: true})
	}
	for _, it := range v.Items {
		if it.At == at {
			d := p.describeItem(it.Stack)
			switch {
			case it.Price > 0:
				d.facts = slices.Insert(d.facts, 0, fmt.Sprintf("For sale: %d gold.", it.Price))
			case it.Guarded:
				d.facts = slices.Insert(d.facts, 0, "It cannot be taken while its guardian lives.")
			case it.Buried:
				d.facts = slices.Insert(d.facts, 0, "It is in the wall: a bomb or a pick would free it.")
			}
			all = append(all, d)
		}
	}
	for _, cloud := range v.Clouds {
		if cloud.At == at {
			all = append(all, description{title: words.Capital(cloud.Gas.String()), notable: true})
		}
	}
	return append(all, p.describeCell(v.Map.At(at)))
}

func (p *play) describeCell(cell tile.Cell) description {
	if cell.Kind == tile.Void {
		return description{title: "Unexplored"}
	}
	name, detail := words.Cell(p.content, cell)
	d, prop := description{title: words.Capital(name)}, &p.content.Props.All[cell.Prop]
	if detail != "" {
		d.facts = []string{detail}
	}
	d.notable = len(prop.Trap)+len(prop.Use)+len(prop.Burst) > 0 || !cell.Kind.Safe() && !cell.Kind.Solid() ||
		cell.Kind == tile.StairsDown || cell.Kind == tile.StairsUp || cell.Kind == tile.LockedDoor
	return d
}

func (p *play) describeItem(stack item.Stack) description {
	d := description{icon: p.stage.ItemIcon(stack.ID), title: words.Capital(words.Name(p.content, stack)), notable: true}
	d.facts = slices.Concat(words.Facts(p.content, stack), words.Compare(p.view, stack))
	if it := p.content.Items.Get(stack.ID); it != nil {
		d.lore = it.Lore
	}
	return d
}

// add puts the facts and the lore in a column, beside the picture.
func (d description) add(col *widget.Column) {
	outer := col.Space
	if !d.icon.Empty() {
		picture := paint.Box(outer.X, outer.Y, 72, 72)
		col.Plate(picture, col.Raised, col.Edge)
		col.Icon(d.icon, picture.Inset(4, 4), paint.White)
		col.Space.CutLeft(picture.W + 12)
		outer.CutTop(picture.H + 6)
	}
	for _, fact := range d.facts {
		col.Say(fact, col.Body)
	}
	col.Say(d.lore, col.Small.In(col.Story))
	outer.Y = max(outer.Y, col.Space.Y)
	col.Space = outer
}

// showDetails opens all that is known of a tile.
func (p *play) showDetails(at grid.Point) {
	p.driver = nil
	p.push(func(c *widget.Context) {
		all := p.describeAll(at)
		c.Dialog(widget.Dialog{Title: all[0].title, Width: 480}, func(col *widget.Column) {
			for i, d := range all {
				if i > 0 && len(d.facts) == 0 {
					continue
				} else if i > 0 {
					col.Section(d.title)
				} else if len(d.facts) == 0 && d.lore == "" {
					d.lore = "There is no more to tell."
				}
				d.add(col)
			}
		})
		c.On(input.Confirm, p.pop)
	})
	tell(p.host.Announce, strings.Join(p.describe(at).facts, " "))
}
