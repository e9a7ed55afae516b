package balance

import (
	"math"

	"lawfall/game/world"
)

// Target is the range that a figure is meant to lie in.
type Target struct{ Least, Most float64 }

// Targets returns, by name, those of the careful bot's figures of pace at normal that have one in a length.
func Targets(length world.Length) map[string]Target {
	switch length {
	case world.Dash:
		return map[string]Target{
			"wins": {40, 70}, "median win": {1, 400}, "quiet in all": {0, 60}, "median arena fight": {1, 35}, "median choices in a win": {4, 5},
		}
	case world.Sprint:
		return map[string]Target{
			"wins": {40, 70}, "median win": {1, 2000}, "quiet underground": {0, 60}, "median arena fight": {1, 35},
			"outdoors": {20, 35}, "quiet outdoors": {0, 70}, "quiet in all": {0, 60}, "median longest quiet": {0, 70},
			"median choices in a win": {8, 20}, "wins with 8 choices": {90, 100}, "wins with a choice by turn 150": {95, 100}, "gold left at a win": {0, 25},
			"deaths before the citadel": {34, 100}, "deaths on one floor": {0, 35}, "deaths from one cause": {0, 15},
		}
	default:
		return map[string]Target{"wins": {20, 50}, "outdoors": {20, 35}, "quiet outdoors": {0, 70}, "quiet in all": {0, 60}}
	}
}

// Miss returns how far outside the target a figure lies, in its own standard errors.
func (t Target) Miss(f Figure) float64 {
	off := max(t.Least-f.Value, f.Value-t.Most, 0)
	return off / max(f.Error, math.Abs(f.Value)/100, 0.1)
}
