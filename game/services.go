package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/town"
)

// What services are worth, in gold, before the town and the person set their price.
const (
	bedWorth      = 20
	temperWorth   = 70 // and as much again for each plus already on the gear
	blessingWorth = 90
	uncurseWorth  = 40
	lessonWorth   = 12
	pardonWorth   = 50 // for each theft; a blow counts twice, and a death six times
	tilesPerGold  = 8  // by coach
)

const (
	blessingHealth = 4
	lessonLetters  = 8
	coachTicks     = 2  // for each tile
	outlawMarkup   = 25 // percent for each crime that a town remembers
)

// price is what someone asks, by their town's law and population, their character,
// and what they have heard of the hero.
func (g *Game) price(r resident, worth int) int {
	percent := 100
	for _, id := range r.Quirks {
		percent += g.Content.Quirks.Get(id).Markup
	}
	if g.remembers(r.site) {
		percent += outlawMarkup * min(g.Tale.Record.weight(), 4)
	}
	return town.Price(worth*percent/100, g.Plan.Land.LawAt(g.Plan.Sites[r.site].At), g.Plan.TownPopulation(r.site))
}

// offerServices adds whatever the person's trade can do for the hero now.
func (g *Game) offerServices(offer *Offer, r resident) {
	sell := func(value, worth int, label, detail string) {
		offer.add(value, view.Option{Label: label, Detail: detail, Price: g.price(r, worth)})
	}
	served := g.meet(offer.Amount).Served
	switch g.Content.Trades.Get(r.Trade).Service {
	case "bed":
		sell(buyService, bedWorth, "Sleep until dawn", "Heals you fully. The law falls while you sleep.")
	case "forge":
		for i, slot := range []int{view.WeaponSlot, view.ArmourSlot} {
			if better := g.Hero.Slots[slot]; better.ID != "" && !served {
				worth := temperWorth * (1 + max(better.Plus, 0))
				better.Plus++
				sell(temperWeapon+i, worth, "Make it "+g.name(better), words.Summary(g.Content, better))
				offer.Options[len(offer.Options)-1].Item = better
			}
		}
	case "blessing":
		if slices.ContainsFunc(g.Hero.Slots[:], func(s item.Stack) bool { return g.Content.Resolve(s).Cursed && !s.Uncursed }) {
			sell(liftCurses, uncurseWorth, "Lift your curses", "Frees all cursed gear.")
		}
		if !served {
			sell(buyService, blessingWorth, "Be blessed", "+"+number(blessingHealth)+" health for good.")
		}
	case "lessons":
		if people := g.Plan.Story.Builders[r.site]; g.Tale.Letters[people] != lore.Alphabet {
			sell(buyService, lessonWorth, "Take a lesson", "Learn "+number(lessonLetters)+" letters of the "+g.Plan.Story.Peoples[people].Name+" script, and this town's history.")
		}
	case "ride":
		for _, site := range g.Tale.Visited {
			if to := &g.Plan.Sites[site]; site != r.site {
				sell(firstRide+site, to.At.Dist(g.hero.At)/tilesPerGold, "Ride to "+to.Name, "Safe, and four times as fast as the road.")
			}
		}
	case "pardon":
		if crimes := g.Tale.Record.weight(); crimes > 0 {
			offer.add(buyService, view.Option{Label: "Buy a pardon", Detail: "The towns and the Bailiff forget.", Price: pardonWorth * crimes})
		}
	}
}

// serve does what the hero has paid for.
func (g *Game) serve(m *Actor, r resident, value int) {
	service := g.Content.Trades.Get(r.Trade).Service
	g.speak(m, g.phrase("served."+service))
	switch {
	case value >= firstRide:
		to := g.town(value - firstRide).Gates[0]
		g.advanceClock(to.Dist(g.hero.At) * coachTicks)
		g.journey(to)
	case value == liftCurses:
		g.favour(item.Effect{Do: item.Uncurse}, g.hero.At)
	case service == "forge":
		g.meet(m.ID).Served = true
		g.enchant([]int{view.WeaponSlot, view.ArmourSlot}[value-temperWeapon], 1)
	case service == "blessing":
		g.meet(m.ID).Served = true
		g.pay([]item.Effect{{Do: item.Grow, Of: item.Health.String(), Amount: blessingHealth}}, 0)
	case service == "bed":
		g.cure(g.hero)
		g.mend(g.hero, 2*g.hero.Full)
		g.advanceClock(g.ticksToDawn())
	case service == "lessons":
		g.study(g.Plan.Story.Builders[r.site], primer, lessonLetters)
		g.learnOf(r.site)
	case service == "pardon":
		g.pardon()
	}
}
