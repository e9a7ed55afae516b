package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// showPack opens what is worn and carried, with a word on whichever slot the focus or the mouse is on.
func (p *play) showPack() {
	const columns = 6
	worn := [columns]string{"Weapon", "Bow", "Armour", "Charm", "Charm", "Skill"}
	p.driver = nil
	p.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Pack", Width: 490}, func(col *widget.Column) {
			side, lit := min(col.Space.Part(0, columns, 4).W, max((c.Screen.H-190)/3, widget.Reach)), -1
			row := func(first int) {
				r := col.Next(side)
				for i := range columns {
					if p.drawPackSlot(c, r.Part(i, columns, 4), first+i) {
						lit = first + i
					}
				}
			}
			names := col.Space.CutTop(c.Small.Line())
			for i, name := range worn {
				c.Text(name, names.Part(i, columns, 4), paint.Style{Size: min(c.Small.Size, side/3.6), Colour: c.Dim, Align: paint.Centre})
			}
			row(view.WeaponSlot)
			col.Next(0)
			row(0)
			row(columns)
			p.addPackNote(col, lit)
		})
		c.On(input.Pack, p.pop)
	})
}

// addPackNote tells of a slot, if it is not negative, in a space that is the same for any.
func (p *play) addPackNote(col *widget.Column, slot int) {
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
	about := p.describeItem(p.view.Hero.Slots[slot])
	col.Text(about.title, r.CutTop(col.Heading.Line()), col.Heading)
	col.Excerpt(strings.Join(about.facts, " "), r, col.Small.In(col.Plain))
}

func (p *play) drawPackSlot(c *widget.Context, r paint.Rect, slot int) (lit bool) {
	held := &p.held[slot]
	if held.stack.ID == "" {
		c.Plate(r, c.Black, c.Raised)
		return false
	}
	b := widget.Button{Label: held.name, Icon: p.stage.ItemIcon(held.stack.ID), Do: func() { p.showItem(slot) }, Chosen: slot >= view.PackSlots}
	return c.Slot(r, b, held.count)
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
func (p *play) showItem(slot int) {
	it := p.view.Item(slot)
	buttons := []widget.Button{{Label: verb(it.Kind, slot), Do: func() { p.use(slot) }, Chosen: true}}
	if it.Kind == item.Potion {
		buttons = append(buttons, widget.Button{Label: "Throw", Do: func() { p.aim(game.Throw, slot) }})
	}
	if slot != view.SkillSlot {
		buttons = append(buttons, widget.Button{Label: "Drop", Do: func() {
			p.screens = nil
			p.order(game.Command{Verb: game.Drop, Slot: slot})
		}})
	}
	if p.view.Offer != nil && p.view.Offer.Binding {
		buttons = nil
	}
	var quicks []string
	for i := range input.Quicks {
		quicks = append(quicks, strconv.Itoa(i+1))
	}
	p.push(func(c *widget.Context) {
		about := p.describeItem(p.view.Hero.Slots[slot])
		c.Dialog(widget.Dialog{Title: about.title, Width: 460, Buttons: buttons}, func(col *widget.Column) {
			about.add(col)
			if slot < view.PackSlots && usable(it) {
				col.Choice("Quick slot", quicks, slices.Index(p.quick[:], slot+1), func(i int) { p.quick.assign(i, slot) })
			}
		})
	})
	tell(p.host.Announce, strings.Join(p.describeItem(p.view.Hero.Slots[slot]).facts, " "))
}
