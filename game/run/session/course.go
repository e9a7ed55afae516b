package session

import (
	"slices"
	"strings"

	"lawfall/game"
	"lawfall/game/run/race"
	"lawfall/game/run/save"
	"lawfall/game/world"
)

// course is what was played in a run, as far as this build can read it.
type course struct {
	slot     *save.Slot
	id       race.RunID
	settings world.Settings
	turns    int
	moments  []moment       // of the snapshot and of each move since
	commands []game.Command // none under other rules
}

// moment tells a position from any other, with no need of the rules.
type moment struct {
	turn   int
	played int64
}

func courseOf(slot *save.Slot) (course, error) {
	saved, recording, err := load(slot)
	if err != nil {
		return course{}, err
	}
	c := course{slot, runID(slot), recording.Settings, saved.Turns, []moment{{saved.Turns, saved.Played}}, recording.Commands}
	for _, m := range saved.Moves {
		c.turns++
		c.moments = append(c.moments, moment{c.turns, m.Played})
		if c.settings.Rules == world.Rules {
			c.commands = append(c.commands, m.Command)
		}
	}
	return c, nil
}

// runID returns the id that ends a slot's name.
func runID(slot *save.Slot) race.RunID {
	id, _ := race.ParseRunID(slot.Name[strings.LastIndexByte(slot.Name, '-')+1:])
	return id
}

// courses returns the saves with a prefix that can be read.
func (l *Library) courses(prefix string) (found []course) {
	slots, err := save.Slots(l.store, prefix)
	l.stored(err)
	for _, slot := range slots {
		if c, err := courseOf(slot); err == nil {
			found = append(found, c)
		}
	}
	return found
}

// includes reports whether the course is known to be a saved one, or that taken
// further. Two attempts that merely open alike are different runs.
func (c course) includes(saved course) bool {
	if c.settings != saved.settings {
		return false
	}
	if saved.settings.Rules != world.Rules {
		return slices.Contains(c.moments, saved.moments[len(saved.moments)-1])
	}
	return c.id == saved.id && len(c.commands) >= len(saved.commands) && slices.Equal(c.commands[:len(saved.commands)], saved.commands)
}
