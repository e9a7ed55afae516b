package cli

import (
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"lawfall/game/tools/search"
)

type searchCommand struct {
	Query string `arg:"" help:"What the world must have."`
	Count int    `default:"10" help:"How many seeds to find."`
	Limit int    `default:"100000" help:"How many candidates to try, over all shards."`
	Shard string `default:"1/1" placeholder:"I/N" help:"Try only the I-th of every N candidates."`
	From  string `default:"search" placeholder:"SEED" help:"Names the sequence of candidates."`
	WorldFlags
}

// Help adds the words of a query to the command's help.
func (*searchCommand) Help() string { return search.Words }

func (c *searchCommand) Run(env *Env) error {
	const most = 1 << 40
	var shard search.Shard
	if _, err := fmt.Sscanf(c.Shard+"\n", "%d/%d\n", &shard.Index, &shard.Count); err != nil || shard.Index < 1 || shard.Index > shard.Count || shard.Count > most {
		return usagef("--shard is I/N with I from 1 to N, such as 2/4, not %.20q", c.Shard)
	}
	if c.Count < 1 || c.Limit < 1 || c.Limit > most {
		return usagef("--count and --limit must be from 1 to %d", most)
	}
	link, err := c.link(env, c.From)
	if err != nil {
		return err
	}
	query, err := search.Compile(env.Content, link.Settings, c.Query)
	if err != nil {
		return usageError{err}
	}
	bar := newCounter(env, "worlds")
	defer func() { _ = bar.Clear() }()
	found, tried := 0, 0
	for answer := range query.Scan(shard, c.Limit) {
		if tried++; answer.Err != nil {
			return fmt.Errorf("the query failed on %s: %w", answer.Code, answer.Err)
		}
		if answer.Matches {
			_ = bar.Clear()
			env.saw(answer.Code)
			if _, err := fmt.Fprintf(env.Out, "%s\t%d\n", answer.Code, answer.Number); err != nil {
				return err
			}
			if found++; found == c.Count {
				return nil
			}
			bar.Describe(fmt.Sprintf("found %d of %d", found, c.Count))
		}
		_ = bar.Add(1)
	}
	return fmt.Errorf("only %d of the %d worlds tried match: raise --limit, or ask for less", found, tried)
}

// newCounter shows how many things have been done so far, and how fast.
func newCounter(env *Env, things string) *progressbar.ProgressBar {
	return progressbar.NewOptions(-1, progressbar.OptionSetWriter(env.Err), progressbar.OptionShowCount(), progressbar.OptionShowIts(),
		progressbar.OptionSetItsString(things), progressbar.OptionThrottle(time.Second/4), progressbar.OptionSetSpinnerChangeInterval(0))
}
