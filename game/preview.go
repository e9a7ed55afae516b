package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Preview is what the player can know of a command before giving it.
type Preview struct {
	Path, Area []grid.Point // a missile's flight, and the tiles that it would reach
	Damage     int          // to the foe at the target, if there is one
	Err        error        // why it would be refused
	Warning    string       // the harm that the hero is known to be walking into
	Fatal      bool         // that harm would kill
}

// Preview foretells a command from what is in sight. It changes nothing.
func (g *Game) Preview(cmd Command) Preview {
	var p Preview
	if _, p.Err = g.intend(cmd); p.Err != nil {
		return p
	}
	stand, harm := g.hero.At, 0
	switch cmd.Verb {
	case Move:
		if foe := g.meleeTarget(cmd.Dir); foe != nil {
			p.Area, p.Damage = []grid.Point{foe.At}, g.expected(foe, g.meleeDamage(foe), "")
		} else if to := stand.Step(cmd.Dir); !g.solid(to) && !g.hero.Is(item.Webbed) {
			stand = to
			harm, p.Warning = g.groundHarm(to)
		}
	case Use, Throw:
		harm = g.previewShot(&p, cmd)
	case Act:
		if label, _, _ := g.treasureHere(); label == "" {
			return p // The stairs and the ferry leave before any blow lands.
		}
	case Choose:
		return p
	default:
	}
	for _, m := range g.Here.Monsters {
		doomed := len(p.Area) > 0 && slices.Contains(p.Area, m.At) && p.Damage >= m.Health
		if m.Windup != nil && !doomed && slices.Contains(m.Windup.Tiles, stand) {
			if harm += g.markDamage(m); stand != g.hero.At && p.Warning == "" {
				p.Warning = "That tile is about to be struck."
			}
		}
	}
	if p.Fatal = harm >= g.hero.Health; p.Fatal && p.Warning == "" {
		p.Warning = "The blow aimed at this tile would kill you."
	}
	return p
}

// expected is the points that an attack of the hero's would take from a monster.
func (g *Game) expected(m *Actor, damage int, element string) int {
	if g.warded(m) || g.shield(m) >= 0 {
		return 0
	}
	return g.mitigate(m, damage, element)
}

func (g *Game) markDamage(m *Actor) int {
	b := &m.breed.behaviours[m.Windup.Behaviour]
	return g.mitigate(g.hero, g.blow(m)*b.Amount/100, b.Of)
}

func (g *Game) groundHarm(p grid.Point) (int, string) {
	percent, _, name := g.peril(g.hero, g.cell(p).Kind)
	switch trap := g.prop(p); {
	case percent > 0:
		harm := max(1, g.hero.Full*percent/100)
		if g.cell(g.hero.At).Kind == g.cell(p).Kind && harm < g.hero.Health {
			return harm, ""
		}
		return harm, words.Capital(name) + " will cost you " + number(harm) + " health."
	case g.Here.Arena.Grow(-1).Has(p) && !g.Here.Shut && g.master() != nil:
		return 0, "The gates will close behind you."
	case len(trap.Trap) > 0 && !g.floats(g.hero):
		return g.effectHarm(g.propOrigin(trap, p), trap.Trap, g.hero), "That is " + words.A(trap.Name) + "."
	}
	return 0, ""
}

func (g *Game) effectHarm(o origin, effects []item.Effect, target *Actor) (harm int) {
	for _, e := range effects {
		if e.Wounds() {
			harm += g.expected(target, e.Amount*o.scale/100, e.Of)
		}
	}
	return harm
}

func (g *Game) foeInSight(p grid.Point) *Actor {
	if foe := g.foeAt(p); foe != nil && g.inSight(foe) {
		return foe
	}
	return nil
}

// knownFlight is a missile's flight as far as the hero can tell, so that aiming into
// the dark finds neither foes nor walls.
func (g *Game) knownFlight(it *item.Item, target grid.Point) []grid.Point {
	path, line := g.flight(it, target, g.foeInSight), lineTo(g.hero.At, target)
	if g.Here.Outdoors() || g.layers.visible.At(target) {
		return path
	}
	unknown := slices.IndexFunc(line, func(p grid.Point) bool { return g.Here.Memory.At(p).Kind == tile.Void })
	if unknown >= 0 && unknown <= len(path) && !slices.ContainsFunc(path, func(p grid.Point) bool { return g.foeInSight(p) != nil }) {
		return line
	}
	return path
}

// previewShot fills in where an item would land, and returns its harm to the hero.
func (g *Game) previewShot(p *Preview, cmd Command) (harm int) {
	s, _ := g.aim(cmd)
	if s.Kind.Worn() && cmd.Slot != view.BowSlot {
		if s.Cursed {
			p.Warning = "It is cursed, and will not come off."
		}
		return 0
	}
	if len(s.path) > 0 {
		s.path = g.knownFlight(&s.Item, g.hero.At.Add(cmd.Target))
		s.at = s.path[len(s.path)-1]
	}
	o, effects := g.itemOrigin(&s), s.effects(cmd.Verb == Throw)
	p.Path, p.Area = s.path, []grid.Point{s.at}
	for _, e := range effects {
		centre := s.at
		if e.Self {
			centre = g.hero.At
		}
		tiles := g.groundTiles(g.hero.At, e, centre)
		if e.Of == "storm" && e.Wounds() {
			tiles = g.conduct(tiles)
		}
		if e.Harmful() && !e.Self && !o.spares && slices.Contains(tiles, g.hero.At) {
			harm, p.Warning = harm+g.effectHarm(o, []item.Effect{e}, g.hero), "You would be caught in it."
		}
		for _, at := range tiles {
			if !slices.Contains(p.Area, at) && (g.layers.visible.At(at) || e.Do == item.Dig) {
				p.Area = append(p.Area, at)
			}
		}
	}
	switch foe := g.foeInSight(s.at); {
	case foe == nil:
	case s.Kind == item.Bow:
		p.Damage = g.expected(foe, g.arrowDamage(&s, foe), "")
	default:
		p.Damage = g.effectHarm(o, effects, foe)
	}
	return harm
}
