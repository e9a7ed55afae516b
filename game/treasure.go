package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// preciousFactor multiplies the worth of a gem that the Bailiff has passed over.
const preciousFactor = 3

func unseen(list []item.Treasure) []Treasure {
	treasure := make([]Treasure, len(list))
	for i, t := range list {
		t.Count = max(1, t.Count)
		treasure[i].Treasure = t
	}
	return treasure
}

// treasureAt returns the index of the uppermost treasure at p, or -1.
func (g *Game) treasureAt(p grid.Point) int {
	for i := len(g.Here.Treasure) - 1; i >= 0; i-- {
		if g.Here.Treasure[i].At == p {
			return i
		}
	}
	return -1
}

// restingPlace is the nearest tile to p on which treasure can lie alone.
func (g *Game) restingPlace(p grid.Point) grid.Point {
	return g.nearest(p, func(q grid.Point) bool {
		return g.props.Safe(g.cell(q)) && g.treasureAt(q) < 0 && !g.cell(q).Kind.Stairs()
	})
}

// lay puts a stack on the ground, never where it could be lost.
func (g *Game) lay(s item.Stack, at grid.Point, source string) {
	if s.ID != "" {
		s.Count = max(1, s.Count)
		g.Here.Treasure = append(g.Here.Treasure, Treasure{Treasure: item.Treasure{Stack: s, At: g.restingPlace(at), Source: source}})
	}
}

// rescueTreasure moves what lies at p to safe ground, if p is not that.
func (g *Game) rescueTreasure(p grid.Point) {
	for i := g.treasureAt(p); i >= 0 && !g.props.Safe(g.cell(p)); i = g.treasureAt(p) {
		if g.Here.Treasure[i].At = g.restingPlace(p); g.Here.Treasure[i].At == p {
			return
		}
	}
}

// guard returns the living boss whose upgrade this is, or nil.
func (g *Game) guard(t *Treasure) *Actor {
	if t.Source != "boss" {
		return nil
	}
	for _, m := range g.Here.Monsters {
		if m.alive() && m.Rank != "" && m.Rank != species.Special && m.Post.Dist(t.At) <= 3 {
			return m
		}
	}
	return nil
}

// manual reports whether taking the treasure is a choice, and so needs a command.
func (g *Game) manual(t *Treasure) bool {
	return owned(t) || t.Source == "dropped" || t.ID == sealItem || len(g.prop(t.At).Trap) > 0
}

// gather picks up what the hero has walked on to.
func (g *Game) gather() {
	for i := len(g.Here.Treasure) - 1; i >= 0; i-- {
		switch t := &g.Here.Treasure[i]; {
		case t.At != g.hero.At || g.manual(t) && len(g.prop(t.At).Trap) == 0:
		case g.cannotTake(t) != nil:
			g.say(view.Plain, g.cannotTake(t).Error())
		default:
			g.take(i)
		}
	}
}

func (g *Game) cannotTake(t *Treasure) error {
	switch it := g.Content.Resolve(t.Stack); {
	case g.guard(t) != nil:
		return Refusal(words.Capital(words.The(g.name(t.Stack))) + " is yours when " + g.guard(t).the() + " is dead.")
	case t.Price > g.Hero.Gold:
		return Refusal("That costs " + number(t.Price) + " gold, and you have " + number(g.Hero.Gold) + ".")
	case it.Kind.Packed() && view.Room(g.Content, t.Stack, &g.Hero.Slots) < 0:
		return Refusal("Your pack has no room for " + words.The(g.name(t.Stack)) + ".")
	}
	return nil
}

