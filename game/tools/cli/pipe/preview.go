package pipe

import (
	"fmt"
	"strings"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/game/words/english"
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
	Heals     int      `json:"heals,omitempty"`
	Gains     []string `json:"gains,omitempty"`
	Moved     bool     `json:"moved,omitempty"`
	Unsure    bool     `json:"unsure,omitempty"`
	EndsAt    *offset  `json:"ends_at,omitempty"` // unless that is unknown, or in another place
	Warning   string   `json:"warning,omitempty"`
	Fatal     bool     `json:"fatal"`
	KillsAlly bool     `json:"kills_ally"`
	Leaps     bool     `json:"leaps,omitempty"`
}

type fate struct {
	Letter string   `json:"letter"`
	Damage int      `json:"damage"`
	Dies   bool     `json:"dies"`
	To     offset   `json:"to"`
	Gains  []string `json:"gains,omitempty"`
	Later  int      `json:"later,omitempty"`
	Left   int      `json:"left"`
}

func (f fate) String() string {
	var parts []string
	if f.Damage > 0 || f.Later == 0 && !f.Dies {
		parts = append(parts, fmt.Sprintf("takes %d", f.Damage))
	}
	if f.Dies {
		return f.Letter + " " + english.List(append(parts, "dies")) + "."
	}
	if parts = append(parts, fmt.Sprintf("is at %s", f.To)); len(f.Gains) > 0 {
		parts = append(parts, "gains "+inWords(f.Gains))
	}
	text := f.Letter + " " + english.List(parts)
	if f.Later > 0 {
		text += fmt.Sprintf("; later in the turn it loses %d", f.Later)
	}
	if f.Left == 0 {
		return text + " and dies."
	}
	return text + fmt.Sprintf(" (%d left).", f.Left)
}

func gains(list []view.Status) []string {
	return each(list, func(s view.Status) string { return s.ID })
}

func inWords(ids []string) string {
	return english.List(each(ids, func(id string) string { return "“" + english.Spaced(id) + "”" }))
}

// foretell previews a command, which the player typed as text.
func (p *player) foretell(text string, command game.Command) preview {
	v, seen := p.run.View(), p.run.Preview(command)
	toOffset := func(at grid.Point) offset { return offsetTo(v, at) }
	told := preview{
		Command: text, Path: each(seen.Path, toOffset), Area: each(seen.Area, toOffset),
		Loses: seen.Loses, Warning: seen.Warning, Fatal: seen.Fatal, KillsAlly: seen.KillsAlly, Leaps: seen.Leaps,
		Heals: seen.Heals, Gains: gains(seen.Change(view.HeroID).Gains), Moved: seen.Moved, Unsure: seen.Unsure,
		Fates: each(seen.Fates, func(f view.Fate) fate {
			return fate{string(p.letters.of(f.ID)), f.Damage, f.Dies, toOffset(f.To), gains(seen.Change(f.ID).Gains), f.Later, f.Left}
		}),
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
	if p.KillsAlly || p.Leaps {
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
	if len(p.Area) > 0 && len(p.Fates) == 0 {
		facts = append(facts, fmt.Sprintf("It touches no creature, only the tiles %s.", strings.Join(each(p.Area, offset.String), " ")))
	}
	facts = append(facts, each(p.Fates, fate.String)...)
	if p.Loses > 0 {
		facts = append(facts, fmt.Sprintf("You lose %d this turn.", p.Loses))
	}
	if p.Heals > 0 {
		facts = append(facts, fmt.Sprintf("You heal %d.", p.Heals))
	}
	if len(p.Gains) > 0 {
		facts = append(facts, "You gain "+inWords(p.Gains)+".")
	}
	if p.Moved && p.EndsAt != nil {
		facts = append(facts, fmt.Sprintf("You are moved to %s.", p.EndsAt))
	}
	if p.Unsure {
		facts = append(facts, "Luck that cannot be known has a part.")
	}
	if p.Warning != "" {
		facts = append(facts, p.Warning)
	}
	if p.Loses == 0 && p.Warning == "" && len(p.Gains) == 0 {
		facts = append(facts, "No harm to you is known.")
	}
	return fmt.Sprintf("Preview of %s: %s", p.Command, strings.Join(facts, " "))
}
