package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	bombNoise   = 9 // tiles
	splashReach = 1 // of a thrown potion whose effects name no radius
)

// shot is where a use of an item would land.
type shot struct {
	item.Item
	path []grid.Point
	at   grid.Point
}

// aim checks a Use or Throw command, and works out where it lands.
func (g *Game) aim(cmd Command) (shot, error) {
	held := g.Hero.Slots[cmd.Slot]
	s := shot{Item: g.Content.Resolve(held), at: g.hero.At}
	reach := view.RangeOf(&s.Item, cmd.Slot)
	if cmd.Verb == Throw && s.Kind == item.Potion {
		reach = view.ThrowRange
	}
	left, full := view.ChargesOf(g.Content, held, &g.outfit.stats)
	switch target := g.hero.At.Add(cmd.Target); {
	case s.Kind == "":
		return s, Refusal("There is nothing there to use.")
	case cmd.Verb == Throw && s.Kind != item.Potion && s.Kind != item.Bomb:
		return s, Refusal("Only potions and bombs can be thrown.")
	case full > 0 && left == 0 && (s.Kind != item.Bow || cmd.Slot == view.BowSlot):
		return s, Refusal(words.Capital(words.The(g.name(held))) + " is spent until the next new floor.")
	case reach == 0 && target != g.hero.At:
		return s, Refusal("That needs no target.")
	case reach > 0 && target == g.hero.At:
		return s, Refusal("That needs a target.")
	case !g.hero.At.Within(target, reach):
		return s, Refusal("That is beyond its range of " + number(reach) + ".")
	case reach > 0:
		if s.path = g.flight(&s.Item, target, g.foeAt); len(s.path) == 0 {
			return s, Refusal("Something is in the way.")
		}
		s.at = s.path[len(s.path)-1]
		if (does(&s.Item, item.Blink) || does(&s.Item, item.Swap)) && g.boxedIn(s.at) {
			return s, Refusal("There would be no way out of there.")
		}
	}
	return s, nil
}

func does(it *item.Item, op item.Op) bool {
	return slices.ContainsFunc(it.Use, func(e item.Effect) bool { return e.Do == op })
}

// boxedIn reports whether p is in a pocket of the land, such as a gap among cliffs,
// that the hero is outside and could never walk out of.
func (g *Game) boxedIn(p grid.Point) bool {
	if !g.Here.Outdoors() {
		return false
	}
	pocket := g.search.Flood(grid.Around(p, MaxRange), MaxRange, func(q grid.Point) bool { return !g.solid(q) }, p)
	return !slices.ContainsFunc(pocket, func(q grid.Point) bool { return q == g.hero.At || g.search.Dist(q) == MaxRange })
}

// flight returns the tiles that a missile crosses. Anything in sight can be hit.
// A bolt stops at the first foe, what is thrown passes over heads, and digging and
// ropes pass through everything.
func (g *Game) flight(it *item.Item, target grid.Point, foeAt func(grid.Point) *Actor) []grid.Point {
	path := lineTo(g.hero.At, target)
	if it.Kind != item.Bomb && (does(it, item.Dig) || does(it, item.Rope)) {
		return path
	}
	lobbed, seen := it.Kind.Spent() || does(it, item.Blink), g.layers.visible.At(target)
	for i, p := range path {
		switch {
		case g.solid(p) && (p == target || !seen):
			if !g.cell(p).Kind.Solid() && !lobbed || g.flammable(p) && !lobbed {
				return path[:i+1]
			}
			return path[:i]
		case !lobbed && foeAt(p) != nil:
			return path[:i+1]
		}
	}
	return path
}

func (g *Game) intendUse(cmd Command) (deed, error) {
	s, err := g.aim(cmd)
	switch {
	case err != nil:
		return nil, err
	case s.Kind.Worn() && cmd.Slot != view.BowSlot:
		return g.intendWear(cmd.Slot, &s.Item)
	case s.Kind == item.Tool && !g.wouldWork(&s):
		return nil, Refusal(words.Capital(words.The(s.Name)) + " would do nothing there.")
	}
	return func() int {
		if s.Kind.Spent() {
			g.spend(cmd.Slot)
		} else {
			g.Hero.Slots[cmd.Slot].Used++
		}
		g.loose(&s, cmd.Verb == Throw)
		return TurnTicks
	}, nil
}

// wouldWork keeps a pick or a rope from being wasted on bare ground.
func (g *Game) wouldWork(s *shot) bool {
	for _, e := range s.Use {
		works := func(p grid.Point) bool {
			return e.Do == item.Dig && g.diggable(p) || e.Do == item.Rope && bridgeable(g.cell(p).Kind)
		}
		if e.Do != item.Dig && e.Do != item.Rope || slices.ContainsFunc(g.groundTiles(g.hero.At, e, s.at), works) {
			return true
		}
	}
	return false
}

// effects returns what the shot does where it lands: a thrown potion splashes.
func (s *shot) effects(thrown bool) []item.Effect {
	if !thrown || s.Kind != item.Potion {
		return s.Use
	}
	effects := slices.Clone(s.Use)
	for i := range effects {
		if effects[i].Self = false; effects[i].Radius == 0 {
			effects[i].Radius = splashReach
		}
	}
	return effects
}

func (g *Game) itemOrigin(s *shot) origin {
	o := g.heroOrigin()
	o.name = "your own " + s.Name
	o.spares = s.Kind == item.Scroll || s.Kind == item.Skill || len(s.path) == 0 && s.Kind != item.Potion
	if s.Kind != item.Potion {
		o.scale = o.scale * (100 + g.outfit.stats[item.Power]) / 100
	}
	return o
}

// loose sets off an item that has been aimed.
func (g *Game) loose(s *shot, thrown bool) {
	g.hero.face(s.at)
	g.emit(view.Event{Kind: view.Used, Actor: view.HeroID, From: g.hero.At, To: s.at, Of: s.ID})
	if len(s.path) > 0 {
		g.emit(view.Event{Kind: view.Shot, Actor: view.HeroID, From: g.hero.At, To: s.at, Of: s.missile()})
	} else if s.Kind.Spent() {
		g.say(view.Plain, "You use "+words.The(s.Name)+".")
	}
	if s.Kind == item.Bow {
		g.landArrow(s)
		return
	}
	place := g.Here
	if g.cause(g.itemOrigin(s), s.effects(thrown), s.at); g.Here == place && s.Kind == item.Bomb &&
		slices.ContainsFunc(s.Use, item.Effect.Wounds) {
		g.noise(s.at, bombNoise)
	}
}

func (s *shot) missile() string {
	switch i := slices.IndexFunc(s.Use, item.Effect.Wounds); {
	case s.Kind == item.Bow:
		return "arrow"
	case s.Kind.Spent():
		return s.ID
	case i >= 0 && s.Use[i].Of != "":
		return s.Use[i].Of
	}
	return "shadow"
}

func (g *Game) landArrow(s *shot) {
	foe := g.actorAt(s.at)
	if foe == nil {
		g.breakProp(s.at)
		g.spring(s.at)
	} else if g.harm(foe, g.arrowDamage(s, foe), "", g.heroOrigin()) == 0 {
		return
	}
	g.cause(g.heroOrigin(), s.Hit, s.at)
}

func (g *Game) arrowDamage(s *shot, foe *Actor) int {
	return g.ambush(foe, g.hero.vigour(10*max(1, s.Damage+g.outfit.stats[item.Aim])))
}
