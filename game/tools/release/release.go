// Package release knows the released rules versions, and gets hold of the builds that
// play them. Each is made from its own commit, unchanged, and kept in the user's cache.
package release

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"lawfall/game/world"
)

// embedded is releases.txt and, in a program that was shipped, the earlier programs that it carries.
//
//go:embed releases.*
var embedded embed.FS

// Release is a rules version that players have had, and the commit that plays it.
type Release struct {
	Rules  int
	Commit string
}

// Releases returns the entries of releases.txt.
func Releases() ([]Release, error) {
	text, err := embedded.ReadFile("releases.txt")
	if err != nil {
		return nil, err
	}
	var list []Release
	for line := range strings.Lines(string(text)) {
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

// Earlier returns the releases whose rules this source no longer plays.
func Earlier() ([]Release, error) {
	list, err := Releases()
	return slices.DeleteFunc(list, func(r Release) bool { return r.Rules >= world.Rules }), err
}

// Of returns the release of an earlier rules version.
func Of(rules int) (Release, error) {
	list, err := Earlier()
	if err != nil {
		return Release{}, err
	}
	if i := slices.IndexFunc(list, func(r Release) bool { return r.Rules == rules }); i >= 0 {
		return list[i], nil
	}
	return Release{}, fmt.Errorf("rules version %d is not an earlier release", rules)
}
