package site

import (
	"fmt"
	"strings"

	"lawfall/game"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// choice is one row of the new-run form, named after the link's parameter.
type choice struct {
	Name, Label string
	Options     []option
	Default     int
}

type option struct{ Value, Label, Hint string }

func named(value, hint string) option {
	return option{value, strings.ToUpper(value[:1]) + value[1:], hint}
}

func choices(c *content.Content) []choice {
	length := func(l world.Length, takes string) option {
		s := l.Scale()
		return named(s.Name, fmt.Sprintf("%d dungeons of %d floors; win %d of their seals. About %s.", s.Dungeons, s.Floors, s.Seals, takes))
	}
	var callings []option
	for _, calling := range c.Callings.All {
		callings = append(callings, option{calling.ID, named(calling.Name, "").Label, calling.Lore})
	}
	// The default is left out of the link, so that it can still be changed at the town gate.
	usual := c.Callings.Index(game.DefaultCalling)
	callings[usual].Value = ""
	return []choice{
		{"length", "Length", []option{length(world.Sprint, "20 minutes"), length(world.Standard, "45 minutes"), length(world.Epic, "3 hours")}, 0},
		{"calling", "Calling", callings, usual},
		{"difficulty", "Difficulty", []option{
			named(world.Easy.String(), "The same world, with room for mistakes."),
			named(world.Normal.String(), "A careful player wins about half the time."),
			named(world.Hard.String(), "The same world, and it forgives nothing."),
		}, 1},
	}
}

func challenges() []option {
	var options []option
	for i, name := range world.ChallengeNames() {
		options = append(options, named(name, world.ChallengeCosts()[i]))
	}
	return options
}
