package bot

import (
	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// These are the tactics of play without thought.

// firstAnswer takes whatever must be chosen.
func (b *Bot) firstAnswer() (game.Command, bool) {
	return game.Command{Verb: game.Choose}, b.v.Offer != nil && b.v.Offer.Binding
}

// drinkWhenLow heals below a third of full health.
func (b *Bot) drinkWhenLow() (game.Command, bool) {
	slot := b.remedy(true)
	return b.use(slot, b.v.Hero.At), slot >= 0 && 3*b.v.Hero.Health < b.v.Hero.Full
}

// stepOff takes the first step off a mark, unless it has just done so.
func (b *Bot) stepOff() (game.Command, bool) {
	v := b.v
	if b.dodged == 0 && v.Threatened(v.Hero.At) && !v.Hero.Is(item.Rooted) {
		for d := range grid.Dirs {
			if p := v.Hero.At.Step(d); v.Free(p) && !v.Threatened(p) && v.Strikes(d) == nil {
				b.dodged = 1
				return move(d), true
			}
		}
	}
	b.dodged = 0
	return game.Command{}, false
}

// attackNearest hits, shoots or goes for the nearest foe that is after the hero.
func (b *Bot) attackNearest() (game.Command, bool) {
	foes := b.foes()
	if len(foes) == 0 {
		return game.Command{}, false
	}
	near, shot := &foes[0], b.use(view.BowSlot, foes[0].At)
	if bow := b.held[view.BowSlot]; !near.InReach && bow != nil && b.usable(view.BowSlot, bow) && b.v.Preview(shot).Err == nil {
		return shot, true
	}
	if near.InReach {
		return move(b.v.Hero.At.Toward(near.At)), true
	}
	return b.close(near)
}
