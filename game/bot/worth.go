package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/trigger"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// Worth is counted in tenths of a point of melee damage.
const (
	buyAbove     = 12
	triggerWorth = 6
)

func statWorth(id string) int {
	stat, _ := item.StatOf(id)
	return [item.Stats]int{
		item.Health: 15, item.Might: 100, item.Aim: 20, item.Power: 2, item.Defence: 60, item.Sight: 5, item.Stealth: 25,
		item.Ambush: 1, item.Momentum: 35, item.Patience: 20, item.Fury: 30, item.Thorns: 50, item.Charges: 60, item.Healing: 3, item.Prowess: 6,
	}[stat]
}

// quality is how much good a piece of gear or a boon does while it is held.
func (b *Bot) quality(it *item.Item) int {
	total := 10 * it.Damage
	switch it.Pattern {
	case item.Heavy:
		total = total * 3 / 4
	case item.Quick:
		total = total * 13 / 10
	case "":
	default:
		total = total * 11 / 10
	}
	for _, g := range it.Grants {
		total += g.Amount * statWorth(g.Of) / 10
	}
	for _, t := range it.Triggers() {
		total += triggerWorth * trigger.Worth(b.v.Content, t) / 100
	}
	for _, bonus := range it.Bonus {
		total += triggerWorth * trigger.BonusWorth(bonus) / 100
	}
	return total
}

// healing is the percentage of full health that using the item gives back.
func (b *Bot) healing(it *item.Item) int {
	if slices.ContainsFunc(it.Use, func(e item.Effect) bool { return e.Radius == 0 && effect.Harmful(b.v.Content, e) }) {
		return 0
	}
	return b.sum(it.Use).Healing
}

// some reports whether any of the effects has a worth that fits.
func (b *Bot) some(effects []item.Effect, fits func(effect.Worth) bool) bool {
	return slices.ContainsFunc(effects, func(e item.Effect) bool { return fits(effect.WorthOf(b.v.Content, e)) })
}

// bears reports whether any of the hero's statuses has a worth that fits.
func (b *Bot) bears(fits func(effect.Worth) bool) bool {
	return slices.ContainsFunc(b.v.Hero.Statuses, func(s view.Status) bool { return fits(effect.WorthOfStatus(b.v.Content, s.ID, s.Turns)) })
}

// lasting reports whether the item is best used at once.
func (b *Bot) lasting(it *item.Item) bool {
	return it.Kind.Spent() && b.some(it.Use, func(w effect.Worth) bool { return w.Lasting > 0 }) && !b.some(it.Use, func(w effect.Worth) bool { return w.Lasting < 0 }) &&
		!slices.ContainsFunc(it.Use, func(e item.Effect) bool { return effect.Harmful(b.v.Content, e) })
}

// tonic reports whether the item does nothing but make its user stronger for a fight.
func (b *Bot) tonic(it *item.Item) bool {
	return len(it.Use) > 0 && it.Kind.Spent() && it.Range == 0 && !b.some(it.Use, func(w effect.Worth) bool { return !w.Tonic })
}

// worth is how much the bot wants to pick up or keep a stack.
func (b *Bot) worth(s item.Stack) int {
	switch it := b.v.Content.Resolve(s); {
	case it.Kind.Worn() && it.Cursed:
		return 0
	case it.Kind.Worn():
		_, gain := b.upgrade(&it)
		return 2 * gain
	case !it.Kind.Packed() || b.lasting(&it):
		return 40
	case b.healing(&it) > 0:
		return b.healing(&it)
	case it.Kind == item.Wand:
		return b.punch(&it, 5) * it.Charges / 2
	case b.tonic(&it):
		return 10
	default:
		return min(b.punch(&it, 5), buyAbove-1)
	}
}

// upgrade returns the slot whose gear the item would best replace, and by how much
// it is better.
func (b *Bot) upgrade(it *item.Item) (slot, gain int) {
	held := func(slot int) int {
		if old := b.held[slot]; old != nil && old.Cursed {
			return 1 << 20
		} else if old != nil {
			return b.quality(old)
		}
		return -1
	}
	slot = view.SlotFor(it.Kind, &b.v.Hero.Slots)
	if slot == view.OtherCharmSlot && held(view.CharmSlot) < held(slot) {
		slot = view.CharmSlot
	}
	return slot, b.quality(it) - held(slot)
}

// dress puts on better gear when nothing is near.
func (b *Bot) dress() (game.Command, bool) {
	for slot := range view.PackSlots {
		it := b.held[slot]
		if it == nil || !it.Kind.Worn() || it.Cursed {
			continue
		}
		switch own, gain := b.upgrade(it); {
		case gain <= 0:
		case own != view.SlotFor(it.Kind, &b.v.Hero.Slots):
			return game.Command{Verb: game.Drop, Slot: own}, true
		default:
			return game.Command{Verb: game.Use, Slot: slot}, true
		}
	}
	return game.Command{}, false
}

// tidy uses what gives a lasting gain, and keeps a slot free.
func (b *Bot) tidy() (game.Command, bool) {
	for slot := range view.PackSlots {
		if it := b.held[slot]; it != nil && b.lasting(it) && it.Range == 0 {
			return game.Command{Verb: game.Use, Slot: slot}, true
		}
	}
	if b.emptySlots() > 0 || b.v.Act != "" {
		return game.Command{}, false
	}
	worst, _ := b.spare()
	return game.Command{Verb: game.Drop, Slot: worst}, true
}

func (b *Bot) emptySlots() (empty int) {
	for _, s := range b.v.Hero.Slots[:view.PackSlots] {
		if s.ID == "" {
			empty++
		}
	}
	return empty
}

// spare returns the slot of the pack that it would give up first, with its worth.
func (b *Bot) spare() (worst, least int) {
	least = 1 << 30
	for slot, s := range b.v.Hero.Slots[:view.PackSlots] {
		if s.ID == "" {
			continue
		}
		if worth := b.worth(s) * s.Count; worth < least {
			worst, least = slot, worth
		}
	}
	return worst, least
}

// crowdsOut reports whether taking a stack would only make it drop something as good.
func (b *Bot) crowdsOut(s item.Stack) bool {
	const margin = 5
	slot := view.Room(b.v.Content, s, &b.v.Hero.Slots)
	if slot < 0 || b.v.Hero.Slots[slot].ID != "" || slot >= view.PackSlots {
		return slot < 0
	}
	if b.emptySlots() != 1 {
		return false
	}
	_, least := b.spare()
	return b.worth(s) <= least+margin
}
