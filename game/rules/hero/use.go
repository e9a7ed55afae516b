package hero

import (
	"cmp"
	"slices"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/command"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// splashReach is the radius of a thrown potion whose effects name none.
const splashReach = 1

// Shot is where a use of an item lands.
type Shot struct {
	item.Item
	Path []grid.Point // its flight, if it has one

	held   item.Stack
	at     grid.Point
	thrown bool
}

// Aim checks a Use or Throw command, and works out where it lands.
func Aim(b *board.Board, cmd command.Command) (*Shot, *fact.Refusal) {
	held := b.Hero.Slots[cmd.Slot]
	s := &Shot{Item: b.Content.Resolve(held), held: held, at: b.You.At, thrown: cmd.Verb == command.Throw}
	reach := view.RangeFrom(&s.Item, cmd.Slot, b.OnHighGround())
	if s.thrown && s.Kind == item.Potion {
		reach = view.ThrowRange
	}
	left, full := view.ChargesOf(b.Content, held, &b.Outfit.Stats)
	switch target := b.You.At.Add(cmd.Target); {
	case s.Kind == "":
		return nil, fact.Refuse(fact.NothingToUse)
	case s.thrown && s.Kind != item.Potion && s.Kind != item.Bomb:
		return nil, fact.Refuse(fact.NotThrown)
	case full > 0 && left == 0 && (s.Kind != item.Bow || cmd.Slot == view.BowSlot):
		return nil, &fact.Refusal{Why: fact.Spent, Item: held}
	case reach == 0 && target != b.You.At:
		return nil, fact.Refuse(fact.NeedsNoTarget)
	case reach > 0 && target == b.You.At:
		return nil, fact.Refuse(fact.NeedsTarget)
	case !b.You.At.Within(target, reach):
		return nil, &fact.Refusal{Why: fact.OutOfRange, Amount: reach}
	case reach > 0:
		if s.Path = s.flight(b, target); len(s.Path) == 0 {
			return nil, fact.Refuse(fact.NoLine)
		}
		s.at = s.Path[len(s.Path)-1]
		if (s.aims(effect.Leap) || s.aims(effect.Exchanges) || ability.Carries(s.Move)) && act.BoxedIn(b, s.at) {
			return nil, fact.Refuse(fact.NoWayOut)
		}
	}
	return s, nil
}

func (s *Shot) aims(how effect.Aim) bool {
	return slices.ContainsFunc(s.Use, func(e item.Effect) bool { return effect.Of(e).Aim == how })
}

// kindles reports whether the shot would set light to what it is thrown at.
func (s *Shot) kindles() bool {
	return slices.ContainsFunc(s.Use, func(e item.Effect) bool { return e.Of == "fire" || e.Of == item.Flames.String() })
}

// flight returns the tiles that a missile crosses. Anything in sight can be hit.
// A bolt stops at the first foe, and what is thrown passes over heads.
func (s *Shot) flight(b *board.Board, target grid.Point) []grid.Point {
	path := grid.LineTo(b.You.At, target)
	if s.Kind != item.Bomb && s.aims(effect.Through) {
		return path
	}
	lobbed, seen := s.Kind.Spent() || s.aims(effect.Leap) || s.Move != "" && b.Visible(target), b.Visible(target)
	for i, p := range path {
		switch {
		case b.Solid(p) && (p == target || !seen):
			if !lobbed && !b.Cell(p).Kind.Solid() || (!lobbed || s.kindles()) && act.Flammable(b, p) {
				return path[:i+1]
			}
			return path[:i]
		case !lobbed && foeAt(b, p) != nil:
			return path[:i+1]
		}
	}
	return path
}

func intendUse(r *resolve.Resolver, cmd command.Command) (Action, *fact.Refusal) {
	s, refusal := Aim(r.Board, cmd)
	switch {
	case refusal != nil:
		return nil, refusal
	case s.Kind.Worn() && cmd.Slot != view.BowSlot:
		return intendWear(r, cmd.Slot, s.Kind)
	case ability.Carries(s.Move) && !s.move(r).Works():
		return nil, &fact.Refusal{Why: fact.NoRun, Item: s.held}
	case s.Kind == item.Tool && !s.works(r), s.Move != "" && !s.move(r).Works():
		return nil, &fact.Refusal{Why: fact.NoUse, Item: s.held}
	}
	return aTurn(func() {
		if s.Kind.Spent() {
			act.Spend(&r.Hero, cmd.Slot)
		} else {
			r.Hero.Slots[cmd.Slot].Used++
		}
		s.loose(r)
	}), nil
}

// works keeps a pick or a rope from being wasted on bare ground.
func (s *Shot) works(r *resolve.Resolver) bool {
	return slices.ContainsFunc(s.Use, func(e item.Effect) bool {
		works := effect.Of(e).Works
		return works == nil || works(r.Board, resolve.Job{Cause: s.cause(r), Effect: e, At: s.at})
	})
}

// effects returns what the shot does where it lands: a thrown potion splashes.
func (s *Shot) effects() []item.Effect {
	if !s.thrown || s.Kind != item.Potion {
		return s.Use
	}
	effects := slices.Clone(s.Use)
	for i := range effects {
		effects[i].Self, effects[i].Radius = false, cmp.Or(effects[i].Radius, splashReach)
	}
	return effects
}

func (s *Shot) cause(r *resolve.Resolver) resolve.Cause {
	c := act.ByHero(r, state.Source{Kind: state.FromItem, ID: s.ID})
	c.Spares = s.Kind == item.Scroll || s.Kind == item.Skill || len(s.Path) == 0 && s.Kind != item.Potion
	if s.Kind != item.Potion {
		c.Scale = c.Scale * r.Content.Potency(s.held) / 100 * (100 + r.Outfit.Stats[item.Power]) / 100
	}
	return c
}

// move returns the use of a skill that a boss has taught. Its damage is a share of the hero's blow.
func (s *Shot) move(r *resolve.Resolver) ability.Skill {
	c := s.cause(r)
	c.Scale = c.Scale * r.Dealt(r.You, 10*max(1, r.Outfit.Blow())) / act.InPoints
	return ability.AsSkill(r, r.Content.MoveOf(s.held), s.at, c)
}

// loose sets off an item that has been aimed.
func (s *Shot) loose(r *resolve.Resolver) {
	c := s.cause(r)
	wounding := slices.IndexFunc(s.Use, func(e item.Effect) bool { return effect.WorthOf(r.Content, e).Damage > 0 })
	r.You.Face(s.at)
	f := fact.Fact{Kind: fact.Used, By: r.You, Actor: r.ActorAt(s.at), Source: c.Source, From: r.You.At, To: s.at, Item: s.held}
	r.Emit(f)
	if s.Move != "" {
		s.move(r).Perform()
	} else if len(s.Path) > 0 {
		switch f.Kind, f.Of = fact.Shot, "shadow"; {
		case s.Kind == item.Bow:
			f.Of = "arrow"
		case s.Kind.Spent():
			f.Of = s.ID
		case wounding >= 0:
			f.Of = cmp.Or(s.Use[wounding].Of, f.Of)
		}
		r.Emit(f)
	}
	if s.Kind == item.Bow {
		s.landArrow(r, c)
		return
	}
	r.Queue(c, s.effects(), s.at)
	r.Settle()
	if s.Kind == item.Bomb && wounding >= 0 {
		act.Noise(r, s.at, act.BombNoise)
	}
}

func (s *Shot) landArrow(r *resolve.Resolver, c resolve.Cause) {
	r.Reached = append(r.Reached, s.at)
	foe := r.ActorAt(s.at)
	if foe == nil {
		act.Break(r, s.at, r.You)
		act.Spring(r, s.at, r.You)
	} else if act.Harm(r, foe, armed(r.Board, foe, s.Damage+r.Outfit.Stats[item.Aim]), "", c) == 0 {
		return
	}
	r.Emit(fact.Fact{Kind: fact.Landed, By: r.You, Actor: foe, Source: c.Source, From: r.You.At, To: s.at})
}
