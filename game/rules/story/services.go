package story

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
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
	tilesPerGold  = 8 // by coach
)

// What they give.
const (
	BlessingHealth = 4
	LessonLetters  = 8
	coachTicks     = 2 // for each tile
)

// outlawMarkup is the percentage that each crime which a town remembers adds to its prices.
const outlawMarkup = 25

// price is what someone asks, by their town's law and population, their character,
// and what they have heard of the hero.
func price(b *board.Board, p state.Person, worth int) int {
	percent := 100 - FavourDiscount*favours(b, p.Site)
	for _, id := range Who(b, p).Quirks {
		percent += b.Content.Quirks.Get(id).Markup
	}
	if remembers(b, p.Site) {
		percent += outlawMarkup * min(weight(b.Tale.Crimes), 4)
	}
	return town.Price(worth*percent/100, b.Law().Land.LawNow(b.Realm.Sites[p.Site].At), b.Plan.TownPopulation(p.Site))
}

func serviceOf(b *board.Board, p state.Person) string {
	return b.Content.Trades.Get(Who(b, p).Trade).Service
}

// services lists whatever the person's trade can do for the hero now.
func services(b *board.Board, p state.Person) (options []state.Option) {
	if fallen(b, p.Site) {
		return nil
	}
	sell := func(o state.Option, worth int) {
		o.Price = price(b, p, worth)
		options = append(options, o)
	}
	switch served := meet(&b.Tale, p).Served; serviceOf(b, p) {
	case "bed":
		sell(state.Option{Does: state.Sleep}, bedWorth)
	case "forge":
		if b.Hero.Ore > 0 {
			options = append(options, state.Option{Does: state.ShowForgings})
		}
		for _, slot := range []int{view.WeaponSlot, view.ArmourSlot} {
			if held := b.Hero.Slots[slot]; held.ID != "" && !served {
				sell(act.Improvement(&b.Hero, slot, 1), temperWorth*(1+max(held.Plus, 0)))
			}
		}
	case "blessing":
		if slices.ContainsFunc(b.Hero.Slots[:], func(s item.Stack) bool { return b.Content.Resolve(s).Cursed }) {
			sell(state.Option{Does: state.LiftCurses}, uncurseWorth)
		}
		if !served {
			sell(state.Option{Does: state.Bless}, blessingWorth)
		}
	case "lessons":
		if b.Tale.Letters[b.Plan.Story.Builders[p.Site]] != lore.Alphabet {
			sell(state.Option{Does: state.Lesson}, lessonWorth)
		}
	case "ride":
		for _, site := range b.Tale.Visited {
			if law := b.Law(); site != p.Site && law.State(site) == world.Standing && law.State(p.Site) == world.Standing {
				sell(state.Option{Does: state.Ride, Site: site}, b.Realm.Sites[site].At.Dist(b.You.At)/tilesPerGold)
			}
		}
	case "pardon":
		if fine := pardonPrice(b.Tale.Crimes); fine > 0 {
			options = append(options, state.Option{Does: state.Pardon, Price: fine})
		}
	}
	if b.Content.Trades.Get(Who(b, p).Trade).Buys {
		options = append(options, state.Option{Does: state.ShowGoods})
	}
	return options
}

// serve takes the hero's gold, and does what it pays for.
func serve(r *resolve.Resolver, m *state.Actor, p state.Person, o state.Option) {
	act.Pay(r, o.Price)
	speak(r, m, phrase("served."+serviceOf(r.Board, p)))
	switch o.Does {
	case state.Ride:
		to := townOf(r.Board, o.Site).Gates[0]
		place.PassTime(r, to.Dist(r.You.At)*coachTicks)
		r.Leave(resolve.Departure{To: r.Here.Address, At: to})
	case state.LiftCurses:
		act.Uncurse(r.Board)
	case state.Improve:
		meet(&r.Tale, p).Served = true
		act.Improve(r, o)
	case state.Bless:
		meet(&r.Tale, p).Served = true
		act.Grow(r, item.Health, BlessingHealth)
	case state.Sleep:
		act.Cure(r, r.You)
		act.Mend(r, r.You, 2*r.You.Full)
		place.PassTime(r, r.Clock().ToDawn())
	case state.Lesson:
		study(r, r.Plan.Story.Builders[p.Site], primer, LessonLetters)
		learnOf(r, p.Site)
		if memory := Who(r.Board, p).Memory; note(&r.Tale.Learnt, memory) {
			speak(r, m, state.Line{Kind: state.MemoryLine, Index: memory})
		}
	default:
		pardon(r)
	}
}
