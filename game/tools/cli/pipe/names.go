package pipe

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/view"
	"lawfall/gen/grid"
)

// letters name the creatures in view, nearest first. None is also a direction.
const letters = "abcdfghijklmopqrtuvxyz"

func letter(actor int) rune {
	if actor >= len(letters) {
		return '?'
	}
	return rune(letters[actor])
}

func direction(word string) (grid.Dir, bool) {
	for dir, short := range [grid.Dirs]string{"n", "ne", "e", "se", "s", "sw", "w", "nw"} {
		if word == short || word == grid.Dir(dir).String() {
			return grid.Dir(dir), true
		}
	}
	return 0, false
}

func slotName(slot int) string {
	if slot < view.PackSlots {
		return strconv.Itoa(slot + 1)
	}
	return [...]string{"weapon", "bow", "armour", "charm", "charm2", "skill"}[slot-view.PackSlots]
}

func slotOf(args []string) (int, error) {
	for slot := range view.Slots {
		if len(args) > 0 && args[0] == slotName(slot) {
			return slot, nil
		}
	}
	return 0, errors.New("name a slot: 1 to 12, weapon, bow, armour, charm, charm2 or skill")
}

// offset writes where a tile is from the hero, as target reads it.
func offset(v *view.View, at grid.Point) string {
	d := at.Sub(v.Hero.At)
	return fmt.Sprintf("%d,%d", d.X, d.Y)
}

// target reads a creature's letter, a direction or an offset. With no words it is the nearest foe.
func target(v *view.View, args []string) (grid.Point, error) {
	word := strings.Join(args, "")
	if word == "" {
		foe := slices.IndexFunc(v.Actors, func(a view.Actor) bool { return a.Side == view.Foe && !a.Sensed })
		if foe < 0 {
			return grid.Point{}, errors.New("no foe is in sight, so name a target")
		}
		return v.Actors[foe].At, nil
	}
	if dir, ok := direction(word); ok {
		return v.Hero.At.Step(dir), nil
	}
	if i := strings.Index(letters, word); len(word) == 1 && i >= 0 && i < len(v.Actors) {
		return v.Actors[i].At, nil
	}
	east, south, _ := strings.Cut(word, ",")
	x, badX := strconv.ParseInt(east, 10, 16)
	y, badY := strconv.ParseInt(south, 10, 16)
	if badX != nil || badY != nil {
		return grid.Point{}, fmt.Errorf("%.20q is not a creature's letter, a direction or an offset such as 3,-2", word)
	}
	return v.Hero.At.Add(grid.Pt(int(x), int(y))), nil
}
