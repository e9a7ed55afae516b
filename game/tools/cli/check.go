package cli

import (
	"errors"
	"fmt"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/mod"
)

type checkCommand struct {
	Pack string `arg:"" optional:"" help:"A folder, a zip or a TOML file to check on top of the game's own content."`
}

func (c *checkCommand) Run(env *Env) error {
	if c.Pack != "" {
		if err := env.usePack(c.Pack); err != nil {
			return err
		}
		fmt.Fprintf(env.Out, "pack %s\n", env.Content.Pack)
	} else if faults := mod.Check(env.Content); len(faults) > 0 {
		return refuseFaults(env, faults)
	}
	before := env.own.Tallies()
	for i, tally := range env.Content.Tallies() {
		fmt.Fprintf(env.Out, "%5d %s", len(tally.IDs), tally.Name)
		if added := len(tally.IDs) - len(before[i].IDs); added > 0 {
			fmt.Fprintf(env.Out, " (%d new)", added)
		}
		fmt.Fprintln(env.Out)
	}
	fmt.Fprintf(env.Out, "%5d architectures\n", len(dungeon.Architectures()))
	return nil
}

// usePack lays the pack at a path over the game's content, or prints all its faults.
func (env *Env) usePack(path string) error {
	var packed *content.Content
	p, err := mod.Open(path)
	if err == nil {
		packed, err = p.Load(env.own)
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
