package cli

import (
	"errors"
	"fmt"
	"io"

	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/tools/cli/pipe"
	"lawfall/game/view"
)

type pipeCommand struct {
	Seed string `arg:"" help:"A code, a phrase or a link; or a .lawrun file to go on from."`
	Out  string `placeholder:"FILE" help:"Keep the recording here."`
	WorldFlags
}

func (c *pipeCommand) Run(env *Env) error {
	link, err := c.link(env, c.Seed)
	if err != nil {
		return err
	}
	run := startUntimed(env.Content, link.Settings)
	opening := run.Game.Opening()
	if isRecording(c.Seed) {
		if opening, err = run.catchUp(env, c.Seed); err != nil {
			return err
		}
	}
	// Found out now, a file that cannot be written loses no play.
	if err := run.keep(c.Out); err != nil {
		return err
	}
	err = pipe.Play(run, run.Game.Plan, opening, keeper{env.In, run, c.Out}, env.Out)
	report := reportRun(env, run.Recording())
	fmt.Fprintf(env.Out, "Result: %s, %d turns, hash %s\n", report.Outcome, report.Turns, report.Hash)
	if len(report.Link) <= replay.ChatLimit {
		fmt.Fprintln(env.Out, report.Link)
	}
	return errors.Join(err, run.keep(c.Out))
}

// keeper is input that writes the run's file before each wait for the player, so that
// Ctrl+C or a closed terminal loses nothing.
type keeper struct {
	in   io.Reader
	run  untimed
	file string
}

func (k keeper) Read(buffer []byte) (int, error) {
	_ = k.run.keep(k.file) // Play goes on, and a failure that lasts is reported at the end.
	return k.in.Read(buffer)
}

// catchUp plays the moves in a file, and returns what the last one brought about.
func (u untimed) catchUp(env *Env, file string) (events []view.Event, err error) {
	recording, err := readRecording(env, file)
	if err != nil {
		return nil, err
	}
	u.Claims, u.Restored = recording.Claims, true
	for _, command := range recording.Commands {
		if events, err = u.Do(command); err != nil {
			break
		}
	}
	if err != nil || u.Game.Hash() != recording.Hash {
		return nil, fmt.Errorf("%s does not play out as it says; `lawfall verify` tells where", file)
	}
	return events, nil
}

func (u untimed) Preview(c game.Command) game.Preview { return u.Game.Preview(c) }

func (u untimed) Chronicle() view.Chronicle { return u.Game.Chronicle() }

func (u untimed) Ending() []string { return u.Game.Ending() }
