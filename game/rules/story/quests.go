package story

import (
	"iter"
	"slices"
	"strconv"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/species"
)

// What a finished story does in the fight with the tyrant.
const (
	WoundPercent    = 20 // of full health
	championVigour  = 2  // times a mercenary's health
	forewarnedTurns = 8  // for which a master is exposed to a hero who knows its ways
)

// step is one beat of one quest.
type step struct {
	*lore.Beat
	quest, index int
}

func stepOf(b *board.Board, quest, index int) step {
	return step{&b.Plan.Story.Quests[quest].Beats[index], quest, index}
}

func (s step) line(kind state.LineKind) state.Line {
	return state.Line{Kind: kind, Quest: s.quest, Beat: s.index}
}

// openSteps visits each step whose lock is open. Quests that have not begun are left out unless unbegun is set.
func openSteps(b *board.Board, unbegun bool) iter.Seq[step] {
	return func(yield func(step) bool) {
		for q, progress := range b.Tale.Quests {
			if progress.Done == 0 && !unbegun {
				continue
			}
			for i := range b.Plan.Story.Quests[q].Beats {
				if s, done := stepOf(b, q, i), b.Tale.Quests[q].Done; done>>i&1 == 0 && done&s.Needs == s.Needs && !yield(s) {
					return
				}
			}
		}
	}
}

// Tasks visits the quest and the beat of each step that can be done now.
func Tasks(b *board.Board) iter.Seq2[int, *lore.Beat] {
	return func(yield func(int, *lore.Beat) bool) {
		for s := range openSteps(b, false) {
			if !yield(s.quest, s.Beat) {
				return
			}
		}
	}
}

// Finished reports whether every step of a quest is done.
func Finished(b *board.Board, quest int) bool {
	return b.Tale.Quests[quest].Done == 1<<len(b.Plan.Story.Quests[quest].Beats)-1
}

// businessWith returns the first step that talking to someone would complete. Nobody
// asks for help with a dungeon that is already cleared.
func businessWith(b *board.Board, p state.Person) (step, bool) {
	for s := range openSteps(b, true) {
		if s.Site != p.Site || s.Who != Who(b, p).Trade {
			continue
		}
		moot := s.quest > 0 && s.index == 0 && slices.ContainsFunc(b.Plan.Story.Quests[s.quest].Beats, func(later lore.Beat) bool {
			return later.How != content.Take && slices.Contains(b.Cleared, later.Site)
		})
		if first, _ := holder(b, p.Site, s.Who); first == p && !moot {
			return s, true
		}
	}
	return step{}, false
}

// HasBusiness reports whether someone has something to say about a quest, a want or the fork. Nobody has during the opening.
func HasBusiness(b *board.Board, m *state.Actor) bool {
	p, resident := m.Person()
	if !resident || b.Tale.Opening.Stands == state.Playing {
		return isAsker(m) && ForkOpen(b)
	}
	_, ok := businessWith(b, p)
	return ok || WantOf(b, p) != nil
}

func inside(b *board.Board, site int) bool { return b.Here.OnFloor() && b.Here.Site == site }

func countKill(r *resolve.Resolver, f *fact.Fact) {
	for s := range openSteps(r.Board, false) {
		if s.How == content.Slay && inside(r.Board, s.Site) && f.Actor.Side == view.Foe && f.Seen {
			r.Tale.Quests[s.quest].Kills++
		}
	}
}

// advanceQuests completes every open step whose deed has been done without a word.
func advanceQuests(r *resolve.Resolver) {
	for s := range openSteps(r.Board, false) {
		done := false
		switch s.How {
		case content.Read:
			done = r.Here.Outdoors() && r.Realm.Sites[s.Site].At.Dist(r.You.At) <= readReach+1
		case content.Take:
			done = slices.ContainsFunc(r.Hero.Gifts, func(held item.Stack) bool { return held.ID == s.Item.ID && held.Title == s.Item.Title })
		case content.Slay:
			done = r.Tale.Quests[s.quest].Kills >= s.Count || slices.Contains(r.Cleared, s.Site)
		case content.Seal:
			done = slices.Contains(r.Cleared, s.Site)
		case content.Face, content.Talk:
		}
		if done {
			tell(r, s.line(state.BeatLine))
			complete(r, s)
		}
	}
}

