// Package pipe plays a run as text: a command a line in, the player's view out.
// It suits a terminal, a screen reader or another program.
package pipe

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/game/world"
)

// Prompt is the line that ends every reply.
const Prompt = ">"

// Run is the game that the text drives.
type Run interface {
	Do(game.Command) ([]view.Event, error)
	Preview(game.Command) game.Preview
	View() *view.View
	Chronicle() view.Chronicle
	Ending() []string
}

type player struct {
	run  Run
	plan *world.Plan
	out  *bufio.Writer
	// stale is set once a turn has passed since the view was last printed.
	stale bool
	// alarmed is set when something happened that the rest of the line could not foresee.
	alarmed bool
	// warned is the fatal command that has just been held back, if there is one.
	warned *game.Command
}

var errQuit = errors.New("quit")

// Play prints the opening, then obeys each line of in until the run ends, the input
// ends or a line says quit. A line that cannot be obeyed gets an answer that starts
// with "No:" and costs no turn.
func Play(run Run, plan *world.Plan, opening []view.Event, in io.Reader, out io.Writer) error {
	p := &player{run: run, plan: plan, out: bufio.NewWriter(out), stale: true}
	p.say("Lawfall %s. Type help for the commands.", plan.Settings.Seed)
	p.tell(opening)
	lines := bufio.NewScanner(in)
	for {
		if p.stale {
			p.scene()
		}
		if run.View().Outcome != view.Unfinished {
			return p.out.Flush()
		}
		p.say(Prompt)
		if err := p.out.Flush(); err != nil {
			return err
		}
		if !lines.Scan() {
			return lines.Err()
		}
		if err := p.obey(lines.Text()); errors.Is(err, errQuit) {
			return p.out.Flush()
		} else if err != nil {
			p.say("No: %v", err)
		}
	}
}

// obey carries out a line's commands, which semicolons divide, until one is refused
// or new danger appears.
func (p *player) obey(line string) error {
	p.alarmed = false
	for text := range strings.SplitSeq(strings.TrimPrefix(line, "\ufeff"), ";") {
		words := strings.Fields(strings.ToLower(text))
		if len(words) == 0 {
			continue
		}
		if p.alarmed {
			return fmt.Errorf("stopped before %q, as something has happened", strings.TrimSpace(text))
		}
		if err := p.command(words[0], words[1:]); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) do(command game.Command) error {
	if preview := p.run.Preview(command); preview.Fatal && (p.warned == nil || *p.warned != command) {
		p.warned = &command
		return fmt.Errorf("%s To die of it, give the command again", preview.Warning)
	}
	p.warned = nil
	events, err := p.run.Do(command)
	if err == nil {
		p.stale = true
		p.tell(events)
	}
	return err
}

func (p *player) tell(events []view.Event) {
	for _, event := range events {
		p.alarmed = p.alarmed || event.Tone == view.Alarm || event.Kind == view.Spotted || event.Kind == view.WoundUp || event.Kind == view.Ended
		switch {
		case event.Text == "":
		case event.Tone == view.Alarm:
			p.say("! %s", event.Text)
		default:
			p.say("- %s", event.Text)
		}
	}
}

func (p *player) say(format string, args ...any) { fmt.Fprintf(p.out, format+"\n", args...) }
