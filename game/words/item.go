package words

import (
	"cmp"
	"slices"
	"strings"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/trigger"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Name returns a stack's name with no article or count: "+2 keen sword of frost".
func Name(c *content.Content, s item.Stack) string {
	it := c.Resolve(item.Stack{ID: s.ID})
	name := cmp.Or(s.Title, it.Name)
	if teacher := c.Species.Get(s.Teacher); teacher != nil && it.Kind == item.Skill {
		name = teacher.Name + "'s " + name
	}
	switch affix := c.Items.Get(s.Affix); {
	case affix == nil || s.Title != "":
	case strings.HasPrefix(affix.Name, "of "):
		name += " " + affix.Name
	default:
		name = affix.Name + " " + name
	}
	switch {
	case s.Plus == 0:
		return name
	case it.Kind == item.Gem:
		return "precious " + name
	}
	return name + " " + english.Signed(s.Plus)
}

// Some returns a stack's name with its article or its count.
func Some(c *content.Content, s item.Stack) string {
	switch name, it := Name(c, s), c.Resolve(s); {
	case it.Kind == item.Gold:
		return english.Number(s.Count) + " gold"
	case s.Count > 1:
		return name + " ×" + english.Number(s.Count)
	case it.Uncounted && s.Title == "":
		return "some " + name
	case it.Kind == item.Armour:
		return english.The(name)
	default:
		return english.A(name)
	}
}

// Summary returns Facts as one paragraph.
func Summary(c *content.Content, s item.Stack) string { return strings.Join(Facts(c, s), " ") }

// Facts returns exactly what a stack does, as sentences.
func Facts(c *content.Content, s item.Stack) []string {
	it := c.Resolve(s)
	facts := kindFacts(&it, s)
	if it.Move != "" {
		facts = append(facts, english.Sentence(ability.DescribeSkill(c, c.MoveOf(s), c.Potency(s))))
	}
	if grants := merged(it.Grants); len(grants) > 0 {
		phrases := make([]string, len(grants))
		for i, g := range grants {
			phrases[i] = english.Grant(g)
		}
		facts = append(facts, english.Sentence(english.List(phrases)))
	}
	used := "you"
	if view.RangeOf(&it, 0) > 0 {
		used = "its target"
	}
	if len(it.Use) > 0 {
		text := english.Sentence(effect.Wording{Content: c, Potency: c.Potency(s)}.All(it.Use))
		facts = append(facts, strings.NewReplacer("the user", "you", "its target", used).Replace(text))
	}
	facts = slices.Concat(facts, Workings(c, &it), glossary(c, &it))
	if reach := view.RangeOf(&it, 0); it.Kind == item.Potion {
		facts = append(facts, "Drink it, or throw it to splash others.")
	} else if reach > 0 && it.Kind != item.Bow && it.Kind != item.Weapon {
		facts = append(facts, "Range: "+english.Count(reach, "tile")+".")
	}
	if it.Charges > 0 {
		facts = append(facts, english.Sentence(english.Count(it.Charges, "use")+" on each floor"))
	}
	if it.Cursed {
		facts = append(facts, "Cursed: once on, it will not come off.")
	}
	return facts
}

// Workings says what an item does unbidden while it is held, as sentences.
func Workings(c *content.Content, it *item.Item) (facts []string) {
	for _, t := range it.Triggers() {
		facts = append(facts, english.Sentence(trigger.Describe(effect.Wording{Content: c, Potency: 100}, t)))
	}
	for _, b := range it.Bonus {
		facts = append(facts, english.Sentence(trigger.DescribeBonus(c, b)))
	}
	if len(it.Immune) > 0 {
		facts = append(facts, "You and your allies are never "+english.Spaced(strings.Join(it.Immune, " or "))+".")
	}
	return facts
}

// glossary explains each status that an item gives whose name alone would not say what it is for, and each trap that it lays.
func glossary(c *content.Content, it *item.Item) (facts []string) {
	effects := it.Use
	for _, t := range it.Triggers() {
		effects = slices.Concat(effects, t.Effects)
	}
	for _, e := range effects {
		text := ""
		switch status := c.Statuses.Get(e.Of); {
		case e.Do == "lay":
			trap := c.Props.Get(e.Of)
			text = english.Sentence(trap.Name + ": " + laidTrap(c, trap))
		case e.Do == "inflict" && obscure(status):
			text = Status(c, status.ID)
		}
		if text != "" && !slices.Contains(facts, text) {
			facts = append(facts, text)
		}
	}
	return facts
}

func obscure(s *item.Status) bool {
	return s.Stacks+len(s.Last)+len(s.Weak) > 0 || s.Qualities()&item.Lurks != 0 || slices.ContainsFunc(s.On, func(t item.Trigger) bool { return len(t.Effects) > 0 })
}

// merged adds up the grants of the same stat, in the order of the stats.
func merged(grants []item.Grant) (sums []item.Grant) {
	var totals [item.Stats]int
	for _, g := range grants {
		if stat, ok := item.StatOf(g.Of); ok {
			totals[stat] += g.Amount
		}
	}
	for stat, total := range totals {
		if total != 0 {
			sums = append(sums, item.Grant{Of: item.Stat(stat).String(), Amount: total})
		}
	}
	return sums
}

func kindFacts(it *item.Item, s item.Stack) []string {
	switch it.Kind {
	case item.Weapon:
		if it.Pattern == "" {
			return []string{english.Sentence(english.Number(it.Damage) + " damage")}
		}
		return []string{english.Sentence(english.Number(it.Damage) + " damage"), pattern(it.Pattern)}
	case item.Bow:
		return []string{english.Sentence(english.Number(it.Damage) + " damage at up to " + english.Count(view.RangeOf(it, view.BowSlot), "tile"))}
	case item.Gem:
		return []string{english.Sentence("worth " + english.Number(act.GemWorth(it, s)) + " gold")}
	case item.Quest:
		return []string{"It has a part in this land's story, and takes no room."}
	case item.Key:
		return []string{"Opens one locked door on this floor."}
	case item.Emblem:
		return []string{"Heals " + english.Number(act.EmblemHeal) + "% of your health, shows the floor and its treasure, and offers its keeper's move or a boon."}
	case item.Seal:
		return []string{"Heals you, gives a boon, and returns you to the surface."}
	default:
		return nil
	}
}

func pattern(p item.Pattern) string {
	return map[item.Pattern]string{
		item.Cleave: "Also strikes either side of its target, and fells trees.",
		item.Pierce: "Strikes two tiles in a line.",
		item.Sweep:  "Strikes all round you.",
		item.Lunge:  "Stepping straight up to a foe strikes for double.",
		item.Flail:  "Stepping past a foe strikes it.",
		item.Lash:   "Strikes up to three tiles away in a line.",
		item.Heavy:  "Each blow takes a third longer.",
		item.Quick:  "Each blow takes a sixth less time.",
	}[p]
}

// manner is pattern in a few words.
func manner(p item.Pattern) string {
	return cmp.Or(map[item.Pattern]string{
		item.Cleave: "strikes three abreast",
		item.Pierce: "strikes two in a line",
		item.Sweep:  "strikes all round",
		item.Lunge:  "lunges for double",
		item.Flail:  "strikes as you pass",
		item.Lash:   "reaches three tiles",
		item.Heavy:  "strikes slowly",
		item.Quick:  "strikes quickly",
	}[p], "strikes one foe")
}

// Gist is Summary, but gives a weapon in one short line, beside the damage of the one in hand.
func Gist(v *view.View, s item.Stack) string {
	it, held := v.Content.Resolve(s), v.Hero.Slots[view.WeaponSlot]
	if it.Kind != item.Weapon {
		return Summary(v.Content, s)
	}
	text := english.Number(it.Damage) + " damage"
	if held.ID != "" {
		text += " (yours " + english.Number(v.Content.Resolve(held).Damage) + ")"
	}
	if text += ", " + manner(it.Pattern) + "."; it.Cursed {
		return "Cursed. " + text
	}
	return text
}

// Compare says how a piece of gear differs from what it would replace, or nothing
// if it is not gear or is the very thing held.
func Compare(v *view.View, s item.Stack) []string {
	it := v.Content.Resolve(s)
	if !it.Kind.Worn() || slices.Contains(v.Hero.Slots[view.PackSlots:], s) {
		return nil
	}
	held := v.Hero.Slots[view.SlotFor(it.Kind, &v.Hero.Slots)]
	if held.ID == "" {
		return []string{"You have nothing in its place."}
	}
	old := v.Content.Resolve(held)
	var changes []string
	if it.Pattern != old.Pattern {
		changes = append(changes, manner(it.Pattern))
	}
	if it.Damage != old.Damage {
		changes = append(changes, english.Signed(it.Damage-old.Damage)+" damage")
	}
	difference := slices.Clone(it.Grants)
	for _, g := range old.Grants {
		difference = append(difference, item.Grant{Of: g.Of, Amount: -g.Amount})
	}
	for _, g := range merged(difference) {
		if text := english.Grant(g); text[0] == '+' || text[0] == '-' || g.Amount > 0 {
			changes = append(changes, text)
		} else {
			changes = append(changes, "loses "+english.Grant(item.Grant{Of: g.Of, Amount: -g.Amount}))
		}
	}
	return []string{"Against your " + Name(v.Content, held) + ": " + cmp.Or(english.List(changes), "the same numbers") + "."}
}

// Stats says what each of a hero's stats comes to, leaving out health and those that are 0.
func Stats(stats *[item.Stats]int) (facts []string) {
	for stat := item.Health + 1; stat < item.Stats; stat++ {
		if stats[stat] != 0 {
			facts = append(facts, english.Capital(english.Grant(item.Grant{Of: stat.String(), Amount: stats[stat]})))
		}
	}
	return facts
}

// Loot describes treasure where it lies, with the gold that this hero would get for it and how it compares with what is worn.
func Loot(v *view.View, it *view.Item) []string {
	facts := Facts(v.Content, it.Stack)
	if v.Content.Resolve(it.Stack).Kind == item.Gem {
		facts[0] = english.Sentence("worth " + english.Number(it.Gold) + " gold")
	}
	if it.IsChoice() {
		facts = append(facts, "Take it, and the others here vanish.")
	}
	return append(facts, Compare(v, it.Stack)...)
}
