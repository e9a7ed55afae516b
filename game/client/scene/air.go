package scene

import (
	"image"

	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

func (s *Scene) gas(gas item.Gas, at grid.Point) entry {
	pace := 3 // ticks a frame
	if gas == item.Flames {
		pace = 1
	}
	frame := (s.tick + luck(at)) / pace % scenery.FlameFrames
	return s.atlas.get(key{kind: gasKind, variant: int(gas), frame: frame}, func() scenery.Picture {
		return s.painter.Gas(gas, frame)
	})
}

func (s *Scene) addClouds() {
	const veil = 90 // the opacity of what would hide a creature
	for _, cloud := range s.view.Clouds {
		sprite := stand(s.gas(cloud.Gas, cloud.At), cloud.At)
		sprite.Flip = luck(cloud.At)&8 != 0
		if cloud.Gas != item.Flames {
			sprite.At.Y += 3
		}
		if s.occupied(cloud.At) || cloud.Gas == item.Flames && s.occupied(cloud.At.Step(grid.North)) { // Flames stand taller than their tile.
			sprite.Tint = opacity(veil)
		}
		s.add(sprite)
	}
}

// occupied reports whether the hero or anyone in sight is on a tile.
func (s *Scene) occupied(at grid.Point) bool {
	return at == s.view.Hero.At || s.view.ActorAt(at) != nil
}

// addMarks adds the pulsing crosses on tiles that are about to be struck. Round a creature, there is only the rim.
func (s *Scene) addMarks() {
	for _, mark := range s.view.Marks {
		name := "mark"
		if s.occupied(mark.At) {
			name = "mark-rim"
		}
		sprite := stand(s.drawing(name, 0), mark.At)
		sprite.Tint = opacity(uint8(255 - s.tick/2&1*60))
		s.overlay(sprite)
	}
}

// addWeather covers the window in two sheets that drift at different speeds.
func (s *Scene) addWeather() {
	var drifts [2]image.Point // pixels a tick
	weather := s.view.Sky.Weather
	switch {
	case !s.view.Place.Outdoors():
		return
	case weather == "rain":
		drifts = [2]image.Point{{-9, 27}, {-6, 17}}
	case weather == "snow":
		drifts = [2]image.Point{{1, 3}, {-1, 2}}
	case weather == "fog":
		drifts = [2]image.Point{{1, 0}, {-1, 0}}
	default:
		return
	}
	const side = scenery.WeatherSide
	sheet := s.atlas.get(key{kind: weatherKind, id: weather}, func() scenery.Picture {
		return scenery.Picture{Image: s.painter.Weather(weather)}
	})
	area := pixels(s.window)
	for i, drift := range drifts {
		lag := area.Min.Sub(drift.Mul(s.tick)).Add(image.Pt(i*37, i*59)).Mod(image.Rect(0, 0, side, side))
		for y := area.Min.Y - lag.Y; y < area.Max.Y; y += side {
			for x := area.Min.X - lag.X; x < area.Max.X; x += side {
				s.add(Sprite{Src: sheet.src, At: image.Pt(x, y), Flip: i == 1 && weather != "rain", Tint: opacity(255)})
			}
		}
	}
}
