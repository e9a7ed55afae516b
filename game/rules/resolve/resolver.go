// Package resolve runs one action to its end. Effects wait in a queue, every fact is
// told to the listeners before the next effect, and the hero changes place only between actions.
package resolve

import (
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// No chain is endless: a reaction lies at most maxDepth deep, and one action sets off at most maxEffects.
const (
	maxDepth   = 8
	maxEffects = 500
)

// Resolver is a board in play.
type Resolver struct {
	*board.Board
	Facts   []fact.Fact  // of this turn
	Own     int          // how many of them are of the hero's command, before anyone has answered
	Reached []grid.Point // by this turn's effects and blows
	Leaving *Departure

	// Foreseeing is set while the board holds only what the player knows. What turns on
	// luck that the player cannot know then sets Unsure, and takes the mildest course.
	Foreseeing, Unsure bool
	Guessed            []*state.Actor // those who came while Foreseeing, and may really be of another species

	apply    func(*Resolver, Job)
	hear     func(*Resolver, *fact.Fact)
	weigh    Weigh
	queue    []Job
	heard    int
	depth    int
	links    int
	settling bool
}

// Departure is where the hero goes once the action is over.
type Departure struct {
	To    view.Address
	At    grid.Point // on the surface, or in a stratum
	Chase int        // tiles within which hunters follow
	Fell  bool       // down a chasm, which earns no rest
	Freed bool       // by a seal, which brings back the law there

	Journey *state.Journey // to another realm
}

// Cause is who or what makes something happen.
type Cause struct {
	User   *state.Actor // who is acting now; nil for a trap, the ground or a status
	By     *state.Actor // who answers for it
	Source state.Source
	From   grid.Point
	Scale  int          // the tenths of a point of damage that an Amount of 100 stands for
	Spares bool         // its harmful areas leave the user out
	Means  string       // how its damage is dealt, if in one of the ways below
	About  *state.Actor // the creature that a trigger has answered, who may be dead
}

// The means of damage that a bonus can ask for.
const (
	Melee = "melee"
	Crash = "crash"
	Trap  = "trap"
)

// Weigh returns the percentage of some damage to a target that the hero's bonuses leave.
type Weigh func(r *Resolver, target *state.Actor, element string, c Cause) int

// Job is one effect that is waiting to happen.
type Job struct {
	Cause
	item.Effect
	At grid.Point

	target *state.Actor // who stood there as it was queued
	depth  int
	links  int
}

// New returns a resolver that does effects with apply, and tells each fact to hear.
func New(b *board.Board, apply func(*Resolver, Job), hear func(*Resolver, *fact.Fact), weigh Weigh) *Resolver {
	return &Resolver{Board: b, apply: apply, hear: hear, weigh: weigh}
}

// Reset forgets the last turn.
func (r *Resolver) Reset() {
	r.Facts, r.Reached, r.queue = r.Facts[:0], r.Reached[:0], r.queue[:0]
	r.Guessed = r.Guessed[:0]
	r.Leaving, r.Unsure, r.heard, r.depth, r.links, r.settling = nil, false, 0, 0, 0, false
}

// Playing reports whether the turn goes on in this place.
func (r *Resolver) Playing() bool { return r.Outcome == view.Unfinished && r.Leaving == nil }

// Leave sends the hero elsewhere once the action is over, unless already bound somewhere.
func (r *Resolver) Leave(d Departure) {
	if r.Leaving == nil {
		r.Leaving = &d
	}
}

// Emit records a fact that happens From one tile To another.
func (r *Resolver) Emit(f fact.Fact) {
	f.Seen = f.Seen || f.Actor.IsHero() || r.Visible(f.To) || r.Visible(f.From)
	f.Depth, f.Links = r.depth, r.links
	r.Facts = append(r.Facts, f)
}

// At records a fact that happens on one tile.
func (r *Resolver) At(p grid.Point, f fact.Fact) {
	f.From, f.To = p, p
	r.Emit(f)
}

// To records a fact that happens to an actor, where it stands.
func (r *Resolver) To(a *state.Actor, f fact.Fact) {
	f.Actor = a
	r.At(a.At, f)
}

// Queue makes effects happen at a tile, in order. If an earlier one moves whoever
// stands there, the later ones follow them.
func (r *Resolver) Queue(c Cause, effects []item.Effect, at grid.Point) {
	if r.depth >= maxDepth {
		return
	}
	for _, e := range effects {
		r.queue = append(r.queue, Job{c, e, at, r.ActorAt(at), r.depth + 1, r.links})
	}
}

// Fire is Queue for an item's or a status's answer to a moment, which it records as the next link of a chain.
func (r *Resolver) Fire(c Cause, moment string, effects []item.Effect, at grid.Point) {
	if r.depth >= maxDepth {
		return
	}
	r.links++
	r.Emit(fact.Fact{Kind: fact.Fired, By: c.By, Actor: r.ActorAt(at), Source: c.Source, From: c.From, To: at, Amount: r.links, Of: moment})
	r.Queue(c, effects, at)
	r.links--
}

// Weighed returns some damage to a target as the hero's bonuses change it.
func (r *Resolver) Weighed(target *state.Actor, damage int, element string, c Cause) int {
	return damage * r.weigh(r, target, element, c) / 100
}

// Credit records that one of the hero's bonuses has acted on a target, once in a turn.
func (r *Resolver) Credit(source state.Source, target *state.Actor) {
	for i := range r.Facts {
		if r.Facts[i].Kind == fact.Fired && r.Facts[i].Source == source {
			return
		}
	}
	r.Emit(fact.Fact{Kind: fact.Fired, By: r.You, Actor: target, Source: source, From: r.You.At, To: target.At, Amount: r.links + 1, Of: fact.Bonus})
}

// Quiet reports whether this turn began with no foe hunting in sight.
func (r *Resolver) Quiet() bool {
	return len(r.Facts) > 0 && r.Facts[0].Kind == fact.Began && r.Facts[0].Amount == 0
}

// Settle runs the queue dry. Called while it is running, it does nothing.
func (r *Resolver) Settle() {
	if r.settling {
		return
	}
	r.settling = true
	for next := 0; ; next++ {
		for ; r.heard < len(r.Facts); r.heard++ {
			f := &r.Facts[r.heard]
			r.depth, r.links = f.Depth, f.Links
			r.hear(r, f)
		}
		if next == len(r.queue) || next == maxEffects || r.Outcome != view.Unfinished {
			break
		}
		job := r.queue[next]
		switch {
		case job.Self && job.User != nil:
			job.At = job.User.At
		case job.target != nil && job.target.Alive() && job.Radius == 0:
			job.At = job.target.At
		}
		r.depth, r.links = job.depth, job.links
		r.apply(r, job)
	}
	r.queue, r.depth, r.links, r.settling = r.queue[:0], 0, 0, false
}

// End finishes the run, unless it is already over.
func (r *Resolver) End(outcome view.Outcome, ending state.Ending) {
	if r.Outcome == view.Unfinished {
		r.Outcome, r.Finish, r.Offer, r.Leaving = outcome, ending, nil, nil
		r.To(r.You, fact.Fact{Kind: fact.Ended})
	}
}
