package turn

import (
	"slices"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/board"
	"lawfall/game/rules/campaign"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/world"
)

// cross takes the hero to another realm. The state is made afresh in place, but for what outlasts a realm,
// and the resolver gets a new board, since the plan and perhaps the content have changed.
func cross(r *resolve.Resolver, journey *state.Journey) {
	c, _ := r.Plan.ContentAt(r.Content, journey.To) // The voyage could not have been chosen without it.
	plan, day := r.Plan.At(c, journey.To), campaign.Day(r.Board)+journey.Days
	place.Vacate(r)
	old, visit := *r.State, campaign.VisitTo(r.State, journey.To)

	s := r.State
	*s = *newState(plan)
	s.Turn, s.LastID, s.Record, s.Campaign.Freed = old.Turn, old.LastID, old.Record, old.Campaign.Freed
	s.Record.Trail, s.Record.Routs, s.Hero.Kills = nil, nil, old.Hero.Kills
	if journey.By == world.BySky {
		day = 0
	} else {
		s.Campaign.Left = append(slices.DeleteFunc(slices.Clone(old.Campaign.Left), func(v *state.Visit) bool { return v == visit }), leave(&old))
	}
	if c == r.Content {
		s.Hero.Met = old.Hero.Met
	} else { // They name what this age may lack.
		s.Record.Damage, s.Record.Fired = nil, nil
	}
	if visit != nil {
		s.Hero = old.Hero
		s.Hero.At, s.Hero.Seed = plan.Start, plan.HeroSeed()
		revisit(s, visit)
	} else {
		late := plan.Province.Late(day)
		s.Tick, s.Held = late*plan.Length.Scale().Day*state.TurnTicks, make([]int, late)
		s.Tale.Opening.Began = s.Turn
	}

	r.Board = board.New(c, plan, s, ability.Shape)
	s.Campaign.Days = day - r.Clock().Dawns()
	wakeLand(r)
	if visit == nil {
		equip(r)
		campaign.Unpack(r, journey.Kept)
		r.You.Health = r.You.Full
	}
	r.Reset() // What has happened so far was in the last realm, or is no news.
	r.Own = 0
	if !r.Safe(r.You.At) {
		r.Put(r.You, r.FreeNear(r.You.At))
	}
	r.Look()
	r.To(r.You, fact.Fact{Kind: fact.Arrived, Of: fact.Crossed})
	if visit == nil {
		story.BeginOpening(r)
	}
}

// leave returns what is kept of a realm whose land has been vacated.
func leave(s *state.State) *state.Visit {
	v := &state.Visit{
		Realm: s.Here.Realm, Tick: s.Tick, Tale: s.Tale, Cleared: s.Cleared, Held: s.Held, Victories: s.Victories, Losses: s.Losses,
		Routs: s.Record.Routs, Entered: s.Here.Entered, Blocks: s.Blocks,
	}
	v.Freeze()
	return v
}

// revisit is the inverse of leave. It copies what it takes, which clones of the state may still share.
func revisit(s *state.State, v *state.Visit) {
	s.Tick, s.Cleared, s.Held, s.Blocks = v.Tick, slices.Clone(v.Cleared), slices.Clone(v.Held), slices.Clone(v.Blocks)
	s.Victories, s.Losses = slices.Clone(v.Victories), slices.Clone(v.Losses)
	s.Record.Routs, s.Here.Entered = slices.Clone(v.Routs), slices.Clone(v.Entered)
	s.Tale.Copy(&v.Tale)
}
