package cli

import (
	"errors"
	"fmt"
	"time"

	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/tools/cli/pipe"
	"lawfall/game/view"
	"lawfall/game/world"
)

type pipeCommand struct {
	Seed string `arg:"" help:"A code, a phrase or a link; or a recording, as a file or a link, to go on from."`
	Out  string `placeholder:"FILE" help:"Keep the recording here."`
	JSON bool   `name:"json" help:"Print each reply as one line of JSON."`
	WorldFlags
}

func (c *pipeCommand) Run(env *Env) error {
	run, opening, err := c.open(env)
	if err != nil {
		return err
	}
	in := env.In
	if c.Out != "" && !isStream(c.Out) {
		// Found out now, a file that cannot be written loses no play.
		if err := env.writeRun(c.Out, run.Recording()); err != nil {
			return err
		}
		in = &keeper{env, run, c.Out, run.Turns}
	}
	err = pipe.Terminal{In: in, Out: env.Out, JSON: c.JSON, Letters: run.letters}.Play(run, run.Game.Plan, opening)
	unwritten := env.writeRun(c.Out, run.Recording())
	report := reportRun(env, run.Recording(), run.Game)
	if c.JSON {
		return errors.Join(err, unwritten, printRun(env, report))
	}
	fmt.Fprintf(env.Out, "Result: %s, %d turns, hash %s\n", report.Outcome, report.Turns, report.Hash)
	if len(report.Link) <= replay.ChatLimit || unwritten != nil { // The link is then the only copy.
		fmt.Fprintln(env.Out, report.Link)
	}
	return errors.Join(err, unwritten)
}

// open starts a run, or goes to the end of a recorded one. It returns what last happened.
func (c *pipeCommand) open(env *Env) (*pipedRun, []view.Event, error) {
	link, recording, err := c.linkAndRun(env, c.Seed)
	if err == nil && link.Replay != "" {
		recording, err = replay.FromLink(link)
	}
	if err != nil {
		return nil, nil, err
	}
	g := game.New(env.Content, world.New(env.Content, link.Settings))
	events, recorder := g.Opening(), replay.NewRecorder(g)
	if recording == nil {
		return &pipedRun{Recorder: recorder}, events, nil
	}
	if recording.Turns > 0 && recorder.Settings != recording.Settings {
		return nil, nil, usagef("--calling contradicts the recording, whose hero has set out")
	}
	var letters pipe.Letters
	for _, command := range recording.Commands {
		letters.Deal(g.View())
		if events, err = g.Do(command); err != nil {
			break
		}
	}
	switch {
	case recording.Turns == 0:
		recorder.Claims = recording.Claims
	case err != nil || g.Hash() != recording.Hash:
		return nil, nil, errors.New("the recording does not play out as it says; `lawfall verify` tells where")
	default:
		recorder = replay.Continue(g, recording)
	}
	return &pipedRun{recorder, true, recording.Time, time.Now(), letters}, events, nil
}

// pipedRun is a recorded run as the text drives it. A run that begins here has no
// clock, and one that came with a clock keeps it running.
type pipedRun struct {
	*replay.Recorder
	resumed bool
	clock   time.Duration // when it was opened
	opened  time.Time
	letters pipe.Letters // of the creatures met before that
}

func (r *pipedRun) Do(cmd game.Command) ([]view.Event, error) {
	clock := r.clock
	if clock > 0 {
		clock += time.Since(r.opened)
	}
	events, err := r.Recorder.Do(cmd, clock)
	r.Restored = r.Restored || r.resumed && err == nil
	return events, err
}

func (r *pipedRun) View() *view.View                    { return r.Game.View() }
func (r *pipedRun) Preview(c game.Command) game.Preview { return r.Game.Preview(c) }
func (r *pipedRun) Chronicle() view.Chronicle           { return r.Game.Chronicle() }
func (r *pipedRun) Ending() []string                    { return r.Game.Ending() }

// keeper is input that writes the run's file before each wait for the player, so that
// Ctrl+C or a closed terminal loses nothing.
type keeper struct {
	env  *Env
	run  *pipedRun
	file string
	kept int // turns that the file holds
}

func (k *keeper) Read(buffer []byte) (int, error) {
	if k.run.Turns > k.kept {
		if err := k.env.writeRun(k.file, k.run.Recording()); err != nil {
			fmt.Fprintf(k.env.Err, "lawfall: %v\n", err) // Play goes on, and the next wait tries again.
		} else {
			k.kept = k.run.Turns
		}
	}
	return k.env.In.Read(buffer)
}
