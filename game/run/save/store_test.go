//go:build !js

package save_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lawfall/game/run/save"
)

func TestAFolderAndMemoryBehaveAlike(t *testing.T) {
	folder, err := save.Folder(filepath.Join(t.TempDir(), "new", "folder"))
	if err != nil {
		t.Fatal(err)
	}
	for _, store := range []save.Store{folder, save.Memory()} {
		unlock, err := store.Lock("a")
		err = errors.Join(err, store.Append("a-2", []byte("old")), store.Write("a-2", []byte("x")), store.Append("a-2", []byte("y")),
			store.Write("a-1", nil), store.Write("b", nil), store.Remove("b"), store.Remove("b"), store.Flush())
		data, _ := store.Read("a-2")
		names, _ := store.List("")
		_, missing := store.Read("b")
		_, locked := store.Lock("a")
		unlock()
		_, freed := store.Lock("a")
		if err != nil || string(data) != "xy" || !slices.Equal(names, []string{"a-1", "a-2"}) ||
			!errors.Is(missing, fs.ErrNotExist) || !errors.Is(locked, save.ErrLocked) || freed != nil {
			t.Errorf("%T: %v, %q, %v, %v, %v, %v", store, err, data, names, missing, locked, freed)
		}
	}
}

func TestOversizedDataIsRefusedUnread(t *testing.T) {
	dir := t.TempDir()
	store, err := save.Folder(dir)
	if err = errors.Join(err, store.Write("huge", nil), os.Truncate(filepath.Join(dir, "huge"), save.MaxBytes+1)); err != nil {
		t.Fatal(err)
	}
	_, imported := save.Unpack(make([]byte, save.MaxBytes+1))
	if stored := save.Get(store, "huge", new(int)); !errors.Is(stored, save.ErrTooBig) || !errors.Is(imported, save.ErrTooBig) {
		t.Errorf("got %v and %v", stored, imported)
	}
}
