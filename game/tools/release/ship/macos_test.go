package ship_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"lawfall/game/tools/release/ship"
	"lawfall/web/site"
)

// The linker signs a program for arm64, and leaves one for amd64 with no signature to replace.
func TestAnAppIsSealedForEitherProcessor(t *testing.T) {
	s := scratch{t, t.TempDir()}
	s.write("main.go", []byte("package main\n\nfunc main() {}\n"))
	t.Chdir(s.dir)
	for _, platform := range []string{"darwin/amd64", "darwin/arm64"} {
		program, err := site.Compile("main.go", platform, "-gcflags=all=-N -l")
		s.check(err)
		s.check(ship.Bundle("app.zip", program, []byte("notice"), "2"))
		data := s.read("app.zip")
		app, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		s.check(err)
		contents, err := fs.Sub(app, "Lawfall.app/Contents")
		s.check(err)
		s.expectSealed(contents)
	}
}

// expectSealed checks an app's contents as codesign does, from the signature's published layout and not with the library that wrote it.
func (s scratch) expectSealed(contents fs.FS) {
	const signatureCommand, directoryMagic, adHoc, infoSlot, requirementsSlot, sealSlot = 0x1d, 0xfade0c02, 2, -1, -2, -3
	read := func(name string) []byte {
		data, err := fs.ReadFile(contents, name)
		s.check(err)
		return data
	}
	program, info, seal := read("MacOS/lawfall"), read("Info.plist"), read("_CodeSignature/CodeResources")
	file, err := macho.NewFile(bytes.NewReader(program))
	s.check(err)
	i := slices.IndexFunc(file.Loads, func(l macho.Load) bool { return file.ByteOrder.Uint32(l.Raw()) == signatureCommand })
	if i < 0 {
		s.Fatal("the app's program has no signature")
	}
	start, size, last := int(file.ByteOrder.Uint32(file.Loads[i].Raw()[8:])), int(file.ByteOrder.Uint32(file.Loads[i].Raw()[12:])), file.Segment("__LINKEDIT")
	if start+size != len(program) || int(last.Offset+last.Filesz) != len(program) {
		s.Fatal("the signature and its segment do not end the program")
	}
	blob := func(n int) []byte {
		data := program[start+int(binary.BigEndian.Uint32(program[start+16+8*n:])):]
		return data[:binary.BigEndian.Uint32(data[4:])]
	}
	directory := blob(0)
	word := func(n int) int { return int(binary.BigEndian.Uint32(directory[4*n:])) }
	flags, hashes, id, specials, pages, limit, page := word(3), word(4), directory[word(5):], word(6), word(7), word(8), 1<<directory[39]
	id, _, _ = bytes.Cut(id, []byte{0})
	if word(0) != directoryMagic || flags != adHoc || specials < -sealSlot || limit != start || pages != (limit+page-1)/page || !bytes.Contains(info, fmt.Appendf(nil, ">%s<", id)) {
		s.Fatalf("the signature of %s has flags %#x, and covers %d special slots and %d of %d bytes", id, flags, specials, limit, start)
	}
	slots := map[int][]byte{infoSlot: info, requirementsSlot: blob(1), sealSlot: seal}
	for n := range pages {
		slots[n] = program[n*page : min((n+1)*page, limit)]
	}
	for n, data := range slots {
		if sum := sha256.Sum256(data); !bytes.HasPrefix(directory[hashes+n*len(sum):], sum[:]) {
			s.Fatalf("slot %d of the signature is not the hash of what it covers", n)
		}
	}
	s.check(xml.Unmarshal(info, new(any)))
	s.check(xml.Unmarshal(seal, new(any)))
	s.check(fs.WalkDir(contents, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains([]string{"MacOS/lawfall", "Info.plist", "_CodeSignature/CodeResources"}, name) {
			return err
		}
		sum := sha256.Sum256(read(name))
		if !strings.Contains(string(seal), name+"</key><dict><key>hash2</key><data>"+base64.StdEncoding.EncodeToString(sum[:])) {
			s.Errorf("%s is not sealed", name)
		}
		return nil
	}))
}
