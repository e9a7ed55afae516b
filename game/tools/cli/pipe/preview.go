package pipe

import (
	"fmt"
	"strings"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// preview is what the rules foretell of a command. This file holds all of pipe's use of game.Preview.
type preview struct {
	Command   string   `json:"command"`
	Refusal   string   `json:"refusal,omitempty"`
	Path      []offset `json:"path"`
	Area      []offset `json:"area"`
	Fates     []fate   `json:"creatures"`
	Loses     int      `json:"loses"`
	EndsAt    *offset  `json:"ends_at,omitempty"` // unless that is unknown, or in another place
	Warning   string   `json:"warning,omitempty"`
	Fatal     bool     `json:"fatal"`
	KillsAlly bool     `json:"kills_ally"`
}

type fate struct {
	Letter string `json:"letter"`
	Damage int    `json:"damage"`
	Dies   bool   `json:"dies"`
	To     offset `json:"to"`
}

func (f fate) String() string {
	if f.Dies {
		return fmt.Sprintf("%s takes %d and dies.", f.Letter, f.Damage)
	}
	return fmt.Sprintf("%s takes %d and is at %s.", f.Letter, f.Damage, f.To)
}

// foretell previews a command, which the player typed as text.
func (p *player) foretell(text string, command game.Command) preview {
	v, seen := p.run.View(), p.run.Preview(command)
	toOffset := func(at grid.Point) offset { return offsetTo(v, at) }
	told := preview{
		Command: text, Path: each(seen.Path, toOffset), Area: each(seen.Area, toOffset),
		Loses: seen.Loses, Warning: seen.Warning, Fatal: seen.Fatal, KillsAlly: seen.KillsAlly,
		Fates: each(seen.Fates, func(f view.Fate) fate { return fate{string(p.letters.of(f.ID)), f.Damage, f.Dies, toOffset(f.To)} }),
	}
	if seen.Err == nil && !seen.Leaves && !seen.Unsure {
		told.EndsAt = new(toOffset(seen.EndsAt))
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
	if p.KillsAlly {
		return question(p.Warning + " To do it anyway, give the command again")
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
	facts = append(facts, each(p.Fates, fate.String)...)
	if p.Loses > 0 {
		facts = append(facts, fmt.Sprintf("You lose %d this turn.", p.Loses))
	}
	if p.Warning != "" {
		facts = append(facts, p.Warning)
	}
	if p.Loses == 0 && p.Warning == "" {
		facts = append(facts, "No harm to you is known.")
	}
	return fmt.Sprintf("Preview of %s: %s", p.Command, strings.Join(facts, " "))
}
