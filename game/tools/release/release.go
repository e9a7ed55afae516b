// Package release fills the dist folder with everything that is shipped: the site,
// its zip, the desktop binaries, and the same again for each earlier rules version.
package release

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"lawfall/web/site"
)

// Options says what to build. Earlier versions' builders are given the same
// flags, so none may be renamed.
type Options struct {
	Address   string   `env:"SITE" help:"Where the site will live. Link previews need it."`
	Quick     bool     `help:"Skip brotli, which takes a minute."`
	Platforms []string `default:"linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64" help:"The desktop binaries to build."`
	Alone     bool     `help:"Leave out earlier rules versions."`
}

// Version names the checked-out source by its nearest tag or its commit.
func Version() string {
	described, _ := site.Output(exec.Command("git", "describe", "--tags", "--always", "--dirty"))
	return cmp.Or(described, "unversioned")
}

// Site writes this version's site to dist/web, and returns its files. The page
// sends links for the given rules versions to v/N/.
func Site(options Options, released []int) (site.Files, error) {
	if options.Address != "" {
		options.Address = strings.TrimSuffix(options.Address, "/") + "/"
	}
	files, err := site.Build(site.Options{Version: Version(), Address: options.Address, Released: released})
	if err != nil {
		return nil, err
	}
	lab, err := site.BuildLab()
	if err != nil {
		return nil, err
	}
	maps.Copy(files, lab)
	if !options.Quick {
		files.Precompress()
	}
	return files, files.Write(filepath.Join("dist", "web"))
}

// All replaces the dist folder of the repository in the working directory, and
// tells progress what it is building.
func All(options Options, progress io.Writer) error {
	var earlier []Release
	if !options.Alone {
		var err error
		if earlier, err = Releases(); err != nil {
			return err
		}
	}
	var released []int
	for _, r := range earlier {
		released = append(released, r.Rules)
	}
	if err := os.RemoveAll("dist"); err != nil {
		return err
	}
	step(progress, "the site")
	if _, err := Site(options, released); err != nil {
		return err
	}
	if err := desktop(options.Platforms, progress); err != nil {
		return err
	}
	for _, r := range earlier {
		step(progress, "rules version %d, from %s", r.Rules, r.Commit)
		if err := r.build(options); err != nil {
			return err
		}
	}
	return writeZip(filepath.Join("dist", "lawfall-web.zip"), filepath.Join("dist", "web"))
}

// writeZip keeps each file's mode, and puts the folder's contents at the top of the
// zip, where itch.io looks for index.html.
func writeZip(name, dir string) error {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	if err := errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close()); err != nil {
		return err
	}
	return os.WriteFile(name, out.Bytes(), 0o644)
}
