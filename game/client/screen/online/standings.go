package online

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/widget"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/words/english"
	"lawfall/game/world"
)

// settingsOf reads a world that a league named. One that cannot be read is the usual.
func settingsOf(query string) world.Settings {
	link, _ := world.ParseLink("?"+query, time.Time{})
	return link.Settings
}

func stageName(length world.Length, stage int) string {
	if stages := replay.Stages(length); stage > 0 && stage <= len(stages) {
		return stages[stage-1]
	}
	return "The open land"
}

// fate says how a run stands, to follow its runner's name.
func fate(r league.Runner) string {
	switch clock := race.Format(r.Time.Duration()); r.State {
	case league.Won:
		return "won in " + clock
	case league.Died:
		return "died after " + clock
	case league.Checking:
		return "is being checked"
	case league.Refused:
		return "does not count: " + r.Reason
	case league.GaveUp:
		return "gave up"
	}
	return "is running"
}

// hue returns a runner's place among the ghosts' colours, which stays the same through a race.
func hue(r *league.Race, entry string) (n int) {
	for _, other := range r.Runners {
		if other.Entry < entry {
			n++
		}
	}
	return n
}

// rivals returns the ghosts of a race's runners but for one.
func rivals(r *league.Race, but string) (all []racing.Rival) {
	for i := 0; r != nil && i < len(r.Runners); i++ {
		if runner := r.Runners[i]; runner.Entry != but && runner.Turns > 0 {
			all = append(all, racing.Rival{Key: runner.Entry, Name: runner.Name, Calling: runner.Calling, Spot: runner.Spot.Ghost(), Colour: racing.GhostColour(hue(r, runner.Entry))})
		}
	}
	return all
}

// brief says in a word or two how a runner stands: for a rival, the gap at the last split that both have made.
func brief(c *widget.Context, r league.Runner, own *league.Runner, stages int) (string, paint.Colour) {
	whole, _, _ := strings.Cut(race.Format(r.Time.Duration()), ".")
	reached := fmt.Sprintf("%d/%d", len(r.Splits), stages)
	switch r.State {
	case league.Won:
		return whole, c.Gold
	case league.Died:
		return "died " + reached, c.Bad
	case league.Refused, league.GaveUp:
		return "out", c.Dim
	}
	if own != nil && own.Entry != r.Entry && r.State == league.Running && min(len(r.Splits), len(own.Splits)) > 0 {
		last := min(len(r.Splits), len(own.Splits)) - 1
		return race.FormatGap((r.Splits[last] - own.Splits[last]).Duration()) + "  " + reached, c.Plain
	}
	return reached, c.Plain
}

// drawStandings draws the leaders, and one runner wherever they stand, at the top of a column. It returns where.
func drawStandings(c *widget.Context, column *paint.Rect, r *league.Race, own *league.Runner, note string, most int) paint.Rect {
	var shown []int
	for i, runner := range r.Runners {
		if len(shown) < most {
			shown = append(shown, i)
		} else if own != nil && runner.Entry == own.Entry {
			shown[most-1] = i
		}
	}
	lines := len(shown)
	if note != "" {
		lines++
	}
	panel := column.CutTop(max(float64(lines)*c.Small.Line()+14, widget.Reach))
	column.CutTop(hud.Margin)
	inside, stages := c.Panel(panel).Inset(-2, -1), len(settingsOf(r.World).Length.Stages())
	for _, i := range shown {
		runner, line := r.Runners[i], inside.CutTop(c.Small.Line())
		text, ink := brief(c, runner, own, stages)
		c.Text(text, line.CutRight(c.Width(text, c.Small)+4), c.Small.In(ink).At(paint.Right))
		c.Text(fmt.Sprint(i+1), line.CutLeft(c.Width("10", c.Small)), c.Small)
		if ink = racing.GhostColour(hue(r, runner.Entry)); own != nil && runner.Entry == own.Entry {
			ink = c.Gold
		}
		c.Text(runner.Name, line, c.Small.In(ink))
	}
	c.Text(note, inside.CutTop(c.Small.Line()), c.Small.In(c.Bad))
	return panel
}

// addRunners lists a race's runners. Each proved run can be opened.
func (v *Visit) addRunners(col *widget.Column) {
	r := v.race()
	length := settingsOf(r.World).Length
	for i, runner := range r.Runners {
		row := widget.Row{Label: fmt.Sprintf("%d. %s", i+1, runner.Name), Detail: english.Capital(fate(runner))}
		switch runner.State {
		case league.Won:
			row.Note, row.Detail = race.Format(runner.Time.Duration()), "Won in "+english.Count(runner.Turns, "turn")
		case league.Running, league.Died:
			if n := len(runner.Splits); n > 0 && r.World != "" {
				row.Detail += " · " + stageName(length, n) + " at " + race.Format(runner.Splits[n-1].Duration())
			}
		}
		if runner.Player == v.seen.You {
			row.Colour = col.Gold
		}
		if runner.Run != "" && !v.running() {
			row.Do = func() {
				v.desk.showRun(v.link.League, league.Run{
					ID: runner.Run, Name: runner.Name, Calling: runner.Calling, Outcome: string(runner.State), Turns: runner.Turns, Time: runner.Time, Proved: true,
				}, nil, nil)
			}
		}
		col.Row(row)
	}
}

// place returns where a runner stands in a race, from 1.
func place(r *league.Race, own *league.Runner) int {
	return 1 + slices.IndexFunc(r.Runners, func(other league.Runner) bool { return other.Entry == own.Entry })
}
