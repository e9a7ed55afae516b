package release

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"lawfall/web/site"
)

//go:embed releases.txt
var releases string

// Release is a rules version that players have had, and the commit that plays it.
type Release struct {
	Rules  int
	Commit string
}

// Releases returns the entries of releases.txt.
func Releases() ([]Release, error) {
	var list []Release
	for line := range strings.Lines(releases) {
		entry, _, _ := strings.Cut(line, "#")
		if strings.TrimSpace(entry) == "" {
			continue
		}
		var r Release
		if _, err := fmt.Sscan(entry, &r.Rules, &r.Commit); err != nil {
			return nil, fmt.Errorf("releases.txt: %q is not a rules version and a commit", strings.TrimSpace(line))
		}
		list = append(list, r)
	}
	return list, nil
}

// build has the release's own source build itself, and moves its site to
// dist/web/v/N and its binaries to dist/v/N.
func (r Release) build(options Options) error {
	// Inside dist, so that the results can be renamed into place.
	checkout, err := os.MkdirTemp("dist", ".source")
	if err != nil {
		return err
	}
	defer os.RemoveAll(checkout)
	folder := filepath.Join("v", strconv.Itoa(r.Rules))
	if options.Address != "" {
		options.Address = strings.TrimSuffix(options.Address, "/") + "/" + filepath.ToSlash(folder)
	}
	for _, args := range [][]string{
		{"git", "clone", "--quiet", "--no-checkout", filepath.Join("..", ".."), "."},
		{"git", "checkout", "--quiet", "--detach", r.Commit},
		{"go", "run", "./web/build", "dist", "--alone", "--address=" + options.Address,
			"--quick=" + strconv.FormatBool(options.Quick), "--platforms=" + strings.Join(options.Platforms, ",")},
	} {
		command := exec.Command(args[0], args[1:]...)
		command.Dir = checkout
		if _, err := site.Output(command); err != nil {
			return fmt.Errorf("rules version %d: %w", r.Rules, err)
		}
	}
	built := filepath.Join(checkout, "dist")
	if err := move(filepath.Join(built, "web"), filepath.Join("dist", "web", folder)); err != nil {
		return err
	}
	return move(built, filepath.Join("dist", folder))
}

func move(from, to string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(to), 0o755), os.Rename(from, to))
}
