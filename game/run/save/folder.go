//go:build !js

package save

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// HomeVariable names the environment variable that moves the desktop's store out
// of the user's configuration folder.
const HomeVariable = "LAWFALL_HOME"

func openPlatform() (Store, error) {
	if home := os.Getenv(HomeVariable); home != "" {
		return Folder(home)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	return Folder(filepath.Join(config, "lawfall"))
}

// Folder returns a store that keeps each name as a file in a folder, which it makes.
func Folder(path string) (Store, error) {
	if err := os.MkdirAll(filepath.Join(path, lockFolder), 0o700); err != nil {
		return nil, err
	}
	return folder(path), nil
}

const lockFolder = ".locks"

type folder string

// at runs an action on the file of a name that is fit to be one.
func (f folder) at(name string, action func(path string) error) error {
	if err := checkName(name); err != nil {
		return err
	}
	return action(filepath.Join(string(f), name))
}

func (f folder) Read(name string) (data []byte, err error) {
	err = f.at(name, func(path string) error {
		if info, err := os.Stat(path); err == nil && info.Size() > MaxBytes {
			return ErrTooBig
		}
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

func (f folder) Write(name string, data []byte) error {
	return f.at(name, func(path string) error { return atomic.WriteFile(path, bytes.NewReader(data)) })
}

func (f folder) Append(name string, data []byte) error {
	return f.at(name, func(path string) error {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		return errors.Join(err, file.Close())
	})
}

func (f folder) Remove(name string) error {
	if err := f.at(name, os.Remove); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f folder) List(prefix string) (names []string, err error) {
	entries, err := os.ReadDir(string(f))
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && strings.HasPrefix(name, prefix) && checkName(name) == nil {
			names = append(names, name)
		}
	}
	return names, err
}

// Flush has nothing to wait for: the system has each change before it returns.
func (f folder) Flush() error { return nil }

func (f folder) Lock(name string) (unlock func(), err error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(string(f), lockFolder, name))
	held, err := lock.TryLock()
	if err == nil && !held {
		err = ErrLocked
	}
	if err != nil {
		return nil, err
	}
	return func() {
		_ = lock.Unlock()
		// Removing a lock's file could give it two holders, so it stays while it guards anything.
		if guarded, err := f.List(name); err == nil && len(guarded) == 0 {
			_ = os.Remove(lock.Path())
		}
	}, nil
}
