package scene

import (
	"image"

	"lawfall/game/view"
	"lawfall/gen/art/figure"
	"lawfall/gen/art/scenery"
)

func (s *Scene) addItem(it *view.Item) {
	if it.Buried { // It shines by itself, since the inside of a wall is dark.
		glints := [...]string{"glint-0", "glint-1", "glint-2", "glint-1", "glint-0"}
		s.overlay(stand(s.drawing(glints[min((s.tick+luck(it.At))%14, len(glints)-1)], 0), it.At))
		return
	}
	under := &s.content.Props.All[s.view.Map.At(it.At).Prop]
	if under.Solid { // It is in a container.
		return
	}
	lift := image.Pt(0, 1+(s.tick+luck(it.At))/5&1)
	if under.Look.Shape == "pedestal" {
		lift.Y += 7
	} else {
		s.addShadow(it.At, 10, NoActor)
	}
	sprite := stand(entry{src: s.ItemIcon(it.ID)}, it.At)
	sprite.At = sprite.At.Sub(lift)
	s.add(sprite)
	if it.Guarded {
		sprite = stand(entry{src: s.drawing("ward", 0).src, form: Vapour}, it.At)
		sprite.At = sprite.At.Sub(lift)
		s.add(sprite)
	}
	if it.Price > 0 {
		tag := stand(s.drawing("for-sale", 0), it.At)
		tag.At = tag.At.Add(image.Pt(5, 5))
		s.add(tag)
	}
}

// ItemIcon returns an item's picture in the atlas, or nothing for an unknown id.
func (s *Scene) ItemIcon(id string) image.Rectangle {
	it := s.content.Items.Get(id)
	if it == nil {
		return image.Rectangle{}
	}
	return s.atlas.get(key{kind: itemKind, id: id}, func() scenery.Picture {
		return scenery.Picture{Image: figure.In(s.content).Item(it.Look)}
	}).src
}
