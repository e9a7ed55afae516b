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

// hail lets one person near the hero speak first: someone with a part in a quest that is under way, or
// else a stranger with an errand or a want, which is only asked to be heard. Nobody breaks in on the opening.
func hail(r *resolve.Resolver) {
	if r.Tale.Opening.Stands == state.Playing {
		return
	}
	var stranger, caller *state.Actor
	first, plea := step{quest: len(r.Tale.Quests)}, state.Line{}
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
		case !met && business:
			stranger, plea = m, phrase("errand.call")
		case !met && stranger == nil && WantOf(r.Board, p) != nil:
			stranger, plea = m, state.Line{Kind: state.WishLine, Who: p}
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
		speak(r, stranger, plea)
	}
}

// greeting is what someone says to the hero, by what they remember.
func greeting(b *board.Board, p state.Person) state.Line {
	switch crimes, known := &b.Tale.Crimes, acquaintance(&b.Tale, p); {
	case remembers(b, p.Site) && crimes.Thefts+crimes.Assaults > 0:
		return phrase("greet-outlaw")
	case known != nil && known.Helped:
		return phrase("greet-friend")
	case known != nil:
		return state.Line{Kind: state.WorkLine, Who: p}
	case p.Site == 0 && p.Post%2 == 0 && b.Tale.Opening.Stands == state.Achieved && b.Plan.Opening.Thanks != "":
		return state.Line{Kind: state.ThanksLine}
	}
	return state.Line{Kind: state.HelloLine, Who: p}
}

// Accost opens a conversation with someone whom the hero has walked into.
func Accost(r *resolve.Resolver, m *state.Actor) {
	p, resident := m.Person()
	if m.Side != view.Neutral || !m.Alive() || r.Offer != nil {
		return
	}
	if isAsker(m) {
		putFork(r, m)
	}
	if !resident {
		return
	}
	lines := []state.Line{greeting(r.Board, p)}
	switch s, business := businessWith(r.Board, p); {
	case business:
		lines[0] = s.line(state.BeatLine)
		complete(r, s)
	case WantOf(r.Board, p) != nil:
		lines[0] = state.Line{Kind: state.WishLine, Who: p}
	case hasNews(r.Board, p):
		lines = append(lines, news(r, p))
	}
	speak(r, m)
	converse(r, p, true, lines...)
}

func converse(r *resolve.Resolver, p state.Person, inPassing bool, lines ...state.Line) {
	r.Tale.Quiet = r.Turn + quietTurns
	meet(&r.Tale, p)
	// One press too many must do no harm, so the first option never has a price.
	options := []state.Option{{Does: state.Farewell}}
	if hasNews(r.Board, p) {
		options[0].Does = state.AskNews
	}
	if o, ok := help(r.Board, p); ok {
		options = append(options, o)
	}
	options = slices.Concat(options, services(r.Board, p), []state.Option{{Does: state.DrawSteel}})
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
	case o.Does == state.Help:
		oblige(r, r.Here.Monsters[i], p, o)
	case o.Does == state.ShowGoods:
		trade.OpenShop(r)
	case o.Does == state.ShowForgings:
		trade.OpenForge(r, r.Realm.Sites[p.Site].At)
	case o.Does == state.DrawSteel:
		assault(r, r.Here.Monsters[i])
	case o.Does != state.Farewell:
		serve(r, r.Here.Monsters[i], p, o)
	}
}

// unheard returns the first of someone's rumours that is news to the hero, and still of use.
func unheard(b *board.Board, p state.Person) (int, bool) {
	for _, i := range Who(b, p).Rumours {
		if !stale(b, i) && !slices.Contains(b.Tale.Heard, i) {
			return i, true
		}
	}
	return 0, false
}

func hasNews(b *board.Board, p state.Person) bool {
	_, ok := unheard(b, p)
	return ok
}

// news hears that rumour.
func news(r *resolve.Resolver, p state.Person) state.Line {
	i, ok := unheard(r.Board, p)
	if !ok { // A stone has told as much since the question was offered.
		return greeting(r.Board, p)
	}
	r.Tale.Deeds.Questions++
	hearRumour(r, i)
	return state.Line{Kind: state.RumourLine, Index: i}
}
