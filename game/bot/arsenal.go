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

// loose returns the use of an item that does the most to the foes, and how many points that is worth. It
// spends what does not come back only in a hard fight, and keeps charges for a
// warden on its floor.
func (b *Bot) loose(foes []view.Actor) (game.Command, int) {
	v, h := b.v, &b.v.Hero
	duelling, cost := false, 0
	for i := range foes {
		duelling = duelling || foes[i].Rank.HoldsArena()
		cost += foes[i].Usual.Damage * foes[i].Health / max(1, foes[i].Takes)
	}
	hard := duelling || 2*cost > h.Health
	var best game.Command
	most := 0
	for slot := range view.Slots {
		it := b.held[slot]
		if it == nil || !b.usable(slot, it) || !hard && (it.Kind.Spent() || !v.Place.Arena.Empty()) {
			continue
		}
		if cmd, ok := b.leap(slot, it, &foes[0]); ok && (hard || len(foes) > 1) {
			return cmd, 2 * foes[0].Takes
		}
		if b.tonic(it) && duelling && foes[0].At.Dist(h.At) <= 2 && !b.bears(func(w effect.Worth) bool { return w.Tonic }) {
			return b.use(slot, h.At), 2 * foes[0].Takes
		}
		for i := range foes {
			if cmd, points := b.volley(slot, it, &foes[i], foes); points > most {
				best, most = cmd, points
			}
		}
	}
	return best, most
}

// volley returns the command that uses an item on a target, and what its preview says that it is worth.
func (b *Bot) volley(slot int, it *item.Item, target *view.Actor, foes []view.Actor) (game.Command, int) {
	at, reach := b.v.Hero.At, b.v.Range(slot)
	cmd := b.use(slot, target.At)
	if it.Kind == item.Potion {
		cmd.Verb, reach = game.Throw, view.ThrowRange
	}
	switch {
	case b.punch(it, 2) == 0 || reach > 0 && !at.Within(target.At, reach) || reach == 0 && target != &foes[0]:
		return cmd, 0
	case reach == 0:
		cmd.Target = grid.Point{}
	}
	p := b.v.Preview(cmd)
	if p.Err != nil || p.Warning != "" && p.Loses != b.v.Marked(at) || p.Fatal || slices.Contains(p.Area, at) && reach > 0 && it.Kind != item.Skill || p.Leaves || b.harmsFriend(&p) {
		return cmd, 0
	}
	points, hinders := 0, b.sum(it.Use).Hinders
	for i := range foes {
		switch foe, fate := &foes[i], p.Fate(foes[i].ID); {
		case fate.Dies:
			points += foe.Health
		case slices.Contains(p.Area, foe.At):
			points += min(foe.Health, fate.Damage+hinders*foe.Usual.Damage/100)
		}
	}
	return cmd, points
}

func (b *Bot) harmsFriend(p *view.Preview) bool {
	return slices.ContainsFunc(b.v.Actors, func(a view.Actor) bool {
		return a.Side != view.Foe && (p.Fate(a.ID).Damage > 0 || a.Side == view.Neutral && slices.Contains(p.Area, a.At))
	})
}

// leap uses a skill that blinks, to come at a foe from its far side.
func (b *Bot) leap(slot int, it *item.Item, foe *view.Actor) (game.Command, bool) {
	v, at := b.v, b.v.Hero.At
	if it.Kind != item.Skill || len(it.Use) == 0 || effect.Of(it.Use[0]).Aim != effect.Leap || v.Hero.Has(item.Enraged) || foe.Health <= 2*foe.Takes {
		return game.Command{}, false
	}
	for d := range grid.Dirs {
		p := foe.At.Step(at.Toward(foe.At).Turn(int(d)))
		if p != at && at.Within(p, it.Range) && v.Visible.At(p) && v.Safe(p) && v.ActorAt(p) == nil && !v.Place.Arena.Has(p) {
			return b.use(slot, p), true
		}
	}
	return game.Command{}, false
}
