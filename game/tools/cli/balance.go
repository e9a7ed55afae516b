package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lawfall/game/bot"
	"lawfall/game/tools/balance"
	"lawfall/gen/item"
)

type balanceCommand struct {
	Tables []string `arg:"" optional:"" name:"table" enum:"pace,styles,expert,routes,schools,callings,decrees,boons" help:"Any of ${enum}. By default all but boons, which is slow; after a search, those that it bears on."`
	Runs   int      `default:"100" help:"How many runs each row stands on."`
	Boon   []string `placeholder:"ID" help:"Measure only these boons."`
	From   string   `default:"balance" placeholder:"SEED" help:"Names the sequence of seeds."`
	JSON   bool     `name:"json" help:"Print one object for each row."`
	MannerFlags
	SearchFlags
	WorldFlags
}

func (c *balanceCommand) Run(env *Env) error {
	const mostRuns = 100_000
	if c.Runs < 1 || c.Runs > mostRuns {
		return usagef("--runs must be from 1 to %d", mostRuns)
	}
	for _, id := range c.Boon {
		if it := env.Content.Items.Get(id); it == nil || it.Kind != item.Boon || it.Role == item.Mastered {
			return usagef("there is no boon %.40q that can be offered", id)
		}
		c.Tables = append(c.Tables, "boons")
	}
	link, err := c.link(env, c.From)
	if err != nil {
		return err
	}
	if err := c.check(link.Age); err != nil {
		return err
	}
	bar := newCounter(env, "runs")
	defer func() { _ = bar.Clear() }()
	study := &balance.Study{Sample: balance.Sample{Content: env.Content, Settings: link.Settings, Played: func() { _ = bar.Add(1) }}, Size: c.Runs, Boons: c.Boon}
	if err := c.prepare(env, study, func(text string) { _ = bar.Clear(); fmt.Fprintln(env.Err, text) }); err != nil {
		return err
	}
	say := func(text string) {
		if _ = bar.Clear(); err == nil {
			_, err = fmt.Fprintln(env.Out, text)
		}
	}
	for _, table := range balance.Tables() {
		if !slices.Contains(c.Tables, table.Name) && (len(c.Tables) > 0 || table.Name == "boons") {
			continue
		}
		if !c.JSON {
			say(table.Title)
		}
		table.Make(study, func(f balance.Figure) { say(c.row(table.Name, f)) })
	}
	return err
}

// prepare gives the study its manner, and then whatever a search finds.
func (c *balanceCommand) prepare(env *Env, study *balance.Study, tell func(string)) error {
	if study.Style = bot.Careful; c.Weights {
		study.Style = bot.Expert
	}
	manner, err := c.manner(env, study.Style)
	if manner != study.Style.Manner() {
		study.Manner = &manner
	}
	if err != nil || !c.Search {
		return err
	}
	if len(c.Tables) == 0 && c.Weights {
		c.Tables = []string{"expert"}
	} else if len(c.Tables) == 0 {
		c.Tables = []string{"pace", "styles", "callings"}
	}
	return c.search(env, study, tell)
}

func (c *balanceCommand) row(table string, f balance.Figure) string {
	if !c.JSON {
		return strings.TrimRight(fmt.Sprintf("  %-32s %6.1f ± %4.1f %-6s of %-5d %s", f.Name, f.Value, f.Error, f.Unit, f.Of, f.Note), " ")
	}
	text, _ := json.Marshal(struct { // A figure is always finite.
		Table string `json:"table"`
		balance.Figure
	}{table, f})
	return string(text)
}
