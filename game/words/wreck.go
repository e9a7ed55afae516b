package words

import (
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
)

// wrecked names a wreck, and says what can be done about it.
func wrecked(c *content.Content, w view.Wreck) (name, detail string) {
	return "wrecked " + c.Species.Get(w.Species).Name,
		"It reboots against you in " + english.Count(w.Turns, "turn") + ", unless it is burnt. Step on it, and it is your drone in place of any other."
}
