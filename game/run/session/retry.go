package session

import (
	"cmp"
	"slices"
	"strings"

	"lawfall/game/run/save"
)

// write is a change that the store has yet to take.
type write struct {
	key  string
	try  func() error
	done func() // may be nil
}

// persist makes a change now and, until the store has it for good, again from Tick. It
// takes the place of any that is waiting under the same key.
func (l *Library) persist(key string, try func() error, done func()) {
	l.cancel(key)
	l.attempt(write{key, try, done})
}

func (l *Library) cancel(key string) {
	l.waiting = slices.DeleteFunc(l.waiting, func(w write) bool { return w.key == key })
}

func (l *Library) attempt(w write) {
	if !l.stored(cmp.Or(w.try(), l.store.Flush())) {
		l.waiting, l.retried = append(l.waiting, w), l.now()
	} else if w.done != nil {
		w.done()
	}
}

// Tick tries again what the store has refused. Call it every frame.
func (l *Library) Tick() {
	if len(l.waiting) > 0 && l.now().Sub(l.retried) >= retryRest {
		l.retry()
	}
}

func (l *Library) retry() {
	waiting := l.waiting
	l.waiting = nil
	for _, w := range waiting {
		l.attempt(w)
	}
}

// stored reports whether a change to the store succeeded, and gives notice if not.
func (l *Library) stored(err error) bool {
	if err != nil {
		// The cause is the last part of a message that may begin with a file's name.
		parts := strings.Split(err.Error(), ": ")
		l.notify(cannotSave+": %s. You can play on, and saving will be tried again.", parts[len(parts)-1])
		l.failures++
	}
	return err == nil
}

const cannotSave = "Progress cannot be saved"

// recovered is called when a whole run has been stored. If that ends a spell of
// failure it says so, and the next spell will be told of in its turn.
func (l *Library) recovered() {
	failure := func(text string) bool { return strings.HasPrefix(text, cannotSave) }
	if len(l.waiting) == 0 && slices.ContainsFunc(l.warned, failure) {
		l.warned, l.notices = slices.DeleteFunc(l.warned, failure), append(l.notices, "Progress is being saved again.")
	}
}

// leaving is a run that was closed or has ended, and keeps its lock until that is stored.
type leaving struct {
	run    *Run
	unlock func()
	filed  bool
}

// letGo takes a run out of play, and unlocks it once its last change is stored.
func (l *Library) letGo(r *Run, filed bool, change func() error) {
	name, unlock := r.slot.Name, r.unlock
	l.leaving[name], r.unlock = leaving{r, unlock, filed}, nil
	l.persist(name, change, func() {
		delete(l.leaving, name)
		if unlock(); filed && r.Turns > 0 {
			l.recovered()
		}
	})
}

// withLeaving corrects a list of the saves with a prefix for the runs whose saves are out of date.
func (l *Library) withLeaving(saves []Unfinished, prefix string) []Unfinished {
	for name, left := range l.leaving {
		saves = slices.DeleteFunc(saves, func(u Unfinished) bool { return u.slot.Name == name })
		if r := left.run; !left.filed && strings.HasPrefix(name, prefix) {
			saves = append(saves, Unfinished{r.Settings, r.Turns, r.Time, r.played, r.slot, r.Origin, r.afresh})
		}
	}
	return saves
}

// takeBack returns a closed run that could not be saved to play, or nil if there is none such.
func (l *Library) takeBack(slot *save.Slot) *Run {
	left, found := l.leaving[slot.Name]
	if !found || left.filed {
		return nil
	}
	delete(l.leaving, slot.Name)
	l.cancel(slot.Name)
	left.run.unlock, left.run.Resumed = left.unlock, true
	left.run.Compare()
	return left.run
}