func (g *Game) treasureHere() (string, deed, error) {
	i := g.treasureAt(g.hero.At)
	if i < 0 {
		return "", nil, nil
	}
	t := &g.Here.Treasure[i]
	label, err := "Take "+words.The(g.name(t.Stack)), g.cannotTake(t)
	if t.Price > 0 {
		label = "Buy " + words.The(g.name(t.Stack)) + " for " + number(t.Price) + " gold"
	}
	switch {
	case err != nil && g.cell(t.At).Kind.Stairs():
		return "", nil, nil
	case err != nil:
		return label, nil, err
	case owned(t) && t.Price == 0:
		return "Steal " + words.The(g.name(t.Stack)), func() int { g.offerWare(t, "This is not yours."); return 0 }, nil
	}
	return label, func() int { g.take(i); return TurnTicks }, nil
}

func (g *Game) take(i int) {
	t := g.Here.Treasure[i]
	g.Here.Treasure = slices.Delete(g.Here.Treasure, i, i+1)
	if b := g.liveBlock(t.At); b != nil {
		b.Stocked = true
	}
	if t.Price > 0 {
		g.Hero.Gold -= t.Price
		g.say(view.Plain, "You pay "+number(t.Price)+" gold.")
	}
	g.receive(t.Stack)
}

// receive gives the hero a stack. What the pack has no room for falls nearby.
func (g *Game) receive(s item.Stack) {
	e := view.Event{Kind: view.Took, To: g.hero.At, Of: s.ID, Amount: s.Count, Tone: view.Good}
	e.Text = "You take " + words.Some(g.Content, s) + "."
	switch it := g.Content.Resolve(s); it.Kind {
	case item.Gold:
		e.Amount = g.earn(s.Count)
		e.Text = "You take " + number(e.Amount) + " gold."
	case item.Gem:
		e.Amount = g.earn(it.Value * s.Count * (1 + s.Plus*(preciousFactor-1)))
		e.Text = "You take " + words.Some(g.Content, s) + ", worth " + number(e.Amount) + " gold."
	case item.Key:
		g.Here.Keys += s.Count
	case item.Seal:
		g.claimSeal()
		return
	case item.Upgrade, item.Boon, item.Quest:
		g.keep(s)
		if it.Kind != item.Quest {
			e.Kind, e.Text = view.Gained, "You gain "+g.name(s)+". "+words.Summary(g.Content, s)
		}
	default:
		if !g.stow(s) {
			g.lay(s, g.hero.At, "dropped")
			e.Text = "Your pack is full, so " + words.The(g.name(s)) + " is left at your feet."
		}
	}
	g.emit(e)
}

// keep adds to the hero's lasting gifts.
func (g *Game) keep(s item.Stack) {
	same := func(held item.Stack) bool { return held.ID == s.ID && held.Title == s.Title }
	if i := slices.IndexFunc(g.Hero.Gifts, same); i >= 0 {
		g.Hero.Gifts[i].Count += s.Count
	} else {
		g.Hero.Gifts = append(g.Hero.Gifts, s)
	}
	g.gain()
}

func (g *Game) earn(gold int) int {
	if gold = gold * (100 + g.outfit.stats[item.Greed]) / 100; g.under(world.Pauper) {
		gold = (gold + 1) / 2
	}
	gold = max(0, gold)
	g.Hero.Gold += gold
	return gold
}

// steal lets a thief take gold, or else a potion, and run. It never takes what a
// win needs, and drops what it has when it dies.
func (g *Game) steal(thief *Actor) {
	const fleeTurns = 60
	loot := item.Stack{ID: "gold", Count: (g.Hero.Gold + 2) / 3}
	potion := slices.IndexFunc(g.Hero.Slots[:], func(s item.Stack) bool { return g.Content.Resolve(s).Kind == item.Potion })
	switch {
	case loot.Count > 0:
		g.Hero.Gold -= loot.Count
	case potion >= 0:
		loot = g.spend(potion)
	default:
		return
	}
	thief.Carries = append(thief.Carries, loot)
	if !thief.dormant() {
		thief.Mind, thief.Interest = view.Fleeing, fleeTurns
	}
	g.say(view.Alarm, words.Capital(thief.the())+" steals "+words.Some(g.Content, loot)+"!")
}
