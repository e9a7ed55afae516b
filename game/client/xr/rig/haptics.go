package rig

import (
	"time"

	"lawfall/game/view"
)

// Pulse is one shake of a controller. The zero value is none.
type Pulse struct {
	Strength float32 // up to 1
	Lasts    time.Duration
}

const (
	blowStrength, blowTime   = 0.35, 35 * time.Millisecond
	woundStrength, woundTime = 0.5, 120 * time.Millisecond // for a scratch
	fullWound                = 10                          // health lost in a turn that shakes hardest
)

// click is what a pointer feels when its press has been taken.
var click = Pulse{0.15, 12 * time.Millisecond}

// Strongest returns the stronger of two pulses for each hand.
func Strongest(a, b [2]Pulse) [2]Pulse {
	for side := range a {
		if b[side].Strength > a[side].Strength {
			a[side] = b[side]
		}
	}
	return a
}

// Feel returns what each hand feels of a turn: a tick in the right for a blow or a
// shot that lands, and a jolt in both for a wound, harder for a worse one.
func Feel(v *view.View, events []view.Event) (hands [2]Pulse) {
	attacking, lost := false, 0
	for _, e := range events {
		switch {
		case e.Kind == view.Struck:
			attacking = e.Actor == view.HeroID
		case e.Kind == view.Shot:
			attacking = e.From == v.Hero.At
		case e.Kind == view.Hurt && e.Actor == view.HeroID:
			lost += e.Amount
		case e.Kind == view.Hurt && attacking:
			hands[Right] = Pulse{blowStrength, blowTime}
		}
	}
	if lost > 0 {
		jolt := Pulse{min(woundStrength+(1-woundStrength)*float32(lost)/fullWound, 1), woundTime}
		return [2]Pulse{jolt, jolt}
	}
	return hands
}
