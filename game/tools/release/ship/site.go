package ship

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"

	"lawfall/game/tools/release"
	"lawfall/web"
	"lawfall/web/site"
)

// SiteFolder is where the site is written.
const SiteFolder = "dist/web"

// Site writes the site, with each earlier version's under v/N, and returns this
// version's files. Source that came with no history gives a site without those that it lacks.
func Site(options Options, progress release.Progress) (site.Files, error) {
	earlier, err := options.earlier()
	if err != nil {
		return nil, err
	}
	var released []int
	for _, r := range earlier {
		built, err := r.Site(progress, string(options.Address), options.Quick)
		if err == nil {
			own := filepath.Join(SiteFolder, r.Folder())
			err = errors.Join(os.RemoveAll(own), os.CopyFS(own, os.DirFS(built)))
		}
		switch {
		case err != nil && !errors.Is(err, release.ErrNoSource):
			return nil, err
		case isWritten(r):
			released = append(released, r.Rules)
		default:
			progress(fmt.Sprintf("The site will list some runs that it cannot play: %v.", err))
		}
	}
	return ownSite(options, released)
}

func isWritten(r release.Release) bool {
	_, err := os.Stat(filepath.Join(SiteFolder, r.Folder(), "index.html"))
	return err == nil
}

// ownSite replaces all of the site but v/. The page sends runs of the given rules versions there.
func ownSite(options Options, released []int) (site.Files, error) {
	own := site.Options{Version: Version(), Address: string(options.Address), Released: released}
	files, err := site.Build(own)
	if err != nil {
		return nil, err
	}
	lab, err := site.BuildLab(own)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, lab)
	if !options.Quick {
		files.Precompress()
	}
	return files, files.Write(SiteFolder)
}

// Local writes the site quickly and returns its server. An earlier version that is not
// written already is built when it is first asked for.
func Local(progress release.Progress) (http.Handler, error) {
	earlier, err := release.Earlier()
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("/", web.Handler(SiteFolder))
	var released []int
	for _, r := range earlier {
		if released = append(released, r.Rules); !isWritten(r) {
			lazy := web.OnDemand(fmt.Sprint("version ", r.Rules), func() (string, error) { return r.Site(progress, "", true) })
			mux.Handle("/"+r.Folder()+"/", http.StripPrefix("/"+r.Folder(), lazy))
		}
	}
	_, err = ownSite(Options{Quick: true}, released)
	return mux, err
}
