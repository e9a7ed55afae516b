package trigger

import (
	"slices"

	"lawfall/game/rules/resolve"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// What one item can bring about and another wait for is named by a status, an element, a means of damage or one of these.
const ambushes, anyAilment = "unaware", "ailment"

// supplied and awaited give that name for the effects, and the moments, plights and counts, that have another.
var (
	supplied = map[item.Op]string{"push": resolve.Crash, "pull": resolve.Crash, "chain": "storm", "burn": "fire", "lay": resolve.Trap, "muster": byAlly, "summon": byAlly}
	awaited  = map[string]string{
		"crash": resolve.Crash, "shove": resolve.Crash, "snare": resolve.Trap, "ambush": ambushes, "flanked": byAlly, "allies": byAlly,
		"summon": byAlly, "ally-hit": byAlly, "ally-kill": byAlly, "ally-hurt": byAlly, "ally-death": byAlly,
	}
)

// Ties is what an item brings about, and what it waits for.
type Ties struct {
	gives supply
	wants []string
}

// TiesOf works out an item's.
func TiesOf(c *content.Content, it *item.Item) Ties {
	ties := Ties{wants: wants(it)}
	ties.gives.add(c, it.Use)
	for _, t := range it.Triggers() {
		ties.gives.add(c, t.Effects)
	}
	return ties
}

// Feeds reports whether one item brings about anything that another waits for.
func (t Ties) Feeds(taker Ties) bool {
	return slices.ContainsFunc(taker.wants, func(word string) bool { return slices.Contains(t.gives, word) })
}

// supply is the names of all that some effects bring about, however indirectly.
type supply []string

func (s *supply) add(c *content.Content, effects []item.Effect) {
	for _, e := range effects {
		of := e.Of
		if gas, ok := item.GasOf(of); ok && e.Do == "cloud" {
			of = gas.Gives()
		}
		if *s = append(*s, supplied[e.Do]); of == "" || e.Do == "end" || e.Do == "spread" || slices.Contains(*s, of) {
			continue
		}
		*s = append(*s, of)
		if e.Do == "lay" {
			s.add(c, c.Props.Get(of).Trap)
		} else if status := c.Statuses.Get(of); status != nil {
			s.addStatus(c, status)
		}
	}
}

func (s *supply) addStatus(c *content.Content, status *item.Status) {
	if status.Bad() {
		*s = append(*s, anyAilment)
	}
	if status.Qualities()&(item.Lurks|item.Unseen|item.Sleeps) != 0 {
		*s = append(*s, ambushes)
	}
	s.add(c, status.Each)
	s.add(c, status.Last)
	for _, t := range status.On {
		s.add(c, t.Effects)
	}
}

// wants returns the names of all that an item's triggers and bonuses ask about.
func wants(it *item.Item) (words []string) {
	ask := func(conditions []item.Condition, more ...string) {
		for _, c := range conditions {
			if !c.Not {
				more = append(more, c.Of)
			}
		}
		for _, word := range more {
			if name, ok := awaited[word]; ok {
				word = name
			}
			if word != "" {
				words = append(words, word)
			}
		}
	}
	for _, t := range it.Triggers() {
		ask(t.If, awaited[t.When], t.At, t.Who, t.Per)
		if slices.ContainsFunc(t.Effects, func(e item.Effect) bool { return e.Do == "spread" && e.Of == "" }) {
			ask(nil, anyAilment)
		}
	}
	for _, b := range it.Bonus {
		ask(b.If, b.With, b.Per)
	}
	return words
}

// Waits reports whether every part of an item asks about something that only another of the hero's things brings about.
func Waits(c *content.Content, it *item.Item) bool {
	fed := func(part *item.Item) bool {
		return slices.ContainsFunc(wants(part), func(word string) bool {
			return c.Statuses.Get(word) != nil || c.Traits.Get(word) != nil || slices.Contains([]string{resolve.Crash, resolve.Trap, byAlly, anyAilment}, word)
		})
	}
	for _, t := range it.Triggers() {
		if !fed(&item.Item{On: []item.Trigger{t}}) {
			return false
		}
	}
	return len(it.Grants) == 0 && !slices.ContainsFunc(it.Bonus, func(b item.Bonus) bool { return !fed(&item.Item{Bonus: []item.Bonus{b}}) })
}
