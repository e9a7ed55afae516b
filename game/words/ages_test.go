package words_test

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

var builtin = sync.OnceValue(content.Builtin)

// strays holds what may not be said in each age. It is kept apart from the age's own list, and also finds parts of words.
var strays = map[string]*regexp.Regexp{
	"first": regexp.MustCompile(`(?i)(\b|long|short|great|broad)sword|goblin|\b(seals?|wardens?|bailiff|knights?|steel|iron|` +
		`magic\w*|mages?|spells?|wands?|scrolls?|potions?|enchant\w*|sorcer\w*|wizard\w*|witch\w*|runes?|curse\w*|teleport\w*|summon\w*|undead|demon\w*|ghost\w*)\b`),
	"last": regexp.MustCompile(`(?i)(\b|long|short|great|broad)sword|goblin|\b(seals?|wardens?|bailiff|knights?|magic\w*|mages?|wands?|scrolls?|potions?|wizard\w*)\b`),
}

// inEachAge gives a test each age but the middle, and a function that fails it if any text would stray there.
func inEachAge(t *testing.T, test func(c *content.Content, read func(texts ...string))) {
	t.Helper()
	for _, id := range slices.DeleteFunc(content.Ages(), func(id string) bool { return id == content.MiddleAge }) {
		c, err := builtin().InAge(id)
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		test(c, func(texts ...string) {
			for _, text := range texts {
				if !seen[text] {
					if shown := c.Reword(text); strays[id].MatchString(shown) {
						t.Errorf("%s age: %q strays into %q", id, strays[id].FindString(shown), shown)
					}
				}
				seen[text] = true
			}
		})
	}
}

func TestNothingInAnAgeIsDescribedInAnothersWords(t *testing.T) {
	inEachAge(t, func(c *content.Content, read func(...string)) {
		for _, it := range c.Items.All {
			if read(it.Name, it.Lore, it.Look.Shape); it.Kind != item.Gold && it.Kind != item.Affix {
				read(words.Facts(c, item.Stack{ID: it.ID, Count: 1})...)
			}
		}
		for _, s := range c.Species.All {
			read(append(words.Species(c, s.ID), s.Name, s.Lore, s.Family)...)
		}
		for i := range c.Props.All {
			read(words.Cell(c, tile.Cell{Prop: uint16(i)}))
		}
		for _, p := range c.Phrases.All {
			read(slot.ReplaceAllString(strings.Join(p.Say, " | "), "it"))
		}
	})
}

var slot = regexp.MustCompile(`[{<][^}>]*[}>]`)

func TestNoRunOfAnAgeIsToldInAnothersWords(t *testing.T) {
	inEachAge(t, func(c *content.Content, read func(...string)) {
		for i := range sweep.Size(4, 200) {
			s := world.Settings{Seed: seed.Code(i), Rules: world.Rules, Age: c.Age().ID, Length: []world.Length{world.Sprint, world.Dash}[i%2]}
			s.Tune.Sliders[world.Horror] = int8(i%3-1) * world.SliderReach
			g := game.New(c, world.New(c, s))
			bot.Drive(g, bot.Careful, func(cmd game.Command) ([]view.Event, error) {
				events, err := g.Do(cmd)
				for _, e := range events {
					read(e.Text)
				}
				return events, err
			})
			v := g.View()
			read(v.Cause)
			for _, site := range v.Sites {
				read(site.Name)
			}
		}
	})
}
