package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/rules/effect"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// sum adds up what a list of effects is good for.
func (b *Bot) sum(effects []item.Effect) (total effect.Worth) {
	for _, e := range effects {
		w := effect.WorthOf(b.v.Content, e)
		total.Damage, total.Hinders, total.Healing = total.Damage+w.Damage, total.Hinders+w.Hinders, total.Healing+w.Healing
		total.Cost, total.Price = total.Cost+w.Cost, total.Price+w.Price
	}
	return total
}

// punch is about how many points of damage a use is worth against one foe whose
// blows take that many. It is 0 for anything that is no weapon to point at a foe.
func (b *Bot) punch(it *item.Item, blow int) int {
	if it.Kind == item.Bow {
		return it.Damage
	}
	for _, e := range it.Use {
		aim, w := effect.Of(e).Aim, effect.WorthOf(b.v.Content, e)
		if e.Self && e.Radius == 0 && effect.Harmful(b.v.Content, e) || aim == effect.Leap || aim == effect.Exchanges || w.Healing > 0 && !e.Self {
			return 0
		}
	}
	w := b.sum(it.Use)
	return w.Damage + w.Hinders*blow/100
}

// loose returns the use of an item or a skill that its preview scores best, and that score. It spends what
// does not come back only in a hard fight, and keeps a charge of each thing for a warden on its floor.
func (b *Bot) loose(foes []view.Actor) (best game.Command, most int, ok bool) {
	v, h := b.v, &b.v.Hero
	duelling, cost, price := false, 0, b.priceOfHealth(foes)
	for i := range foes {
		duelling = duelling || foes[i].Rank.HoldsArena()
		cost += foes[i].Usual.Damage * foes[i].Health / max(1, foes[i].Takes)
	}
	hard := duelling || 100*cost > b.Manner[hardAbove]*h.Health
	for slot := range view.Slots {
		it := b.held[slot]
		if it == nil || !b.usable(slot, it) || !hard && (it.Kind.Spent() || !v.Place.Arena.Empty()) {
			continue
		}
		outlay := b.Manner[chargeCost]
		if it.Kind.Spent() {
			outlay = b.Manner[spentCost]
		}
		if b.tonic(it) && duelling && foes[0].At.Dist(h.At) <= 2 && !b.bears(func(w effect.Worth) bool { return w.Tonic }) {
			outlay = -blowScore
		} else if it.Kind != item.Skill && b.punch(it, 2) == 0 {
			continue
		}
		for _, cmd := range b.aims(slot, it, foes) {
			p := v.Preview(cmd)
			if p.Err != nil || p.Fatal || p.Leaves || b.harmsFriend(&p) || !p.Unsure && p.EndsAt != h.At && (!v.Safe(p.EndsAt) || v.Place.Arena.Has(p.EndsAt)) {
				continue
			}
			if gain := b.gain(&p) - outlay; gain > 0 && (!ok || gain-price(p.Loses) > most) {
				best, most, ok = cmd, gain-price(p.Loses), true
			}
		}
	}
	return best, most, ok
}

// aims lists the ways worth trying to use what is in a slot: on the hero, on each foe in range, or
// for what carries the hero, on the far side of the nearest.
func (b *Bot) aims(slot int, it *item.Item, foes []view.Actor) (cmds []game.Command) {
	const mostTargets, near = 3, 3
	v, at, reach := b.v, b.v.Hero.At, b.v.Range(slot)
	thrown := it.Kind == item.Potion && !b.tonic(it)
	if thrown {
		reach = view.ThrowRange
	}
	switch {
	case reach == 0 && foes[0].At.Dist(at) > near:
		return nil
	case reach == 0:
		return []game.Command{b.use(slot, at)}
	case slices.ContainsFunc(it.Use, func(e item.Effect) bool { return effect.Of(e).Aim == effect.Leap }):
		for d := range grid.Dirs {
			if p := foes[0].At.Step(at.Toward(foes[0].At).Turn(int(d))); p != at && at.Within(p, reach) && v.Visible.At(p) && v.Safe(p) && v.ActorAt(p) == nil {
				return []game.Command{b.use(slot, p)}
			}
		}
		return nil
	}
	for i := range foes[:min(len(foes), mostTargets)] {
		if cmd := b.use(slot, foes[i].At); at.Within(foes[i].At, reach) {
			if thrown {
				cmd.Verb = game.Throw
			}
			cmds = append(cmds, cmd)
		}
	}
	return cmds
}

func (b *Bot) harmsFriend(p *view.Preview) bool {
	return p.KillsAlly || slices.ContainsFunc(b.v.Actors, func(a view.Actor) bool {
		return a.Side == view.Neutral && (p.Fate(a.ID).Damage > 0 || slices.Contains(p.Area, a.At))
	})
}

// weigh scores a command by its preview.
func (b *Bot) weigh(cmd game.Command, price func(int) int) int {
	p := b.v.Preview(cmd)
	if p.Err != nil {
		return -price(b.v.Hero.Health)
	}
	return b.gain(&p) - price(p.Loses)
}
