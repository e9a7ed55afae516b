package session

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"lawfall/game/run/race"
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
// removes nothing but a save that the file has taken further, or to its end. Runs in
// progress come in marked as restored.
func (l *Library) Import(data []byte) (summary string, err error) {
	from, err := save.Unpack(data)
	if err != nil {
		return "", err
	}
	before := len(l.History())
	l.overtaken = nil
	names, _ := from.List("")
	for _, name := range names {
		data, _ := from.Read(name)
		if strings.HasPrefix(name, anyHistory) || name == seenName {
			err = cmp.Or(err, l.mergeLines(name, string(data)))
		} else if merge := l.mergers[name]; merge != nil {
			err = cmp.Or(err, merge(from))
		} else if !strings.HasPrefix(name, anySave) {
			err = cmp.Or(err, l.addMissing(name, data))
		}
	}
	if err = cmp.Or(err, l.store.Flush()); err == nil {
		l.dropEnded(NewLibrary(l.Content, from, l.now).History())
	}
	slots, _ := save.Slots(from, anySave)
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
	if len(lines) == 0 {
		return nil
	}
	return l.store.Append(name, []byte("\n"+strings.Join(lines, "\n")))
}

func (l *Library) addMissing(name string, data []byte) error {
	if _, err := l.store.Read(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return l.store.Write(name, data)
}

// dropEnded removes each save whose every move is in the recording of a run that has ended.
func (l *Library) dropEnded(ended race.History) {
	for _, here := range l.courses(savePrefix) {
		for _, e := range ended.Where(func(e *race.Entry) bool { return e.ID == here.id }) {
			if r, err := l.Recording(e); err == nil && (course{id: e.ID, settings: r.Settings, commands: r.Commands}).includes(here) {
				l.drop(here.slot)
			}
		}
	}
}

// drop removes a save that an import has overtaken, unless it is in play.
func (l *Library) drop(slot *save.Slot) {
	l.overtaken = append(l.overtaken, slot.Name)
	l.locked(slot, slot.Remove)
}

// Overtaken reports whether the last import held the run in play taken further, or to its
// end. Importing again, once the run is closed, removes its save.
func (r *Run) Overtaken() bool { return slices.Contains(r.library.overtaken, r.slot.Name) }

// importSave copies a save file by file, so that one of another rules version comes whole.
func (l *Library) importSave(from *save.Slot) (added bool, err error) {
	coming, err := courseOf(from)
	switch {
	case errors.Is(err, save.ErrEmpty), err == nil && coming.turns == 0:
		return false, nil
	case errors.Is(err, save.ErrNewer), errors.As(err, new(world.VersionError)):
		l.notify("A save in the file is from a newer version of Lawfall. Update, and import it again.")
		return false, nil
	case err != nil:
		l.notify("A save in the file cannot be opened: %v. It is kept as %s%s.", err, save.KeptPrefix, from.Name)
		return false, from.CopyTo(save.NewSlot(l.store, save.KeptPrefix+from.Name))
	}
	peers := l.courses(worldSaves(coming.settings))
	if added = !slices.ContainsFunc(peers, func(here course) bool { return here.includes(coming) }); added {
		if err := l.copySave(coming); err != nil {
			return false, err
		}
	}
	for _, here := range peers {
		if here.turns < coming.turns && coming.includes(here) {
			l.drop(here.slot)
		}
	}
	return added, nil
}

// worldSaves starts the names of the saves on a world.
func worldSaves(s world.Settings) string { return savePrefixOf(s.Rules) + worldKey(s) }

// copySave puts a save in a free slot. The run keeps its id, by which it is known on every device.
func (l *Library) copySave(c course) error {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s%d-%s", worldSaves(c.settings), n, c.id)
		unlock, err := l.lock(name)
		if err != nil {
			continue
		}
		files, err := l.store.List(name + ".")
		if err == nil && len(files) == 0 {
			defer unlock()
			return c.slot.CopyTo(save.NewSlot(l.store, name))
		}
		if unlock(); err != nil {
			return err
		}
	}
}

// splitStrays gives a slot of its own to any other line of play among a slot's files.
// Version 1 imports a later version's saves as loose files, which can mix two devices'.
func (l *Library) splitStrays(slot *save.Slot) error {
	parts, err := slot.Surplus()
	for _, part := range parts {
		if _, unread := courseOf(part); unread == nil {
			_, fault := l.importSave(part)
			err = cmp.Or(err, fault)
		}
	}
	return err
}
