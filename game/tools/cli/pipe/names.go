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

var compass = [grid.Dirs]string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}

func direction(word string) (grid.Dir, bool) {
	for dir, short := range compass {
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
	return [...]string{"weapon", "bow", "armour", "charm", "charm2", "skill", "skill2", "skill3"}[slot-view.PackSlots]
}

func slotOf(args []string) (int, error) {
	for slot := range view.Slots {
		if len(args) > 0 && args[0] == slotName(slot) {
			return slot, nil
		}
	}
	return 0, errors.New("name a slot: 1 to 12, weapon, bow, armour, charm, charm2, skill, skill2 or skill3")
}

// offset is where a tile is from the hero: how far east, and how far south.
type offset [2]int

func offsetTo(v *view.View, at grid.Point) offset {
	return offset{at.X - v.Hero.At.X, at.Y - v.Hero.At.Y}
}

// String writes the offset as target reads it.
func (o offset) String() string { return fmt.Sprintf("%d,%d", o[0], o[1]) }

// target reads a creature's letter, a direction or an offset. With no words it is the nearest foe.
func (p *player) target(v *view.View, args []string) (grid.Point, error) {
	word := strings.Join(args, "")
	if word == "" {
		nearest := slices.IndexFunc(v.Actors, func(a view.Actor) bool { return a.Side == view.Foe && !a.Sensed })
		if nearest < 0 {
			return grid.Point{}, errors.New("no foe is in sight, so name a target")
		}
		return v.Actors[nearest].At, nil
	}
	if dir, ok := direction(word); ok {
		return v.Hero.At.Step(dir), nil
	}
	if len(word) == 1 && strings.Contains(alphabet, word) {
		named := slices.IndexFunc(v.Actors, func(a view.Actor) bool { return string(p.letters.of(a.ID)) == word })
		if named < 0 {
			return grid.Point{}, fmt.Errorf("no creature in sight has the letter %s", word)
		}
		return v.Actors[named].At, nil
	}
	east, south, _ := strings.Cut(word, ",")
	x, badX := strconv.ParseInt(east, 10, 16)
	y, badY := strconv.ParseInt(south, 10, 16)
	if badX != nil || badY != nil {
		return grid.Point{}, fmt.Errorf("%.20q is not a creature's letter, a direction or an offset such as 3,-2", word)
	}
	return v.Hero.At.Add(grid.Pt(int(x), int(y))), nil
}
