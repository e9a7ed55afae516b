package session

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"lawfall/game"
	"lawfall/game/run/save"
	"lawfall/game/world"
)

// Export returns saves, records, recordings and settings as one file.
func (l *Library) Export() ([]byte, error) {
	data, err := save.Export(l.store)
	if err != nil {
		return nil, fmt.Errorf("nothing was exported: %w", err)
	}
	return data, nil
}

// Import adds what an exported file holds to what is here, and says what came. It
// replaces nothing but a save that the file has taken further. Runs in progress
// come in marked as restored.
func (l *Library) Import(data []byte) (summary string, err error) {
	from, err := save.Unpack(data)
	if err != nil {
		return "", err
	}
	before := len(l.History())
	names, _ := from.List("")
	for _, name := range names {
		data, _ := from.Read(name)
		if name == historyName || name == seenName {
			err = cmp.Or(err, l.mergeLines(name, string(data)))
		} else if !strings.HasPrefix(name, savePrefix) {
			err = cmp.Or(err, l.addMissing(name, data))
		}
	}
	slots, _ := save.Slots(from, savePrefix)
	runs := 0
	for _, slot := range slots {
		added, fault := l.importSave(slot)
		if err = cmp.Or(err, fault); added {
			runs++
		}
	}
	l.options = nil
	if err = cmp.Or(err, l.store.Flush()); err != nil {
		return "", fmt.Errorf("the file was imported only in part: %w", err)
	}
	return fmt.Sprintf("Imported %s in progress and %s.", count(runs, "run"), count(len(l.History())-before, "past run")), nil
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func (l *Library) mergeLines(name, text string) error {
	have := map[string]bool{"": true}
	for line := range strings.SplitSeq(l.readText(name), "\n") {
		have[line] = true
	}
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return have[line] })
	return l.store.Append(name, []byte("\n"+strings.Join(lines, "\n")))
}

func (l *Library) addMissing(name string, data []byte) error {
	if _, err := l.store.Read(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return l.store.Write(name, data)
}

// course is all that was played in a saved run.
type course struct {
	*save.Saved
	settings world.Settings
	commands []game.Command
}

func courseOf(slot *save.Slot) (course, error) {
	saved, recording, err := load(slot)
	if err != nil {
		return course{}, err
	}
	c := course{saved, recording.Settings, recording.Commands}
	for _, m := range saved.Moves {
		c.commands = append(c.commands, m.Command)
	}
	return c, nil
}

func (c course) includes(other course) bool {
	return c.settings == other.settings && len(c.commands) >= len(other.commands) && slices.Equal(c.commands[:len(other.commands)], other.commands)
}

func (l *Library) importSave(from *save.Slot) (added bool, err error) {
	coming, err := courseOf(from)
	if err != nil {
		return false, fmt.Errorf("a save in it cannot be opened: %w", err)
	}
	if coming.Turns+len(coming.Moves) == 0 {
		return false, nil
	}
	var overtaken []*save.Slot
	for _, u := range l.saves(savePrefix + worldKey(coming.settings)) {
		if here, err := courseOf(u.slot); err == nil && here.includes(coming) {
			return false, nil
		} else if err == nil && coming.includes(here) {
			overtaken = append(overtaken, u.slot)
		}
	}
	_, slot, unlock := l.newSlot(coming.settings)
	defer unlock()
	coming.Restored = true
	err = slot.Write(coming.Snapshot)
	for _, m := range coming.Moves {
		if err == nil {
			err = slot.Log(m)
		}
	}
	if err = cmp.Or(err, l.store.Flush()); err != nil {
		return false, err
	}
	for _, old := range overtaken {
		l.locked(old, old.Remove)
	}
	return true, nil
}
