package session

import (
	"fmt"

	"lawfall/game/world"
)

// Every rules version's build uses the one store, and none can be changed once it is
// released. So each keeps its saves and its history under names of its own, which
// earlier builds pass by. It reads theirs, and leaves the upkeep of those to them.
const (
	anySave    = "save"
	anyHistory = "history"
)

// The names that this build writes.
var (
	savePrefix  = savePrefixOf(world.Rules) // then a world and a run's id
	historyName = nameOf(anyHistory, world.Rules)
)

func savePrefixOf(rules int) string { return nameOf(anySave, rules) + "-" }

// nameOf returns a rules version's own form of a name. The first has no number.
func nameOf(name string, rules int) string {
	if rules == 1 {
		return name
	}
	return fmt.Sprint(name, rules)
}

// readHistories returns the lines of every version's history, this one's last.
func (l *Library) readHistories() (text string) {
	for rules := 1; rules <= world.Rules; rules++ {
		text += l.readText(nameOf(anyHistory, rules))
	}
	return text
}

// PackFile returns the kept file of the pack that settings name, if any, for another version's build to load.
func (l *Library) PackFile(settings world.Settings) ([]byte, error) {
	if settings.Pack == "" {
		return nil, nil
	}
	file, err := l.store.Read(packPrefix + settings.Pack)
	if err != nil {
		return nil, world.PackError{Needed: settings.Pack}
	}
	return file, nil
}
