package scene

import (
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
)

// addCountdown shows over a wreck a light for each turn until it reboots. The last two are red, and blink.
func (s *Scene) addCountdown(wreck view.Wreck) {
	const most, urgent = 6, 2
	lit := min(wreck.Turns, most)
	sprite := stand(s.atlas.get(key{kind: corpseKind, variant: lit}, func() scenery.Picture {
		c, ramp := art.NewCanvas(2*most+1, 4), art.Teal
		if lit <= urgent {
			ramp = art.Blood
		}
		c.Box(0, 0, 2*most+1, 4, art.Ink.Shade(0))
		for i := range most {
			if c.Box(1+2*i, 1, 1, 2, art.Ink.Shade(3)); i < lit {
				c.Box(1+2*i, 1, 1, 2, ramp.Shade(4))
				c.Box(2+2*i, 1, min(lit-1-i, 1), 2, ramp.Shade(2))
			}
		}
		return scenery.Picture{Image: c.NRGBA}
	}), wreck.At)
	if sprite.At.Y -= art.Tile/2 + 1; lit <= urgent {
		sprite.Tint = opacity(uint8(255 - s.tick/2&1*110))
	}
	s.overlay(sprite)
}
