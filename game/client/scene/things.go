package scene

import (
	"image/color"
	"slices"

	"lawfall/gen/art"
	"lawfall/gen/art/figure"
	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// luck returns a tile's own number, which varies its picture and its timing.
func luck(at grid.Point) int { return seed.Seed(1).At(at.X, at.Y).Below(1 << 20) }

// addFlatThings adds what is walked over: grass, stains, traps, corpses and loot.
func (s *Scene) addFlatThings(near grid.Rect) {
	for at := range near.Points() {
		s.addGrowthAndProp(at, true)
	}
	for _, corpse := range s.view.Corpses {
		if kind := s.content.Species.Get(corpse.Species); kind != nil {
			sprite := stand(s.atlas.get(key{kind: corpseKind, id: kind.ID}, func() scenery.Picture {
				return scenery.Picture{Image: figure.In(s.content).Corpse(kind.Look)}
			}), corpse.At)
			if slices.Contains(s.view.Twitching, corpse.At) {
				sprite.At.X += [...]int{0, 1, 0, -1, 0, 0}[(s.tick+luck(corpse.At))%6]
				s.overlay(stand(s.drawing("stirring", 0), corpse.At))
			}
			s.add(sprite)
		}
	}
	for _, wreck := range s.view.Wrecks {
		s.addCountdown(wreck)
	}
}

func (s *Scene) addStandingThings(near grid.Rect, y int) {
	for at := grid.Pt(near.Min.X, y); at.X < near.Max.X; at.X++ {
		s.addGrowthAndProp(at, false)
	}
	for i := range s.view.Items {
		if it := &s.view.Items[i]; it.At.Y == y && near.Has(it.At) && !s.roofed(it.At) {
			s.addItem(it)
		}
	}
}

// addGrowthAndProp adds those of a cell's things that are flat, or those that stand.
func (s *Scene) addGrowthAndProp(at grid.Point, flat bool) {
	cell := s.view.Map.At(at)
	if scenery.Overgrown(cell.Kind) && flat == (cell.Kind == tile.Grass) {
		s.addUndergrowth(cell, at)
	}
	if cell.Kind == tile.Cliff && !flat {
		s.addSpire(cell, at)
	}
	if cell.Kind == tile.Wall && s.outdoors && !flat {
		s.addTurret(at)
	}
	if cell.Kind == tile.StairsDown && s.view.Place.Outdoors() && !flat {
		s.addMouth(at)
	}
	s.addWorkings(cell.Kind, at, flat)
	if flat && s.hasSconce(at) {
		sconce := stand(s.drawing("sconce", s.flicker(at)), at)
		sconce.At.Y -= 2
		s.add(sconce)
	}
	if cell.Prop == 0 {
		return
	}
	prop := &s.content.Props.All[cell.Prop]
	e := s.prop(prop, at)
	if e.flat != flat || s.roofed(at) {
		return
	}
	sprite := stand(e, at)
	if form, special := shapeForms[prop.Look.Shape]; special && prop.Look.Sprite == "" {
		sprite.Form = form
	}
	litter := e.flat && !e.flickers && len(prop.Trap)+len(prop.Use) == 0 && e.src.Dy() < art.Tile-1
	if litter { // It is dimmed, so that it is never taken for loot.
		sprite.Tint, sprite.Flip = color.NRGBA{206, 200, 208, 215}, luck(at)&64 != 0
	}
	if litter || prop.Look.Shape == "plant" {
		sprite.At = sprite.At.Add(astray(at))
	}
	if e.src.Dy() > art.Tile+6 && s.hides(at) {
		sprite.Tint = opacity(110)
	}
	s.addSwaying(sprite, e.sways, at)
}

// flicker returns the frame of the flames on a tile.
func (s *Scene) flicker(at grid.Point) int { return (s.tick + luck(at)) % scenery.FlameFrames }

// hasSconce reports whether a torch hangs on the tile. Torches are for the eye
// alone, and are spaced along the fronts of walls on floors that are not dark.
func (s *Scene) hasSconce(at grid.Point) bool {
	const spacing = 7 // tiles
	v := s.view
	return (at.X+at.Y*3)%spacing == 0 && !v.Place.Outdoors() && !v.Place.Dark &&
		s.painter.Tended(v.Map.At(at)) && !v.Map.At(at.Add(grid.Pt(0, 1))).Kind.Opaque()
}

func (s *Scene) prop(prop *tile.Prop, at grid.Point) entry {
	k := key{kind: propKind, id: prop.ID}
	switch prop.Look.Shape {
	case "plant":
		k.variant = luck(at) % scenery.PlantVariants
	case "fence":
		k.variant = s.fenceJoins(at)
	}
	paint := func() scenery.Picture { return s.drawings.Prop(prop, k.variant, k.frame) }
	e := s.atlas.get(k, paint)
	if e.flickers {
		k.frame = s.flicker(at)
		return s.atlas.get(k, paint)
	}
	return e
}

func (s *Scene) fenceJoins(at grid.Point) (joins int) {
	for i, offset := range [...]grid.Point{{X: -1}, {X: 1}, {Y: 1}} {
		if cell := s.view.Map.At(at.Add(offset)); cell.Kind == tile.Wall || s.content.Props.All[cell.Prop].Look.Shape == "fence" {
			joins |= scenery.JoinsWest << i
		}
	}
	return joins
}

// hides reports whether something tall on the tile would cover something that
// matters: an actor, loot, a trap or a shrine.
func (s *Scene) hides(at grid.Point) bool {
	behind := at.Add(grid.Pt(0, -1))
	if prop := &s.content.Props.All[s.view.Map.At(behind).Prop]; len(prop.Trap)+len(prop.Use) > 0 {
		return true
	}
	for i := range s.view.Actors {
		if s.view.Actors[i].At == behind {
			return true
		}
	}
	for i := range s.view.Items {
		if s.view.Items[i].At == behind {
			return true
		}
	}
	return s.view.Hero.At == behind && s.view.Hero.Full > 0
}

// addMouth adds the way into a dungeon or the citadel, which can be seen from afar.
func (s *Scene) addMouth(at grid.Point) {
	shape := "dungeon-mouth"
	for _, site := range s.view.Sites {
		if site.At == at && site.Kind == "citadel" {
			shape = "citadel-gate"
		}
	}
	sprite := stand(s.drawing(shape, s.flicker(at)), at)
	sprite.At.Y += 2
	if s.hides(at) {
		sprite.Tint = opacity(170)
	}
	s.add(sprite)
}

func (s *Scene) addShadow(at grid.Point, width, actor int) {
	sprite := stand(s.atlas.get(key{kind: shadowKind, variant: width}, func() scenery.Picture { return scenery.Shadow(width) }), at)
	sprite.Actor = actor
	s.add(sprite)
}
