package bot

import (
	"slices"

	"lawfall/game/rules/effect"
	"lawfall/game/view"
)

// A turn is scored in hundredths of a blow landed.
const (
	blowScore  = 100
	allyScore  = 150 // for each ally that it brings
	tonicScore = 40  // for each turn of a good status that the hero gains, up to three
)

// gain scores all that a previewed turn does, but for the hero's own health. It knows nothing of
// what brought that about, so a new boon, skill or item is valued like any other.
func (b *Bot) gain(p *view.Preview) (score int) {
	for i := range p.Changes {
		switch c := &p.Changes[i]; {
		case c.ID == view.HeroID:
			score += b.statusGain(&b.v.Hero.Body, c.Gains)
		case c.Appears && c.Side == view.Ally:
			score += allyScore
		}
	}
	for i := range b.v.Actors {
		a := &b.v.Actors[i]
		c := p.Change(a.ID)
		worth := blowScore * min(c.Damage, a.Health) / max(1, min(b.blowOn(a), a.Health))
		switch {
		case c.Dies:
			worth = max(worth, blowScore) + b.Manner[killScore]
		case a.InReach && a.Takes == 0 && !a.Immortal && slices.Contains(p.Area, a.At):
			worth = blowScore / 2 // It uses up a shield.
		default:
			worth -= b.statusGain(&a.Body, c.Gains)
		}
		if a.Side == view.Foe {
			score += worth * (100 + a.Menace) / 100
		} else {
			score -= min(worth, blowScore)
		}
	}
	return score
}

// blowOn is what the hero's blow takes from a creature, or would if nothing stopped it.
func (b *Bot) blowOn(a *view.Actor) int {
	if weapon := b.held[view.WeaponSlot]; a.Takes == 0 && weapon != nil {
		return weapon.Damage
	}
	return a.Takes
}

// statusGain scores the statuses that are new to a body, as good or bad for it.
func (b *Bot) statusGain(body *view.Body, gains []view.Status) (score int) {
	for _, s := range gains {
		switch w := effect.WorthOfStatus(b.v.Content, s.ID, s.Turns); {
		case body.Has(s.ID):
		case w.Hinders > 0:
			score -= w.Hinders * b.Manner[hinderShare] / 100
		default:
			score += tonicScore * min(s.Turns, 3) / 2
		}
	}
	return score
}
