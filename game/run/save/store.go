// Package save keeps what must outlast the program: runs in progress, as a
// snapshot and a log of commands, and small values such as settings. It stores
// them in files on the desktop and in IndexedDB in a browser.
package save

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Store holds named runs of bytes. A name is lower-case letters, digits, dots and
// hyphens. Changes take effect in the order made. In a browser they finish in the
// background, so a failure may be returned by a later change or by Flush, and the
// other methods wait, so they must not be called from a JavaScript callback.
type Store interface {
	// Read returns fs.ErrNotExist for a name that holds nothing.
	Read(name string) ([]byte, error)
	// Write replaces the whole of what a name holds, or none of it.
	Write(name string, data []byte) error
	// Append adds to the end of what a name holds, if anything.
	Append(name string, data []byte) error
	// Remove succeeds if the name already holds nothing.
	Remove(name string) error
	// List returns the names with a prefix, in order.
	List(prefix string) ([]string, error)
	// Flush returns once every change so far would survive the program's end.
	Flush() error
	// Lock claims a name until unlock is called or the program ends, and returns
	// ErrLocked if it is claimed already.
	Lock(name string) (unlock func(), err error)
}

// ErrLocked says that another tab or process has a run open.
var ErrLocked = errors.New("this run is open in another tab or window: go on there, or close it and try again")

// checkName refuses a name that could mean anything but one file in one folder.
func checkName(name string) error {
	const longest = 100
	if name == "" || len(name) > longest || name[0] == '.' || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789.-") != "" {
		return fmt.Errorf("%.40q cannot be the name of anything stored", name)
	}
	return nil
}

// Open returns this platform's store. If storage is forbidden the error says so
// in words for the player, and the store lasts as long as the program.
func Open() (Store, error) {
	store, err := openPlatform()
	if err != nil {
		return Memory(), fmt.Errorf("storage is not available (%w), so runs and records will be lost when the game closes", err)
	}
	return store, nil
}

// Memory returns an empty store that lasts as long as the program.
func Memory() Store { return &memory{data: map[string][]byte{}, locked: map[string]bool{}} }

type memory struct {
	mutex  sync.Mutex
	data   map[string][]byte
	locked map[string]bool
}

func (m *memory) Read(name string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if data, ok := m.data[name]; ok {
		return slices.Clone(data), nil
	}
	return nil, fs.ErrNotExist
}

func (m *memory) change(name string, change func()) error {
	if err := checkName(name); err != nil {
		return err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	change()
	return nil
}

func (m *memory) Write(name string, data []byte) error {
	return m.change(name, func() { m.data[name] = slices.Clone(data) })
}

func (m *memory) Append(name string, data []byte) error {
	return m.change(name, func() { m.data[name] = append(m.data[name], data...) })
}

func (m *memory) Remove(name string) error {
	return m.change(name, func() { delete(m.data, name) })
}

func (m *memory) List(prefix string) ([]string, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.data)), func(name string) bool { return !strings.HasPrefix(name, prefix) }), nil
}

func (m *memory) Flush() error { return nil }

func (m *memory) Lock(name string) (func(), error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.locked[name] {
		return nil, ErrLocked
	}
	m.locked[name] = true
	return func() { _ = m.change(name, func() { delete(m.locked, name) }) }, nil
}
