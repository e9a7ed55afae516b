// Package figure draws creatures, people, the hero and items. Each is a body from
// the text files under drawings, dressed in the parts and colours of its look, so
// that it is the same in every world and kin look related.
package figure

import (
	"image"

	"lawfall/gen/art"
	"lawfall/gen/item"
)

// The sizes of picture, in pixels a side.
const (
	Small = art.Tile // most creatures, and every item
	Large = 24       // bosses
	Huge  = 32       // wardens and tyrants
)

// Frames is how many idle frames a creature has.
const Frames = 2

// bodyOf returns a look's body plan. One that is not drawn, as a pack might name,
// shows as a slime.
func (b *Book) bodyOf(look item.Look) *drawing { return b.bodies.of(look, "slime") }

// Size returns the size at which a creature is drawn, and so looks its best.
func (b *Book) Size(look item.Look) int { return b.bodyOf(look).side() }

// Creature returns a square picture of that size, facing right and standing on its
// bottom edge. Parts that are unknown, or do not fit the body, are left out.
func (b *Book) Creature(look item.Look, size, frame int) *image.NRGBA {
	return b.assemble(b.bodyOf(look), look, frame).idle().resized(size).picture()
}

// Gear is the look of what a hero holds and wears, by kind.
type Gear map[item.Kind]item.Look

// Hero returns a Small picture of a calling's look with its gear.
func (b *Book) Hero(look item.Look, gear Gear, frame int) *image.NRGBA {
	bare := look
	bare.Parts = nil
	a := b.assemble(b.bodyOf(look), bare, frame)
	if worn := b.items[gear[item.Armour].Shape]; worn != nil {
		a.add(worn.held, dress(gear[item.Armour]))
	}
	for _, part := range look.Parts {
		a.add(part, dress(look))
	}
	if bow, ok := gear[item.Bow]; ok {
		a.add("quiver", dress(bow))
	}
	if charm, ok := gear[item.Charm]; ok {
		a.add("pendant", dress(charm))
	}
	if wielded := b.items[gear[item.Weapon].Shape]; wielded != nil {
		// The parts' steel takes the weapon's own colour.
		in := dress(gear[item.Weapon])
		in.set('5', in['0'].ramp, solid)
		a.add(wielded.held, in)
	}
	return a.idle().picture()
}

// Item returns a Small picture of an item, centred. A shape that is not drawn shows
// as a pouch.
func (b *Book) Item(look item.Look) *image.NRGBA {
	a := b.assemble(b.items.of(look, "pouch"), look, 0)
	r := a.bounds()
	shift := r.Min.Sub(image.Pt(a.side-r.Dx(), a.side-r.Dy()).Div(2))
	return remap(a.side, func(x, y int) cell { return a.at(x+shift.X, y+shift.Y) }).picture()
}

// Corpse returns a Small picture of what a creature leaves, in its colours: bones, a
// husk, a puddle or rubble, lying low so that it is never taken for something alive.
func (b *Book) Corpse(look item.Look) *image.NRGBA {
	remains := b.bodies.or(b.bodyOf(look).leaves, "carcass")
	return b.assemble(remains, item.Look{Colours: look.Colours}, 0).picture()
}
