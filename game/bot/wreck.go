package bot

import (
	"lawfall/game"
	"lawfall/gen/grid"
)

// claimWreck steps on a wreck that it can reach before the wreck reboots against it.
func (b *Bot) claimWreck() (game.Command, bool) {
	var wrecks []grid.Point
	for _, c := range b.v.Wrecks {
		if c.Turns >= c.At.Dist(b.v.Hero.At) && c.At != b.v.Hero.At && b.v.ActorAt(c.At) == nil {
			wrecks = append(wrecks, c.At)
		}
	}
	if len(wrecks) == 0 {
		return game.Command{}, false
	}
	b.finder.Forget()
	cmd, ok := b.headTo("wreck", wrecks...)
	return cmd, ok && len(b.finder.Ahead()) <= wreckWalk && b.harmless(b.finder.Ahead())
}

// wreckWalk is the most steps that a wreck is worth.
const wreckWalk = 4
