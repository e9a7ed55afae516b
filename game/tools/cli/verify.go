package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"unicode"

	"lawfall/game"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/tools/lab"
	"lawfall/game/view"
	"lawfall/game/world"
)

type verifyCommand struct {
	Runs []string `arg:"" name:"file-or-link" help:"Recordings: .lawrun files, or links with #replay= in them."`
	JSON bool     `name:"json" xor:"form" help:"Print one object for each run."`
	Race string   `placeholder:"LINK" help:"Refuse runs on other settings, flag copies and print standings."`
	CSV  bool     `name:"csv" xor:"form" help:"With --race, print the standings as CSV."`
	By   string   `enum:"time,turns" default:"time" help:"With --race, what to rank by: time or turns."`
}

// AfterApply expands each name with a star in it, as the shells of Windows do not.
func (c *verifyCommand) AfterApply() error {
	var runs []string
	for _, text := range c.Runs {
		var files []string
		if _, err := os.Stat(text); err != nil && strings.Contains(text, "*") && !strings.Contains(text, "#replay=") {
			files, _ = filepath.Glob(text) // A malformed pattern is then refused as the name that it is.
		}
		if files == nil {
			files = []string{text}
		}
		runs = append(runs, files...)
	}
	c.Runs = runs
	return nil
}

func (c *verifyCommand) Run(env *Env) error {
	if c.Race != "" {
		return c.standings(env)
	}
	if c.CSV {
		return usagef("--csv needs --race")
	}
	return c.each(env, nil, func(source string, r *replay.Recording, ended *game.Game) error {
		if c.JSON {
			return printRun(env, verified(env, r, ended))
		}
		return describeRun(env.Out, source, r, ended.Plan)
	})
}

// each verifies every run that admit, if there is one, does not refuse. It reports
// those that fail and goes on, and then returns an error if any did.
func (c *verifyCommand) each(env *Env, admit func(*replay.Recording) error, good func(string, *replay.Recording, *game.Game) error) error {
	failed := 0
	for i, text := range c.Runs {
		source := strings.Map(printable, text) // An entrant chose the file's name.
		if !namesFile(text) {
			source = fmt.Sprint("link ", i+1)
		}
		var ended *game.Game
		r, err := readRecording(env, text)
		if err == nil && admit != nil {
			err = admit(r)
		}
		if err == nil {
			ended, err = replay.Verify(env.Content, r)
		}
		if r != nil && errors.As(err, new(world.VersionError)) && !c.JSON {
			_ = describeRun(env.Out, source, r, nil)
		}
		switch {
		case err != nil && len(c.Runs) == 1 && admit == nil:
			return fmt.Errorf("%s: %w", source, err)
		case err != nil:
			failed++
			fmt.Fprintf(env.Err, "lawfall: %s: %v\n", source, err)
		default:
			if err := good(source, r, ended); err != nil {
				return err
			}
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d runs were refused", failed, len(c.Runs))
	}
	return nil
}

func printable(r rune) rune {
	if unicode.IsGraphic(r) {
		return r
	}
	return unicode.ReplacementChar
}

// describeRun prints a run for people. With no plan it was not played again, and
// nothing in it is proved.
func describeRun(out io.Writer, source string, r *replay.Recording, plan *world.Plan) error {
	category, verdict := race.CategoryOf(&r.Result), "verified"
	if plan == nil {
		verdict = "NOT verified: all of this is only what the recording says"
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "%s: %s\n", source, verdict)
	for _, row := range [][2]string{
		{"runner", cmp.Or(r.Runner, "not given") + " (claimed)"},
		{"seed", fmt.Sprintf("%s, rules version %d", r.Settings.Get("seed"), r.Settings.Rules)},
		{"outcome", r.Outcome.String()},
		{"turns", fmt.Sprint(r.Turns)},
		{"time", claimedTime(&r.Result) + " (claimed)"},
		{"hash", fmt.Sprintf("%016x", r.Hash)},
		{"category", category.Rules() + "; " + category.Conduct() + " (claimed)"},
		{"assists", cmp.Or(r.Assists.String(), "none") + " (claimed)"},
	} {
		fmt.Fprintf(table, "  %s\t%s\n", row[0], row[1])
	}
	for i, s := range r.Splits {
		label, clock := "", ""
		if i == 0 {
			label = "splits"
		}
		if r.Time > 0 {
			clock = "\t" + race.Format(s.Time) + " (claimed)"
		}
		fmt.Fprintf(table, "  %s\t%s\tturn %d%s\n", label, s.Name(plan), s.Turn, clock)
	}
	return table.Flush()
}

func claimedTime(r *replay.Result) string {
	if r.Time == 0 {
		return "untimed"
	}
	if race.TooFast(r) {
		return race.Format(r.Time) + " IMPOSSIBLE"
	}
	return race.Format(r.Time)
}

// runReport is a run as bot and verify print it in JSON.
type runReport struct {
	Seed    string     `json:"seed"`
	Outcome string     `json:"outcome"`
	Turns   int        `json:"turns"`
	Hash    string     `json:"hash"`
	Link    string     `json:"link"`
	Stats   view.Stats `json:"stats"`

	Category string        `json:"category,omitempty"`
	Splits   []splitReport `json:"splits,omitempty"`
	Claims   *claimsReport `json:"claims,omitempty"`
	Place    int           `json:"place,omitempty"`
	Copy     string        `json:"copy,omitempty"`
}

type splitReport struct {
	Name      string `json:"name"`
	Turn      int    `json:"turn"`
	ClaimedMS int64  `json:"claimed_ms"`
}

type claimsReport struct {
	Runner   string `json:"runner"`
	TimeMS   int64  `json:"time_ms"`
	Origin   string `json:"origin"`
	Assists  string `json:"assists"`
	Restored bool   `json:"restored"`
	TooFast  bool   `json:"too_fast,omitempty"`
}

func reportRun(env *Env, r *replay.Recording, g *game.Game) runReport {
	return runReport{Seed: r.Settings.Seed.String(), Outcome: r.Outcome.String(), Turns: r.Turns, Hash: fmt.Sprintf("%016x", r.Hash), Link: r.Link(env.Site()), Stats: g.Stats()}
}

func verified(env *Env, r *replay.Recording, ended *game.Game) runReport {
	report := reportRun(env, r, ended)
	report.Category = race.CategoryOf(&r.Result).Rules()
	report.Splits = lab.Each(r.Splits, func(s replay.Split) splitReport {
		return splitReport{s.Name(ended.Plan), s.Turn, s.Time.Milliseconds()}
	})
	report.Claims = &claimsReport{r.Runner, r.Time.Milliseconds(), r.Origin.String(), r.Assists.String(), r.Restored, race.TooFast(&r.Result)}
	return report
}

func printRun(env *Env, report runReport) error {
	encoder := json.NewEncoder(env.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}
