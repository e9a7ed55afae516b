package cli

import (
	"errors"
	"path/filepath"

	"lawfall/game/run/league"
	"lawfall/game/world"
	"lawfall/gen/mod"
)

type playCommand struct {
	Seed string `arg:"" optional:"" help:"A code, a phrase, a link or a .lawrun file. With none, the title screen."`
	WorldFlags
	DisplayFlags
}

// DisplayFlags is what the game is shown on, other than a plain window.
type DisplayFlags struct {
	HMD    bool    `name:"hmd" help:"Play in a VR headset through OpenXR, mirrored in the window."`
	Stereo *string `enum:"full,half,off" placeholder:"full|half|off" help:"Show both eyes side by side, for display glasses."`
}

// Opening is what the window shows first. If it is empty, that is the title screen.
type Opening struct {
	Link     string // a world or a run
	Roll     string // the query of a run on a random seed
	FileName string // a recording, with its File
	File     []byte
	Pack     *mod.Pack // if one is chosen, with its PackName
	PackName string
	DisplayFlags
}

func (c *playCommand) Run(env *Env) error {
	opening, err := c.opening(env)
	if err != nil {
		return err
	}
	opening.DisplayFlags = c.DisplayFlags
	opening.Pack, opening.PackName = env.pack, env.packPath
	err = env.Window(env.own, opening)
	if earlier := (EarlierRun{}); errors.As(err, &earlier) {
		return earlier.open(*env, c.DisplayFlags)
	}
	return err
}

// opening refuses what it can before any window is opened.
func (c *playCommand) opening(env *Env) (Opening, error) {
	if c.Seed == "" {
		if c.WorldFlags == (WorldFlags{}) {
			return Opening{}, nil
		}
		settings := world.Settings{Pack: env.Content.Pack}
		err := c.apply(env, &settings, false)
		return Opening{Roll: settings.Query()}, err
	}
	if _, found := league.ParseLink(c.Seed); found {
		return Opening{Link: c.Seed}, nil
	}
	link, err := c.link(env, c.Seed)
	watched := link.Replay != "" || isRecording(c.Seed)
	// The window shows the result of a recording that is for other rules.
	if err != nil && !(watched && errors.As(err, new(world.VersionError))) {
		return Opening{}, err
	}
	switch {
	case isRecording(c.Seed):
		data, err := env.read(c.Seed)
		if holdsLink(data) {
			return Opening{Link: string(data)}, err
		}
		return Opening{FileName: filepath.Base(c.Seed), File: data}, err
	case watched || link.Beat != "":
		return Opening{Link: c.Seed}, nil
	}
	return Opening{Link: link.Link("")}, nil
}
