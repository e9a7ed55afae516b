package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/rules/effect"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

const (
	seekTurns   = 80 // after which a piece of loot is given up
	shrineReach = 8  // tiles within which it looks for one
)

func (b *Bot) hurried() bool { return b.v.Place.OnFloor() && b.v.Place.Bailiff < b.Manner[leaveBy] }

// loot fetches, buys or opens what is worth the walk.
func (b *Bot) loot() (game.Command, bool) {
	return b.lootWithin(b.style == Dive || !b.v.Place.OnFloor() || b.hurried() || b.stamina < b.Manner[exploreAbove])
}

// lootOnTheWay takes what is close, before the bot goes further.
func (b *Bot) lootOnTheWay() (game.Command, bool) { return b.lootWithin(true) }

func (b *Bot) lootWithin(closeOnly bool) (game.Command, bool) {
	v := b.v
	reaches := map[grid.Point]int{} // the steps that each spot is worth
	worthWalk := func(p grid.Point, worth int) bool {
		reach := b.Manner[lootDetour]
		if !closeOnly {
			reach = max(reach, worth)
		}
		known := b.walks[p]
		if max(p.Dist(v.Hero.At), known.steps-(v.Turn-known.turn)) > reach && (p != b.sought || b.errand != "loot") {
			return false
		}
		reaches[p] = reach
		return !slices.Contains(b.shunned, p) && !v.Place.Arena.Has(p) && !b.nearBoss(p)
	}
	near := func(p grid.Point) bool { return worthWalk(p, b.Manner[boxWorth]) }
	var spots []grid.Point
	for i := range v.Items {
		if it := &v.Items[i]; b.covets(it) && worthWalk(it.At, b.lure(it)) {
			if it.At == v.Hero.At {
				b.shunned = append(b.shunned, it.At)
				return game.Command{Verb: game.Act}, true
			}
			spots = append(spots, it.At)
		}
	}
	for _, a := range v.Actors {
		if a.Mind == view.Caged && near(a.At) {
			spots = append(spots, a.At)
		}
	}
	for _, p := range v.Boxes {
		if near(p) && !v.Place.Outdoors() {
			spots = append(spots, p)
		}
	}
	spots = append(spots, b.shrines(near)...)
	if len(spots) > 0 && !slices.Contains(spots, b.sought) { // What is close through a wall may be a long way round.
		if way := b.finder.Way(v, func(p grid.Point) bool { return slices.Contains(spots, p) }); way != nil && len(way) > reaches[way[len(way)-1]] {
			b.walks[way[len(way)-1]] = walk{len(way), v.Turn}
			return b.lootWithin(closeOnly)
		}
	}
	return b.fetch(spots)
}

// walk is how many steps away a spot was on a turn.
type walk struct{ steps, turn int }

// fetch heads for the nearest spot that can be reached with no harm, and gives up
// on those that cannot.
func (b *Bot) fetch(spots []grid.Point) (game.Command, bool) {
	if len(spots) == 0 {
		return game.Command{}, false
	}
	if !slices.Contains(spots, b.sought) {
		way := b.finder.Way(b.v, func(p grid.Point) bool { return slices.Contains(spots, p) })
		if way == nil {
			b.shunned = append(b.shunned, spots...)
			return game.Command{}, false
		}
		if b.sought, b.seeking = way[len(way)-1], 0; !b.harmless(way[:len(way)-1]) {
			b.seeking = seekTurns
		}
	}
	cmd, ok := b.headTo("loot", b.sought)
	if b.seeking++; !ok || b.seeking > seekTurns {
		b.shunned = append(b.shunned, b.sought)
		return b.fetch(slices.DeleteFunc(spots, func(p grid.Point) bool { return p == b.sought }))
	}
	if b.v.Hero.At.Step(cmd.Dir) == b.sought && b.v.Content.Tiles().Solid(b.v.Map.At(b.sought)) {
		b.shunned = append(b.shunned, b.sought)
	}
	return cmd, true
}

func (b *Bot) harmless(way []grid.Point) bool {
	return !slices.ContainsFunc(way, func(p grid.Point) bool {
		cell := b.v.Map.At(p)
		return !b.v.Content.Tiles().Safe(cell) && !cell.Kind.Solid() || b.v.Place.Arena.Has(p)
	})
}

// lure is how many tiles the bot would walk for treasure.
func (b *Bot) lure(it *view.Item) int {
	switch small := it.Gold > 0 || it.Price == 0 && b.v.Content.Resolve(it.Stack).Kind.Spent(); {
	case small && b.v.Place.OnFloor() && b.explored != b.v.Place.Address:
		return 0 // The end of a fight will yield it.
	case it.Gold > 0:
		return it.Gold / 2
	}
	return b.worth(it.Stack)
}

