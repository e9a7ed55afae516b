// Package game is the face of the rules: a new game, a command, its preview, and what
// the player knows. It does no I/O, and the same commands give the same state on every platform.
package game

import (
	"lawfall/game/rules/board"
	"lawfall/game/rules/check"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/foresee"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// Game is a run in progress. Its state is to be read, and changed only by Do.
type Game struct {
	*state.State
	Content *content.Content
	Plan    *world.Plan

	rules  *resolve.Resolver
	seer   *foresee.Seer
	events []view.Event
	shown  view.View
}

// DefaultCalling is played in the middle age when the settings name none.
const DefaultCalling = content.MiddleCalling

// LairReach is how many tiles from its post a boss's lair extends.
const LairReach = board.LairReach

// New starts a run in its opening, or a trial on its floor.
func New(c *content.Content, plan *world.Plan) *Game { return wrap(turn.Start(plan.In(c), plan)) }

func wrap(r *resolve.Resolver) *Game {
	g := &Game{State: r.State, Content: r.Content, Plan: r.Plan, rules: r, seer: foresee.New(r)}
	g.shown.Foreseer = g
	return g
}

// Resume goes on from a stored state, given the plan that the run began in.
func Resume(c *content.Content, plan *world.Plan, s *state.State) (*Game, error) {
	c = plan.In(c)
	if s.Here != nil && s.Here.Realm != plan.Realm().ID {
		var err error
		if c, err = plan.ContentAt(c, s.Here.Realm); err != nil {
			return nil, err
		}
		plan = plan.At(c, s.Here.Realm)
	}
	if err := check.State(c, plan, s); err != nil {
		return nil, err
	}
	for _, p := range s.Shelf {
		p.Freeze()
	}
	for _, b := range s.Blocks {
		b.Freeze()
	}
	for _, v := range s.Campaign.Left {
		for _, b := range v.Blocks {
			b.Freeze()
		}
		v.Freeze()
	}
	return wrap(turn.Attach(c, plan, s)), nil
}

// Clone returns a game that goes on independently from the same state.
func (g *Game) Clone() *Game { return wrap(turn.Attach(g.Content, g.Plan, g.State.Clone())) }

// Kept is a game as it once stood. It costs half as much as a clone, until it is played.
type Kept struct {
	content *content.Content
	plan    *world.Plan
	state   *state.State
}

// Keep returns the game as it stands.
func (g *Game) Keep() Kept { return Kept{g.Content, g.Plan, g.State.Clone()} }

// Game returns a game that goes on independently from there.
func (k Kept) Game() *Game { return wrap(turn.Attach(k.content, k.plan, k.state.Clone())) }

// Check returns the faults in content's effects, abilities, triggers and statuses.
func Check(c *content.Content) []content.Fault { return check.Faults(c) }

// Do plays one command as one turn, and returns what the hero saw happen; the
// list is good until the next call. A Refusal leaves the state as it was.
func (g *Game) Do(cmd Command) ([]view.Event, error) {
	if err := g.Play(cmd); err != nil {
		return nil, err
	}
	return g.Events(), nil
}

// Play is Do for when nobody is watching.
func (g *Game) Play(cmd Command) error {
	g.seer.Forget()
	refusal := turn.Play(g.rules, cmd)
	g.Content, g.Plan = g.rules.Content, g.rules.Plan // An endless run goes from one to another.
	return g.refuse(refusal)
}

// Events returns what the hero saw of the last turn. The list is good until the next call.
func (g *Game) Events() []view.Event {
	g.events = words.Events(g.events[:0], g.rules.Board, g.rules.Facts)
	return g.events
}

// Facts returns everything that happened in the last turn, seen or not. The list is good until the next.
func (g *Game) Facts() []fact.Fact { return g.rules.Facts }

// OwnFacts returns how many of those are of the command itself, before anyone had answered.
func (g *Game) OwnFacts() int { return g.rules.Own }
