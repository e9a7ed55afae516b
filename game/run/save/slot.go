package save

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Slot is where one run is saved: its last two snapshots, each with a log of the
// commands given since. A slot's files are NAME.GENERATION.snap and .log. Only the
// holder of the store's lock on the name may change it.
type Slot struct {
	Name string

	store      Store
	generation int // of the log being appended to; 0 before the first snapshot
	tip        tip
}

// ErrEmpty says that a slot has no snapshot at all.
var ErrEmpty = errors.New("it has no snapshot")

// KeptPrefix is put before the names of a damaged save's files when they are set aside.
const KeptPrefix = "damaged-"

// Slots returns the slots whose names begin with a prefix.
func Slots(store Store, prefix string) (slots []*Slot, err error) {
	files, err := store.List(prefix)
	for _, file := range files {
		if name, _, _ := strings.Cut(file, "."); len(slots) == 0 || slots[len(slots)-1].Name != name {
			slots = append(slots, NewSlot(store, name))
		}
	}
	return slots, err
}

// NewSlot returns the slot of that name, which has no dot in it.
func NewSlot(store Store, name string) *Slot { return &Slot{Name: name, store: store} }

func (s *Slot) file(generation int, kind string) string {
	return fmt.Sprintf("%s.%08d.%s", s.Name, generation, kind)
}

func (s *Slot) parse(file string) (generation int, kind string) {
	number, kind, _ := strings.Cut(strings.TrimPrefix(file, s.Name+"."), ".")
	generation, _ = strconv.Atoi(number)
	return generation, kind
}

// Saved is what a slot holds.
type Saved struct {
	Snapshot
	Moves []Move // since the snapshot
	// Damage, if not nil, is why some of the slot could not be used.
	Damage error
}

// Load returns the newest snapshot that can be read and the moves since. It
// changes nothing in the store.
func (s *Slot) Load() (*Saved, error) {
	files, err := s.store.List(s.Name + ".")
	if err != nil {
		return nil, err
	}
	var saved *Saved
	var damage error
	var log []byte
	for _, file := range slices.Backward(files) {
		generation, kind := s.parse(file)
		s.generation = max(s.generation, generation)
		if kind != "log" && (kind != "snap" || saved != nil) {
			continue
		}
		data, err := s.store.Read(file)
		if err == nil && kind == "log" {
			log = append(data, log...)
		} else if err == nil {
			saved, err = decodeSaved(data)
		}
		if errors.Is(err, ErrNewer) {
			return nil, err
		}
		damage = cmp.Or(damage, err)
	}
	if saved == nil {
		return nil, cmp.Or(damage, ErrEmpty)
	}
	s.tip = tip{uint32(saved.Turns), uint32(saved.Played)}
	moves, damaged := readLog(log, s.tip)
	if saved.Moves, saved.Damage = moves, damage; damaged && damage == nil {
		saved.Damage = errors.New("its log of commands is damaged")
	}
	for _, m := range moves {
		s.tip = s.tip.next(m)
	}
	return saved, nil
}

func decodeSaved(data []byte) (*Saved, error) {
	var saved Saved
	if err := decode(data, &saved.Snapshot); err != nil {
		return nil, err
	}
	return &saved, nil
}

// Write stores a snapshot. Only once that has succeeded are snapshots older than
// the one before removed. A slot's first is stored twice, so that there always is
// one before.
func (s *Slot) Write(snapshot Snapshot) error {
	data, err := encode(snapshot)
	if err != nil {
		return err
	}
	next := max(s.generation+1, 2)
	for generation := s.generation + 1; generation <= next; generation++ {
		err = cmp.Or(err, s.store.Write(s.file(generation, "snap"), data))
	}
	if err = cmp.Or(err, s.store.Flush()); err != nil {
		return err
	}
	s.generation, s.tip = next, tip{uint32(snapshot.Turns), uint32(snapshot.Played)}
	return s.removeBefore(next - 1)
}

// Written reports whether the slot has a snapshot for a log to follow.
func (s *Slot) Written() bool { return s.generation > 0 }

// Log appends the next move.
func (s *Slot) Log(m Move) error {
	data := s.tip.frame(m)
	s.tip = s.tip.next(m)
	return s.store.Append(s.file(s.generation, "log"), data)
}

// Remove empties the slot.
func (s *Slot) Remove() error {
	err := s.removeBefore(s.generation + 2)
	s.generation = 0
	return err
}

// removeBefore removes the logs last, so that a kill part way through cannot leave
// a snapshot without the moves that followed it.
func (s *Slot) removeBefore(generation int) error {
	files, err := s.store.List(s.Name + ".")
	for _, logs := range []bool{false, true} {
		for _, file := range files {
			if g, kind := s.parse(file); g < generation && (kind == "log") == logs {
				err = cmp.Or(err, s.store.Remove(file))
			}
		}
	}
	return err
}

// Keep copies the slot's files to names that begin with KeptPrefix, where nothing
// changes them. An export includes them.
func (s *Slot) Keep() error {
	files, err := s.store.List(s.Name + ".")
	for _, file := range files {
		data, readErr := s.store.Read(file)
		if err = cmp.Or(err, readErr); readErr == nil {
			err = cmp.Or(err, s.store.Write(KeptPrefix+file, data))
		}
	}
	return cmp.Or(err, s.store.Flush())
}

// CopyTo copies the slot's files to an empty one, marking the run as restored.
func (s *Slot) CopyTo(to *Slot) error {
	files, err := s.store.List(s.Name + ".")
	for _, file := range files {
		data, readErr := s.store.Read(file)
		if marked, err := markRestored(data); err == nil { // A log, or a snapshot that is damaged, goes as it is.
			data = marked
		}
		if err = cmp.Or(err, readErr); err == nil {
			err = to.store.Write(to.Name+strings.TrimPrefix(file, s.Name), data)
		}
	}
	return cmp.Or(err, to.store.Flush())
}

// Surplus returns nothing for a slot with the usual two snapshots. For one with more,
// it returns a copy in memory of the slot as it stood before each was added, the latest first.
func (s *Slot) Surplus() (parts []*Slot, err error) {
	files, err := s.store.List(s.Name + ".")
	snapshots := slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !strings.HasSuffix(file, ".snap") })
	if len(snapshots) <= 2 {
		return nil, err
	}
	for _, snapshot := range slices.Backward(snapshots[:len(snapshots)-1]) {
		part := NewSlot(Memory(), s.Name)
		for _, file := range files[:slices.Index(files, snapshot)+1] {
			data, readErr := s.store.Read(file)
			err = cmp.Or(err, readErr, part.store.Write(file, data))
		}
		parts = append(parts, part)
	}
	return parts, err
}
