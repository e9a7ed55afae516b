// Package race is what makes runs comparable: the clock, categories, history and
// records, standings, and splits as LiveSplit takes them.
package race

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// Category is all that two runs must share to be ranked together. It can be
// compared with ==.
type Category struct {
	Settings      world.Settings // with no Seed
	replay.Claims                // with no Runner
}

// CategoryOf returns the category that a run was detected to be in.
func CategoryOf(r *replay.Result) Category {
	c := Category{r.Settings, r.Claims}
	c.Settings.Seed, c.Runner = 0, ""
	return c
}

// Calling returns the calling that settings come to.
func Calling(s world.Settings) string { return cmp.Or(s.Calling, content.DefaultCalling(s.Age)) }

// Rules returns the part of the name that playing a run again proves, such as
// "sprint · warrior · normal". It names any rules version but this build's.
func (c Category) Rules() string { return c.rules(Calling(c.Settings)) }

// Terms is Rules for a race in which each runner chooses a calling.
func (c Category) Terms() string { return c.rules() }

func (c Category) rules(calling ...string) string {
	s := c.Settings
	parts := slices.Concat([]string{s.Get("length")}, calling, []string{s.Get("difficulty")})
	if s.Age != "" {
		parts = slices.Insert(parts, 1, s.Age+" age")
	}
	if tune := s.Get("tune"); tune != "" {
		parts = append(parts, tune)
	}
	if s.Pack != "" {
		parts = append(parts, "pack "+s.Pack)
	}
	if s.Rules != 0 && s.Rules != world.Rules {
		parts = append(parts, "rules version "+s.Get("v"))
	}
	return strings.Join(parts, " · ")
}

// Conduct returns the part of the name that is only claimed, such as "random seed".
func (c Category) Conduct() string {
	parts := []string{c.Origin.String()}
	if c.Assists != 0 {
		parts = append(parts, "assisted ("+c.Assists.String()+")")
	}
	if c.Restored {
		parts = append(parts, "restored")
	}
	if c.Unranked || c.Settings.Tune.Floor != "" {
		parts = append(parts, "unranked")
	}
	return strings.Join(parts, " · ")
}

// String returns the category's whole name.
func (c Category) String() string { return c.Conduct() + " · " + c.Rules() }

// Headline returns a result in a few words, such as "won in 12:03.45, 1804 turns".
func Headline(r *replay.Result) string {
	verb := [...]string{view.Unfinished: "stopped after", view.Won: "won in", view.Died: "died after"}[r.Outcome]
	if r.Settings.Length == world.Endless {
		verb = "freed " + english.Count(r.Furthest(), "realm") + " and " + verb
	}
	if r.Time == 0 {
		return verb + " " + english.Count(r.Turns, "turn")
	}
	return fmt.Sprintf("%s %s, %s", verb, Format(r.Time), english.Count(r.Turns, "turn"))
}

// Boast returns a result as three short lines for a chat. The last is a link that
// starts a friend on the same world with this result to beat. The build's name may be empty.
func Boast(r *replay.Result, build, site string) string {
	if build != "" {
		build = ", as " + english.A(strings.ToLower(build))
	}
	return fmt.Sprintf("Lawfall %s: %s\n%s\n%s",
		r.Settings.Get("seed"), strings.TrimSpace(r.Runner+" "+Headline(r))+build, CategoryOf(r), r.BeatLink(site))
}
