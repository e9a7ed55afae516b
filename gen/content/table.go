package content

import (
	"fmt"
	"maps"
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

// section is one table's part in loading.
type section interface {
	// add takes the entries decoded from one file. They replace those of earlier
	// layers that have the same id.
	add(layer int) error
	// finish orders the table once all files are in.
	finish()
	// gather puts the whole table in the file.
	gather()
}

// anyLayer is a layer whose entries may also replace each other.
const anyLayer = -1

type loading[T any] struct {
	table   *Table[T]
	decoded *[]T
	id      func(*T) string
	layers  map[string]int
}

func fill[T any](table *Table[T], decoded *[]T, id func(*T) string) section {
	return &loading[T]{table, decoded, id, map[string]int{}}
}

func (l *loading[T]) add(layer int) error {
	if l.table.index == nil {
		l.table.index = make(map[string]int, len(*l.decoded))
	}
	l.table.All = slices.Grow(l.table.All, len(*l.decoded))
	for i := range *l.decoded {
		entry := &(*l.decoded)[i]
		id := l.id(entry)
		switch from, seen := l.layers[id]; {
		case seen && from == layer && layer != anyLayer:
			return fmt.Errorf("the id %q is used twice", id)
		case seen:
			l.table.All[l.table.index[id]] = *entry
		default:
			l.table.index[id] = len(l.table.All)
			l.table.All = append(l.table.All, *entry)
		}
		l.layers[id] = layer
	}
	return nil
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
