package words

import (
	"cmp"
	"strings"

	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// effects describes a list of effects as one phrase. Damage is in points if exact,
// and otherwise only named, since it then depends on the level.
func effects(c *content.Content, all []item.Effect, exact bool) string {
	var phrases []string
	join := list
	for len(all) > 0 {
		n := 1
		for n < len(all) && all[n].Radius == all[0].Radius && all[n].Self == all[0].Self {
			n++
		}
		if n > 1 {
			join = func(phrases []string) string { return strings.Join(phrases, ", and ") }
		}
		phrases, all = append(phrases, together(c, all[:n], exact)), all[n:]
	}
	return join(phrases)
}

// together describes effects that fall on the same tiles, and says only once which those are.
func together(c *content.Content, all []item.Effect, exact bool) string {
	phrases := make([]string, len(all))
	for i, e := range all {
		phrases[i] = effect(c, e, exact)
		if i > 0 && i == len(all)-1 && all[i-1].Do == e.Do {
			phrases[i] = strings.TrimPrefix(strings.TrimPrefix(phrases[i], leaves), reveals)
		}
		if e.Self && e.Radius == 0 && (e.Do == item.Heal || e.Do == item.Bleed || e.Do == item.Damage) {
			phrases[i] += " (on the user)"
		}
	}
	text, e := list(phrases), all[0]
	if e.Radius == 0 {
		if e.Self {
			return strings.ReplaceAll(text, "its target", "the user")
		}
		return text
	}
	within := " within " + count(e.Radius, "tile")
	if e.Self {
		within += " of the user"
	}
	if len(all) > 1 {
		within = ", all" + within
	} else if strings.Contains(text, "its target") {
		return strings.ReplaceAll(text, "its target", "creatures"+within)
	}
	return strings.ReplaceAll(text, "its target", "creatures") + within
}

// The starts of phrases that a second of their kind need not repeat.
const leaves, reveals = "leaves its target ", "reveals the floor's "

func effect(c *content.Content, e item.Effect, exact bool) string {
	damage := "damage"
	if e.Of != "" {
		damage = e.Of + " damage"
	}
	if exact {
		damage = number(e.Amount) + " " + damage
	}
	switch e.Do {
	case item.Damage:
		return "deals " + damage
	case item.Chain:
		return "deals " + damage + " as lightning that leaps to three more foes"
	case item.Drain:
		return "deals " + damage + " that heals the user"
	case item.Heal:
		return "heals " + number(e.Amount) + "% of full health"
	case item.Bleed:
		return "costs " + number(e.Amount) + "% of full health"
	case item.Inflict:
		return leaves + e.Of + " for " + count(cmp.Or(e.Turns, item.UsualTurns), "turn")
	case item.Push:
		return "knocks its target back " + count(max(1, e.Amount), "tile")
	case item.Cloud:
		return "spreads " + e.Of
	case item.Terrain:
		return "turns the ground to " + spaced(e.Of)
	case item.Summon:
		if s := c.Species.Get(e.Of); s != nil && e.Amount <= 1 {
			return "summons " + A(s.Name)
		}
		return "summons " + count(max(1, e.Amount), "creature")
	case item.Reveal:
		return reveals + e.Of
	case item.Enchant:
		return "enchants a weapon, bow, armour, wand or skill by " + signed(max(1, e.Amount))
	case item.Grow:
		return "gives " + grant(item.Grant{Of: e.Of, Amount: e.Amount}) + " for good"
	case item.Coins:
		if e.Amount < 0 {
			return "costs " + number(-e.Amount) + " gold"
		}
		return "gives " + number(e.Amount) + " gold"
	case item.Gift:
		if it := c.Items.Get(e.Of); it != nil {
			return "gives " + A(it.Name)
		}
		return "gives " + A(e.Of) + " item"
	default:
		return plainEffect(e.Do)
	}
}

func plainEffect(op item.Op) string {
	return map[item.Op]string{
		item.Cure: "ends every bad status", item.Pull: "pulls its target close", item.Swap: "swaps places with its target",
		item.Blink: "carries the user to the chosen tile", item.Teleport: "teleports its target far away",
		item.Dig: "digs through rock or thicket", item.Rope: "lays a way over cliff, chasm or water",
		item.Noise: "makes a noise that draws monsters", item.Polymorph: "turns any monster but a boss into a toad",
		item.Descend: "drops the user to the floor below", item.Recharge: "refills every charge", item.Uncurse: "lifts every curse",
	}[op]
}

// Stats says what each of a hero's stats comes to, leaving out health and those that are 0.
func Stats(stats *[item.Stats]int) (facts []string) {
	for stat := item.Health + 1; stat < item.Stats; stat++ {
		if stats[stat] != 0 {
			facts = append(facts, Capital(grant(item.Grant{Of: stat.String(), Amount: stats[stat]})))
		}
	}
	return facts
}

func grant(g item.Grant) string {
	n := signed(g.Amount)
	switch stat, _ := item.StatOf(g.Of); stat {
	case item.Health, item.Defence, item.Sight, item.Stealth:
		return n + " " + g.Of
	case item.Swim:
		return "safety in deep water"
	case item.Float:
		return "flight over traps and bad ground"
	case item.Telepathy:
		return "a sense of monsters within " + count(g.Amount, "tile")
	case item.Lore:
		return "the reading of every script"
	default:
		if element, resists := strings.CutPrefix(g.Of, "resist-"); resists {
			return n + "% " + element + " resistance"
		}
		return n + cmp.Or(map[item.Stat]string{
			item.Might: " melee damage", item.Aim: " bow damage", item.Power: "% wand, scroll, bomb and skill damage",
			item.Ambush: "% damage to the unaware", item.Momentum: " melee damage after a step",
			item.Patience: " melee damage after waiting", item.Fury: " melee damage below half health",
			item.Thorns: " damage to whoever strikes you", item.Charges: " to all charges", item.Healing: "% healing",
			item.Greed: "% gold", item.Grace: " turns before the Bailiff",
		}[stat], "% "+spaced(g.Of))
	}
}

// PropUse says what using a shrine or a fountain does to the hero.
func PropUse(c *content.Content, p *tile.Prop) string {
	return strings.NewReplacer("its target", "you", "the user", "you").Replace(sentence(effects(c, p.Use, false)))
}
