// Package site builds the static site: the start page, the game as WebAssembly
// and the offline worker. The result works under any path of any static host.
package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
	"golang.org/x/image/font/gofont/gomedium"

	"lawfall/web"
)

//go:embed page/*.js page/*.css page/*.html worker/sw.js
var sources embed.FS

// fontFile is the game's own type, which the page is set in too.
const fontFile = "type.ttf"

// GameParts names the two parts of the game's module, which whole is more than Cloudflare Pages takes in one file.
var GameParts = [2]string{"game-1.wasm", "game-2.wasm"}

// Options is what differs between one site and another made from the same source.
type Options struct {
	Version  string // shown on the page
	Address  string // where the site will live, with a final slash, if known; links and their previews point there
	Released []int  // the rules versions that have a site under v/N/
}

// Files is a site's contents by path.
type Files map[string][]byte

// Build compiles the game and makes the site around it.
func Build(options Options) (Files, error) {
	game, err := Compile("lawfall/wasm", Browser)
	if err != nil {
		return nil, err
	}
	files, err := Assemble(game, options)
	if err != nil {
		return nil, err
	}
	files["licences.txt"], err = Licences("lawfall/wasm", Browser)
	return files, err
}

// Assemble makes the site around a compiled game. Every file that the page loads
// is in one folder named by a hash of the whole site.
func Assemble(game []byte, options Options) (Files, error) {
	build, err := buildFiles(game)
	if err != nil {
		return nil, err
	}
	worker, err := sources.ReadFile("worker/sw.js")
	if err != nil {
		return nil, err
	}
	unnamed, err := startPage(build, "", options)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	for _, name := range build.Names() {
		hash.Write(build[name])
	}
	hash.Write(slices.Concat(unnamed, worker))
	folder := fmt.Sprintf("%s%.8x", web.BuildPrefix, hash.Sum(nil))

	files := Files{}
	for name, data := range build {
		files[folder+"/"+name] = data
	}
	offline, _ := json.Marshal(files.FirstVisit().Names())
	ages, _ := json.Marshal(slices.DeleteFunc(files.Names(), func(name string) bool { return !isAge(name) }))
	released, _ := json.Marshal(append([]int{}, options.Released...))
	files["sw.js"] = fmt.Appendf(nil, "const BUILD = %q;\nconst FILES = %s;\nconst AGES = %s;\nconst RELEASED = %s;\n\n%s", folder, offline, ages, released, worker)
	files["preview.png"] = PNG(preview())
	files["index.html"], err = startPage(build, folder, options)
	return files, err
}

func buildFiles(game []byte) (Files, error) {
	glue, err := Glue()
	if err != nil {
		return nil, err
	}
	// The parts download together and are compiled in turn, so the second is kept small.
	const largestFile = 24 << 20
	cut := min(len(game)*5/6, largestFile)
	files := Files{
		GameParts[0]: game[:cut], GameParts[1]: game[cut:],
		"wasm_exec.js": glue, "manifest.json": manifest(), fontFile: gomedium.TTF,
		"icon-192.png": PNG(Icon(192)), "icon-512.png": PNG(Icon(512)),
	}
	scripts, err := fs.Glob(sources, "page/*.js")
	for _, script := range scripts {
		data, failure := sources.ReadFile(script)
		files[path.Base(script)], err = data, errors.Join(err, failure)
	}
	return files, errors.Join(err, files.addAges())
}

// Names returns the files' paths in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Precompress adds FILE.br beside each file that is not a picture. It takes about a minute.
func (f Files) Precompress() {
	const windowBits = 24 // the most that browsers accept
	for _, name := range f.Names() {
		if path.Ext(name) == ".png" {
			continue
		}
		var packed bytes.Buffer
		w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: windowBits})
		_, _ = w.Write(f[name]) // Writing to memory cannot fail.
		_ = w.Close()
		f[name+".br"] = packed.Bytes()
	}
}

// FirstVisit returns the files that a visit to the start page fetches, the offline worker's included.
func (f Files) FirstVisit() Files {
	fetched := maps.Clone(f)
	maps.DeleteFunc(fetched, func(name string, _ []byte) bool {
		return name == "preview.png" || isAge(name) || strings.HasPrefix(name, "licences.txt") || strings.HasPrefix(name, "lab")
	})
	return fetched
}

// Download returns how many bytes a first visit fetches, taking the brotli form of
// each file that has one.
func (f Files) Download() int {
	total := 0
	for name, data := range f.FirstVisit() {
		if _, packed := f[name+".br"]; !packed {
			total += len(data)
		}
	}
	return total
}

// Write replaces what is in dir with the files, but leaves earlier versions' sites, under v.
func (f Files) Write(dir string) error {
	old, _ := os.ReadDir(dir) // It may not be there yet.
	for _, entry := range old {
		if entry.Name() == "v" {
			continue
		}
		if err := os.RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	for name, data := range f {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
