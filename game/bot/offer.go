package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// mostQuality is as much as a boon's own quality counts for in an offer.
const mostQuality = 35

// choose answers a binding offer or a shrine, and lets any other offer pass.
func (b *Bot) choose() (game.Command, bool) {
	offer := b.v.Offer
	if offer == nil || len(offer.Options) == 0 {
		return game.Command{}, false
	}
	if !offer.Binding {
		prop := &b.v.Content.Props.All[b.v.Map.At(b.sought).Prop]
		return game.Command{Verb: game.Choose}, b.sought.Dist(b.v.Hero.At) == 1 && len(offer.Options) == 1 && b.blessing(prop.Use)
	}
	value := b.enchantmentWorth
	if last := offer.Options[len(offer.Options)-1]; last.Declines {
		value = b.lessonWorth
	}
	return b.pick(value), true
}

// pick chooses the open offer's best option, and never declines.
func (b *Bot) pick(value func(*view.Option) int) game.Command {
	offer, best, most := b.v.Offer, 0, -1<<30
	for i := range offer.Options {
		if score := value(&offer.Options[i]); score > most && !offer.Options[i].Declines {
			best, most = i, score
		}
	}
	return game.Command{Verb: game.Choose, Slot: best}
}

// lessonWorth values a boon or a skill. The first boon is by chance, and the bot then keeps to its school.
func (b *Bot) lessonWorth(o *view.Option) int {
	it, h := b.v.Content.Resolve(o.Item), &b.v.Hero
	switch {
	case b.style == Scattered || len(h.Build) == 0:
		return b.rand.Below(1000)
	case it.Kind == item.Skill && h.Slots[view.Slots-1].ID == "":
		return b.Manner[newSkillWorth]
	case it.Kind == item.Skill:
		return 0
	}
	worth := min(b.quality(&it), mostQuality) + b.Manner[worksWithWorth]*min(len(o.With), 3)
	if slices.Contains(it.Schools, h.Build[0].School) {
		worth += b.Manner[ownSchoolWorth]
	}
	return worth
}

// enchantmentWorth prefers the weapon and then the armour in use. Of skills, it gives up the last.
func (b *Bot) enchantmentWorth(o *view.Option) int {
	held, kind := o.Item, b.v.Content.Resolve(o.Item).Kind
	if slot := slices.Index(b.v.Hero.Slots[:], held); slot >= view.SkillSlot {
		return slot
	}
	score := map[item.Kind]int{item.Weapon: 3, item.Armour: 2}[kind]*4 - held.Plus
	if held.Plus--; !slices.Contains(b.v.Hero.Slots[view.PackSlots:], held) {
		score -= 100
	}
	return score
}
