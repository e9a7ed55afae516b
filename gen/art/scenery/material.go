package scenery

import (
	"cmp"

	"lawfall/gen/art"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// material is a tile.Material with its names looked up.
type material struct {
	ground  surface
	wall    masonry
	stone   blend
	lamp    art.Ramp // of the lights that are set in its walls
	sconce  art.Ramp
	plants  art.Ramp
	flowers art.Ramp
	crop    blend
	roofs   [RoofStyles]roof
	// laid holds the terrains that are drawn in a ground's texture, in place of their usual picture.
	laid [tile.Kinds]*surface
}

// newMaterial looks up a material's names. What it leaves unsaid is as the usual one has it.
func newMaterial(m, usual *tile.Material) material {
	either := func(own, other item.Look) item.Look {
		if own.Shape == "" && len(own.Colours) == 0 {
			return other
		}
		return own
	}
	crop := either(m.Crop, usual.Crop).Colours
	made := material{
		ground:  newSurface(groundOf(m.Ground.Shape), blendOf(m.Ground.Colours), 0),
		wall:    masonryOf(m.Wall.Shape),
		stone:   blendOf(m.Wall.Colours),
		lamp:    art.Nth(m.Wall.Colours, 2, art.Gold),
		sconce:  art.Nth([]string{cmp.Or(m.Light, usual.Light)}, 0, art.Ember),
		plants:  art.Nth(m.Plants.Colours, 0, art.Moss),
		flowers: art.Nth(m.Plants.Colours, 1, art.Bone),
		crop:    blend{art.Nth(crop, 0, art.Gold), art.Nth(crop, 1, art.Moss)},
	}
	made.roofs = roofsOf(either(m.Roof, usual.Roof), made.wall)
	others := laidIn(usual)
	for i, own := range laidIn(m) {
		if look := either(own.look, others[i].look); look.Shape != "" {
			made.laid[own.kind] = &surface{groundOf(look.Shape), blendOf(look.Colours), 0, paving}
		}
	}
	return made
}

// laying is a terrain that people lay, and how a material has it.
type laying struct {
	kind tile.Kind
	look item.Look
}

func laidIn(m *tile.Material) []laying {
	return []laying{{tile.Road, m.Road}, {tile.Track, m.Track}, {tile.Boards, m.Boards}, {tile.Carpet, m.Carpet}, {tile.Bridge, m.Bridge}}
}

// Sconce returns the colour of the light that a lamp on this wall gives.
func (p *Painter) Sconce(wall tile.Cell) art.Ramp { return p.material(wall).sconce }
