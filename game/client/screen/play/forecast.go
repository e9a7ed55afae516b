package play

import (
	"fmt"

	"lawfall/game"
	"lawfall/gen/grid"
)

// forecast is what the screen shows of a command before it is given. The client reads
// a game.Preview here and nowhere else.
type forecast struct {
	path, area []grid.Point // a missile's flight, and the tiles that it would reach
	effect     string       // on the target, in a few words
	refusal    string       // why the rules would not accept it
	warning    string       // the harm that it is known to bring
	question   string       // the title of what to ask before giving it, if anything
}

func foresee(g Game, cmd game.Command) forecast {
	preview := g.Preview(cmd)
	f := forecast{path: preview.Path, area: preview.Area, warning: preview.Warning}
	if preview.Err != nil {
		f.refusal = preview.Err.Error()
	}
	if preview.Damage > 0 {
		f.effect = fmt.Sprintf("%d damage", preview.Damage)
	}
	switch {
	case preview.Fatal:
		f.question = "That Would Kill You"
	case f.warning != "" && cmd.Verb == game.Use && g.View().Range(cmd.Slot) == 0: // There is no aiming to show the catch.
		f.question = "Are You Sure?"
	}
	return f
}
