package board

import (
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

const leastHealth = 10

// Outfit is the sum of what the hero wears, wields and has gained.
type Outfit struct {
	Stats    [item.Stats]int
	Weapon   item.Item
	Triggers []HeldTrigger
	Bonuses  []HeldBonus
	Immune   []string // statuses
	Build    []content.Schooling
}

const fistDamage = 2

// Blow is the points of the hero's plain blow, with nothing that comes and goes.
func (o *Outfit) Blow() int { return max(o.Weapon.Damage, fistDamage) + o.Stats[item.Might] }

// HeldBonus is a bonus, and which item's it is.
type HeldBonus struct {
	item.Bonus
	Item string
}

// HeldTrigger is a trigger, and which it is of which item's.
type HeldTrigger struct {
	item.Trigger
	Item  string
	Index int
}

// Calling returns the hero's.
func (b *Board) Calling() *item.Calling { return b.Content.CallingOr(b.Plan.Calling) }

// Refit works out the outfit after any change to it. It never raises the hero's
// health, so that taking gear off and on heals nothing.
func (b *Board) Refit() {
	h, o := &b.Hero, Outfit{Stats: b.Hero.Grown, Build: b.Content.Build(b.Hero.Gifts)}
	o.Triggers, o.Bonuses = make([]HeldTrigger, 0, len(b.Outfit.Triggers)+1), make([]HeldBonus, 0, len(b.Outfit.Bonuses)+1)
	add := func(s item.Stack) {
		it := b.Content.Resolve(s)
		for _, grant := range it.Grants {
			if stat, ok := item.StatOf(grant.Of); ok {
				o.Stats[stat] += grant.Amount * s.Count
			}
		}
		for _, bonus := range it.Bonus {
			o.Bonuses = append(o.Bonuses, HeldBonus{bonus, s.ID})
		}
		o.Immune = append(o.Immune, it.Immune...)
		for i, t := range it.Triggers() {
			o.Triggers = append(o.Triggers, HeldTrigger{t, s.ID, i})
		}
	}
	for _, s := range h.Slots[view.PackSlots:] {
		add(s)
	}
	for _, s := range h.Gifts {
		add(s)
	}
	if thorns := o.Stats[item.Thorns]; thorns > 0 {
		o.Triggers = append(o.Triggers, HeldTrigger{Trigger: item.Trigger{When: "hurt", Effects: []item.Effect{{Do: "damage", Amount: thorns}}}})
	}
	o.Weapon = b.Content.Resolve(h.Slots[view.WeaponSlot])
	if h.Full = b.Calling().Health + o.Stats[item.Health]; b.Under(world.Frail) {
		h.Full /= 2
	}
	h.Full = max(h.Full, leastHealth)
	h.Health, b.Outfit = min(h.Health, h.Full), o
}
