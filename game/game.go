// Package game is the rules: a state takes a command and returns events. It does
// no I/O, and the same commands give the same state on every platform.
package game

import (
	"errors"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Game is a run in progress. Its unexported fields all follow from the state.
type Game struct {
	*State
	Content *content.Content
	Plan    *world.Plan

	hero     *Actor
	props    tile.Props
	breeds   map[breedKey]*breed
	outfit   outfit
	layers   layers
	search   grid.Search
	scent    scent
	depth    int // of effects setting each other off
	events   []view.Event
	shown    view.View
	encoding cbor.EncMode
}

// TurnTicks is how long an ordinary action takes.
const TurnTicks = 12

// DefaultCalling is played when the settings name none.
const DefaultCalling = "knight"

// New starts a run at the town gate, or a trial on its floor.
func New(c *content.Content, plan *world.Plan) *Game {
	s := &State{Here: &Place{}, Tale: newTale(plan.Story)}
	s.Hero.Actor = Actor{
		Body: view.Body{At: plan.Start}, ID: view.HeroID, Side: view.Ally, Mind: view.Hunting, Ecology: -1,
		Seed: plan.Seed.Seed().Child("hero"),
	}
	s.Hero.Last = Act
	g := attach(c, plan, s)
	g.followHero()
	for _, id := range g.calling().Kit {
		g.stow(item.Stack{ID: id, Count: 1})
	}
	g.Hero.Slots[view.SkillSlot] = item.Stack{ID: g.calling().Skill, Count: 1}
	g.refit()
	g.Hero.Health = g.Hero.Full
	g.lookAbout(true)
	if site, depth := plan.Trial(); site >= 0 {
		g.travel(view.Address{Site: site, Depth: depth}, 0)
	}
	g.observe()
	return g
}

// Resume goes on from a stored state.
func Resume(c *content.Content, plan *world.Plan, s *State) (*Game, error) {
	if s.Here == nil || slices.Contains(s.Shelf, nil) || slices.Contains(s.Blocks, nil) {
		return nil, errors.New("the run has a place missing")
	}
	for _, p := range append([]*Place{s.Here}, s.Shelf...) {
		if err := p.check(c, plan); err != nil {
			return nil, err
		}
	}
	if err := s.Tale.check(plan); err != nil {
		return nil, err
	}
	g := attach(c, plan, s)
	for _, p := range s.Shelf {
		p.digest = g.digest(p)
	}
	for _, b := range s.Blocks {
		b.digest = g.digest(b)
	}
	return g, nil
}

// check reports what would make a stored place impossible to play.
func (p *Place) check(c *content.Content, plan *world.Plan) error {
	unknown := func(cell tile.Cell) bool {
		return int(cell.Prop) >= len(c.Props.All) || int(cell.Material) >= len(c.Materials.All)
	}
	switch {
	case p.Site < 0 || p.Site >= len(plan.Sites) || !p.Outdoors() && p.Map.Bounds != p.Memory.Bounds ||
		slices.Contains(p.Monsters, nil):
		return errors.New("the run has a damaged place")
	case slices.ContainsFunc(p.Map.Cells, unknown) || slices.ContainsFunc(p.Memory.Cells, unknown):
		return errors.New("the run has scenery that this game lacks")
	}
	return nil
}

func attach(c *content.Content, plan *world.Plan, s *State) *Game {
	g := &Game{
		State: s, Content: c, Plan: plan, hero: &s.Hero.Actor, props: c.Tiles(),
		breeds: map[breedKey]*breed{}, encoding: canonical(),
	}
	g.hero.breed = heroBreed()
	g.refit()
	g.survey()
	g.look()
	return g
}

// Settle moves the hero to the nearest safe ground. A run whose generators have
// changed since it was saved goes on from there.
func (g *Game) Settle() {
	if !g.props.Safe(g.cell(g.hero.At)) {
		g.put(g.hero, g.freeNear(g.hero.At))
	}
	g.observe()
}

func (g *Game) calling() *item.Calling {
	if calling := g.Content.Callings.Get(g.Plan.Calling); calling != nil {
		return calling
	}
	return g.Content.Callings.Get(DefaultCalling)
}

func (g *Game) under(c world.Challenge) bool { return g.Plan.Tune.Challenges&c != 0 }

// Do plays one command as one turn, and returns what the hero saw happen; the
// list is good until the next call. A Refusal leaves the state as it was.
func (g *Game) Do(cmd Command) ([]view.Event, error) {
	act, err := g.intend(cmd)
	if err != nil {
		return nil, err
	}
	g.events = g.events[:0]
	g.Turn++
	if cmd.Verb != Choose {
		g.Offer = nil
	}
	from, place := g.hero.At, g.Here
	ticks := act()
	if g.Hero.Last = cmd.Verb; cmd.Verb == Move && g.hero.At == from {
		g.Hero.Last = Act
	}
	if ticks > 0 && g.Here == place && g.Outcome == view.Unfinished {
		g.followHero()
		g.look()
		g.pass(g.hero.hasten(ticks))
	}
	g.followHero()
	g.sweepDead()
	g.observe()
	g.narrate()
	g.look() // The story can change what is in sight, and a resumed game looks afresh.
	return g.events, nil
}

// deed carries out a command that has been accepted, and returns its ticks.
type deed func() int

// intend checks a command and changes nothing.
func (g *Game) intend(cmd Command) (deed, error) {
	switch {
	case g.Outcome != view.Unfinished:
		return nil, Refusal("The run is over.")
	case !cmd.wellFormed():
		return nil, Refusal("That is not a command.")
	case cmd.Verb == Choose:
		return g.intendChoice(cmd.Slot)
	case g.Offer != nil && g.Offer.Binding:
		return nil, Refusal("Choose first.")
	}
	act, err := g.intendAction(cmd)
	if err == nil && g.hero.Is(item.Stunned) {
		return func() int { g.say(view.Bad, "You reel, and lose a turn."); return TurnTicks }, nil
	}
	return act, err
}

func (g *Game) intendAction(cmd Command) (deed, error) {
	switch cmd.Verb {
	case Move:
		return g.intendMove(cmd.Dir)
	case Act:
		if _, act, err := g.actHere(); act != nil || err != nil {
			return act, err
		}
		return nil, Refusal("There is nothing to do here.")
	case Use, Throw:
		return g.intendUse(cmd)
	case Drop:
		return g.intendDrop(cmd.Slot)
	default:
		return func() int { return TurnTicks }, nil
	}
}

// pass lets the world answer an action of the hero's.
func (g *Game) pass(ticks int) {
	place := g.Here
	g.watchArena()
	g.suffer(g.hero)
	g.advanceClock(ticks)
	for i, n := 0, len(place.Monsters); i < n && g.Here == place && g.Outcome == view.Unfinished; i++ {
		g.live(place.Monsters[i], ticks)
	}
	if g.Here != place || g.Outcome != view.Unfinished {
		return
	}
	g.drift()
	g.repair()
	g.raiseRevenants()
	g.direct()
	if !place.Outdoors() {
		g.countDown()
		g.raiseLava()
	}
}