// face is the story's say as an arena closes. A true word of how its master fights opens the master's guard.
func face(r *resolve.Resolver, master *state.Actor) {
	makeSense(r)
	if slices.ContainsFunc(r.Tale.Heard, func(i int) bool { return forewarns(&r.Plan.Story.Rumours[i], r.Here.Site) }) {
		r.To(master, fact.Fact{Kind: fact.Changed, Of: fact.Foreknown, Seen: true})
		act.Inflict(r, master, item.Exposed, forewarnedTurns, resolve.Cause{})
	}
	for s := range openSteps(r.Board, false) {
		if s.How == content.Face && inside(r.Board, s.Site) {
			tell(r, s.line(state.BeatLine))
			complete(r, s)
		}
	}
}

func forewarns(rumour *lore.Rumour, site int) bool {
	return rumour.True && rumour.Subject == site && (rumour.Claim == lore.Fears || rumour.Claim == lore.Fights)
}

// complete marks a step done, pays for it, and says what it has unlocked.
func complete(r *resolve.Resolver, s step) {
	r.Tale.Quests[s.quest].Done |= 1 << s.index
	c := act.ByHero(r, state.Source{Kind: state.FromStory, ID: strconv.Itoa(s.quest)})
	r.Queue(c, s.Pay, r.You.At)
	if tyrant := r.Here.Master(); s.Favour != "" && tyrant != nil {
		turnAgainst(r, tyrant, s.Favour, resolve.Cause{Source: c.Source})
	}
	if s.quest == 0 && s.index == 0 {
		note(&r.Tale.Learnt, slices.IndexFunc(r.Plan.Story.History, func(e lore.Event) bool { return e.Kind == "tyrant" }))
	}
	announce := func(line state.Line) { r.To(r.You, fact.Fact{Kind: fact.Tasked, Lines: []state.Line{line}}) }
	for next := range openSteps(r.Board, false) {
		if next.quest == s.quest && next.Needs>>s.index&1 != 0 {
			note(&r.Tale.Known, next.Site)
			if s.quest > 0 || s.index > 0 { // The story's first words are not to be pushed out of the log.
				announce(next.line(state.TaskLine))
			}
		}
	}
	if Finished(r.Board, s.quest) {
		announce(s.line(state.DoneLine))
	}
}

// turnAgainst sets a finished story on the tyrant. With no power left to take, it wounds.
func turnAgainst(r *resolve.Resolver, tyrant *state.Actor, favour content.Favour, c resolve.Cause) {
	switch {
	case favour == content.Unmask && tyrant.Stripped < len(tyrant.Breed.Powers):
		r.To(tyrant, fact.Fact{Kind: fact.Changed, Source: c.Source, Of: fact.Stripped, Amount: tyrant.Stripped, Seen: true})
		tyrant.Stripped++
		r.Bind(tyrant)
	case favour == content.Champion:
		bringChampion(r, r.You.At.Step(r.You.At.Toward(tyrant.At)), tyrant.Strength)
	default:
		act.Wound(r, tyrant, tyrant.Full*WoundPercent/100, "", c)
	}
}

func bringChampion(r *resolve.Resolver, near grid.Point, strength int) {
	if ally := act.Bring(r, species.Spawn{Species: mercenarySpecies, At: near, Ecology: -1}, strength, view.Ally, nil); ally != nil {
		ally.Role, ally.Full = state.Champion, ally.Full*championVigour
		ally.Health = ally.Full
	}
}
