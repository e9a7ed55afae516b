// Package pack is the screens of what the hero wears and carries, and the quick slots.
package pack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/build"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// Screen is the hero's pack, in the view that is on stage.
type Screen struct {
	Screens *screen.Stack
	Stage   *stage.Stage
	Held    *Holdings
	Quick   *Quick
	Stats   view.Stats // so far

	Use, Throw, Drop func(slot int)
}

// Show opens what is worn and carried, with a word on whichever slot the focus or the mouse is on, and beside or under it the build.
func (p *Screen) Show() {
	p.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Pack", Width: 800}, func(col *widget.Column) {
			col.Beside(580, 0.55, p.addSlots, func(col *widget.Column) {
				build.Add(col, p.Screens, p.Stage, p.Stage.View.Hero.Gifts)
				build.AddDamage(col, p.Stage, &p.Stats)
			})
		})
		c.On(input.Pack, p.Screens.Pop)
	})
}

func (p *Screen) addSlots(col *widget.Column) {
	const columns = 6
	side, lit := min(col.Space.Part(0, columns, 4).W, max((col.Screen.H-260)/4, widget.Reach)), -1
	row := func(first, count int, names ...string) {
		if len(names) > 0 {
			r := col.Space.CutTop(16)
			for i, name := range names {
				col.Text(name, r.Part(i, columns, 4), paint.Style{Size: 12, Colour: col.Dim, Align: paint.Centre})
			}
		}
		r := col.Next(side)
		for i := range count {
			if p.drawSlot(col.Context, r.Part(i, columns, 4), first+i) {
				lit = first + i
			}
		}
	}
	row(view.WeaponSlot, view.SkillSlot-view.WeaponSlot, "Weapon", "Bow", "Armour", "Charm", "Charm")
	row(view.SkillSlot, view.Skills, "Skills")
	row(0, columns, "Carried")
	row(columns, columns)
	p.addNote(col, lit)
}

// addNote tells of a slot, if it is not negative, in a space that is the same for any.
func (p *Screen) addNote(col *widget.Column, slot int) {
	const lines, advice = 3, "Pick something to use it, throw it or drop it."
	if col.Device == input.Touch {
		col.Say(advice, col.Small.At(paint.Centre))
		return
	}
	r := col.Next(col.Heading.Line() + lines*col.Small.Line())
	if slot < 0 {
		col.Text(advice, r, col.Small.At(paint.Centre))
		return
	}
	about := describe.Item(p.Stage, p.Stage.View.Hero.Slots[slot])
	col.Text(about.Title, r.CutTop(col.Heading.Line()), col.Heading)
	col.Excerpt(strings.Join(about.Facts, " "), r, col.Small.In(col.Plain))
}

func (p *Screen) drawSlot(c *widget.Context, r paint.Rect, slot int) (lit bool) {
	held := &p.Held[slot]
	if held.Stack.ID == "" {
		c.Plate(r, c.Black, c.Raised)
		return false
	}
	b := widget.Button{Label: held.Name, Icon: p.Stage.ItemIcon(held.Stack.ID), Do: func() { p.showItem(slot) }, Chosen: slot >= view.PackSlots}
	return c.Slot(r, b, held.Count)
}

// verb names what Use does with a slot's item.
func verb(kind item.Kind, slot int) string {
	switch worn := slot >= view.PackSlots; {
	case kind == item.Bow && worn:
		return "Shoot"
	case kind.Worn():
		if worn {
			return "Take off"
		}
		return "Equip"
	}
	return cmp.Or(map[item.Kind]string{item.Potion: "Drink", item.Scroll: "Read", item.Wand: "Zap", item.Bomb: "Throw"}[kind], "Use")
}

// showItem opens one thing that is held, and what can be done with it.
func (p *Screen) showItem(slot int) {
	it := p.Stage.View.Item(slot)
	buttons := []widget.Button{{Label: verb(it.Kind, slot), Do: func() { p.Use(slot) }, Chosen: true}}
	if it.Kind == item.Potion {
		if buttons = append(buttons, widget.Button{Label: "Throw", Do: func() { p.Throw(slot) }}); Hurled(p.Stage.View, slot) {
			buttons[0].Chosen, buttons[1].Chosen = false, true
			slices.Reverse(buttons)
		}
	}
	if slot < view.SkillSlot {
		buttons = append(buttons, widget.Button{Label: "Drop", Do: func() { p.Drop(slot) }})
	}
	if p.Stage.View.Offer != nil && p.Stage.View.Offer.Binding {
		buttons = nil
	}
	var quicks []string
	for i := range input.Quicks {
		quicks = append(quicks, strconv.Itoa(i+1))
	}
	p.Screens.Push(func(c *widget.Context) {
		about := describe.Item(p.Stage, p.Stage.View.Hero.Slots[slot])
		c.Dialog(widget.Dialog{Title: about.Title, Width: 460, Buttons: buttons}, func(col *widget.Column) {
			about.Add(col, p.Screens, p.Stage.View.Content)
			if slot < view.PackSlots && usable(it) {
				col.Choice("Quick slot", quicks, slices.Index(p.Quick[:], slot+1), func(i int) { p.Quick.assign(i, slot) })
			}
		})
	})
	p.Screens.Announce(strings.Join(describe.Item(p.Stage, p.Stage.View.Hero.Slots[slot]).Facts, " "))
}
