package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
)

// Acquaintance is a townsperson who has spoken to the hero.
type Acquaintance struct {
	ID     int
	Told   int  // how many things they have said when asked
	Served bool // they have done what they will do only once
}

// How near the hero comes before people speak unasked, in tiles, and how many
// turns pass before the next does.
const (
	greetReach  = 2
	errandReach = 4
	quietTurns  = 4
)

const talkOffer = "talk"

// The values of a conversation's options. Those from firstRide up are the towns
// that a coach goes to.
const (
	askNews = iota
	farewell
	drawSteel
	buyService
	liftCurses
	temperWeapon
	temperArmour
	firstRide
)

func (g *Game) acquaintance(id int) *Acquaintance {
	if i := slices.IndexFunc(g.Tale.Met, func(a Acquaintance) bool { return a.ID == id }); i >= 0 {
		return &g.Tale.Met[i]
	}
	return nil
}

// meet returns the record of a person, beginning one if need be.
func (g *Game) meet(id int) *Acquaintance {
	if g.acquaintance(id) == nil {
		g.Tale.Met = append(g.Tale.Met, Acquaintance{ID: id})
	}
	return g.acquaintance(id)
}

func (g *Game) speak(m *Actor, text string) {
	g.emit(view.Event{Kind: view.Spoke, Actor: m.ID, To: m.At, Text: words.Capital(m.the()) + ": “" + text + "”", Tone: view.Story})
	g.Tale.Quiet = g.Turn + quietTurns
}

// hail lets one person near the hero speak first: someone with a part in a quest,
// or else a stranger with a greeting.
func (g *Game) hail() {
	var stranger *Actor
	quest, beat, caller := len(g.Tale.Quests), 0, stranger
	for _, m := range g.Here.Monsters {
		if m.Side != view.Neutral || m.At.Dist(g.hero.At) > errandReach || !g.inSight(m) {
			continue
		}
		if q, b, ok := g.businessWith(m.ID); ok && q < quest {
			quest, beat, caller = q, b, m
		} else if m.At.Dist(g.hero.At) <= greetReach && g.acquaintance(m.ID) == nil {
			stranger = m
		}
	}
	if g.Turn < g.Tale.Quiet && quest > 0 {
		return // only the main story cannot wait
	}
	if caller != nil {
		g.speak(caller, g.Plan.Story.Quests[quest].Beats[beat].Text)
		g.complete(quest, beat)
	} else if stranger != nil {
		if r, ok := g.resident(stranger.ID); ok {
			g.meet(stranger.ID)
			g.speak(stranger, g.greeting(r))
		}
	}
}

func (g *Game) greeting(r resident) string {
	if g.remembers(r.site) && g.Tale.Record.Thefts+g.Tale.Record.Assaults > 0 {
		return g.phrase("greet-outlaw")
	}
	return r.Hello
}

// accost opens a conversation with someone whom the hero has walked into.
func (g *Game) accost(m *Actor) {
	r, ok := g.resident(m.ID)
	if !ok || m.Side != view.Neutral || !m.alive() || g.Offer != nil {
		return
	}
	text := r.Work
	if quest, beat, ok := g.businessWith(m.ID); ok {
		text = g.Plan.Story.Quests[quest].Beats[beat].Text
		g.complete(quest, beat)
	} else if known := g.acquaintance(m.ID); known == nil {
		text = g.greeting(r) + " " + g.news(r)
	} else if known.Told == 0 {
		text += " " + g.news(r)
	}
	g.emit(view.Event{Kind: view.Spoke, Actor: m.ID, To: m.At})
	g.converse(m, r, text)
	g.Offer.Prompt = "Talk"
}

func (g *Game) converse(m *Actor, r resident, text string) {
	g.Tale.Quiet = g.Turn + quietTurns
	offer := &Offer{Offer: view.Offer{Title: r.title(), Text: "“" + text + "”"}, Kind: talkOffer, Amount: m.ID}
	if known := g.meet(m.ID); known.Told <= len(r.Rumours)+1 {
		offer.add(askNews, view.Option{Label: "Ask for news", Detail: r.Name + " seems " + g.Content.Quirks.Get(r.Quirks[0]).Name + " and " + g.Content.Quirks.Get(r.Quirks[1]).Name + "."})
	} else {
		offer.add(farewell, view.Option{Label: "Say farewell"}) // comes first, so that one press too many does no harm
	}
	g.offerServices(offer, r)
	offer.add(drawSteel, view.Option{Label: "Draw steel", Detail: "The watch will turn on you."})
	g.Offer = offer
}

func (o *Offer) add(value int, option view.Option) {
	o.Values, o.Options = append(o.Values, value), append(o.Options, option)
}

// reply carries out a choice in a conversation, and returns its ticks.
func (g *Game) reply(offer *Offer, i int) int {
	r, ok := g.resident(offer.Amount)
	at := slices.IndexFunc(g.Here.Monsters, func(m *Actor) bool { return m.ID == offer.Amount && m.Side == view.Neutral })
	if !ok || at < 0 {
		g.say(view.Plain, "There is no answer.")
		return 0
	}
	switch m := g.Here.Monsters[at]; offer.Values[i] {
	case askNews:
		g.converse(m, r, g.news(r))
	case farewell:
	case drawSteel:
		g.assault(m)
	default:
		g.Hero.Gold -= offer.Options[i].Price
		g.serve(m, r, offer.Values[i])
	}
	return 0
}

// news returns the next thing that someone knows: their rumours, then a piece of
// history, and last what they want from life.
func (g *Game) news(r resident) string {
	known, story := g.meet(personID(r.site, r.post)), g.Plan.Story
	g.Tale.Deeds.Questions++
	switch known.Told++; {
	case known.Told <= len(r.Rumours):
		g.hear(r.Rumours[known.Told-1])
		return story.Rumours[r.Rumours[known.Told-1]].Text
	case known.Told == len(r.Rumours)+1:
		note(&g.Tale.Learnt, r.Memory)
		return g.phrase("recall", "year", number(story.History[r.Memory].Year)) + " " + story.History[r.Memory].Text
	}
	return r.Goal
}
