// Package newrun is what can be chosen for a new run, with the words for each choice.
// The page's form and the game's own title are both made from it.
package newrun

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Choice is one row of the form, named after the link's parameter or the tune's key.
type Choice struct {
	Name, Label string
	Options     []Option
	Default     int
}

// Option is one answer to a choice. Its value is as a link writes it.
type Option struct{ Value, Label, Hint string }

// Index returns the place of the option with a value, or else of the default.
func (c Choice) Index(value string) int {
	if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Value == value }); i >= 0 {
		return i
	}
	return c.Default
}

// Labels returns each option's label.
func (c Choice) Labels() (labels []string) {
	for _, o := range c.Options {
		labels = append(labels, o.Label)
	}
	return labels
}

func named(value, hint string) Option { return Option{value, english.Capital(value), hint} }

// Length returns the choice of how long a run is.
func Length() Choice {
	length := func(l world.Length, takes string) Option {
		s := l.Scale()
		return named(s.Name, fmt.Sprintf("%d dungeons of %d floors; win %d of their seals. About %s.", s.Dungeons, s.Floors, s.Seals, takes))
	}
	dash := named(world.Dash.Scale().Name, "Hold one town for a night, then kill the warden beneath it. About 5 minutes.")
	endless := named(world.Endless.Scale().Name, "Free a planet, realm by realm, and then the next. The score is how many you free.")
	return Choice{"length", "Length", []Option{dash, length(world.Sprint, "20 minutes"), length(world.Standard, "45 minutes"), length(world.Epic, "3 hours"), endless}, 1}
}

// Age returns the choice of when a run is set. Its options have no hints, which need each age's content: see AgeHint.
func Age() Choice {
	choice := Choice{Name: "age", Label: "Age", Default: slices.Index(content.Ages(), content.MiddleAge)}
	for _, id := range content.Ages() {
		choice.Options = append(choice.Options, named(id, ""))
	}
	return choice
}

// AgeHint says what the content's age is like.
func AgeHint(c *content.Content) string {
	return cmp.Or(c.Age().Text, "Swords, spells and castles.")
}

// Calling returns the choice of hero. The default has no value and so stays out of the
// link, which leaves it open to change until the first move.
func Calling(c *content.Content) Choice {
	choice := Choice{Name: "calling", Label: "Calling", Default: c.Callings.Index(c.CallingOr("").ID)}
	for _, calling := range c.Callings.All {
		choice.Options = append(choice.Options, Option{calling.ID, english.Capital(calling.Name), Rule(&calling)})
	}
	choice.Options[choice.Default].Value = ""
	return choice
}

// Rule says how a calling plays, and whether a newcomer should begin with it.
func Rule(calling *item.Calling) string {
	rule := cmp.Or(calling.Rule, calling.Lore)
	if calling.Newcomer {
		rule += " Best for a first run."
	}
	return rule
}

// Decree returns the choice of decree, each with the rule that it adds. Its name is the tune's key.
func Decree(c *content.Content) Choice {
	choice := Choice{Name: "decree", Label: "Decree", Options: []Option{{Label: "None", Hint: "The game as it is."}}}
	for _, d := range c.DecreesUpTo(content.MaxDecree) {
		choice.Options = append(choice.Options, Option{strconv.Itoa(d.Number), fmt.Sprintf("%d. %s", d.Number, d.Name), d.Text})
	}
	return choice
}

// Difficulty returns the choice of how hard a run is.
func Difficulty() Choice {
	return Choice{"difficulty", "Difficulty", []Option{
		named(world.Easy.String(), "The same world, with room for mistakes."),
		named(world.Normal.String(), "A careful player wins about half the time."),
		named(world.Hard.String(), "The same world, and it forgives nothing."),
	}, 1}
}

// Challenges returns the handicaps, in the order of their bits in a tune.
func Challenges() (options []Option) {
	for i, name := range world.ChallengeNames() {
		options = append(options, named(name, world.ChallengeCosts()[i]))
	}
	return options
}

// Sliders returns what a world can have more or less of, in the order of a tune's.
func Sliders() (options []Option) {
	hints := map[string]string{
		"action": "Monsters in the wild", "mystery": "False rumours, harder scripts", "comedy": "Absurd people and events",
		"horror": "The slain rise, and the dark closes in",
		"drama":  "Wars, plagues and betrayals", "scope": "Peoples, history and errands", "distance": "How far apart places lie",
	}
	for _, name := range world.SliderNames() {
		options = append(options, named(name, hints[name]))
	}
	return options
}

// Forcings returns the menus of what can be forced into a world, and apart from them
// the traits that a guest can be given. The default of each leaves it to chance.
func Forcings(c *content.Content) (things []Choice, traits Choice) {
	for _, menu := range world.Forceable(c) {
		choice := Choice{Name: menu.Key, Label: english.Capital(menu.Key), Options: []Option{{Label: "Leave to chance"}}}
		for _, entry := range menu.Entries {
			choice.Options = append(choice.Options, Option{Value: entry.ID, Label: english.Capital(entry.Name)})
		}
		if menu.Key == "trait" {
			traits = choice
		} else {
			things = append(things, choice)
		}
	}
	return things, traits
}
