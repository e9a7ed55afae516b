package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

const (
	ladderWorth = 24  // steps that it walks to a ladder, before it would rather dig
	digTurns    = 110 // by the clock, after which it stops mining
	minerLayer  = 2   // the deepest that it goes
	minerOre    = 20  // what it is content with: the price of a middling forging
)

// dig is a miner's trip below ground.
type dig struct {
	began int // by the clock
	seals int // one more than it held then, so that it goes once for each
	phase digPhase
}

type digPhase uint8

const (
	done digPhase = iota
	mining
	forging
)

// digger is the part of a bot that works the ground below.
type digger struct{ *Bot }

// climbOut makes for the surface: by a ladder if one is near, and else by digging.
func (b digger) climbOut() (game.Command, bool) {
	v := b.v
	if v.Offer != nil {
		if up := slices.IndexFunc(v.Offer.Options, func(o view.Option) bool { return o.Rises }); up >= 0 {
			return game.Command{Verb: game.Choose, Slot: up}, true
		}
	}
	if cmd, ok := b.takeNearest(tile.Ladder); ok {
		return cmd, true
	}
	// It cannot dig up from a shaft's mouth, or where it is hunted, and must first walk or tunnel off.
	if v.Act == "" || v.Map.At(v.Hero.At).Kind == tile.Shaft || slices.ContainsFunc(v.Items, func(it view.Item) bool { return it.At == v.Hero.At }) {
		first := grid.Dir(b.rand.Below(int(grid.Dirs)))
		for turn := range int(grid.Dirs) {
			if p := v.Hero.At.Step(first.Turn(turn)); v.Safe(p) || v.Map.At(p).Kind == tile.Wall || v.Map.At(p).Kind == tile.Ore {
				return move(first.Turn(turn)), true
			}
		}
	}
	return game.Command{Verb: game.Act}, true
}

// takeNearest heads for a shaft or a ladder that is a short and harmless walk away, and climbs it.
func (b digger) takeNearest(kind tile.Kind) (game.Command, bool) {
	if b.v.Map.At(b.v.Hero.At).Kind == kind {
		return game.Command{Verb: game.Act}, true
	}
	return b.approach(kind, ladderWorth)
}

// approach steps towards the nearest known tile of a kind, or into it, if that is within so many harmless steps.
func (b digger) approach(kind tile.Kind, steps int) (game.Command, bool) {
	v := b.v
	cmd, ok := b.head(kind.String(), func(p grid.Point) bool { return v.Map.At(p).Kind == kind })
	return cmd, ok && len(b.finder.Ahead()) <= steps && b.harmless(b.finder.Ahead())
}

// mine is a miner's errand: down a sinkhole in sight, into the ore there, and back to the anvil.
func (b digger) mine() (game.Command, bool) {
	const detour, seamWorth = 12, 10 // steps
	v, d := b.v, &b.dig
	if b.style != Miner || v.Place.OnFloor() {
		return game.Command{}, false
	}
	if v.Place.Outdoors() {
		if d.phase = done; d.seals > v.Hero.Seals || b.stamina < b.Manner[bossAbove] || v.Opening != nil || !b.seesShaft(detour) {
			return game.Command{}, false
		}
		if v.Map.At(v.Hero.At).Kind == tile.Shaft {
			*d = dig{v.Sky.Clock, v.Hero.Seals + 1, mining}
		}
		return b.takeNearest(tile.Shaft)
	}
	if d.phase == mining && v.Hero.Ore < minerOre && v.Sky.Clock-d.began < digTurns && b.stamina >= b.Manner[exploreAbove] {
		if v.Place.Layer() < minerLayer && b.stamina >= b.Manner[bossAbove] {
			if cmd, ok := b.takeNearest(tile.Shaft); ok {
				return cmd, true
			}
		}
		if cmd, ok := b.approach(tile.Ore, seamWorth); ok {
			return cmd, true
		}
		if cmd, ok := b.head("prospect", func(p grid.Point) bool { return pilot.Frontier(v, p) }); ok && b.harmless(b.finder.Ahead()) {
			return cmd, true
		}
	}
	if d.phase == done {
		return game.Command{}, false
	}
	d.phase = forging
	return b.forge()
}

func (b digger) seesShaft(reach int) bool {
	for p := range grid.Around(b.v.Hero.At, reach).Points() {
		if b.v.Map.At(p).Kind == tile.Shaft {
			return true
		}
	}
	return false
}

// forge buys the dearest forging that it can, at an anvil in the top layer.
func (b digger) forge() (game.Command, bool) {
	v := b.v
	if v.Offer == nil || !slices.ContainsFunc(v.Offer.Options, func(o view.Option) bool { return v.Content.Resolve(o.Item).Kind == item.Forging }) {
		if v.Place.Layer() > 1 {
			return game.Command{}, false
		}
		return b.approach(tile.Anvil, 2*ladderWorth)
	}
	best := 0
	for i, o := range v.Offer.Options {
		if o.Ore <= v.Hero.Ore && o.Ore > v.Offer.Options[best].Ore {
			best = i
		}
	}
	b.dig.phase = done
	return game.Command{Verb: game.Choose, Slot: best}, true
}
