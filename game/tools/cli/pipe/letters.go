package pipe

import (
	"slices"

	"lawfall/game/view"
)

// alphabet names creatures. None of its letters is also a direction.
const alphabet = "abcdfghijklmopqrtuvxyz"

// letters gives each creature a letter, which it keeps while the hero stays in one place,
// unless more creatures than there are letters have been seen since it last was.
type letters struct {
	holder [len(alphabet)]int // a creature's id, or 0
	shown  [len(alphabet)]int // the last of the replies that had that creature
	reply  int
	place  view.Address
}

// deal gives letters to the creatures that a reply is about to show, nearest first.
func (l *letters) deal(v *view.View) {
	l.reply++
	for i, id := range l.holder {
		if slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.ID == id }) {
			l.shown[i] = l.reply
		} else if l.place != v.Place.Address {
			l.holder[i], l.shown[i] = 0, 0
		}
	}
	l.place = v.Place.Address
	for _, a := range v.Actors {
		if oldest := slices.Index(l.shown[:], slices.Min(l.shown[:])); l.of(a.ID) == unlettered && l.shown[oldest] < l.reply {
			l.holder[oldest], l.shown[oldest] = a.ID, l.reply
		}
	}
}

// unlettered stands for a creature in a crowd that has used every letter.
const unlettered = '?'

func (l *letters) of(id int) rune {
	if i := slices.Index(l.holder[:], id); i >= 0 {
		return rune(alphabet[i])
	}
	return unlettered
}
