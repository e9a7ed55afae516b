package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// punch is about how many points of damage a use is worth against one foe whose
// blows take that many. It is 0 for anything that the bot does not understand.
func punch(it *item.Item, blow int) (points int) {
	if it.Kind == item.Bow {
		return it.Damage
	}
	for _, e := range it.Use {
		status, _ := item.StatusOf(e.Of)
		switch {
		case e.Self && e.Radius == 0 && e.Harmful(), e.Do == item.Blink, e.Do == item.Swap, e.Do == item.Heal && !e.Self,
			e.Do == item.Terrain && e.Of != "ice" && e.Of != "web":
			return 0
		case e.Wounds():
			points += e.Amount
		case e.Do == item.Polymorph:
			points += 3 * blow
		case e.Do == item.Inflict && status.Bad():
			points += min(e.Turns, 3) * blow / 2
		}
	}
	return points
}

func radius(it *item.Item) (tiles int) {
	for _, e := range it.Use {
		if e.Harmful() && e.Do != item.Noise {
			tiles = max(tiles, e.Radius)
		}
		if e.Do == item.Cloud {
			tiles = max(tiles, e.Radius+1)
		}
	}
	return tiles
}

// loose uses the item that does the most to the foes, if that beats a blow. It
// spends what does not come back only in a hard fight, and keeps charges for a
// warden on its floor.
func (b *Bot) loose(foes []view.Actor, victim *view.Actor) (game.Command, bool) {
	v, h := b.v, &b.v.Hero
	duelling, cost := false, 0
	for i := range foes {
		duelling = duelling || master(&foes[i])
		cost += foes[i].Deals * foes[i].Health / max(1, foes[i].Takes)
	}
	hard := duelling || 2*cost > h.Health
	var best game.Command
	most := 0
	if victim != nil {
		most = min(victim.Takes, victim.Health)
	}
	floor := most
	for slot := range view.Slots {
		it := b.held[slot]
		if it == nil || !b.usable(slot, it) || !hard && (it.Kind.Spent() || !v.Place.Arena.Empty()) {
			continue
		}
		if cmd, ok := b.leap(slot, it, &foes[0]); ok && (hard || len(foes) > 1) {
			return cmd, true
		}
		if tonic(it) && duelling && foes[0].At.Dist(h.At) <= 2 && !h.Is(item.Hasted) && !h.Is(item.Enraged) && !h.Is(item.Shielded) {
			return b.use(slot, h.At), true
		}
		for i := range foes {
			if cmd, points := b.volley(slot, it, &foes[i], foes); points > most {
				best, most = cmd, points
			}
		}
	}
	return best, most > floor
}

// volley returns the command that uses an item on a target, and what it is worth.
func (b *Bot) volley(slot int, it *item.Item, target *view.Actor, foes []view.Actor) (game.Command, int) {
	at, reach, area := b.v.Hero.At, b.v.Range(slot), radius(it)
	cmd, centre := b.use(slot, target.At), target.At
	if it.Kind == item.Potion {
		cmd.Verb, reach, area = game.Throw, view.ThrowRange, max(area, 1)
	}
	switch {
	case punch(it, 2) == 0:
		return cmd, 0
	case reach == 0:
		cmd.Target, centre = grid.Point{}, at
	case !at.Within(centre, reach) || area > 0 && at.Within(centre, area) && it.Kind != item.Skill || b.backfires(it, centre):
		return cmd, 0
	}
	points := 0
	for i := range foes {
		if foe := &foes[i]; foe.At.Within(centre, area) && foe.Takes > 0 {
			points += min(foe.Health, punch(it, foe.Deals)+b.shove(it, foe))
		}
	}
	return cmd, points
}

// backfires reports whether lightning would run through water to the hero.
func (b *Bot) backfires(it *item.Item, at grid.Point) bool {
	wet := func(p grid.Point) bool { k := b.v.Map.At(p).Kind; return k == tile.Shallows || k == tile.Water }
	return wet(at) && wet(b.v.Hero.At) && slices.ContainsFunc(it.Use, func(e item.Effect) bool { return e.Of == "storm" || e.Do == item.Chain })
}

// shove is the worth of knocking a foe into whatever is behind it.
func (b *Bot) shove(it *item.Item, foe *view.Actor) int {
	i := slices.IndexFunc(it.Use, func(e item.Effect) bool { return e.Do == item.Push })
	if i < 0 || foe.Rank != "" {
		return 0
	}
	p, d := foe.At, b.v.Hero.At.Toward(foe.At)
	for range it.Use[i].Amount {
		p = p.Step(d)
		if cell := b.v.Map.At(p); b.v.Content.Tiles().Solid(cell) {
			return foe.Full / 5
		} else if !b.v.Content.Tiles().Safe(cell) {
			return foe.Full / 2
		}
	}
	return 0
}

// leap uses a skill that blinks, to come at a foe from its far side.
func (b *Bot) leap(slot int, it *item.Item, foe *view.Actor) (game.Command, bool) {
	v, at := b.v, b.v.Hero.At
	if it.Kind != item.Skill || len(it.Use) == 0 || it.Use[0].Do != item.Blink || v.Hero.Is(item.Enraged) || foe.Health <= 2*foe.Takes {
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
