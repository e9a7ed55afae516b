package pipe

import (
	"slices"

	"lawfall/game/view"
)

// alphabet names creatures. None of its letters is also a direction.
const alphabet = "abcdfghijklmopqrtuvxyz"

// Letters gives each creature a letter, which it keeps while the hero stays in one place,
// unless more creatures than there are letters have been seen since it last was.
// They follow from the run's turns alone, so one that is resumed has the same.
type Letters struct {
	holder [len(alphabet)]int // a creature's id, or 0
	shown  [len(alphabet)]int // one more than the last turn on which that creature was seen
	place  view.Address
}

// Deal gives letters to the creatures in view, nearest first. It must be shown every turn.
func (l *Letters) Deal(v *view.View) {
	now := v.Turn + 1
	for i, id := range l.holder {
		if slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.ID == id }) {
			l.shown[i] = now
		} else if l.place != v.Place.Address {
			l.holder[i], l.shown[i] = 0, 0
		}
	}
	l.place = v.Place.Address
	for _, a := range v.Actors {
		if oldest := slices.Index(l.shown[:], slices.Min(l.shown[:])); l.of(a.ID) == unlettered && l.shown[oldest] < now {
			l.holder[oldest], l.shown[oldest] = a.ID, now
		}
	}
}

// unlettered stands for a creature in a crowd that has used every letter.
const unlettered = '?'

func (l *Letters) of(id int) rune {
	if i := slices.Index(l.holder[:], id); i >= 0 {
		return rune(alphabet[i])
	}
	return unlettered
}
