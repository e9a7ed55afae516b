package bot

import (
	"math"
	"slices"

	"lawfall/game"
	"lawfall/game/rules/effect"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

const duelTurns = 25 // without hurting a foe, after which it is ignored

// chase is the turns spent going for a foe since it was last hurt.
type chase struct{ health, turns int }

func (b *Bot) skips(a *view.Actor) bool { return b.style == Dive && b.v.KeepsLair(a) }

// foes lists the threats that are after the hero and worth fighting.
func (b *Bot) foes() []view.Actor {
	return slices.DeleteFunc(b.v.Threats(), func(a view.Actor) bool {
		dist := a.At.Dist(b.v.Hero.At)
		idle := a.Mind == view.Unaware || a.Mind == view.Fleeing && !a.Rank.HoldsArena()
		return a.Immortal || b.skips(&a) || dist > 1 && (idle || slices.Contains(b.ignored, a.ID) || b.v.Place.Arena.Has(a.At) || a.Speed == 0 && !a.Rank.HoldsArena() && dist > a.Reach)
	})
}

// exposure is the damage that a turn on p might cost.
func (b *Bot) exposure(p grid.Point) int {
	total := b.v.Marked(p)
	for i := range b.v.Actors {
		if a := &b.v.Actors[i]; a.Threat() && a.Darts && a.At.Dist(p) <= 1+a.Speed/150 {
			total += a.Usual.Damage * max(100, a.Speed) / 100
		}
	}
	return total + b.gasCost(p)
}

// gasCost is about what a cloud on p takes in the turns after this one.
func (b *Bot) gasCost(p grid.Point) int {
	if b.v.Gassed(p) {
		return 3
	}
	return 0
}

// remedy returns the slot of the healing that best fits the hero's wounds, or -1.
func (b *Bot) remedy(urgent bool) int {
	h := &b.v.Hero
	lost, best, most := 100-100*h.Health/h.Full, -1, 0
	for slot := range view.Slots {
		it := b.held[slot]
		if it == nil || b.healing(it) == 0 || b.v.Range(slot) > 0 || !b.usable(slot, it) {
			continue
		}
		instant := b.some(it.Use, func(w effect.Worth) bool { return w.AtOnce })
		if gain := b.healing(it); min(gain, lost) > most && (urgent && instant && gain >= 20 || !urgent && gain <= lost+5 && !b.bears(func(w effect.Worth) bool { return w.Healing > 0 })) {
			best, most = slot, min(gain, lost)
		}
	}
	return best
}

func (b *Bot) usable(slot int, it *item.Item) bool {
	left, full := b.v.Charges(slot)
	return it.Kind.Spent() || full > 0 && left > 0 && (it.Kind != item.Bow || slot == view.BowSlot)
}

// survive heals, or else escapes, when the next turn or two could kill.
func (b *Bot) survive() (game.Command, bool) {
	h := &b.v.Hero
	risk := b.exposure(h.At)
	if h.Is(item.Alight) {
		risk += 2
	}
	if h.Health > risk+2 && 100*h.Health/h.Full > b.Manner[drinkBelow] || 4*h.Health > 3*h.Full {
		return game.Command{}, false
	}
	if slot := b.remedy(true); slot >= 0 && b.v.Marked(h.At) < h.Full/5 {
		return b.use(slot, h.At), true
	}
	for slot := range view.PackSlots {
		if it := b.held[slot]; it != nil && risk > 0 && len(it.Use) > 0 && effect.WorthOf(b.v.Content, it.Use[0]).Escapes && it.Use[0].Radius == 0 && b.v.Range(slot) == 0 {
			return b.use(slot, h.At), true
		}
	}
	return game.Command{}, false
}

// prepare heals between fights, when none of it would be wasted.
func (b *Bot) prepare() (game.Command, bool) {
	h, limit := &b.v.Hero, b.Manner[restBelow]
	if b.v.Place.Arena.Grow(2).Has(h.At) && !b.v.Place.Arena.Empty() {
		limit = b.Manner[readyBelow]
	}
	if 100*h.Health >= limit*h.Full {
		return game.Command{}, false
	}
	if slot := b.remedy(false); slot >= 0 {
		return b.use(slot, h.At), true
	}
	return game.Command{}, false
}

// blow returns the best melee attack there is, and at whom.
func (b *Bot) blow() (game.Command, *view.Actor) {
	var best *view.Actor
	cmd, most := game.Command{}, 0
	for d := range grid.Dirs {
		a := b.v.Strikes(d)
		if a == nil || a.Immortal || a.Warded || !a.Threat() || b.skips(a) {
			continue
		}
		if score := 1 + 10*(100+a.Menace)*a.Usual.Damage/(1+(a.Health-1)/max(1, a.Takes)); score > most {
			cmd, best, most = move(d), a, score
		}
	}
	return cmd, best
}

// strike hits what is in reach, and goes after nothing.
func (b *Bot) strike() (game.Command, bool) {
	cmd, victim := b.blow()
	return cmd, victim != nil
}

// fight deals with whatever is hunting the hero.
func (b *Bot) fight() (game.Command, bool) {
	v, foes := b.v, b.foes()
	if len(foes) == 0 {
		b.waited = 0
		return game.Command{}, false
	}
	first, duelling := &foes[0], slices.ContainsFunc(foes, func(a view.Actor) bool { return a.Rank.HoldsArena() })
	blow, victim := b.blow()
	if !duelling && victim == nil && v.Place.Bailiff == 0 {
		return game.Command{}, false
	}
	if cmd, score, ok := b.loose(foes); ok {
		instead := game.Command{Verb: game.Wait}
		if victim != nil {
			instead = blow
		}
		if score > b.weigh(instead, b.priceOfHealth(foes)) {
			return cmd, true
		}
	}
	switch dist := first.At.Dist(v.Hero.At); {
	case victim != nil:
		b.waited = 0
		return blow, true
	case (dist == 2 || len(foes) > 1 || first.Mind == view.WindingUp) && b.exposure(v.Hero.At) == 0 && b.waited < b.Manner[maxWaits]:
		b.waited++
		return game.Command{Verb: game.Wait}, true
	}
	return b.close(first)
}

// close goes for a foe, and gives up on one that it cannot get at.
func (b *Bot) close(a *view.Actor) (game.Command, bool) {
	spent, known := b.chases[a.ID]
	if !known || a.Health < spent.health {
		spent = chase{health: a.Health}
	}
	spent.turns++
	b.quarry, b.chases[a.ID] = a.ID, spent
	b.finder.Forget()
	cmd, ok := b.headTo("foe", a.At)
	way := b.finder.Ahead()
	if !a.Rank.HoldsArena() && (!ok || spent.turns > duelTurns || !b.harmless(way[:len(way)-1])) {
		b.ignored = append(b.ignored, a.ID)
		return game.Command{}, false
	}
	if ok && len(way) > 1 && b.v.Marked(way[0]) > 0 && b.v.Strikes(cmd.Dir) == nil && b.style != Rush {
		return game.Command{Verb: game.Wait}, true
	}
	return cmd, ok
}

// duelMaster is all the fighting that a rush does by choice.
func (b *Bot) duelMaster() (game.Command, bool) {
	if i := slices.IndexFunc(b.v.Actors, func(a view.Actor) bool { return a.Rank.HoldsArena() && a.Threat() }); i >= 0 {
		return b.close(&b.v.Actors[i])
	}
	return game.Command{}, false
}

// lastResort swaps a command that is known to kill the hero for the one that leaves the most health, if any does.
func (b *Bot) lastResort(cmd game.Command) game.Command {
	v, hopeless := b.v, b.barred > 3*barredTurns // It could dodge that foe for ever, and never get by.
	if hopeless || b.style == Rush || b.style == Plain || 2*v.Hero.Health > v.Hero.Full && v.Marked(v.Hero.At) == 0 || !v.Preview(cmd).Fatal {
		return cmd
	}
	var choices []game.Command
	if len(v.Threats())+len(v.Marks)+len(v.Clouds) > 0 { // Otherwise it is cut off by the ground, and waiting mends nothing.
		choices = []game.Command{{Verb: game.Wait}}
		if v.Map.At(v.Hero.At).Kind != tile.Shaft { // The blow would still be waiting when it climbed back.
			choices = append(choices, game.Command{Verb: game.Act})
		}
		for d := range grid.Dirs {
			choices = append(choices, move(d))
		}
	}
	if slot := b.remedy(true); slot >= 0 {
		choices = append(choices, b.use(slot, v.Hero.At))
	}
	least := math.MaxInt
	for _, other := range choices {
		p := v.Preview(other)
		stalls := (other.Verb == game.Act || other.Verb == game.Move && v.Strikes(other.Dir) == nil) && p.EndsAt == v.Hero.At && !p.Leaves && !p.Unsure // as by opening an offer
		if p.Err == nil && !p.Fatal && !stalls && p.Loses < least {
			cmd, least = other, p.Loses
		}
	}
	return cmd
}
