// Package turn is the order of play: the hero acts, everyone else answers, and then
// the place and the story have their say.
package turn

import (
	"slices"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/campaign"
	"lawfall/game/rules/command"
	"lawfall/game/rules/duty"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/hero"
	"lawfall/game/rules/mind"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/rules/teach"
	"lawfall/game/rules/trigger"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Attach returns a resolver for a state.
func Attach(c *content.Content, plan *world.Plan, s *state.State) *resolve.Resolver {
	return Wire(board.New(c, plan, s, ability.Shape))
}

// Wire returns a resolver for a board, with every mechanic and listener.
func Wire(b *board.Board) *resolve.Resolver { return resolve.New(b, effect.Apply, hear, trigger.Weigh) }

func hear(r *resolve.Resolver, f *fact.Fact) {
	story.Hear(r, f)
	mind.Hear(r, f)
	ability.Hear(r, f)
	duty.Hear(r, f)
	trigger.Hear(r, f)
	place.Hear(r, f)
	teach.Hear(r, f)
	campaign.Hear(r, f)
	count(r, f)
}

// Start begins a run in its opening, or a trial on its floor.
func Start(c *content.Content, plan *world.Plan) *resolve.Resolver {
	r := Attach(c, plan, newState(plan))
	wakeLand(r)
	equip(r)
	story.BeginOpening(r)
	story.LookAbout(r, true)
	if site, depth := plan.Trial(); site >= 0 {
		r.Leave(resolve.Departure{To: r.Realm.Floor(site, depth)})
	}
	finish(r)
	place.Observe(r)
	finish(r)
	teach.Open(r)
	return r
}

// newState returns that of a hero who has nothing yet, at a world's start.
func newState(plan *world.Plan) *state.State {
	s := &state.State{Here: &state.Place{Address: plan.Realm().Surface()}, Tale: story.NewTale(plan.Story), LastID: view.HeroID}
	s.Hero = state.Hero{Last: command.Act, Actor: state.Actor{
		Body: view.Body{At: plan.Start}, ID: view.HeroID, Side: view.Ally, Mind: view.Hunting, Ecology: -1, Seed: plan.HeroSeed(),
	}}
	return s
}

// wakeLand makes the land round a hero who has just come to a world, under the law as it is.
func wakeLand(r *resolve.Resolver) {
	law := r.Law()
	r.Towns, r.Here.Wave = law.Towns, state.Wave{Dawns: law.Dawns, Seals: len(law.Seals)}
	place.FollowHero(r)
}

// equip gives the hero what the calling begins with.
func equip(r *resolve.Resolver) {
	for _, id := range r.Calling().Kit {
		act.Stow(r.Board, item.Stack{ID: id, Count: 1})
	}
	r.Hero.Slots[view.SkillSlot] = item.Stack{ID: r.Calling().Skill, Count: 1}
	r.Hero.Gifts = r.Rules()
	r.Refit()
	r.You.Health = r.You.Full
}

// Play is one whole turn. A refusal leaves the state as it was.
func Play(r *resolve.Resolver, cmd command.Command) *fact.Refusal {
	ticks, refusal := Act(r, cmd)
	if refusal != nil {
		return refusal
	}
	if Answer(r, ticks) {
		place.Upkeep(r)
	}
	finish(r)
	place.FollowHero(r)
	place.FollowLaw(r)
	place.Observe(r)
	if r.Outcome == view.Unfinished {
		Gather(r)
		story.Narrate(r)
	}
	finish(r)
	teach.Open(r)
	r.Look() // The story can change what is in sight, and a resumed game looks afresh.
	return nil
}

// Gather is the last part of a turn. With no hunter in sight, the hero picks up what lies near
// after a step, and whatever is safe to fetch after the kill that ends a fight on a floor.
func Gather(r *resolve.Resolver) {
	killed := func(f fact.Fact) bool { return f.Kind == fact.Slain && f.Seen }
	switch {
	case place.Hunters(r.Board) > 0:
	case r.Here.OnFloor() && slices.ContainsFunc(r.Facts, killed):
		act.Plunder(r)
	case r.Hero.Last == command.Move:
		act.Sweep(r)
	}
	r.Settle()
}

// finish settles what is pending, follows the hero to wherever that leads, and clears away the dead.
func finish(r *resolve.Resolver) {
	for r.Settle(); r.Leaving != nil; r.Settle() {
		if journey := r.Leaving.Journey; journey != nil {
			cross(r, journey)
		} else {
			place.Depart(r)
		}
	}
	r.Here.Monsters = slices.DeleteFunc(r.Here.Monsters, func(m *state.Actor) bool { return !m.Alive() })
}

// Act is the first part of a turn: the hero's command and all that it sets off. It returns the ticks taken.
func Act(r *resolve.Resolver, cmd command.Command) (ticks int, refusal *fact.Refusal) {
	action, refusal := hero.Intend(r, cmd)
	if refusal != nil {
		return 0, refusal
	}
	Begin(r)
	from := r.You.At
	ticks = action()
	r.Settle()
	r.Own = len(r.Facts)
	if r.Hero.Last = cmd.Verb; cmd.Verb == command.Move && r.You.At == from {
		r.Hero.Last = command.Act
	}
	return ticks, nil
}

// Begin opens a turn. What that sets off waits until the hero has acted, so that it cannot spoil the command.
func Begin(r *resolve.Resolver) {
	r.Reset()
	r.Turn++
	r.Offer = nil
	r.To(r.You, fact.Fact{Kind: fact.Began, Amount: place.Hunters(r.Board)})
}

// Answer is the second part: everyone else uses the time that the hero has. It holds all
// the harm that a turn can do, and reports whether the turn goes on in this place.
func Answer(r *resolve.Resolver, ticks int) bool {
	return AnswerOnly(r, ticks, func(*state.Actor) bool { return true })
}

// AnswerOnly is Answer with only some of the monsters acting.
func AnswerOnly(r *resolve.Resolver, ticks int, acts func(*state.Actor) bool) bool {
	if ticks == 0 || !r.Playing() {
		return false
	}
	ticks = r.Paced(r.You, ticks)
	r.Look()
	place.WatchArena(r)
	act.Endure(r, r.You)
	place.PassTime(r, ticks)
	for i, n := 0, len(r.Here.Monsters); i < n && r.Playing(); i++ {
		if m := r.Here.Monsters[i]; acts(m) {
			mind.Live(r, m, ticks, story.Stroll)
		}
	}
	if r.Playing() {
		act.Drift(r)
	}
	r.Settle()
	place.RunArena(r)
	r.Settle()
	return r.Playing()
}
