package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// parry answers marks on the hero's tile, or gas: by a step, a blow or an item, whichever
// gives the most for the least health. It grows readier to trade the longer it has only dodged.
func (b *Bot) parry() (game.Command, bool) {
	v, at := b.v, b.v.Hero.At
	if !v.Threatened(at) && (!v.Gassed(at) || len(v.Threats()) == 0) && !b.besideBlast() {
		b.dodged = 0
		return game.Command{}, false
	}
	foes := b.foes()
	price := b.priceOfHealth(foes)
	best := game.Command{Verb: game.Wait}
	most := b.weigh(best, price) - price(b.gasCost(at)) - 1
	consider := func(cmd game.Command, score int) {
		if score > most {
			best, most = cmd, score
		}
	}
	for d := range grid.Dirs {
		switch p := at.Step(d); {
		case v.Strikes(d) != nil:
			consider(move(d), b.weigh(move(d), price))
		case v.Free(p) && !v.Place.Arena.Has(p) && !v.Hero.Is(item.Rooted):
			consider(move(d), b.footing(p, foes)+b.weigh(move(d), price)-price(b.gasCost(p)))
		}
	}
	if len(foes) > 0 {
		if cmd, score, ok := b.loose(foes); ok {
			consider(cmd, score)
		}
	}
	if b.dodged++; best.Verb != game.Move || v.Strikes(best.Dir) != nil {
		b.dodged = 0
	}
	return best, true
}

// besideBlast reports whether a foe's duty would hurt the hero for waiting, or for striking it.
func (b *Bot) besideBlast() bool {
	v := b.v
	return slices.ContainsFunc(v.Actors, func(a view.Actor) bool {
		return a.Duty != "" && a.InReach && (a.Next.Damage > 0 || a.Dies && a.Answer.Damage > 0)
	})
}

// standOff is the dodges in a row after which a fight outdoors is not worth having.
const standOff = 12

// breakOff dodges towards the goal, away from a fight outdoors that it cannot afford.
func (b *Bot) breakOff() (game.Command, bool) {
	v := b.v
	if !v.Place.Outdoors() || !v.Threatened(v.Hero.At) {
		b.fled = 0
		return game.Command{}, false
	}
	if b.fled++; b.fled > 2*standOff { // It cannot be shaken off, so it must be fought.
		return game.Command{}, false
	}
	onward, ok := b.advance()
	if !ok || onward.Verb != game.Move {
		return onward, ok
	}
	for _, turn := range []grid.Dir{0, 1, grid.Dirs - 1, 2, grid.Dirs - 2} {
		d := (onward.Dir + turn) % grid.Dirs
		if p := v.Hero.At.Step(d); v.Free(p) && b.exposure(p) == 0 {
			b.dither.pressOn(v)
			return move(d), true
		}
	}
	return game.Command{}, false
}

// priceOfHealth returns what losing some points costs in this fight.
func (b *Bot) priceOfHealth(foes []view.Actor) func(points int) int {
	h, usual := &b.v.Hero, 1
	for i := range foes {
		usual = max(usual, foes[i].Usual.Damage)
	}
	rate := b.Manner[woundScore] * min(2*h.Health, h.Full) / h.Health * 100 / (100 + b.Manner[impatience]*b.dodged)
	if b.hurried() {
		rate /= 2
	}
	return func(points int) int {
		if points >= h.Health {
			return 1 << 20
		}
		return points * max(1, rate) / usual
	}
}

// footing scores standing on a tile once the marked attacks have landed: by the foes left open
// beside it, the room to step again, and how near it keeps the hero to the fight.
func (b *Bot) footing(p grid.Point, foes []view.Actor) (score int) {
	v, nearest, opening := b.v, 0, b.Manner[openingScore]
	for i := range foes {
		a := &foes[i]
		dist := a.At.Dist(p)
		if i == 0 || dist < nearest {
			nearest = dist
		}
		missed := a.Intent.Strikes && !slices.ContainsFunc(v.Marks, func(m view.Mark) bool { return m.By == a.ID && (m.At == p || v.ActorAt(m.At) != nil) })
		switch open := missed && (!a.Wary || a.Mind == view.WindingUp); {
		case dist == 1 && open:
			score = max(score, 0) + opening/(1+max(score, 0)/opening*4)
		case dist == 1 && v.Content.Tiles().Solid(v.Map.At(p.Step(a.At.Toward(p)))): // Its next blow will leave it open.
			score += opening / 4
		case dist == 1:
			score -= opening / 4
		}
	}
	for d := range grid.Dirs {
		if q := p.Step(d); v.Free(q) {
			score += 2
		}
	}
	return score - (b.Manner[distanceCost]+15*b.dodged)*max(0, nearest-1)
}

// barredTurns is how long the bot tries to get round a foe that holds a road, before it has it out whatever the cost.
// One that rushes has no way round but to walk, and gives that up sooner.
const barredTurns, rushBarredTurns = 100, 20

func (b *Bot) noteBarring() {
	const near = 3 // tiles
	v := b.v
	if v.Place.Outdoors() && slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Threat() && a.At.Dist(v.Hero.At) <= near }) {
		b.barred++
	} else {
		b.barred = max(0, b.barred-1)
	}
}
