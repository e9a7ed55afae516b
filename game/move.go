package game

import (
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// What a step takes, in ticks.
const (
	roadTicks  = 8
	trackTicks = 10
	slogTicks  = 18
)

// intendMove works out what going in a direction means: a blow, a word, a lid, a
// lock or a step.
func (g *Game) intendMove(d grid.Dir) (deed, error) {
	to := g.hero.At.Step(d)
	if foe := g.meleeTarget(d); foe != nil {
		return func() int { return g.swing(d, foe) }, nil
	}
	switch other := g.actorAt(to); {
	case other != nil && other.Mind == view.Caged:
		return func() int { g.release(other); return TurnTicks }, nil
	case other != nil && other.Hidden:
		return func() int { g.unmask(other); return TurnTicks }, nil
	case g.solid(to):
		return g.intendBump(to)
	case g.hero.Is(item.Webbed):
		return func() int { g.say(view.Bad, "You struggle in the web."); return TurnTicks }, nil
	}
	return func() int { return g.walk(d) }, nil
}

func (g *Game) intendBump(p grid.Point) (deed, error) {
	c, prop := g.cell(p), g.prop(p)
	switch {
	case c.Kind == tile.LockedDoor && g.Here.Keys == 0:
		return nil, Refusal("It is locked. The key is on this floor.")
	case c.Kind == tile.LockedDoor:
		return func() int {
			g.Here.Keys--
			g.setKind(p, tile.OpenDoor)
			g.emit(view.Event{Kind: view.Opened, To: p, Text: "You unlock the door.", Tone: view.Good})
			return TurnTicks
		}, nil
	case len(prop.Use) > 0:
		return func() int { g.offerProp(p); return 0 }, nil
	case g.openable(p):
		return func() int { g.swingAt(p); g.breakProp(p); return TurnTicks }, nil
	case g.outfit.weapon.Pattern == item.Cleave && (c.Kind == tile.Thicket || prop.Flammable && !c.Kind.Solid()):
		return func() int { g.swingAt(p); g.dig(p); return slogTicks }, nil
	}
	name, _ := words.Cell(g.Content, c)
	return nil, Refusal(words.Capital(words.The(name)) + " is in the way.")
}

// walk takes one step, which confusion may turn aside and ice may lengthen.
func (g *Game) walk(d grid.Dir) int {
	hero, from := g.hero, g.hero.At
	if hero.Is(item.Confused) && hero.roll(2) == 0 {
		if astray := d.Turn(hero.roll(2)*2 - 1); g.free(from.Step(astray)) {
			d = astray
		}
	}
	to := from.Step(d)
	if other := g.actorAt(to); other != nil {
		g.swap(hero, other)
		g.accost(other)
	} else {
		running := g.Hero.Last == Move && g.Hero.Heading == d && g.cell(from).Kind == tile.Ice && !g.floats(hero)
		if running && g.cell(to).Kind == tile.Ice && g.free(to.Step(d)) {
			to = to.Step(d)
		}
		g.step(hero, to)
	}
	g.Hero.Heading = d
	if hero.At == to && hero.alive() {
		g.strikeInPassing(from, d)
		g.browse()
	}
	return g.stepTicks(hero)
}

// stepTicks is the time taken to have stepped on to the actor's tile.
func (g *Game) stepTicks(a *Actor) int {
	switch kind := g.cell(a.At).Kind; {
	case a == g.hero && (kind == tile.Road || kind == tile.Bridge && g.Here.Outdoors()):
		return roadTicks
	case a == g.hero && kind == tile.Track:
		return trackTicks
	case (kind == tile.Mud || kind == tile.Water) && !g.floats(a) && !g.swims(a):
		return slogTicks
	}
	return TurnTicks
}

// actHere returns what the Act command would do, most pressing first, and a few
// words for it.
func (g *Game) actHere() (string, deed, error) {
	for _, offer := range [...]func() (string, deed, error){g.treasureHere, g.stairsHere, g.propHere, g.barrowHere, g.ferryHere} {
		if label, act, err := offer(); label != "" {
			return label, act, err
		}
	}
	return "", nil, nil
}

func (g *Game) propHere() (string, deed, error) {
	if prop := g.prop(g.hero.At); len(prop.Use) > 0 {
		return "Use " + words.The(prop.Name), func() int { g.offerProp(g.hero.At); return 0 }, nil
	}
	return "", nil, nil
}

// release frees a captive, who then fights beside the hero.
func (g *Game) release(m *Actor) {
	m.Side, m.Mind, m.Ecology = view.Ally, view.Hunting, -1
	m.Full *= 2
	m.Health = m.Full
	if g.prop(m.At).ID == "cage" {
		g.setProp(m.At, g.prop(m.At).Spent)
	}
	g.emit(view.Event{Kind: view.Opened, To: m.At, Text: "You free " + m.the() + ", who will fight beside you.", Tone: view.Good})
}
