package english

import (
	"strings"

	"lawfall/gen/item"
)

// Grant says what a change to one of the hero's stats comes to: "+2 melee damage".
func Grant(g item.Grant) string {
	n := Signed(g.Amount)
	switch stat, _ := item.StatOf(g.Of); stat {
	case item.Health, item.Defence, item.Sight, item.Stealth:
		return n + " " + g.Of
	case item.Swim:
		return "safety in deep water"
	case item.Float:
		return "flight over traps and bad ground"
	case item.Telepathy:
		return "a sense of monsters within " + Count(g.Amount, "tile")
	case item.Lore:
		return "the reading of every script"
	default:
		if element, resists := strings.CutPrefix(g.Of, "resist-"); resists {
			return n + "% " + element + " resistance"
		}
		return n + map[item.Stat]string{
			item.Might: " melee damage", item.Aim: " bow damage", item.Power: "% wand, scroll, bomb and skill damage",
			item.Ambush: "% damage to the unaware", item.Momentum: " melee damage after a step",
			item.Patience: " melee damage after waiting", item.Fury: " melee damage below half health",
			item.Thorns: " damage to whoever strikes you", item.Charges: " to all charges", item.Healing: "% healing",
			item.Prowess: "% weapon and bow damage", item.Greed: "% gold", item.Grace: " turns before the Bailiff",
		}[stat]
	}
}
