package words

import (
	"cmp"
	"strings"

	"lawfall/game/rules/board"
	"lawfall/game/rules/command"
	"lawfall/game/rules/foresee"
	"lawfall/game/rules/hero"
	"lawfall/game/rules/place"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Creature returns a creature's name with no article, and whether it takes none.
func Creature(c *content.Content, l state.Label) (name string, proper bool) {
	switch l.Role {
	case state.Messenger, state.Traveller:
		return "a " + l.Role, true
	case state.Champion:
		return "your champion", true
	case state.Shade:
		return "the shade of " + l.Name, true
	case "", state.Chief:
	default:
		return l.Name + " the " + l.Role, true
	}
	if l.Name != "" {
		return l.Name, true
	}
	if s := c.Species.Get(l.Species); s != nil {
		name = s.Name
	}
	if modifier := c.Modifiers.Get(l.Modifier); modifier != nil {
		name = modifier.Name + " " + name
	}
	if l.Role == state.Chief {
		name = "chief " + name
	}
	return name, false
}

// the names an actor in the middle of a sentence.
func the(c *content.Content, a *state.Actor) string {
	if a.IsHero() {
		return "you"
	}
	return theLabel(c, a.Label)
}

func theLabel(c *content.Content, l state.Label) string {
	name, proper := Creature(c, l)
	if proper {
		return name
	}
	return english.The(name)
}

// does makes a sentence of what a creature does: "The wolf howls."
func does(c *content.Content, a *state.Actor, what string) string {
	return english.Sentence(the(c, a) + " " + what)
}

// cause names what did harm, with the article that is given. Whoever is behind a
// creature's harm is the hero if the label is empty.
func cause(c *content.Content, s state.Source, who state.Label, article func(string) string) string {
	switch s.Kind {
	case state.FromItem, state.FromGear:
		return "your own " + Name(c, item.Stack{ID: s.ID})
	case state.FromProp:
		return article(c.Props.Get(s.ID).Name)
	case state.FromStatus:
		return cmp.Or(map[string]string{item.Burning: "burning", item.Poisoned: "poison"}[s.ID], "being "+english.Spaced(s.ID))
	case state.FromGround:
		return cmp.Or(map[string]string{"water": "deep water", "acid": article("pool of acid"), "chasm": article("fall")}[s.ID], s.ID)
	case state.FromGas:
		return cmp.Or(map[string]string{"firedamp": "exploding gas"}[s.ID], s.ID)
	default:
	}
	name, proper := Creature(c, who)
	switch {
	case name == "":
		return "your own doing"
	case proper || who.IsArenaBoss() || who.Species == board.Bailiff:
		return theLabel(c, who)
	}
	return article(name)
}

// Place names where the hero is: a town, a region, a dungeon or a stratum.
func Place(b *board.Board) string {
	if b.Here.OnFloor() {
		return b.Site().Name
	}
	if stratum := b.Stratum(); stratum != nil {
		return english.The(stratum.Name)
	}
	if site := b.Plan.TownAt(b.You.At); site >= 0 {
		return b.Realm.Sites[site].Name
	}
	return b.Plan.Land.Regions[b.Plan.Land.RegionAt(b.You.At)].Name
}

// Outcome says how the run ended, or nothing if it has not.
func Outcome(b *board.Board) string {
	switch where := "in "; b.Outcome {
	case view.Won:
		if b.Plan.Length.Scale().Siege() {
			return "Slew " + theLabel(b.Content, b.Finish.Who) + " under " + b.Realm.Sites[0].Name + "."
		}
		return "Slew " + theLabel(b.Content, b.Finish.Who) + " in " + Place(b) + ", and brought back the law."
	case view.Died:
		if b.Here.OnFloor() {
			where = "on floor " + english.Number(b.Here.Depth) + " of "
		}
		return strings.TrimSpace("Killed by " + cause(b.Content, b.Finish.Source, b.Finish.Who, english.A) + " " + where + Place(b) + ". " + legacy(b))
	default:
		return ""
	}
}

// Goal says what to do next, with no full stop.
func Goal(b *board.Board, g place.Goal) string {
	switch site, left := b.Realm.Sites[g.Site].Name, b.Realm.Seals-len(b.Cleared); g.Aim {
	case place.WinSeal:
		if left > 1 {
			return "Take any " + english.Number(left) + " seals: one is in " + site
		}
		return "Take a seal from " + site
	case place.KillTyrant:
		if b.Realm.Sites[g.Site].Kind == world.Dungeon {
			return "Take the stairs in the square, down to " + site
		}
		return "Kill the tyrant in " + site
	case place.FindMaster:
		name := the(b.Content, g.Master)
		if kind := english.The(g.Master.Breed.Species.Name); g.Master.Name != "" && name != kind {
			name += " " + kind // Clues name it by its kind.
		}
		return "Find the " + string(g.Master.Rank) + ", " + name
	case place.BeatMaster:
		return "Defeat " + the(b.Content, g.Master)
	case place.LeaveStratum:
		return stratumGoal(b, g)
	case place.FindStairs:
		return "Find the stairs down"
	case place.TakeStairs:
		return "Take the stairs down"
	case place.MoveOn:
		return b.Plan.Province.Name + " is free. " + SetOut
	case place.TakeSeal:
		return "Take the seal"
	default:
		return "Climb back to the surface"
	}
}

func theItem(c *content.Content, s item.Stack) string { return english.The(Name(c, s)) }

func gold(n int) string { return english.Number(n) + " gold" }

// descent says what taking the stairs down does to the hero's health, all told.
func descent(p view.Preview) string {
	switch net := p.Heals - p.Loses; {
	case net > 0:
		return "Go down, and heal " + english.Number(net)
	case net < 0:
		return "Go down, and lose " + english.Number(-net) + " health"
	}
	return "Go down"
}

// Act says what the Act command would do, or nothing if there is nothing to do.
func Act(b *board.Board, o hero.Option, seer *foresee.Seer) string {
	switch o.Does {
	case hero.Take:
		if i := b.Here.TreasureAt(b.You.At); b.Here.Treasure[i].IsChoice() {
			return "Choose " + theItem(b.Content, o.Item) + " over the others"
		}
		return "Take " + theItem(b.Content, o.Item)
	case hero.Buy:
		return "Buy " + theItem(b.Content, o.Item) + " for " + gold(o.Price)
	case hero.Steal:
		return "Steal " + theItem(b.Content, o.Item)
	case hero.UseProp:
		return "Use " + english.The(b.Prop(b.You.At).Name)
	case hero.DigBarrow:
		return "Dig up the grave, and wake its sleeper"
	case hero.Trade:
		if b.Offer != nil { // His own offer says so.
			return ""
		}
		return "Trade"
	case hero.SetOut:
		return SetOut
	case hero.PayToll:
		return "Pay the toll of " + gold(o.Price)
	case hero.TakeFerry:
		return "Take the ferry for " + gold(o.Price)
	case hero.Climb:
		return climbing(b, o.To)
	case hero.DigShaft:
		return "Dig a shaft"
	case hero.TakeStairs:
		switch {
		case o.To.Outdoors():
			return "Leave"
		case b.Here.Outdoors():
			return "Enter " + b.Realm.Sites[o.To.Site].Name
		case o.To.Depth < b.Here.Depth:
			return "Go up"
		}
		return descent(seer.Turn(command.Command{Verb: command.Act}).Preview)
	default:
		return ""
	}
}
