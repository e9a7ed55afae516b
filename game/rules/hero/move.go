package hero

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/command"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/rules/trade"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// intendMove works out what going in a direction means: a blow, a word, a lid, a lock or a step.
func intendMove(r *resolve.Resolver, d grid.Dir) (Action, *fact.Refusal) {
	to := r.You.At.Step(d)
	if foe := MeleeTarget(r.Board, d); foe != nil {
		return func() int { return swing(r, d, foe) }, nil
	}
	landing, jumps := act.Landing(r.Board, r.You.At, d)
	switch other := r.ActorAt(to); {
	case other != nil && other.Mind == view.Caged:
		return aTurn(func() { release(r, other) }), nil
	case trade.Deals(other) && (r.Offer == nil || r.Offer.InPassing): // A second step goes past.
		return noTime(func() { trade.Open(r, other) }), nil
	case other != nil && other.Hidden:
		return aTurn(func() { act.Unmask(r, other) }), nil
	case r.Solid(to) && !jumps:
		return intendBump(r, to, d)
	case r.You.Is(item.Rooted):
		return baulk(r, fact.Rooted), nil
	case jumps && act.BoxedIn(r.Board, landing):
		return nil, fact.Refuse(fact.NoWayOut)
	case jumps:
		return aTurn(func() { act.Step(r, r.You, landing, nil) }), nil
	}
	return func() int { return step(r, d) }, nil
}

func intendBump(r *resolve.Resolver, p grid.Point, d grid.Dir) (Action, *fact.Refusal) {
	switch kind, prop := r.Cell(p).Kind, r.Prop(p); {
	case kind == tile.LockedDoor && r.Here.Keys == 0:
		return nil, fact.Refuse(fact.Locked)
	case kind == tile.LockedDoor:
		return aTurn(func() {
			r.Here.Keys--
			r.SetKind(p, tile.OpenDoor)
			r.At(p, fact.Fact{Kind: fact.Opened, By: r.You, Of: fact.Unlocked})
		}), nil
	case kind.IsBarred() && kind.Yields(d):
		return aTurn(func() { act.Unbar(r, p, r.You) }), nil
	case kind == tile.Anvil:
		return noTime(func() { trade.OpenForge(r, p) }), nil
	case r.Stratum() != nil && kind.Solid() && act.Diggable(r.Board, p):
		return intendTunnel(r, p, d)
	case act.CanRoll(r.Board, p, d):
		return aTurn(func() { act.Roll(r, p, d, r.You) }), nil
	case prop.Rolls: // A shove from the wrong side must not set it off.
	case prop.ID == world.VaultProp:
		return noTime(func() { story.OfferWords(r, p) }), nil
	case len(prop.Use) > 0:
		return offerProp(r, p), nil
	case act.Breakable(r.Board, p):
		return aTurn(func() {
			act.Swing(r, byBlow(r), p)
			act.Break(r, p, r.You)
		}), nil
	case r.Outfit.Weapon.Pattern == item.Cleave && (kind == tile.Thicket || prop.Flammable && !kind.Solid()):
		return func() int {
			act.Swing(r, byBlow(r), p)
			act.Dig(r, p, r.You)
			return act.SlogTicks
		}, nil
	}
	return nil, &fact.Refusal{Why: fact.InTheWay, At: p}
}

// step takes one step, which confusion may turn aside and ice may lengthen.
func step(r *resolve.Resolver, d grid.Dir) int {
	you, from := r.You, r.You.At
	if you.Is(item.Staggers) && you.Roll(2) == 0 {
		if astray := d.Turn(you.Roll(2)*2 - 1); r.Free(from.Step(astray)) {
			d = astray
		}
	}
	to := from.Step(d)
	if other := r.ActorAt(to); other != nil {
		act.Swap(r, you, other)
		story.Accost(r, other)
	} else {
		running := r.Hero.Last == command.Move && r.Hero.Heading == d && r.Cell(from).Kind == tile.Ice && !r.Floats(you)
		if running && r.Cell(to).Kind == tile.Ice && r.Free(to.Step(d)) {
			to = to.Step(d)
		}
		act.Step(r, you, to, nil)
	}
	r.Hero.Heading = d
	r.Settle()
	if you.At == to && r.Playing() {
		strikeInPassing(r, from, d)
		if i := r.Here.TreasureAt(to); i >= 0 && r.Here.Treasure[i].Price > 0 && r.Offer == nil {
			story.OfferWare(r, &r.Here.Treasure[i], state.WareOffer, true)
		}
		trade.Hail(r, from)
	}
	return act.StepTicks(r, you)
}

// release frees a captive, who then fights beside the hero.
func release(r *resolve.Resolver, m *state.Actor) {
	m.Side, m.Mind, m.Ecology = view.Ally, view.Hunting, -1
	m.Full *= 2
	m.Health = m.Full
	if cage := r.Prop(m.At); cage.ID == "cage" {
		r.SetProp(m.At, cage.Spent)
	}
	r.To(m, fact.Fact{Kind: fact.Changed, By: r.You, Of: fact.Freed})
}
