// Package ship makes what players get: the site, its zip and the desktop programs,
// each with the builds that play earlier rules versions.
package ship

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"lawfall/game/tools/release"
	"lawfall/web/site"
)

// Options says what to build. Later versions give this builder the same flags, so
// none may be renamed.
type Options struct {
	Address   string   `env:"SITE" help:"Where the site will live. Link previews need it."`
	Quick     bool     `help:"Skip brotli, which takes a minute."`
	Platforms []string `default:"linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64" help:"The desktop binaries to build."`
	Alone     bool     `help:"Leave out earlier rules versions."`
}

func (o Options) earlier() ([]release.Release, error) {
	if o.Alone {
		return nil, nil
	}
	return release.Earlier()
}

// Version names the checked-out source by its nearest tag or its commit.
func Version() string {
	described, _ := site.Output(exec.Command("git", "describe", "--tags", "--always", "--dirty"))
	return cmp.Or(described, "unversioned")
}

// All replaces the dist folder of the repository in the working directory.
func All(options Options, progress release.Progress) error {
	earlier, err := options.earlier()
	if err != nil {
		return err
	}
	downloads := map[release.Release]string{}
	for _, r := range earlier {
		if downloads[r], err = r.Downloads(progress, options.Platforms); err != nil {
			return err
		}
	}
	if err := os.RemoveAll("dist"); err != nil {
		return err
	}
	progress("Building the site")
	if _, err := Site(options, progress); err != nil {
		return err
	}
	if err := desktop(options.Platforms, downloads, progress); err != nil {
		return err
	}
	for r, folder := range downloads {
		own := filepath.Join("dist", r.Folder())
		if err := errors.Join(os.CopyFS(own, os.DirFS(folder)), os.RemoveAll(filepath.Join(own, "web")), os.RemoveAll(filepath.Join(own, siteZip))); err != nil {
			return fmt.Errorf("rules version %d: %w", r.Rules, err)
		}
	}
	return writeZip(filepath.Join("dist", siteZip), SiteFolder)
}

const siteZip = "lawfall-web.zip"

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
