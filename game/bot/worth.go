package bot

import (
	"slices"

	"lawfall/game"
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
		item.Ambush: 1, item.Momentum: 35, item.Patience: 20, item.Fury: 30, item.Thorns: 50, item.Charges: 60, item.Healing: 3,
	}[stat]
}

// quality is how much good a piece of gear or a boon does while it is held.
func quality(it *item.Item) int {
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
	for _, e := range slices.Concat(it.Hit, it.Kill, it.Hurt) {
		if e.Self && e.Harmful() && e.Radius == 0 || e.Do == item.Cloud || e.Do == item.Noise {
			total -= triggerWorth
		} else {
			total += triggerWorth
		}
	}
	for _, e := range it.Floor {
		if e.Harmful() {
			total -= triggerWorth
		} else {
			total += triggerWorth
		}
	}
	return total
}

// healing is the percentage of full health that using the item gives back.
func healing(it *item.Item) (percent int) {
	for _, e := range it.Use {
		switch {
		case e.Do == item.Heal:
			percent += e.Amount
		case e.Do == item.Inflict && e.Of == item.Mending.String():
			percent += 3 * e.Turns
		case e.Harmful() && e.Radius == 0:
			return 0
		}
	}
	return percent
}

// lasting reports whether the item is best used at once.
func lasting(it *item.Item) bool {
	return it.Kind.Spent() && slices.ContainsFunc(it.Use, func(e item.Effect) bool { return e.Do == item.Enchant || e.Do == item.Grow }) &&
		!slices.ContainsFunc(it.Use, func(e item.Effect) bool { return e.Harmful() || e.Do == item.Grow && e.Amount < 0 })
}

// tonic reports whether the item does nothing but give its user good statuses for a fight.
func tonic(it *item.Item) bool {
	return len(it.Use) > 0 && it.Kind.Spent() && it.Range == 0 && !slices.ContainsFunc(it.Use, func(e item.Effect) bool {
		s, _ := item.StatusOf(e.Of)
		return e.Do != item.Summon && (e.Do != item.Inflict || s != item.Hasted && s != item.Shielded && s != item.Enraged)
	})
}

// worth is how much the bot wants to pick up or keep a stack.
func (b *Bot) worth(s item.Stack) int {
	switch it := b.v.Content.Resolve(s); {
	case it.Kind.Worn() && it.Cursed:
		return 0
	case it.Kind.Worn():
		_, gain := b.upgrade(&it)
		return 2 * gain
	case !it.Kind.Packed() || lasting(&it):
		return 40
	case healing(&it) > 0:
		return healing(&it)
	case it.Kind == item.Wand:
		return punch(&it, 5) * it.Charges / 2
	case tonic(&it):
		return 10
	default:
		return min(punch(&it, 5), buyAbove-1)
	}
}

// upgrade returns the slot whose gear the item would best replace, and by how much
// it is better.
func (b *Bot) upgrade(it *item.Item) (slot, gain int) {
	held := func(slot int) int {
		if old := b.held[slot]; old != nil && old.Cursed {
			return 1 << 20
		} else if old != nil {
			return quality(old)
		}
		return -1
	}
	slot = view.SlotFor(it.Kind, &b.v.Hero.Slots)
	if slot == view.OtherCharmSlot && held(view.CharmSlot) < held(slot) {
		slot = view.CharmSlot
	}
	return slot, quality(it) - held(slot)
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
	worst, least := -1, 1<<30
	for slot := range view.PackSlots {
		if it := b.held[slot]; it != nil && lasting(it) && it.Range == 0 {
			return game.Command{Verb: game.Use, Slot: slot}, true
		}
	}
	for slot, s := range b.v.Hero.Slots[:view.PackSlots] {
		if s.ID == "" {
			return game.Command{}, false
		}
		if worth := b.worth(s) * s.Count; worth < least {
			worst, least = slot, worth
		}
	}
	return game.Command{Verb: game.Drop, Slot: worst}, b.v.Act == ""
}

// choose answers a boon, an enchantment or a shrine, and lets any other offer pass.
func (b *Bot) choose() (game.Command, bool) {
	offer := b.v.Offer
	if offer == nil || len(offer.Options) == 0 {
		return game.Command{}, false
	}
	if !offer.Binding {
		prop := &b.v.Content.Props.All[b.v.Map.At(b.sought).Prop]
		return game.Command{Verb: game.Choose}, b.sought.Dist(b.v.Hero.At) == 1 && len(offer.Options) == 1 && b.blessing(prop.Use)
	}
	best, most := 0, -1<<30
	for i, option := range offer.Options {
		it := b.v.Content.Resolve(option.Item)
		score := quality(&it)
		if it.Kind != item.Boon {
			score = map[item.Kind]int{item.Weapon: 3, item.Armour: 2}[it.Kind]*4 - option.Item.Plus
			if option.Item.Plus--; !slices.Contains(b.v.Hero.Slots[view.PackSlots:], option.Item) {
				score -= 100
			}
		}
		if score > most {
			best, most = i, score
		}
	}
	return game.Command{Verb: game.Choose, Slot: best}, true
}
