// Package story is the hero's part in the world's plot: the opening, townsfolk, talk, crime, quests,
// the fork, stones, vaults and the narrator. Nothing in it ever needs a key press.
package story

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/world"
	"lawfall/gen/lore"
)

const (
	musterPeriod  = 4  // turns between looks at which places are near
	landmarkSight = 14 // tiles off that a grave or a ruin is noticed, and put on the map
)

// NewTale returns the tale of a run that has just begun.
func NewTale(s *world.Story) state.Tale {
	return state.Tale{Quests: make([]state.Progress, len(s.Quests)), Letters: make([]lore.Letters, len(s.Peoples))}
}

// Hear lets the story answer a fact.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	switch f.Kind {
	case fact.Entered:
		readSigns(r, f.Source.ID)
	case fact.Acted:
		witness(r, f)
	case fact.Hurt:
		witness(r, f)
		if f.Actor.IsHero() {
			r.Tale.Deeds.Wounds += 100 * f.Amount / r.You.Full
		} else if f.By.IsHero() && !isStray(r, f) {
			assault(r, f.Actor)
		}
	case fact.Afflicted:
		if f.By.IsHero() && r.Content.Statuses.Get(f.Of).Bad() && !isStray(r, f) {
			assault(r, f.Actor)
		}
	case fact.Slain:
		witness(r, f)
		mourn(r, f.Actor, f.By)
		countKill(r, f)
		countFallen(r, f.Actor)
	case fact.Gated:
		if f.Of == fact.Shut && f.By != nil {
			witness(r, f)
			face(r, f.By)
			twistFight(r, f.By)
		}
	case fact.Delved:
		openPostern(r)
	case fact.Arrived:
		if r.Here.Outdoors() {
			LookAbout(r, true)
		}
	default:
	}
}

// Narrate lets the story answer a whole turn.
func Narrate(r *resolve.Resolver) {
	followOpening(r)
	if r.Here.Outdoors() {
		if r.Turn%musterPeriod == 0 {
			LookAbout(r, false)
		}
		hail(r)
		readEpitaph(r)
		awaitAnswer(r)
	}
	recallHook(r)
	readStone(r)
	advanceQuests(r)
	nudge(r)
}

// LookAbout brings near towns to life, and notes the places that the hero has come to.
func LookAbout(r *resolve.Resolver, arrived bool) {
	for i := range r.Realm.Sites {
		switch site := &r.Realm.Sites[i]; {
		case site.Kind == world.Town && site.At.Dist(r.You.At) <= musterReach:
			muster(r, i, arrived)
			if townOf(r.Board, i).Within.Grow(1).Has(r.You.At) && note(&r.Tale.Visited, i) {
				enterTown(r, i)
			}
		case site.Floors == 0 && site.At.Dist(r.You.At) <= landmarkSight:
			note(&r.Tale.Known, i)
		}
	}
}

func enterTown(r *resolve.Resolver, site int) {
	i := slices.IndexFunc(r.Plan.Story.History, func(e lore.Event) bool { return e.Site == site })
	if i >= 0 && note(&r.Tale.Learnt, i) {
		r.To(r.You, fact.Fact{Kind: fact.Entered, Of: r.Realm.Sites[site].Name})
	}
}

// Known reports whether a site is on the hero's map.
func Known(b *board.Board, site int) bool {
	kind := b.Realm.Sites[site].Kind
	return kind != lore.Grave && kind != lore.Ruin && kind != lore.Cairn || kind == b.Plan.Tune.Site || slices.Contains(b.Tale.Known, site)
}

// hearRumour adds a rumour to the chronicle, and puts what it is about on the map.
func hearRumour(r *resolve.Resolver, index int) {
	if rumour := &r.Plan.Story.Rumours[index]; rumour.Claim != lore.Crossing {
		note(&r.Tale.Known, rumour.Subject)
	}
	note(&r.Tale.Heard, index)
}

// stale reports whether a rumour is about a dungeon whose warden is dead.
func stale(b *board.Board, index int) bool {
	rumour := &b.Plan.Story.Rumours[index]
	return rumour.Claim != lore.Crossing && slices.Contains(b.Cleared, rumour.Subject)
}

func tell(r *resolve.Resolver, line state.Line) {
	r.To(r.You, fact.Fact{Kind: fact.Told, Lines: []state.Line{line}})
}

func phrase(id string) state.Line { return state.Line{Kind: state.PhraseLine, Phrase: id} }

// note adds to a set, and reports whether the member is new there.
func note[T comparable](set *[]T, member T) bool {
	fresh := !slices.Contains(*set, member)
	if fresh {
		*set = append(*set, member)
	}
	return fresh
}
