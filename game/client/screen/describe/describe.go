// Package describe tells of a tile or an item in the view that is on stage.
package describe

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Description is what can be told of a thing.
type Description struct {
	Icon    image.Rectangle
	Title   string
	Facts   []string // the most pressing first
	Lore    string
	Kind    string // a boon's school and role
	Notable bool   // worth a tooltip
}

// Brief returns the few facts that fit in a tooltip.
func (d Description) Brief() []string { return d.Facts[:min(len(d.Facts), 3)] }

// All tells of all that is known to be on a tile, ending with the ground.
func All(s *stage.Stage, at grid.Point) (all []Description) {
	v := s.View
	if a := v.ActorAt(at); a != nil {
		all = append(all, Description{s.SpeciesIcon(a.Species, a.Modifier), english.Capital(a.Name), words.Actor(v, *a), "", "", true})
	}
	if damage := v.Marked(at); damage > 0 {
		all = append(all, Description{Title: "Marked", Facts: []string{fmt.Sprintf("A blow for %d lands here after your next move.", damage)}, Notable: true})
	}
	for _, it := range v.Items {
		if it.At == at {
			d := Item(s, it.Stack)
			d.Facts = words.Loot(s.View, &it)
			switch {
			case it.Price > 0:
				d.Facts = slices.Insert(d.Facts, 0, fmt.Sprintf("For sale: %d gold.", it.Price))
			case it.Guarded:
				d.Facts = slices.Insert(d.Facts, 0, "It cannot be taken while its guardian lives.")
			case it.Buried:
				d.Facts = slices.Insert(d.Facts, 0, "It is in the wall: a bomb or a pick would free it.")
			}
			all = append(all, d)
		}
	}
	for _, cloud := range v.Clouds {
		if cloud.At == at {
			all = append(all, Description{Title: english.Capital(cloud.Gas.String()), Notable: true})
		}
	}
	return append(all, ground(v, at))
}

func ground(v *view.View, at grid.Point) Description {
	c, cell := v.Content, v.Map.At(at)
	if cell.Kind == tile.Void {
		return Description{Title: "Unexplored"}
	}
	name, detail := words.Ground(v, at)
	d, prop := Description{Title: english.Capital(name)}, &c.Props.All[cell.Prop]
	if detail != "" {
		d.Facts = []string{detail}
	}
	d.Notable = len(prop.Trap)+len(prop.Use)+len(prop.Burst) > 0 || !cell.Kind.Safe() && !cell.Kind.Solid() ||
		cell.Kind == tile.StairsDown || cell.Kind == tile.StairsUp || cell.Kind == tile.LockedDoor || v.WreckAt(at) != nil
	return d
}

// Item tells of an item, and how it compares with what the hero wears.
func Item(s *stage.Stage, stack item.Stack) Description {
	d := Description{Icon: s.ItemIcon(stack.ID), Title: english.Capital(words.Name(s.View.Content, stack)), Notable: true}
	d.Facts = slices.Concat(words.Facts(s.View.Content, stack), words.Compare(s.View, stack))
	if it := s.View.Content.Items.Get(stack.ID); it != nil {
		if d.Lore = it.Lore; it.Kind == item.Boon {
			d.Kind = words.Role(s.View.Content, it)
		}
	}
	return d
}

// Add puts the facts and the lore in a column, beside the picture, and under them the terms that they use.
func (d Description) Add(col *widget.Column, screens *screen.Stack, from *content.Content) {
	outer := col.Space
	if !d.Icon.Empty() {
		picture := paint.Box(outer.X, outer.Y, 72, 72)
		col.Plate(picture, col.Raised, col.Edge)
		col.Icon(d.Icon, picture.Inset(4, 4), paint.White)
		col.Space.CutLeft(picture.W + 12)
		outer.CutTop(picture.H + 6)
	}
	col.Say(d.Kind, col.Small.In(col.Magic))
	for _, fact := range d.Facts {
		col.Say(fact, col.Body)
	}
	col.Say(d.Lore, col.Small.In(col.Story))
	outer.Y = max(outer.Y, col.Space.Y)
	col.Space = outer
	AddTerms(col, screens, from, d.Kind+" "+strings.Join(d.Facts, " "))
}

// Tile tells of whatever matters most on a tile.
func Tile(s *stage.Stage, at grid.Point) Description { return All(s, at)[0] }

// Show opens all that is known of a tile.
func Show(screens *screen.Stack, s *stage.Stage, at grid.Point) {
	screens.Push(func(c *widget.Context) {
		all := All(s, at)
		c.Dialog(widget.Dialog{Title: all[0].Title, Width: 480}, func(col *widget.Column) {
			for i, d := range all {
				if i > 0 && len(d.Facts) == 0 {
					continue
				} else if i > 0 {
					col.Section(d.Title)
				} else if len(d.Facts) == 0 && d.Lore == "" {
					d.Lore = "There is no more to tell."
				}
				d.Add(col, screens, s.View.Content)
			}
		})
		if c.Focused() == nil {
			c.On(input.Confirm, screens.Pop)
		}
	})
	screens.Announce(strings.Join(Tile(s, at).Facts, " "))
}
