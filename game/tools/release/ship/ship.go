// Package ship makes what players get: the site, its zip and the desktop programs,
// each with the builds that play earlier rules versions; and the league's server.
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
	"strings"

	"lawfall/game/run/league"
	"lawfall/game/tools/release"
	"lawfall/web/site"
)

// Options says what to build. Later versions give this builder the same flags, so
// none may be renamed.
type Options struct {
	Address   Address  `env:"SITE" help:"Where the site will live, and so where every build's links point."`
	Quick     bool     `help:"Skip brotli, which takes a minute."`
	Platforms []string `default:"linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64" help:"The desktop binaries to build."`
	Alone     bool     `help:"Leave out earlier rules versions."`
}

// Address is a site's public address with a final slash, or empty if that is not known.
type Address string

// UnmarshalText takes any spelling of one.
func (a *Address) UnmarshalText(text []byte) error {
	address, err := league.ParseAddress(string(text))
	if *a = Address(address); err != nil && len(text) > 0 {
		return fmt.Errorf("SITE is an address like https://example.org/lawfall/, not %q", text)
	}
	return nil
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
	if err := desktop(options, downloads, progress); err != nil {
		return err
	}
	if err := leagueServer(options.Platforms, progress); err != nil {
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

// leagueServer writes the league's server, with its own notice, for those of the platforms that servers run on.
func leagueServer(platforms []string, progress release.Progress) error {
	const program = "lawfall/web/league"
	for _, platform := range platforms {
		arch, linux := strings.CutPrefix(platform, "linux/")
		if !linux {
			continue
		}
		progress("Building the league for " + platform)
		server, err := site.Compile(program, platform)
		if err != nil {
			return err
		}
		notice, err := site.Licences(program, platform)
		if err := errors.Join(err,
			os.WriteFile(filepath.Join("dist", "lawfall-league-linux-"+arch), server, 0o755),
			os.WriteFile(filepath.Join("dist", "licences-league.txt"), notice, 0o644),
		); err != nil {
			return err
		}
	}
	return nil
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
