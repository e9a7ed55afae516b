package story

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/trade"
	"lawfall/game/view"
)

// How near the hero comes before people speak unasked, in tiles, and how many
// turns pass before the next does.
const (
	greetReach  = 2
	errandReach = 4
	quietTurns  = 4
)

func acquaintance(t *state.Tale, p state.Person) *state.Acquaintance {
	if i := slices.IndexFunc(t.Met, func(a state.Acquaintance) bool { return a.Person == p }); i >= 0 {
		return &t.Met[i]
	}
	return nil
}

// meet returns the record of a person, beginning one if need be.
func meet(t *state.Tale, p state.Person) *state.Acquaintance {
	if acquaintance(t, p) == nil {
		t.Met = append(t.Met, state.Acquaintance{Person: p})
	}
	return acquaintance(t, p)
}

func speak(r *resolve.Resolver, m *state.Actor, lines ...state.Line) {
	r.At(m.At, fact.Fact{Kind: fact.Spoke, By: m, Actor: r.You, Lines: lines})
	r.Tale.Quiet = r.Turn + quietTurns
}

// hail lets one person near the hero speak first: someone with a part in a quest that
// is under way, or else a stranger. An errand is never given in passing, only asked to be heard.
func hail(r *resolve.Resolver) {
	var stranger, caller *state.Actor
	first, word := step{quest: len(r.Tale.Quests)}, false
	for _, m := range r.Here.Monsters {
		p, resident := m.Person()
		if !resident || m.Side != view.Neutral || m.At.Dist(r.You.At) > errandReach || !r.InSight(m) {
			continue
		}
		s, business := businessWith(r.Board, p)
		switch met := acquaintance(&r.Tale, p) != nil; {
		case business && (s.quest == 0 || r.Tale.Quests[s.quest].Done != 0):
			if s.quest < first.quest {
				first, caller = s, m
			}
		case !met && (business || !word && m.At.Dist(r.You.At) <= greetReach):
			stranger, word = m, business
		}
	}
	switch {
	case r.Turn < r.Tale.Quiet && first.quest > 0: // Only the main story cannot wait.
	case caller != nil:
		speak(r, caller, first.line(state.BeatLine))
		complete(r, first)
	case stranger != nil:
		p, _ := stranger.Person()
		meet(&r.Tale, p)
		if word {
			speak(r, stranger, phrase("errand.call"))
		} else {
			speak(r, stranger, greeting(r.Board, p))
		}
	}
}

func greeting(b *board.Board, p state.Person) state.Line {
	if crimes := &b.Tale.Crimes; remembers(b, p.Site) && crimes.Thefts+crimes.Assaults > 0 {
		return phrase("greet-outlaw")
	}
	return state.Line{Kind: state.HelloLine, Who: p}
}

// Accost opens a conversation with someone whom the hero has walked into.
func Accost(r *resolve.Resolver, m *state.Actor) {
	p, resident := m.Person()
	if !resident || m.Side != view.Neutral || !m.Alive() || r.Offer != nil {
		return
	}
	lines := []state.Line{{Kind: state.WorkLine, Who: p}}
	if s, ok := businessWith(r.Board, p); ok {
		lines[0] = s.line(state.BeatLine)
		complete(r, s)
	} else if known := acquaintance(&r.Tale, p); known == nil {
		lines = []state.Line{greeting(r.Board, p), news(r, p)}
	} else if known.Told == 0 {
		lines = append(lines, news(r, p))
	}
	speak(r, m)
	converse(r, p, true, lines...)
}

func converse(r *resolve.Resolver, p state.Person, inPassing bool, lines ...state.Line) {
	r.Tale.Quiet = r.Turn + quietTurns
	// One press too many must do no harm, so the first option never has a price.
	first := state.Option{Does: state.Farewell}
	if meet(&r.Tale, p).Told <= len(Who(r.Board, p).Rumours)+1 {
		first.Does = state.AskNews
	}
	options := slices.Concat([]state.Option{first}, services(r.Board, p), []state.Option{{Does: state.DrawSteel}})
	r.Offer = &state.Offer{Kind: state.TalkOffer, Who: p, Says: lines, Options: options, InPassing: inPassing}
}

// Reply carries out a choice in a conversation.
func Reply(r *resolve.Resolver, p state.Person, o state.Option) {
	i := slices.IndexFunc(r.Here.Monsters, func(m *state.Actor) bool {
		who, resident := m.Person()
		return resident && who == p && m.Side == view.Neutral
	})
	switch {
	case i < 0:
		r.To(r.You, fact.Fact{Kind: fact.Baulked, Of: fact.NoAnswer})
	case o.Does == state.AskNews:
		converse(r, p, false, news(r, p))
	case o.Does == state.ShowGoods:
		trade.OpenShop(r)
	case o.Does == state.DrawSteel:
		assault(r, r.Here.Monsters[i])
	case o.Does != state.Farewell:
		serve(r, r.Here.Monsters[i], p, o)
	}
}

// news returns the next thing that someone knows: their rumours that are still news,
// then a piece of history, and last what they want from life.
func news(r *resolve.Resolver, p state.Person) state.Line {
	known, who := meet(&r.Tale, p), Who(r.Board, p)
	r.Tale.Deeds.Questions++
	for known.Told < len(who.Rumours) && stale(r.Board, who.Rumours[known.Told]) {
		known.Told++
	}
	switch known.Told++; {
	case known.Told <= len(who.Rumours):
		hearRumour(r, who.Rumours[known.Told-1])
		return state.Line{Kind: state.RumourLine, Index: who.Rumours[known.Told-1]}
	case known.Told == len(who.Rumours)+1:
		note(&r.Tale.Learnt, who.Memory)
		return state.Line{Kind: state.MemoryLine, Index: who.Memory}
	}
	return state.Line{Kind: state.WishLine, Who: p}
}
