package words

import (
	"cmp"
	"strings"

	"lawfall/game/rules/command"
	"lawfall/game/view"
	"lawfall/game/words/english"
)

// Command says what a command would do in a view, in words that can follow "to": "strike the rat".
func Command(v *view.View, cmd command.Command) string {
	switch cmd.Verb {
	case command.Move:
		if foe := v.Strikes(cmd.Dir); foe != nil {
			return "strike " + TheActor(foe)
		}
		return "step " + cmd.Dir.String()
	case command.Wait:
		return "wait"
	case command.Act:
		return strings.ToLower(cmp.Or(v.Act, "act"))
	case command.Choose:
		return "choose “" + v.Offer.Options[cmd.Slot].Label + "”"
	}
	text := map[command.Verb]string{command.Use: "use ", command.Throw: "throw ", command.Drop: "drop "}[cmd.Verb] + english.The(Name(v.Content, v.Hero.Slots[cmd.Slot]))
	if target := v.ActorAt(v.Hero.At.Add(cmd.Target)); target != nil {
		text += " on " + TheActor(target)
	}
	return text
}
