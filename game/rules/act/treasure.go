package act

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/town"
)

// preciousFactor multiplies the worth of a gem that the Bailiff has passed over.
const preciousFactor = 3

// SealItem is what a warden leaves.
const SealItem = "seal"

// restingPlace is the nearest tile to p on which treasure can lie alone.
func restingPlace(r *resolve.Resolver, p grid.Point) grid.Point {
	return r.Nearest(p, func(q grid.Point) bool { return r.Safe(q) && r.Here.TreasureAt(q) < 0 && !r.Cell(q).Kind.Stairs() })
}

// Lay puts a stack on the ground, never where it could be lost.
func Lay(r *resolve.Resolver, s item.Stack, at grid.Point, source string) {
	if s.ID != "" {
		s.Count = max(1, s.Count)
		r.Here.Treasure = append(r.Here.Treasure, state.Treasure{Treasure: item.Treasure{Stack: s, At: restingPlace(r, at), Source: source}})
	}
}

// RescueTreasure moves what lies at p to safe ground, if p is not that.
func RescueTreasure(r *resolve.Resolver, p grid.Point) {
	for i := r.Here.TreasureAt(p); i >= 0 && !r.Safe(p); i = r.Here.TreasureAt(p) {
		if r.Here.Treasure[i].At = restingPlace(r, p); r.Here.Treasure[i].At == p {
			return
		}
	}
}

// EmblemHeal is the percentage of full health that taking an emblem gives back, so that a lair is worth its fight.
const EmblemHeal = 25

// Guard returns the living boss whose emblem this is, or nil.
func Guard(b *board.Board, t *state.Treasure) *state.Actor {
	if t.Source != state.BossPrize {
		return nil
	}
	for _, m := range b.Here.Monsters {
		if m.Alive() && m.Rank != "" && m.Rank != species.Special && m.Post.Dist(t.At) <= 3 {
			return m
		}
	}
	return nil
}

// Owned reports whether treasure is somebody's.
func Owned(t *state.Treasure) bool { return t.Source == town.Owned || t.Price > 0 }

// Manual reports whether taking the treasure is a choice, and so needs a command.
func Manual(t *state.Treasure) bool {
	return Owned(t) || t.Source == state.Dropped || t.IsChoice() || t.ID == SealItem
}

// gather picks up what the hero has walked on to.
func gather(r *resolve.Resolver) {
	for i := len(r.Here.Treasure) - 1; i >= 0; i-- {
		t := &r.Here.Treasure[i]
		if t.At != r.You.At || Manual(t) {
			continue
		}
		if CannotTake(r.Board, t) != nil {
			r.To(r.You, fact.Fact{Kind: fact.Left, By: Guard(r.Board, t), Item: t.Stack})
		} else {
			Take(r, i)
		}
	}
}

const (
	sweepSteps   = 9 // from the way, within which the hero picks up small things, so that none is worth a detour
	plunderSteps = 64
	spareSlots   = 2 // that this never fills
	berth        = 2 // tiles round a foe that are not worth the risk
)

// small reports whether a stack is one that anybody would pick up: money, a key, what a quest seeks underground, or something to use up for which there is room to spare.
func small(b *board.Board, s item.Stack) bool {
	kind := b.Content.Items.Get(s.ID).Kind
	if !kind.Spent() {
		return kind == item.Gold || kind == item.Gem || kind == item.Key || kind == item.Quest && b.Here.OnFloor()
	}
	empty := 0
	for _, held := range b.Hero.Slots[:view.PackSlots] {
		if held.ID == "" {
			empty++
		} else if held.ID == s.ID {
			return true
		}
	}
	return empty > spareSlots
}

// Sweep picks up the small things that the hero knows of within a short, safe walk.
func Sweep(r *resolve.Resolver) { sweep(r, sweepSteps, r.Free) }

// Plunder is Sweep over the whole floor, by ways that keep clear of every foe that has yet to be roused.
// It first opens the harmless containers on those ways, so that what is left can be judged from afar.
func Plunder(r *resolve.Resolver) {
	open := func(p grid.Point) bool {
		return r.Safe(p) && !slices.ContainsFunc(r.Here.Monsters, func(m *state.Actor) bool {
			return m.Side == view.Foe && m.Alive() && m.Mind != view.Hunting && m.Mind != view.Fleeing && m.At.Dist(p) <= berth
		})
	}
	reached := r.Search.Flood(grid.Around(r.You.At, plunderSteps), plunderSteps, open, r.You.At)
	var boxes []grid.Point
	for i := range r.Here.Treasure {
		t := &r.Here.Treasure[i]
		beside := func(p grid.Point) bool { return p.Dist(t.At) == 1 }
		if prop := r.Prop(t.At); t.Seen && !Manual(t) && r.Content.Container(prop) && len(prop.Burst) == 0 && slices.ContainsFunc(reached, beside) {
			boxes = append(boxes, t.At)
		}
	}
	for _, p := range boxes {
		Break(r, p, r.You)
	}
	sweep(r, plunderSteps, open)
}

