package save

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
)

// An export is offered under BundleName, which ends in BundleExtension.
const (
	BundleExtension = ".lawsave"
	BundleName      = "lawfall" + BundleExtension
)

type bundle struct{ Files map[string][]byte }

// Export returns all that a store holds as one file, which is the same on every platform.
func Export(store Store) ([]byte, error) {
	names, err := store.List("")
	if err != nil {
		return nil, err
	}
	b, size := bundle{map[string][]byte{}}, 0
	for _, name := range names {
		data, err := store.Read(name)
		if errors.Is(err, fs.ErrNotExist) { // Another tab has moved on.
			continue
		}
		if size += len(name) + len(data); err == nil && size > MaxBytes {
			err = ErrTooBig
		}
		if err != nil {
			return nil, err
		}
		b.Files[name] = data
	}
	return encode(b)
}

// IsBundle reports whether data begins as an export does.
func IsBundle(data []byte) bool { return bytes.HasPrefix(data, []byte(mark)) }

// Unpack returns a store in memory that holds what was exported.
func Unpack(data []byte) (Store, error) {
	var b bundle
	err := decode(data, &b)
	if err == nil && b.Files == nil {
		err = ErrForeign
	}
	store := Memory()
	for name, data := range b.Files {
		if err == nil {
			err = store.Write(name, data)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("the file cannot be imported: %w", err)
	}
	return store, nil
}
