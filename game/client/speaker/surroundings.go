package speaker

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/sound"
	"lawfall/gen/tile"
)

// MoodOf returns the music for a view. It tells of no danger that the player cannot see.
func MoodOf(plan *world.Plan, v *view.View) sound.Mood {
	switch v.Outcome {
	case view.Won:
		return sound.Victory
	case view.Died:
		return sound.Death
	}
	mood := inDread(placeMood(plan, v), v.Horror)
	if !v.Place.Outdoors() && v.Place.Bailiff == 0 {
		mood = sound.Hunted
	}
	for i := range v.Actors {
		a := &v.Actors[i]
		switch {
		case a.Side != view.Foe || a.Warded:
		case a.Rank.HoldsArena():
			return sound.Arena
		case a.Mind == view.Hunting || a.Mind == view.WindingUp:
			mood = sound.Hunted
		}
	}
	return mood
}

// inDread moves the music of open country a step towards the lawless for each notch of horror, or away.
func inDread(mood sound.Mood, horror int) sound.Mood {
	country := []sound.Mood{sound.Lawful, sound.Wild, sound.Lawless}
	if i := slices.Index(country, mood); i >= 0 {
		return country[grid.Clamp(i+horror, 0, len(country)-1)]
	}
	return mood
}

// placeMood judges open country by its danger now, so that dawns and seals are heard.
func placeMood(plan *world.Plan, v *view.View) sound.Mood {
	const lawful, lawless = 200, 60 // of 255
	inTown := func(s world.Site) bool { return s.Kind == world.Town && s.At.Dist(v.Hero.At) <= s.Radius }
	switch {
	case !v.Place.Outdoors():
		return sound.Dungeon
	case slices.ContainsFunc(plan.Sites, inTown):
		return sound.Town
	case v.Place.Level <= plan.Land.LevelFor(lawful):
		return sound.Lawful
	case v.Place.Level < plan.Land.LevelFor(lawless):
		return sound.Wild
	}
	return sound.Lawless
}

// AmbienceOf returns what a view's place, hour and weather sound like.
// Horror stills the birds and the insects, and brings on the drone of dread.
func AmbienceOf(plan *world.Plan, v *view.View) sound.Ambience {
	a, horror := usualAmbience(plan, v), float64(v.Horror)/world.SliderReach
	a.Dread = min(max(a.Dread+horror, 0), 1)
	a.Birds, a.Insects = min(a.Birds*(1-horror), 1), min(a.Insects*(1-horror), 1)
	return a
}

func usualAmbience(plan *world.Plan, v *view.View) sound.Ambience {
	a, green := nearby(v)
	mood := placeMood(plan, v)
	if mood == sound.Dungeon {
		a.Cave, a.Dread = 1, float64(grid.Abs(v.Place.Depth))/float64(max(v.Place.Depths, 1))
		return a
	}
	life := 0.3 + 0.7*green
	a.Wind = 0.6 - 0.3*green
	if mood == sound.Lawless {
		a.Dread, life = 1, life/4
	}
	switch v.Sky.Weather {
	case "rain":
		a.Rain, life = 1, life/5
	case "snow":
		a.Wind, life = 1, 0
	case "fog":
		a.Wind, life = 0.15, life/2
	}
	if v.Sky.Minute >= view.Dusk && v.Sky.Minute < view.FirstLight {
		a.Insects = life
		return a
	}
	if a.Birds = life; mood == sound.Town {
		a.Bustle = 1
	}
	return a
}

// nearby listens to the known ground round the hero, and says how much of it is green, from 0 to 1.
func nearby(v *view.View) (a sound.Ambience, green float64) {
	const (
		reach  = 6        // tiles
		plenty = 1.0 / 24 // so many tiles of a kind are as loud as it gets
	)
	for p := range grid.Around(v.Hero.At, reach).Points() {
		switch v.Map.At(p).Kind {
		case tile.Water, tile.Shallows, tile.Acid:
			a.Water += plenty
		case tile.Lava:
			a.Fire += plenty
		case tile.Chasm:
			a.Wind += plenty
		case tile.Grass, tile.TallGrass, tile.Thicket, tile.Crop:
			green += plenty
		}
	}
	for _, c := range v.Clouds {
		if c.Gas == item.Flames {
			a.Fire += 4 * plenty
		}
	}
	a.Water, a.Fire, a.Wind = min(a.Water, 1), min(a.Fire, 1), min(a.Wind, 1)
	return a, min(green, 1)
}