func (b *Bot) covets(it *view.Item) bool {
	v := b.v
	switch resolved := v.Content.Resolve(it.Stack); {
	case it.Buried || it.Guarded || it.Manual && it.Price == 0 || !v.Content.Tiles().Safe(v.Map.At(it.At)):
		return false
	case resolved.Kind.Packed() && b.crowdsOut(it.Stack):
		return false
	case it.Price > 0:
		return it.Price <= v.Hero.Gold && b.worth(it.Stack) >= buyAbove
	}
	return b.worth(it.Stack) > 0 && (it.At != v.Hero.At || v.Act != "")
}

// shrines lists those in sight that would do more good than harm.
func (b *Bot) shrines(near func(grid.Point) bool) (spots []grid.Point) {
	v := b.v
	for p := range grid.Around(v.Hero.At, shrineReach).Points() {
		if cell := v.Map.At(p); cell.Prop != 0 {
			if prop := &v.Content.Props.All[cell.Prop]; prop.Solid && len(prop.Use) > 0 && b.blessing(prop.Use) && near(p) {
				spots = append(spots, p)
			}
		}
	}
	return spots
}

func (b *Bot) blessing(effects []item.Effect) bool {
	h, total := &b.v.Hero, b.sum(effects)
	if h.Gold < total.Price || total.Cost > 0 && h.Health*100 < 90*h.Full || b.some(effects, func(w effect.Worth) bool { return w.Lasting < 0 }) {
		return false
	}
	return b.some(effects, func(w effect.Worth) bool { return w.Lasting > 0 || w.AtOnce && h.Health*100 < (100-w.Healing)*h.Full })
}

// nearBoss reports whether going to p would wake a boss that the bot is not ready for.
func (b *Bot) nearBoss(p grid.Point) bool {
	return (b.style == Dive || b.stamina < b.Manner[bossAbove]) && pilot.Lair(b.v, p)
}

// hunt picks fights: with sleepers close by, while they can be struck hard, and
// with bosses, for their emblems.
func (b *Bot) hunt() (game.Command, bool) {
	v, ready := b.v, b.stamina >= b.Manner[bossAbove] && !b.hurried()
	for i := range v.Actors {
		a := &v.Actors[i]
		if a.Side != view.Foe || a.Sensed || a.Warded || a.Immortal || slices.Contains(b.ignored, a.ID) || v.Place.Arena.Has(a.At) {
			continue
		}
		easy := a.Rank == "" && !v.Place.Outdoors() && a.Takes >= a.Health && a.At.Dist(v.Hero.At) <= 3 && !b.nearBoss(a.At)
		if easy || a.Rank == species.Boss && ready && !v.Place.Outdoors() || a.ID == b.quarry && a.Mind != view.Fleeing && ready {
			if cmd, ok := b.close(a); ok {
				return cmd, true
			}
		}
	}
	var lairs []grid.Point
	for _, it := range v.Items {
		switch {
		case !it.Guarded || !ready || v.Place.Arena.Has(it.At) || slices.Contains(b.scouted, it.At):
		case it.At.Dist(v.Hero.At) <= 2:
			b.scouted = append(b.scouted, it.At)
		default:
			lairs = append(lairs, it.At)
		}
	}
	return b.headTo("lair", lairs...)
}

// explore uncovers the floor while there is health and time for it.
func (b *Bot) explore() (game.Command, bool) {
	v := b.v
	if !v.Place.OnFloor() || b.hurried() || b.stamina < b.Manner[exploreAbove] || b.explored == v.Place.Address {
		return game.Command{}, false
	}
	cmd, ok := b.head("explore", func(p grid.Point) bool { return pilot.Frontier(v, p) && !v.Place.Arena.Has(p) && !b.nearBoss(p) })
	if !ok || !b.harmless(b.finder.Ahead()) {
		b.explored = v.Place.Address
		return game.Command{}, false
	}
	return cmd, true
}

// advance makes for the goal, or looks for it.
func (b *Bot) advance() (game.Command, bool) {
	v := b.v
	switch {
	case v.Place.Layer() > 0:
		return digger{b}.climbOut()
	case v.Goal.Known && v.Goal.At == v.Hero.At:
		return game.Command{Verb: game.Act}, true
	case v.Place.Outdoors():
		return traveller{b}.travel()
	case v.Goal.Known:
		if cmd, ok := b.headTo("goal", v.Goal.At); ok && (b.harmless(b.finder.Ahead()) || b.cornered == v.Place.Address || !v.Place.Arena.Empty()) {
			return cmd, true
		}
	}
	if cmd, ok := b.head("search", func(p grid.Point) bool { return pilot.Frontier(v, p) }); ok {
		return cmd, true
	}
	b.cornered = v.Place.Address
	return game.Command{}, false
}
