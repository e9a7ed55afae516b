package content

import (
	"maps"
	"reflect"
	"slices"
)

// Table holds one kind of entry in order of id, whatever the order of the files.
type Table[T any] struct {
	All   []T
	IDs   []string // of All
	index map[string]int
}

// Get returns the entry with that id, or nil.
func (t *Table[T]) Get(id string) *T {
	if i, ok := t.index[id]; ok {
		return &t.All[i]
	}
	return nil
}

// Index returns where in All the id is, or 0 if it is absent.
func (t *Table[T]) Index(id string) int { return t.index[id] }

func (t *Table[T]) ids() []string { return t.IDs }

func (t *Table[T]) entry(id string) reflect.Value { return reflect.ValueOf(t.Get(id)).Elem() }

func (t *Table[T]) remove(unwanted func(id string) bool) {
	if !slices.ContainsFunc(t.IDs, unwanted) {
		return
	}
	kept := Table[T]{index: map[string]int{}}
	for i, id := range t.IDs {
		if !unwanted(id) {
			kept.index[id], kept.All, kept.IDs = len(kept.All), append(kept.All, t.All[i]), append(kept.IDs, id)
		}
	}
	*t = kept
}

// section is one table's part in loading.
type section interface {
	// add takes the entries decoded from one file, and returns the ids of any that they replace.
	add() (replaced []string)
	// finish orders the table once all files are in.
	finish()
	// gather puts the whole table in the file.
	gather()
}

type loading[T any] struct {
	table   *Table[T]
	decoded *[]T
	id      func(*T) string
}

func fill[T any](table *Table[T], decoded *[]T, id func(*T) string) section {
	return &loading[T]{table, decoded, id}
}

func (l *loading[T]) add() (replaced []string) {
	if l.table.index == nil {
		l.table.index = make(map[string]int, len(*l.decoded))
	}
	l.table.All = slices.Grow(l.table.All, len(*l.decoded))
	for i := range *l.decoded {
		entry := &(*l.decoded)[i]
		id := l.id(entry)
		if at, seen := l.table.index[id]; seen {
			l.table.All[at], replaced = *entry, append(replaced, id)
		} else {
			l.table.index[id] = len(l.table.All)
			l.table.All = append(l.table.All, *entry)
		}
	}
	return replaced
}

func (l *loading[T]) gather() { *l.decoded = l.table.All }

func (l *loading[T]) finish() {
	// Entries are large, so the ids are sorted and each entry is moved once.
	sorted := make([]T, len(l.table.All))
	l.table.IDs = slices.Sorted(maps.Keys(l.table.index))
	for i, id := range l.table.IDs {
		sorted[i], l.table.index[id] = l.table.All[l.table.index[id]], i
	}
	l.table.All = sorted
}
