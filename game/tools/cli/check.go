package cli

import (
	"errors"
	"fmt"
	"slices"

	"lawfall/dungeon"
	"lawfall/game"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/mod"
	"lawfall/gen/seed"
)

type checkCommand struct {
	Pack string `arg:"" optional:"" help:"A folder, a zip or a TOML file to check on top of the game's own content."`
	AgeFlag
}

func (c *checkCommand) Run(env *Env) error {
	if c.Pack != "" {
		if err := env.usePack(c.Pack); err != nil {
			return err
		}
	}
	if err := c.use(env); err != nil {
		return err
	}
	if c.Pack != "" {
		if err := checkHistory(env.Content); err != nil {
			return fmt.Errorf("the pack %s is faulty: %w", c.Pack, err)
		}
		fmt.Fprintf(env.Out, "pack %s\n", env.Content.Pack)
	} else if faults := mod.Check(env.Content, game.Check); len(faults) > 0 {
		return refuseFaults(env, faults)
	}
	before := env.own.Tallies()
	for i, tally := range env.Content.Tallies() {
		fmt.Fprintf(env.Out, "%5d %s", len(tally.IDs), tally.Name)
		isOld := func(id string) bool { return slices.Contains(before[i].IDs, id) }
		if added := len(slices.DeleteFunc(slices.Clone(tally.IDs), isOld)); added > 0 {
			fmt.Fprintf(env.Out, " (%d new)", added)
		}
		fmt.Fprintln(env.Out)
	}
	fmt.Fprintf(env.Out, "%5d architectures\n", len(dungeon.Architectures()))
	return nil
}

// checkHistory writes some worlds' histories, since only that shows a slot that exists but
// is not filled for the phrase that uses it.
func checkHistory(c *content.Content) error {
	const worlds = 24
	for i := range worlds {
		plan := world.New(c, world.Settings{Seed: seed.CodeOf(uint64(i)), Pack: c.Pack, Age: c.Age().ID})
		for _, event := range plan.Story.History {
			if event.Text == "" {
				return fmt.Errorf("in %s's history, an event of the kind %q has no text: give its phrase a line with only the slots that the game's own lines for it have",
					plan.Seed, event.Kind)
			}
		}
	}
	return nil
}

// usePack lays the pack at a path over the game's content, or prints all its faults.
func (env *Env) usePack(path string) error {
	var packed *content.Content
	p, err := mod.Open(path)
	if err == nil {
		packed, err = p.Load(env.own, game.Check)
	}
	if faults := (mod.Faults{}); errors.As(err, &faults) {
		err = refuseFaults(env, faults)
	}
	if err != nil {
		return fmt.Errorf("the pack %s cannot be used: %w", path, err)
	}
	env.pack, env.packPath, env.Content = p, path, packed
	return nil
}

func refuseFaults[F fmt.Stringer](env *Env, faults []F) error {
	for _, fault := range faults {
		fmt.Fprintln(env.Err, fault)
	}
	return fmt.Errorf("faults found: %d", len(faults))
}
