package game

import (
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/item"
	"lawfall/gen/town"
)

// Record is what the law holds against the hero, until a pardon.
type Record struct {
	Thefts, Assaults, Murders int
	Warned                    bool // the hero has been told what theft brings
}

const (
	// rememberingLaw is the least law, of 255, at which crimes are recorded and known of.
	rememberingLaw = 96
	outlawWeight   = 2   // of crimes, from which guards attack on sight
	theftHaste     = 100 // turns sooner that the Bailiff comes, for each
	outcryReach    = 10  // tiles within which a crime turns guards and keepers on the hero
)

const theftOffer = "theft"

// The values of a theft offer's options.
const (
	buyWare = iota
	leaveWare
	stealWare
)

// weight is how bad the record is, in thefts.
func (r Record) weight() int { return r.Thefts + 2*r.Assaults + 4*r.Murders }

// remembers reports whether a town has law enough to know of crimes.
func (g *Game) remembers(site int) bool {
	return g.Plan.Land.LawAt(g.Plan.Sites[site].At) >= rememberingLaw
}

func (g *Game) wanted(site int) bool {
	return g.Tale.Record.weight() >= outlawWeight && g.remembers(site)
}

// witnessed reports whether a crime where the hero stands goes on the record.
func (g *Game) witnessed() bool {
	return g.Here.Outdoors() && g.Plan.Land.LawAt(g.hero.At) >= rememberingLaw
}

// owned reports whether treasure is somebody's.
func owned(t *Treasure) bool { return t.Source == town.Owned || t.Price > 0 }

// offerWare shows what the hero has stepped on that is somebody's, and the ways of getting it.
func (g *Game) offerWare(t *Treasure, text string) {
	offer := &Offer{Offer: view.Offer{Title: words.Capital(words.Some(g.Content, t.Stack)), Text: text}, Kind: theftOffer, At: t.At}
	if t.Price > 0 {
		offer.add(buyWare, view.Option{Label: "Buy it", Item: t.Stack, Price: t.Price})
	} else {
		offer.add(leaveWare, view.Option{Label: "Leave it"})
	}
	risk := "The Bailiff will come sooner, and its keeper will fight."
	if g.witnessed() {
		risk = "The Bailiff will come sooner, and the towns will remember."
	}
	offer.add(stealWare, view.Option{Label: "Steal it", Detail: risk})
	g.Offer = offer
}

// browse opens that offer when the hero steps on to a ware.
func (g *Game) browse() {
	if i := g.treasureAt(g.hero.At); i >= 0 && g.Here.Treasure[i].Price > 0 && g.Offer == nil {
		g.offerWare(&g.Here.Treasure[i], words.Summary(g.Content, g.Here.Treasure[i].Stack))
		g.Offer.Prompt = "More"
	}
}

// deal buys or steals. The first theft of a run is stopped by a warning.
func (g *Game) deal(offer *Offer, choice int) int {
	i := g.treasureAt(offer.At)
	if i < 0 || !owned(&g.Here.Treasure[i]) || offer.Values[choice] == leaveWare {
		return 0
	}
	t, record := &g.Here.Treasure[i], &g.Tale.Record
	switch {
	case g.cannotTake(&Treasure{Treasure: item.Treasure{Stack: t.Stack}}) != nil:
		g.say(view.Plain, "Your pack has no room for it.")
		return 0
	case offer.Values[choice] == buyWare:
	case !record.Warned:
		record.Warned = true
		g.offerWare(t, "This is theft, and you get one warning. Each theft brings the Bailiff "+number(theftHaste)+" turns sooner on every floor.")
		return 0
	default:
		t.Price = 0
		g.Tale.Deeds.Thefts++
		g.Tale.Deeds.Unpardoned++
		g.say(view.Bad, "Far below, the Bailiff writes down your name.")
		if g.witnessed() {
			record.Thefts++
		} else {
			g.outcry()
		}
	}
	g.take(i)
	return TurnTicks
}

// assault is the hero's turning on someone who was at peace.
func (g *Game) assault(m *Actor) {
	if m.Side != view.Neutral || m.Mind == view.Caged {
		return
	}
	if g.witnessed() {
		g.Tale.Record.Assaults++
	}
	g.enrage(m)
	g.speak(m, g.phrase("assaulted"))
	g.outcry()
}

// outcry turns the armed folk within earshot on the hero.
func (g *Game) outcry() {
	for _, m := range g.Here.Monsters {
		if m.Side == view.Neutral && m.Mind != view.Caged && m.breed.has("armed") && m.At.Within(g.hero.At, outcryReach) {
			g.enrage(m)
		}
	}
}

func (g *Game) enrage(m *Actor) {
	m.Side = view.Foe
	g.alert(m)
	if m.InSight {
		g.emit(view.Event{Kind: view.Spotted, Actor: m.ID, To: m.At})
	}
}

// blame is called as the hero's attack lands, and counts it if it is a crime.
func (g *Game) blame(target *Actor, points int) {
	g.assault(target)
	if _, ok := g.resident(target.ID); ok && points >= target.Health {
		g.Tale.Deeds.Murders++
		if g.witnessed() {
			g.Tale.Record.Murders++
		}
	}
}

// pardon wipes the record, and calms the townspeople.
func (g *Game) pardon() {
	g.Tale.Record, g.Tale.Deeds.Unpardoned = Record{Warned: true}, 0
	for _, m := range g.Here.Monsters {
		if _, ok := g.resident(m.ID); ok {
			m.Side, m.Mind, m.Windup = view.Neutral, view.Unaware, nil
		}
	}
}
