package cli

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/dungeon"
	"lawfall/game/tools/lab"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

type catalogCommand struct {
	Seeds []string `arg:"" name:"seed" help:"Codes, phrases or links."`
	WorldFlags
}

// listedLoot is how many of a floor's treasures its line names.
const listedLoot = 3

func (c *catalogCommand) Run(env *Env) error {
	worlds, err := c.worlds(env, c.Seeds)
	if err != nil {
		return err
	}
	for _, settings := range worlds {
		env.Content = settings.In(env.Content)
		plan := world.New(env.Content, settings)
		for at := range lab.Floors(plan) {
			floor := plan.Floor(env.Content, at.Site, at.Depth)
			bosses := lab.Each(floor.Ecologies, func(e dungeon.Ecology) string { return env.Content.Species.Get(e.Boss).Name })
			_, err := fmt.Fprintf(env.Out, "%s %s\tbosses: %s\tloot: %s\n",
				plan.Seed, lab.FloorName(plan, at), strings.Join(bosses, ", "), strings.Join(bestLoot(env.Content, floor), ", "))
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func bestLoot(c *content.Content, floor *dungeon.Floor) []string {
	loot := floor.Treasure
	slices.SortStableFunc(loot, func(a, b item.Treasure) int { return c.Value(b.Stack) - c.Value(a.Stack) })
	return lab.Each(loot[:min(len(loot), listedLoot)], func(t item.Treasure) string { return c.Items.Get(t.ID).Name })
}
