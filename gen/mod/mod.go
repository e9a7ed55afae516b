// Package mod reads content packs, which are folders or zips of the game's own
// TOML, and finds their faults. A pack is only ever data.
package mod

import (
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// The limits of a pack.
const (
	MaxZip   = 4 << 20 // bytes
	MaxText  = 1 << 20 // bytes of TOML in all
	MaxFiles = 1000    // of any kind, folders included, that are not hidden
)

// Pack is the TOML files of a pack, as yet unchecked.
type Pack struct {
	files []file
	bytes int // as they were saved
}

// file is text in UTF-8 with composed accents, line feeds, plain spaces and no byte-order mark.
type file struct {
	name string
	text []byte
}

var (
	errTooMuch = fmt.Errorf("it is too big: a pack holds at most %d MB of TOML", MaxText>>20)
	errTooMany = fmt.Errorf("it is too big: a pack holds at most %d files", MaxFiles)
	errEmpty   = errors.New("it holds no file whose name ends in .toml")
)

func errOutside(name string) error { return fmt.Errorf("its path %.80q leads outside the pack", name) }

// hidden reports whether a path is something that an editor or a file manager left.
func hidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return part == "__MACOSX" || part != "." && strings.HasPrefix(part, ".")
	})
}

func isTOML(name string) bool { return strings.EqualFold(path.Ext(name), ".toml") }

// add reads one file, and never more than a byte past the pack's limit.
func (p *Pack) add(name string, from io.Reader) error {
	saved, err := io.ReadAll(io.LimitReader(from, int64(MaxText-p.bytes+1)))
	if p.bytes += len(saved); p.bytes > MaxText {
		return errTooMuch
	}
	if len(p.files) == MaxFiles {
		return errTooMany
	}
	if err == nil {
		saved, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	}
	if err != nil {
		return fmt.Errorf("%.80q cannot be read: %w", name, err)
	}
	name = strings.Join(strings.Fields(strings.ToValidUTF8(name, "?")), " ")
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ") // Text copied from a web page has no-break spaces.
	p.files = append(p.files, file{name, []byte(norm.NFC.String(plain.Replace(string(saved))))})
	return nil
}

// finish orders the files once all are in.
func (p *Pack) finish() (*Pack, error) {
	if len(p.files) == 0 {
		return nil, errEmpty
	}
	slices.SortStableFunc(p.files, func(a, b file) int { return strings.Compare(a.name, b.name) })
	return p, nil
}
