package ship

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"lawfall/game/tools/release"
	"lawfall/web/site"
)

// desktop writes dist/lawfall-OS-ARCH for each platform, and their licence notice. It
// is given the folder of each earlier release's downloads.
func desktop(options Options, downloads map[release.Release]string, progress release.Progress) error {
	described := Version()
	notice, err := site.Licences("lawfall", options.Platforms...)
	if err != nil {
		return err
	}
	for _, platform := range options.Platforms {
		progress("Building the game for " + platform)
		goos, goarch, _ := strings.Cut(platform, "/")
		earlier := map[release.Release]string{}
		for r, folder := range downloads {
			earlier[r] = filepath.Join(folder, release.ProgramName(goos, goarch))
		}
		var program []byte
		if err := carrying(options.Address, earlier, func(flags ...string) (err error) {
			program, err = site.Compile("lawfall", platform, flags...)
			return err
		}); err != nil {
			return err
		}
		name := filepath.Join("dist", release.ProgramName(goos, goarch))
		switch goos {
		case "windows":
			program, err = withResources(program, described)
		case "darwin":
			err = bundle(name+".app.zip", program, notice, described)
		}
		if err := errors.Join(err, os.WriteFile(name, program, 0o755)); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join("dist", "licences.txt"), notice, 0o644)
}

// withResources gives a Windows program the icon and version that Explorer shows.
func withResources(program []byte, described string) ([]byte, error) {
	icon, err := winres.NewIconFromImages([]image.Image{site.Icon(32), site.Icon(64), site.Icon(256)})
	if err != nil {
		return nil, err
	}
	var info version.Info
	info.SetProductVersion(described)
	var resources winres.ResourceSet
	err = errors.Join(
		resources.SetIcon(winres.ID(1), icon),
		info.Set(version.LangNeutral, version.ProductName, "Lawfall"),
		info.Set(version.LangNeutral, version.FileDescription, "Lawfall"),
	)
	resources.SetVersionInfo(info)
	var out bytes.Buffer
	err = errors.Join(err, resources.WriteToEXE(&out, bytes.NewReader(program)))
	return out.Bytes(), err
}
