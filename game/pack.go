package game

import (
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// outfit is the sum of what the hero wears, wields and has gained.
type outfit struct {
	stats  [item.Stats]int
	weapon item.Item

	hit, kill, hurt, floor []item.Effect
}

const leastHealth = 10

// refit works out the outfit after any change to it. Health that is gained comes
// full only by way of gain.
func (g *Game) refit() {
	h, o := &g.Hero, outfit{stats: g.Hero.Grown}
	add := func(s item.Stack) {
		it := g.Content.Resolve(s)
		for _, grant := range it.Grants {
			if stat, ok := item.StatOf(grant.Of); ok {
				o.stats[stat] += grant.Amount * s.Count
			}
		}
		if it.Kind != item.Bow {
			o.hit = append(o.hit, it.Hit...)
		}
		o.kill, o.hurt, o.floor = append(o.kill, it.Kill...), append(o.hurt, it.Hurt...), append(o.floor, it.Floor...)
	}
	for _, s := range h.Slots[view.PackSlots:] {
		add(s)
	}
	for _, s := range h.Gifts {
		add(s)
	}
	o.weapon = g.Content.Resolve(h.Slots[view.WeaponSlot])
	if h.Full = g.calling().Health + o.stats[item.Health]; g.under(world.Frail) {
		h.Full = h.Full * 3 / 4
	}
	h.Full = max(h.Full, leastHealth)
	h.Health, g.outfit = min(h.Health, h.Full), o
}

// gain refits after a lasting gain, and adds any new health.
func (g *Game) gain() {
	before := g.hero.Full
	g.refit()
	g.hero.Health += max(0, g.hero.Full-before)
}

// stow puts a stack in the hero's slots, and reports whether there was room.
func (g *Game) stow(s item.Stack) bool {
	slot := view.Room(g.Content, s, &g.Hero.Slots)
	if slot < 0 {
		return false
	}
	if held := &g.Hero.Slots[slot]; held.ID == "" {
		*held = s
	} else {
		held.Count += s.Count
	}
	if slot >= view.PackSlots {
		g.refit()
	}
	return true
}

// spend uses up one of the things in a slot, and returns it.
func (g *Game) spend(slot int) item.Stack {
	held := &g.Hero.Slots[slot]
	one := *held
	if one.Count, held.Count = 1, held.Count-1; held.Count <= 0 {
		*held = item.Stack{}
	}
	return one
}

func (g *Game) name(s item.Stack) string { return words.Name(g.Content, s) }

func (g *Game) stuck(slot int) error {
	if held := g.Hero.Slots[slot]; slot >= view.PackSlots && g.Content.Resolve(held).Cursed {
		return Refusal(words.Capital(words.The(g.name(held))) + " is cursed, and will not come off.")
	}
	return nil
}

// intendWear swaps a piece of gear between the pack and its own slot.
func (g *Game) intendWear(slot int, it *item.Item) (deed, error) {
	slots, other, verb := &g.Hero.Slots, -1, "You take up "
	if slot < view.PackSlots {
		if other = view.SlotFor(it.Kind, slots); other == view.OtherCharmSlot && g.stuck(other) != nil {
			other = view.CharmSlot
		}
	} else {
		verb = "You put away "
		for empty := view.PackSlots - 1; empty >= 0; empty-- {
			if slots[empty].ID == "" {
				other = empty
			}
		}
	}
	if other < 0 {
		return nil, Refusal("Your pack is full.")
	}
	if err := g.stuck(max(slot, other)); err != nil {
		return nil, err
	}
	return func() int {
		g.emit(view.Event{Kind: view.Equipped, Of: it.ID, Text: verb + words.The(g.name(slots[slot])) + "."})
		slots[slot], slots[other] = slots[other], slots[slot]
		g.refit()
		return TurnTicks
	}, nil
}

func (g *Game) intendDrop(slot int) (deed, error) {
	held := g.Hero.Slots[slot]
	if held.ID == "" || slot == view.SkillSlot {
		return nil, Refusal("There is nothing there to drop.")
	}
	if err := g.stuck(slot); err != nil {
		return nil, err
	}
	return func() int {
		g.Hero.Slots[slot] = item.Stack{}
		g.refit()
		g.lay(held, g.hero.At, "dropped")
		g.emit(view.Event{Kind: view.Dropped, Of: held.ID, Text: "You drop " + words.The(g.name(held)) + "."})
		return TurnTicks
	}, nil
}

func (g *Game) recharge() {
	for i := range g.Hero.Slots {
		g.Hero.Slots[i].Used = 0
	}
}

// favour is an effect on the hero's own knowledge, gear or fortune.
func (g *Game) favour(e item.Effect, at grid.Point) {
	switch e.Do {
	case item.Reveal:
		g.reveal(e.Of)
	case item.Enchant:
		g.offerEnchantment(max(1, e.Amount))
	case item.Recharge:
		g.recharge()
	case item.Uncurse:
		for i := range g.Hero.Slots {
			if held := &g.Hero.Slots[i]; g.Content.Resolve(*held).Cursed {
				held.Uncursed = true
			}
		}
	case item.Grow:
		if stat, ok := item.StatOf(e.Of); ok {
			g.Hero.Grown[stat] += e.Amount
			g.gain()
		}
	case item.Coins:
		g.Hero.Gold = max(0, g.Hero.Gold+e.Amount)
	default:
		gift := item.Stack{ID: e.Of, Count: 1}
		if g.Content.Items.Get(e.Of) == nil {
			source := g.hero.Seed.Child("gift").At(g.Here.Site, g.Here.Depth).At(at.X, at.Y)
			gift = g.Content.Loot(source.Rand(), item.Rarity(e.Of), levelOf(g.strengthHere()))
		}
		g.lay(gift, at, "gift")
	}
}
