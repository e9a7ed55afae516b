package world

import (
	"cmp"
	"fmt"
	"strings"

	"lawfall/gen/content"
)

// VersionError says that a link, a recording or a save is for this other version
// of the rules.
type VersionError int

func (v VersionError) Error() string {
	if v > Rules {
		return fmt.Sprintf("this is for rules version %d, which is newer than this build's %d: update Lawfall", int(v), Rules)
	}
	return fmt.Sprintf("this is for rules version %d and this build plays version %d", int(v), Rules)
}

// Earlier reports whether the settings are for rules that an earlier build plays.
func (s Settings) Earlier() bool { return s.Rules != 0 && s.Rules < Rules }

// PackError says that a link, a recording or a save is for other content.
type PackError struct{ Needed, Loaded string }

func (e PackError) Error() string {
	switch {
	case e.Needed == "":
		return fmt.Sprintf("this is played with no content pack, and the pack %s is loaded: leave out --pack", e.Loaded)
	case e.Loaded == "":
		return fmt.Sprintf("this needs the content pack %s, which is not loaded: drop its folder or zip on the game, or name it with --pack", e.Needed)
	}
	return fmt.Sprintf("this needs the content pack %s, and the one loaded is %s", e.Needed, e.Loaded)
}

// In returns the content in the settings' age. Check says whether that can be had; if not, the content stays as it is.
func (s Settings) In(c *content.Content) *content.Content {
	aged, _ := c.InAge(s.Age)
	return cmp.Or(aged, c)
}

// Check returns an error naming the first setting that this build cannot play
// with that content, in their age.
func (s Settings) Check(c *content.Content) error {
	if s.Rules != 0 && s.Rules != Rules {
		return VersionError(s.Rules)
	}
	if s.Pack != c.Pack {
		return PackError{s.Pack, c.Pack}
	}
	c, err := c.InAge(s.Age)
	if err != nil {
		return err
	}
	if s.Calling != "" && c.Callings.Get(s.Calling) == nil {
		var ids []string
		for _, calling := range c.Callings.All {
			ids = append(ids, SpellID(calling.ID))
		}
		return fmt.Errorf("calling must be one of %s, not %q", strings.Join(ids, ", "), s.Calling)
	}
	if err := cmp.Or(s.Tune.Check(c), s.checkTrial(c)); err != nil {
		return fmt.Errorf("tune: %w", err)
	}
	return nil
}