func sweep(r *resolve.Resolver, steps int, open func(grid.Point) bool) {
	flooded := false
	for i := len(r.Here.Treasure) - 1; i >= 0; i-- {
		t := &r.Here.Treasure[i]
		if t.At.Dist(r.You.At) > steps || !t.Seen || Manual(t) || Guard(r.Board, t) != nil {
			continue
		}
		if !small(r.Board, t.Stack) || nearSleeper(r.Board, t.At) {
			continue
		}
		if !flooded {
			flooded = r.Search.Flood(grid.Around(r.You.At, steps), steps, open, r.You.At) != nil
		}
		if r.Search.Dist(t.At) != grid.Unreached {
			Take(r, i)
		}
	}
}

// nearSleeper reports whether a foe is so near a tile that going there would be a risk.
func nearSleeper(b *board.Board, p grid.Point) bool {
	return slices.ContainsFunc(b.Here.Monsters, func(m *state.Actor) bool { return m.Side == view.Foe && b.InSight(m) && m.At.Dist(p) <= berth })
}

// CannotTake says why the hero cannot have the treasure now, if that is so.
func CannotTake(b *board.Board, t *state.Treasure) *fact.Refusal {
	switch guard := Guard(b, t); {
	case guard != nil:
		return &fact.Refusal{Why: fact.Guarded, Item: t.Stack, Who: guard}
	case t.Price > b.Hero.Gold:
		return &fact.Refusal{Why: fact.TooDear, Amount: t.Price}
	case b.Content.Resolve(t.Stack).Kind.Packed() && view.Room(b.Content, t.Stack, &b.Hero.Slots) < 0:
		return &fact.Refusal{Why: fact.NoRoom, Item: t.Stack}
	}
	return nil
}

// Remove takes one of the place's treasures out of it for good.
func Remove(r *resolve.Resolver, i int) state.Treasure {
	t := r.Here.Treasure[i]
	r.Here.Treasure = slices.Delete(r.Here.Treasure, i, i+1)
	if b := r.Here.LiveBlock(t.At); b != nil {
		b.Stocked = true
	}
	return t
}

// Take gives the hero one of the place's treasures, for its price.
func Take(r *resolve.Resolver, i int) {
	t := Remove(r, i)
	Pay(r, t.Price)
	if t.IsChoice() {
		withdrawChoices(r, t.Source)
	}
	if t.Source == state.Recovered && t.ID == content.Gold { // It was counted, and scaled, when first found.
		r.Hero.Gold += t.Count
		r.To(r.You, fact.Fact{Kind: fact.Took, Item: t.Stack, Amount: t.Count, Of: state.Recovered})
	} else {
		Receive(r, t.Stack)
	}
}

// Pay takes gold from the hero, as far as there is any.
func Pay(r *resolve.Resolver, gold int) {
	if gold = min(gold, r.Hero.Gold); gold > 0 {
		r.Hero.Gold -= gold
		r.To(r.You, fact.Fact{Kind: fact.Paid, Amount: gold})
	}
}

// Receive gives the hero a stack. What the pack has no room for falls nearby.
func Receive(r *resolve.Resolver, s item.Stack) {
	f := fact.Fact{Kind: fact.Took, Item: s}
	kind := r.Content.Resolve(s).Kind
	switch kind {
	case item.Gold, item.Gem:
		f.Amount = GoldFrom(r.Board, s)
		r.Hero.Gold += f.Amount
	case item.Emblem:
		absorb(r, r.Content.Resolve(s).Grants)
	case item.Key:
		r.Here.Keys += s.Count
	case item.Seal:
		r.Cleared = append(r.Cleared, r.Here.Site)
		Cure(r, r.You)
		r.You.Health = r.You.Full
		f.Kind, f.Amount = fact.Sealed, len(r.Cleared)
	case item.Upgrade, item.Forging, item.Boon, item.Quest:
		keep(r, s)
		if kind != item.Quest {
			f.Kind = fact.Gained
		}
	default:
		if !Stow(r.Board, s) {
			Lay(r, s, r.You.At, state.Dropped)
			f.Kind = fact.Left
		}
	}
	if r.To(r.You, f); kind == item.Emblem && !r.Under(world.Parched) {
		Heal(r, r.You, EmblemHeal)
	}
}

// GoldFrom returns what the hero would get for taking gold or a gem, and 0 for anything else.
func GoldFrom(b *board.Board, s item.Stack) (gold int) {
	switch it := b.Content.Items.Get(s.ID); {
	case it == nil:
	case it.Kind == item.Gold:
		gold = s.Count
	case it.Kind == item.Gem:
		gold = GemWorth(it, s)
	}
	if gold = gold * (100 + b.Outfit.Stats[item.Greed]) / 100; b.Under(world.Pauper) {
		gold = (gold + 1) / 2
	}
	return max(0, gold)
}

// GemWorth returns the gold that a stack of a gem is worth, before the hero's own luck with money.
func GemWorth(gem *item.Item, s item.Stack) int {
	return gem.Value * max(1, s.Count) * (1 + s.Plus*(preciousFactor-1))
}
