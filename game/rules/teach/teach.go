// Package teach is how the hero becomes something: the offers that bosses, seals and
// the first dungeon make, and the boons, skills and masteries that come of them.
package teach

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Declining an offer gives declineGold, and declineGoldPerLevel for each level of the place.
const (
	declineGold         = 20
	declineGoldPerLevel = 10
)

// whatItKnew comes with an emblem, so that a floor need not be combed once its fights are won.
var whatItKnew = []item.Effect{{Do: "reveal", Of: "map"}, {Do: "reveal", Of: "treasure"}}

// Hear notes the offers that a fact earns.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	owe := func(kind state.TeachingKind, teacher string) {
		if r.Content.Species.Get(teacher) != nil {
			r.Hero.Owed = append(r.Hero.Owed, state.Teaching{Kind: kind, Place: r.Here.Address, Teacher: teacher})
		}
	}
	switch {
	case f.Kind == fact.Delved && r.Hero.Lesson.Kind == state.Untaught && r.Plan.Tune.Floor == "":
		owe(state.Threshold, r.Site().Warden)
	case f.Kind == fact.Slain && f.Actor.Rank != "" && (f.Seen || f.Actor.IsArenaBoss()) && r.Outcome == view.Unfinished:
		claimEmblem(r, f.Actor)
	case f.Kind == fact.Took && f.Item.Teacher != "":
		owe(state.ByBoss, f.Item.Teacher)
		r.Queue(act.ByHero(r, state.Source{Kind: state.FromItem, ID: f.Item.ID}), whatItKnew, r.You.At)
	case f.Kind == fact.Sealed:
		owe(state.BySeal, r.Site().Warden)
	}
}

// claimEmblem hands over what a boss guarded, so that there is no walk between the kill and its prize.
func claimEmblem(r *resolve.Resolver, boss *state.Actor) {
	own := func(t state.Treasure) bool {
		return t.Teacher == boss.Species && t.Source == state.BossPrize && act.Guard(r.Board, &t) == nil
	}
	if i := slices.IndexFunc(r.Here.Treasure, own); i >= 0 {
		act.Take(r, i)
	}
}

// AfterAssault owes the hero an offer for one of a siege's assaults, counted from 0. The first opens a build, as a dungeon's door does.
func AfterAssault(r *resolve.Resolver, nth int) {
	t := state.Teaching{Kind: state.ByAssault, Place: r.Realm.Floor(nth, 0), Teacher: r.Realm.Sites[r.Realm.Last].Warden}
	if nth == 0 {
		t.Kind = state.Threshold
	}
	r.Hero.Owed = append(r.Hero.Owed, t)
}

// CanRedraw reports whether there has been an offer to draw again.
func CanRedraw(b *board.Board) bool { return b.Hero.Lesson.Kind != state.Untaught }

// Redraw owes the hero a fresh draw of the last offer.
func Redraw(r *resolve.Resolver) {
	again := r.Hero.Lesson
	again.Draw++
	r.Hero.Owed = append(r.Hero.Owed, again)
}

// Open makes the first offer that is owed, unless another choice must be made first.
func Open(r *resolve.Resolver) {
	h := &r.Hero
	if len(h.Owed) == 0 || r.Outcome != view.Unfinished || r.Offer != nil && r.Offer.Binding() {
		return
	}
	h.Lesson, h.Owed = h.Owed[0], h.Owed[1:]
	r.Offer = &state.Offer{Kind: state.BoonOffer}
	for _, s := range deal(r.Board, h.Lesson) {
		r.Offer.Options = append(r.Offer.Options, state.Option{Does: state.TakeBoon, Item: s})
	}
	gold := item.Stack{ID: content.Gold, Count: declineGold + declineGoldPerLevel*world.Level(r.Danger())}
	if h.Lesson.Draw > 0 { // It was bought, and turning it down must never pay.
		gold.Count = declineGold
	}
	r.Offer.Options = append(r.Offer.Options, state.Option{Does: state.Decline, Item: gold})
}

// Answer carries out a choice from one of these offers.
func Answer(r *resolve.Resolver, o state.Option) {
	if o.Does == state.TakeBoon {
		r.To(r.You, fact.Fact{Kind: fact.Chose, Item: o.Item})
	}
	switch {
	case o.Does == state.GiveUp:
		learn(r, o.Item, o.Slot)
	case r.Content.Resolve(o.Item).Kind == item.Skill:
		findRoom(r, o.Item)
	default:
		Grant(r, o.Item)
	}
	if l := r.Hero.Lesson; l.Kind == state.BySeal && l.Draw == 0 {
		r.Leave(resolve.Departure{To: r.Realm.Surface(), Freed: true})
	}
}

// Grant gives the hero something, and any masteries that it completes.
func Grant(r *resolve.Resolver, s item.Stack) {
	act.Receive(r, s)
	for _, held := range r.Outfit.Build {
		for _, m := range r.Content.Schools.Get(held.School).Masteries {
			if held.Boons >= m.At && !holds(r.Board, m.Gives) {
				act.Receive(r, item.Stack{ID: m.Gives, Count: 1})
			}
		}
	}
}

func holds(b *board.Board, boon string) bool {
	return slices.ContainsFunc(b.Hero.Gifts, func(s item.Stack) bool { return s.ID == boon })
}

// skillSlot returns where a skill would go: over the same one, or else into an empty slot. It is -1 if there is neither.
func skillSlot(b *board.Board, skill item.Stack) int {
	for slot := view.SkillSlot; slot < view.Slots; slot++ {
		if held := b.Hero.Slots[slot]; held.ID == "" || held.ID == skill.ID && held.Teacher == skill.Teacher {
			return slot
		}
	}
	return -1
}

// findRoom teaches a skill, or asks which to give up for it.
func findRoom(r *resolve.Resolver, skill item.Stack) {
	if slot := skillSlot(r.Board, skill); slot >= 0 {
		learn(r, skill, slot)
		return
	}
	r.Offer = &state.Offer{Kind: state.SkillOffer}
	for slot := view.SkillSlot; slot < view.Slots; slot++ {
		r.Offer.Options = append(r.Offer.Options, state.Option{Does: state.GiveUp, Item: skill, Slot: slot})
	}
}

func learn(r *resolve.Resolver, skill item.Stack, slot int) {
	r.Hero.Slots[slot] = skill
	r.Refit()
	r.To(r.You, fact.Fact{Kind: fact.Gained, Item: skill})
}
