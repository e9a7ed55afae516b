package pipe

import (
	"fmt"
	"strings"

	"lawfall/game"
	"lawfall/gen/grid"
)

// preview is what the rules foretell of a command. This file holds all of pipe's use of game.Preview.
type preview struct {
	Command string   `json:"command"`
	Refusal string   `json:"refusal,omitempty"`
	Path    []offset `json:"path"`
	Area    []offset `json:"area"`
	Damage  int      `json:"damage"`
	Warning string   `json:"warning,omitempty"`
	Fatal   bool     `json:"fatal"`
}

// foretell previews a command, which the player typed as text.
func (p *player) foretell(text string, command game.Command) preview {
	v, seen := p.run.View(), p.run.Preview(command)
	toOffset := func(at grid.Point) offset { return offsetTo(v, at) }
	told := preview{
		Command: text, Path: each(seen.Path, toOffset), Area: each(seen.Area, toOffset),
		Damage: seen.Damage, Warning: seen.Warning, Fatal: seen.Fatal,
	}
	if seen.Err != nil {
		told.Refusal = seen.Err.Error()
	}
	return told
}

// question returns what must be asked before the command is obeyed, if anything.
func (p preview) question() question {
	if p.Fatal {
		return question(p.Warning + " To die of it, give the command again")
	}
	return ""
}

func (p preview) String() string {
	if p.Refusal != "" {
		return fmt.Sprintf("Preview of %s: it would be refused. %s", p.Command, p.Refusal)
	}
	var facts []string
	if len(p.Path) > 0 {
		facts = append(facts, fmt.Sprintf("It flies to %s.", p.Path[len(p.Path)-1]))
	}
	if len(p.Area) > 0 {
		facts = append(facts, fmt.Sprintf("It reaches %s.", strings.Join(each(p.Area, offset.String), " ")))
	}
	if p.Damage > 0 {
		facts = append(facts, fmt.Sprintf("It deals %d.", p.Damage))
	}
	if p.Warning != "" {
		facts = append(facts, p.Warning)
	}
	if p.Fatal {
		facts = append(facts, "You would die.")
	}
	if len(facts) == 0 {
		facts = append(facts, "No harm is known.")
	}
	return fmt.Sprintf("Preview of %s: %s", p.Command, strings.Join(facts, " "))
}
