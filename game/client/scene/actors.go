package scene

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/art/figure"
	"lawfall/gen/art/scenery"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// addActors adds everyone who stands in one row.
func (s *Scene) addActors(y int) {
	for i := range s.view.Actors {
		if a := &s.view.Actors[i]; a.At.Y == y && s.window.Grow(2).Has(a.At) {
			s.addActor(a)
		}
	}
	if hero := &s.view.Hero; hero.At.Y == y && hero.Full > 0 {
		s.addBody(&hero.Body, view.HeroID, s.hero(s.breath(view.HeroID)))
	}
}

// breath returns which of the two idle frames an actor shows.
func (s *Scene) breath(id int) int { return (s.tick + id*3) / 4 % figure.Frames }

func (s *Scene) addActor(a *view.Actor) {
	frame := s.breath(a.ID)
	if a.Mind == view.Sleeping {
		frame = 0
	}
	e := s.creature(a.Species, a.Modifier, a.Look, figure.In(s.content).Size(a.Look), frame)
	if a.Sensed {
		ghost := stand(e, a.At)
		ghost.Tint, ghost.Actor, ghost.Flip, ghost.Body = art.Fade(art.Violet.Shade(4), 150), a.ID, a.FacesWest, true
		s.overlay(ghost)
		return
	}
	body := s.addBody(&a.Body, a.ID, e)
	if a.Mind == view.Caged {
		s.add(stand(s.drawing("bars", 0), a.At))
	}
	shape := [view.Caged + 1]string{view.Sleeping: "asleep", view.Fleeing: "fleeing", view.WindingUp: "winding-up"}[a.Mind]
	if shape == "" && a.Side == view.Ally {
		shape = "ally"
	}
	if shape != "" {
		sign := Sprite{Src: s.drawing(shape, 0).src, Tint: opacity(255), Actor: a.ID}
		sign.At = body.At.Add(image.Pt(body.Src.Dx()-7, -3-s.breath(a.ID)))
		sign.Tile = a.At
		s.overlay(sign)
	}
}

// addBody adds a figure with its shadow, or sunk to the waist if it swims.
func (s *Scene) addBody(b *view.Body, id int, e entry) Sprite {
	sprite := stand(e, b.At)
	sprite.Actor, sprite.Body, sprite.Flip, sprite.Tint = id, true, b.FacesWest, s.pallor(b)
	sprite.At.Y -= 2
	wet := [tile.Kinds]int{tile.Shallows: 3, tile.Mud: 2, tile.Water: 6, tile.Acid: 4, tile.Lava: 4}[s.view.Map.At(b.At).Kind]
	if b.Is(item.Floats) {
		sprite.At.Y, wet = sprite.At.Y-3, 0
	}
	if wet == 0 {
		s.addShadow(b.At, e.src.Dx()*3/4, id)
	}
	sprite.Src.Max.Y -= wet
	sprite.At.Y += wet / 2
	if b.Is(item.Alight) { // behind the figure, which flames would hide
		flames := stand(s.gas(item.Flames, b.At), b.At)
		flames.Actor, flames.At.Y = id, flames.At.Y-3
		s.add(flames)
	}
	s.add(sprite)
	if _, lit := s.shed(b); lit {
		const offHand = 7 // pixels from the middle
		brand := stand(s.drawing("brand", s.flicker(b.At)), b.At)
		brand.Actor, brand.At = id, brand.At.Add(image.Pt(-offHand, -2))
		if b.FacesWest {
			brand.At.X += 2 * offHand
		}
		s.add(brand)
	}
	return sprite
}

// pallor returns the tint that a body's latest coloured status gives it.
func (s *Scene) pallor(b *view.Body) color.NRGBA {
	if b.Is(item.Unseen) {
		return opacity(110)
	}
	for _, held := range slices.Backward(b.Statuses) {
		if ramp, ok := art.RampOf(s.view.Content.Statuses.Get(held.ID).Colour); ok {
			return ramp.Shade(4)
		}
	}
	return opacity(255)
}

func (s *Scene) creature(id, modifier string, look item.Look, size, frame int) entry {
	// People of one species dress differently, so the look is part of the name.
	variant := seed.Seed(size).Child(look.Shape)
	for _, words := range [...][]string{look.Parts, look.Colours} {
		for _, word := range words {
			variant = variant.Child(word)
		}
	}
	return s.atlas.get(key{creatureKind, id, modifier, int(variant), frame}, func() scenery.Picture {
		return scenery.Picture{Image: figure.In(s.content).Creature(look, size, frame)}
	})
}

// lookOf returns how a species looks under a modifier, which may be empty.
func lookOf(c *content.Content, id, modifier string) (look item.Look) {
	if kind := c.Species.Get(id); kind != nil {
		look = kind.Look
	}
	if m := c.Modifiers.Get(modifier); m != nil {
		look = m.Dress(look)
	}
	return look
}

// SpeciesIcon returns a species' picture in the atlas, a tile in size.
func (s *Scene) SpeciesIcon(id, modifier string) image.Rectangle {
	return s.creature(id, modifier, lookOf(s.content, id, modifier), art.Tile, 0).src
}

// HeroIcon returns the hero's picture in the atlas, with what is held and worn.
func (s *Scene) HeroIcon() image.Rectangle { return s.hero(0).src }

func (s *Scene) hero(frame int) entry {
	h := &s.view.Hero
	gear := []string{h.Slots[view.WeaponSlot].ID, h.Slots[view.BowSlot].ID, h.Slots[view.ArmourSlot].ID, h.Slots[view.OtherCharmSlot].ID, h.Slots[view.CharmSlot].ID}
	return s.atlas.get(key{heroKind, h.Calling, strings.Join(gear, " "), 0, frame}, func() scenery.Picture {
		return scenery.Picture{Image: Hero(s.content, h.Calling, gear, frame)}
	})
}

// Hero draws a calling with the items that have those ids. Of each kind, the last shows.
func Hero(c *content.Content, calling string, ids []string, frame int) *image.NRGBA {
	var look item.Look
	if known := c.Callings.Get(calling); known != nil {
		look = known.Look
	}
	gear := figure.Gear{}
	for _, id := range ids {
		if it := c.Items.Get(id); it != nil {
			gear[it.Kind] = it.Look
		}
	}
	return figure.In(c).Hero(look, gear, frame)
}
