package cli

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"lawfall/game"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
)

// standings ranks the runs that verify on the race's settings, even if others do not.
func (c *verifyCommand) standings(env *Env) error {
	link, err := WorldFlags{}.link(env, c.Race)
	if err != nil {
		return fmt.Errorf("--race: %w", err)
	}
	var entries []race.Standing
	reports := map[*replay.Recording]runReport{}
	refusal := c.each(env,
		func(r *replay.Recording) error { return race.Admit(link.Settings, r.Settings) },
		func(source string, r *replay.Recording, ended *game.Game) error {
			entries, reports[r] = append(entries, race.Standing{Recording: r, Source: source}), verified(env, r, ended)
			return nil
		})
	race.Rank(entries, c.By == "turns")
	switch {
	case c.CSV:
		err = writeCSV(env.Out, standingRows(entries))
	case c.JSON:
		for _, e := range entries {
			report := reports[e.Recording]
			report.Place, report.Copy = e.Place, e.Copy
			err = cmp.Or(err, printRun(env, report))
		}
	default:
		table := tabwriter.NewWriter(env.Out, 0, 0, 2, ' ', 0)
		for _, row := range standingRows(entries) {
			fmt.Fprintln(table, strings.TrimRight(strings.Join(row, "\t"), "\t"))
		}
		err = table.Flush()
	}
	return cmp.Or(err, refusal)
}

func standingRows(entries []race.Standing) [][]string {
	rows := [][]string{{"place", "runner (claimed)", "outcome", "time (claimed)", "turns", "calling", "category (claimed)", "source", "copy"}}
	for _, e := range entries {
		place, copied := "", ""
		if e.Place > 0 {
			place = fmt.Sprint(e.Place)
		}
		if e.Copy != "" {
			copied = "COPY: " + e.Copy
		}
		rows = append(rows, []string{
			place, e.Runner, e.Outcome.String(), claimedTime(&e.Result), fmt.Sprint(e.Turns),
			race.Calling(e.Settings), race.CategoryOf(&e.Result).Conduct(), e.Source, copied,
		})
	}
	return rows
}

// writeCSV puts an apostrophe before any text that a spreadsheet would run as a
// formula, also where one that splits at semicolons would begin a cell.
func writeCSV(out io.Writer, rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			parts := strings.Split(cell, ";")
			for j, part := range parts {
				if strings.IndexAny(strings.TrimLeft(part, " \t\r\n\""), "=+-@＝＋－＠") == 0 {
					parts[j] = "'" + part
				}
			}
			row[i] = strings.Join(parts, ";")
		}
	}
	return csv.NewWriter(out).WriteAll(rows)
}
