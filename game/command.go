package game

import (
	"lawfall/game/rules/command"
	"lawfall/game/rules/fact"
	"lawfall/game/words"
)

// Command is one thing that the player does.
type Command = command.Command

// Verb is the kind of a command.
type Verb = command.Verb

// The verbs.
const (
	Move   = command.Move
	Wait   = command.Wait
	Act    = command.Act
	Use    = command.Use
	Throw  = command.Throw
	Drop   = command.Drop
	Choose = command.Choose
	Verbs  = command.Verbs
)

// MaxRange bounds each coordinate of a command's target.
const MaxRange = command.MaxRange

// Refusal says why a command did nothing. It costs no turn and is not recorded.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func (g *Game) refuse(why *fact.Refusal) error {
	if why == nil {
		return nil
	}
	return Refusal(words.Refusal(g.rules.Board, why))
}
