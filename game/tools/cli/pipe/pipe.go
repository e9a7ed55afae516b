// Package pipe plays a run as text: a command a line in, the player's view out.
// It suits a terminal, a screen reader or, as JSON, another program.
package pipe

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// Prompt is the line that ends every reply in text.
const Prompt = ">"

// MaxLine is the most bytes in a line of commands.
const MaxLine = 64 << 10

// Run is the game that the text drives.
type Run interface {
	Do(game.Command) ([]view.Event, error)
	Preview(game.Command) game.Preview
	View() *view.View
	Chronicle() view.Chronicle
	Ending() []string
}

// Terminal is where a run is played.
type Terminal struct {
	In   io.Reader
	Out  io.Writer
	JSON bool // each reply is one line of JSON
	// Letters is as the turns already played have left it.
	Letters Letters
}

type player struct {
	run     Run
	letters Letters
	reply   reply // to the line being obeyed
	// alarmed is set when something happened that the rest of the line could not foresee.
	alarmed bool
	// bound is the words of the last journey.
	bound []string
	// asked is the command that has just been held back, if there is one.
	asked *game.Command
}

// question holds a command back until it is given again.
type question string

func (q question) Error() string { return string(q) }

var (
	errQuit     = errors.New("quit")
	errLongLine = fmt.Errorf("the line is longer than %d bytes, so none of it was done", MaxLine)
)

// Play prints the opening, then obeys each line until the run ends, the input ends
// or a line says quit. A command that cannot be obeyed is refused and costs no turn.
func (t Terminal) Play(run Run, plan *world.Plan, opening []view.Event) error {
	p := &player{run: run, letters: t.Letters}
	p.reply.note("Lawfall %s. Type help for the commands.", plan.Settings.Seed)
	p.tell(opening)
	lines := bufio.NewReaderSize(t.In, MaxLine+len("\r\n"))
	for quit := false; ; {
		last := quit || run.View().Outcome != view.Unfinished
		if err := t.print(p.takeReply(), last, run.View().Content); err != nil || last {
			return err
		}
		line, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err == nil:
			err = p.obey(line)
		case !errors.Is(err, errLongLine):
			return err
		}
		if quit = errors.Is(err, errQuit); errors.As(err, new(question)) {
			p.reply.Question = err.Error()
		} else if err != nil && !quit {
			p.reply.Refusal = err.Error()
		}
	}
}

// readLine passes over the whole of a line that is too long, and never holds more of it than fits.
func readLine(from *bufio.Reader) (string, error) {
	line, long, err := from.ReadLine()
	if !long {
		return string(line), err
	}
	for long {
		_, long, _ = from.ReadLine()
	}
	return "", errLongLine
}

func (t Terminal) print(r reply, last bool, c *content.Content) error {
	var text string
	switch {
	case t.JSON:
		var line strings.Builder
		encoder := json.NewEncoder(&line)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(r); err != nil {
			return err
		}
		text = rewordJSON(c, line.String())
	case last:
		text = c.Reword(r.text())
	default:
		text = c.Reword(r.text()) + Prompt + "\n"
	}
	_, err := io.WriteString(t.Out, text)
	return err
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// rewordJSON puts the prose of a line of JSON in the age's words. Keys and ids, which have no space, are the same in every age.
func rewordJSON(c *content.Content, line string) string {
	if c.Age().ID == "" {
		return line
	}
	return jsonString.ReplaceAllStringFunc(line, func(quoted string) string {
		if strings.Contains(quoted, " ") {
			return c.Reword(quoted)
		}
		return quoted
	})
}

// takeReply completes the reply with how the run now stands, and begins the next.
func (p *player) takeReply() reply {
	v, r := p.run.View(), p.reply
	r.scene, p.reply = p.scene(v), reply{Messages: []message{}}
	return r
}

// obey carries out a line's commands, which semicolons divide, until one is refused
// or new danger appears.
func (p *player) obey(line string) error {
	p.alarmed = false
	// The text gives even the citadel's id in the age's words.
	line = strings.ReplaceAll(line, p.run.View().Content.Reword("citadel"), "citadel")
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
	if q := p.foretell("", command).question(); q != "" && (p.asked == nil || *p.asked != command) {
		p.asked = &command
		return q
	}
	p.asked = nil
	events, err := p.run.Do(command)
	if err == nil {
		p.tell(events)
	}
	return err
}

// tell adds what a turn brought to the reply.
func (p *player) tell(events []view.Event) {
	v := p.run.View()
	p.letters.Deal(v)
	p.reply.moved, p.alarmed = true, p.alarmed || v.Threatened(v.Hero.At)
	for _, event := range events {
		p.alarmed = p.alarmed || event.Tone == view.Alarm || event.Kind == view.WoundUp || event.Kind == view.Ended || v.ShowsHunter(event)
		if text := cmp.Or(event.Text, event.Caption); text != "" {
			p.reply.Messages = append(p.reply.Messages, message{text, toneName(event.Tone)})
		}
	}
}
