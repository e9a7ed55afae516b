package release

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"lawfall/web/site"
)

// Progress is told, a line at a time, how a slow build is going.
type Progress func(line string)

// ErrNoSource says that the working directory is not in a clone that has a release's commit.
var ErrNoSource = errors.New("its source is not here")

// Cache returns the folder in which releases' builds are kept. Deleting it loses nothing.
func Cache() (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "lawfall", "releases"), err
}

// cached returns the path of a file or folder in the release's cache. If it is not
// there, fill is given a path to make it at. Nothing half made is ever used, and
// two processes never make one thing at once.
func (r Release) cached(name string, fill func(path string) error) (string, error) {
	cache, err := Cache()
	if err != nil {
		return "", err
	}
	path := filepath.Join(cache, r.Commit, name)
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close()
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	scratch := path + ".partial"
	if err := errors.Join(os.RemoveAll(scratch), os.Mkdir(scratch, 0o755)); err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	made := filepath.Join(scratch, name)
	if err := fill(made); err != nil {
		return "", err
	}
	return path, os.Rename(made, path)
}

// clone returns the repository round the working directory, if it has the release's commit.
func (r Release) clone() (string, error) {
	top, err := site.Output(exec.Command("git", "rev-parse", "--show-toplevel"))
	if err != nil || exec.Command("git", "cat-file", "-e", r.Commit+"^{commit}").Run() != nil {
		return "", ErrNoSource
	}
	return top, nil
}

// inShallowClone reports whether the working directory is the top of a clone of Lawfall that lacks history.
func inShallowClone() bool {
	shallow, _ := site.Output(exec.Command("git", "rev-parse", "--is-shallow-repository"))
	_, err := os.Stat(filepath.Join("game", "tools", "release", "releases.txt"))
	return shallow == "true" && err == nil
}

// Source returns an error, which names the mend, unless the release can be built from here.
func (r Release) Source() error {
	_, err := r.clone()
	switch {
	case err == nil:
		return nil
	case inShallowClone():
		return fmt.Errorf("rules version %d cannot be built, as %w: run `git fetch --unshallow`", r.Rules, err)
	}
	return fmt.Errorf("rules version %d cannot be built, as %w: use a clone of Lawfall with its history", r.Rules, err)
}

// build checks the release out beside path, runs the go command there, and moves what that made to path.
func (r Release) build(progress Progress, what, path, made string, args ...string) error {
	clone, err := r.clone()
	if err != nil {
		return r.Source()
	}
	defer report(progress, fmt.Sprintf("Building version %d of %s. This happens once.", r.Rules, what))()
	checkout := filepath.Join(filepath.Dir(path), "source")
	if err := os.Mkdir(checkout, 0o755); err != nil {
		return err
	}
	for _, line := range [][]string{
		{"git", "clone", "--quiet", "--no-checkout", "--config", "core.autocrlf=false", clone, "."},
		{"git", "checkout", "--quiet", "--detach", r.Commit},
		append([]string{"go"}, args...),
	} {
		command := exec.Command(line[0], line[1:]...)
		command.Dir, command.Env = checkout, append(os.Environ(), "CGO_ENABLED=0", "GOWORK=off", "GOOS=", "GOARCH=")
		if _, err := site.Output(command); err != nil {
			return fmt.Errorf("rules version %d could not be built: %w", r.Rules, err)
		}
	}
	return os.Rename(filepath.Join(checkout, made), path)
}

// report says what has begun, and then how long it has taken until stop is called.
func report(progress Progress, news string) (stop func()) {
	progress(news)
	began, ticker, done := time.Now(), time.NewTicker(5*time.Second), make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				progress(fmt.Sprintf("Still building, after %.0f seconds.", time.Since(began).Seconds()))
			case <-done:
				return
			}
		}
	}()
	return func() { ticker.Stop(); done <- struct{}{} }
}

// ownBuilder has the release's own web/build fill its dist folder, and returns a part of that.
func (r Release) ownBuilder(progress Progress, what, part string, args ...string) (string, error) {
	name := fmt.Sprintf("%s-%.6x", args[0], sha256.Sum256([]byte(strings.Join(args, "\n"))))
	return r.cached(name, func(path string) error {
		return r.build(progress, what, path, part, append([]string{"run", "-trimpath", "./web/build"}, args...)...)
	})
}

// Folder is where a site keeps the release's own, with slashes.
func (r Release) Folder() string { return fmt.Sprint("v/", r.Rules) }

// Site returns the folder of the release's site, for a main site that will live at
// an address, if that is known. A quick one has no brotli files.
func (r Release) Site(progress Progress, address string, quick bool) (string, error) {
	if address != "" {
		address = strings.TrimSuffix(address, "/") + "/" + r.Folder()
	}
	return r.ownBuilder(progress, "the site", filepath.Join("dist", "web"), "web", "--address="+address, fmt.Sprint("--quick=", quick))
}

// Downloads returns the folder of the release's desktop downloads for platforms such as "linux/arm64".
func (r Release) Downloads(progress Progress, platforms []string) (string, error) {
	return r.ownBuilder(progress, "the downloads", "dist", "dist", "--alone", "--quick", "--address=", "--platforms="+strings.Join(platforms, ","))
}
