package paint

import (
	"image/color"
	"iter"
)

// Lift is some of a list's quads that leave the ground when the map is a model. A flat picture ignores it.
type Lift struct {
	From, To int
	Way      Way
	Over     float32 // the row of device pixels that is the middle of the tile on which they stand
}

// Way is how quads leave the ground.
type Way uint8

// The ways.
const (
	Standing Way = iota // as a sign
	Hovering            // at the height of a figure's chest
	Omitted             // they mean something only over a flat map
)

// Lifted returns each run of quads in order, with its lift, or with nil if it lies on the ground.
func (l *List) Lifted(from, to int) iter.Seq2[[]Quad, *Lift] {
	return func(yield func([]Quad, *Lift) bool) {
		next := from
		for i := range l.Lifts {
			if lift := &l.Lifts[i]; lift.From >= next && lift.To > lift.From && lift.To <= to {
				if !yield(l.Quads[next:lift.From], nil) || !yield(l.Quads[lift.From:lift.To], lift) {
					return
				}
				next = lift.To
			}
		}
		yield(l.Quads[next:to], nil)
	}
}

// Stand makes the quads from an index on a sign that stands over a point.
func (l *List) Stand(first int, over Point) {
	l.Lifts = append(l.Lifts, Lift{first, len(l.Quads), Standing, l.pixel(over.Y)})
}

// Hover makes the quads from an index on hang at the height of a figure's chest.
func (l *List) Hover(first int) {
	l.Lifts = append(l.Lifts, Lift{From: first, To: len(l.Quads), Way: Hovering})
}

// Omit leaves the quads from an index on out of a model.
func (l *List) Omit(first int) {
	l.Lifts = append(l.Lifts, Lift{From: first, To: len(l.Quads), Way: Omitted})
}

// Relief is a square chart among a list's quads, which a model can raise.
type Relief struct {
	From, To int // its picture, and then all that is marked on it
	Window   Rect
	// Height returns the height at a point of the list, from 0 to 1. It changes only with Key.
	Height func(Point) float64
	Key    any
}

// Globe is a planet that a model can put in the player's hand.
type Globe struct {
	// Colour returns that of the ground at a spot. It changes only with Key.
	Colour func(Spot) color.NRGBA
	Key    any
	Facing Spot // what is turned to the player
	Pins   []Pin
}

// Spot is a latitude and a longitude, in degrees.
type Spot struct{ North, East float64 }

// Pin is stuck in a globe.
type Pin struct {
	Spot
	Colour Colour
}
