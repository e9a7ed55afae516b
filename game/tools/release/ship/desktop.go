package ship

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"html"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"lawfall/game/tools/release"
	"lawfall/web/site"
)

// desktop writes dist/lawfall-OS-ARCH for each platform, and their licence notice. It
// is given the folder of each earlier release's downloads.
func desktop(platforms []string, downloads map[release.Release]string, progress release.Progress) error {
	described := Version()
	notice, err := site.Licences("lawfall", platforms...)
	if err != nil {
		return err
	}
	for _, platform := range platforms {
		progress("Building the game for " + platform)
		goos, goarch, _ := strings.Cut(platform, "/")
		earlier := map[release.Release]string{}
		for r, folder := range downloads {
			earlier[r] = filepath.Join(folder, release.ProgramName(goos, goarch))
		}
		var program []byte
		if err := carrying(earlier, func(flags ...string) (err error) {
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

const propertyList = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>CFBundleName</key><string>Lawfall</string>
<key>CFBundleIdentifier</key><string>game.lawfall</string>
<key>CFBundlePackageType</key><string>APPL</string>
<key>CFBundleExecutable</key><string>lawfall</string>
<key>CFBundleIconFile</key><string>lawfall.icns</string>
<key>CFBundleShortVersionString</key><string>%s</string>
<key>NSHighResolutionCapable</key><true/>
</dict></plist>
`

// bundle zips a macOS program as an app, which is the only way it can have an icon.
func bundle(name string, program, notice []byte, described string) error {
	// An icon file is a chunk of chunks, and ic09 is a PNG of 512 pixels a side.
	chunk := func(kind string, data []byte) []byte {
		return slices.Concat([]byte(kind), binary.BigEndian.AppendUint32(nil, uint32(8+len(data))), data)
	}
	dir := filepath.Join("dist", ".bundle")
	defer os.RemoveAll(dir)
	contents := filepath.Join(dir, "Lawfall.app", "Contents")
	files := site.Files{
		"Info.plist":             fmt.Appendf(nil, propertyList, html.EscapeString(described)),
		"MacOS/lawfall":          program,
		"Resources/lawfall.icns": chunk("icns", chunk("ic09", site.PNG(site.Icon(512)))),
		"Resources/licences.txt": notice,
	}
	return errors.Join(files.Write(contents), os.Chmod(filepath.Join(contents, "MacOS", "lawfall"), 0o755), writeZip(name, dir))
}
