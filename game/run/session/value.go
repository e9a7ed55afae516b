package session

import (
	"errors"
	"io/fs"
	"reflect"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game/run/save"
)

// Value is a stored struct of plain data that several tabs or processes may change. Each
// change is made to what is stored at that moment, so none undoes another's.
type Value[T any] struct {
	library *Library
	name    string
	usual   T
	changes []func(*T) // that the store has yet to take
}

// NewValue returns the value under a name, which is the usual one until it is changed.
// From then on an import merges it field by field.
func NewValue[T any](l *Library, name string, usual T) *Value[T] {
	v := &Value[T]{library: l, name: name, usual: usual}
	l.mergers[name] = v.merge
	return v
}

// Read returns the value as it is now. With an error, it is as much as could be had.
func (v *Value[T]) Read() (T, error) {
	value := v.usual
	err := save.Get(v.library.store, v.name, &value)
	for _, change := range v.changes {
		change(&value)
	}
	return value, err
}

// Change stores a change, which may be made more than once.
func (v *Value[T]) Change(change func(*T)) {
	v.changes = append(v.changes, change)
	v.library.persist(v.name, v.write, func() { v.changes = nil })
}

// Set stores the fields in which after differs from before.
func (v *Value[T]) Set(before, after T) {
	if !reflect.DeepEqual(before, after) {
		v.Change(func(value *T) {
			eachField(value, before, after, func(field, before, after reflect.Value) {
				if !reflect.DeepEqual(before.Interface(), after.Interface()) {
					field.Set(after)
				}
			})
		})
	}
}

func (v *Value[T]) write() error {
	store := v.library.store
	if _, err := store.Read(v.name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err // It may be sound, and must not be written over unread.
	}
	value, err := v.Read()
	if errors.Is(err, save.ErrNewer) {
		v.library.notify("A change will last only for this visit, as %v.", err)
		return nil
	}
	// Fields that only another version knows stay as they are. What is damaged is replaced.
	fields := map[string]cbor.RawMessage{}
	_ = save.Get(store, v.name, &fields)
	data, err := cbor.Marshal(value)
	if err == nil {
		err = cbor.Unmarshal(data, &fields)
	}
	if err != nil {
		return err
	}
	return save.Put(store, v.name, fields)
}

// merge takes from another device's value each field that is the usual one here, and joins lists of names.
func (v *Value[T]) merge(from save.Store) error {
	theirs := v.usual
	if err := save.Get(from, v.name, &theirs); err != nil {
		return err
	}
	take := func(value *T) {
		eachField(value, v.usual, theirs, func(field, usual, theirs reflect.Value) {
			if reflect.DeepEqual(field.Interface(), usual.Interface()) {
				field.Set(theirs)
			} else if names, ok := field.Addr().Interface().(*[]string); ok {
				more := slices.DeleteFunc(slices.Clone(theirs.Interface().([]string)), func(name string) bool { return slices.Contains(*names, name) })
				*names = slices.Concat(*names, more)
			}
		})
	}
	here, _ := v.Read() // If it is damaged, the other device's takes its place.
	merged := here
	if take(&merged); !reflect.DeepEqual(here, merged) {
		v.Change(take)
	}
	return nil
}

// eachField visits each field of a struct with the same field of two others.
func eachField[T any](value *T, a, b T, visit func(field, a, b reflect.Value)) {
	fields := reflect.ValueOf(value).Elem()
	for i := range fields.NumField() {
		visit(fields.Field(i), reflect.ValueOf(a).Field(i), reflect.ValueOf(b).Field(i))
	}
}
