package cli

type playCommand struct {
	Seed string `arg:"" optional:"" help:"A code, a phrase, a link or a .lawrun file. With none, the title screen."`
	WorldFlags
}

// Opening is what the window shows first. If it is empty, that is the title screen.
type Opening struct {
	Link string
}

func (c *playCommand) Run(env *Env) error {
	return env.Window(Opening{c.Seed})
}
