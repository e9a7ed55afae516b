package words

import (
	"slices"
	"strings"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/foresee"
	"lawfall/game/rules/place"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/item"
)

var plainRefusals = [fact.Reasons]string{
	fact.RunOver: "The run is over.", fact.NoCommand: "That is not a command.", fact.ChooseFirst: "Choose first.",
	fact.NoSuchChoice: "There is no such choice.", fact.NothingHere: "There is nothing to do here.",
	fact.NothingToUse: "There is nothing there to use.", fact.NothingToDrop: "There is nothing there to drop.",
	fact.NotThrown: "Only potions and bombs can be thrown.", fact.NeedsNoTarget: "That needs no target.",
	fact.NeedsTarget: "That needs a target.", fact.NoLine: "Something is in the way.",
	fact.NoWayOut: "There would be no way out of there.", fact.PackFull: "Your pack is full.",
	fact.NoTimeToDig: "There is no time to dig, with a foe so close.", fact.NoMoreForging: "You can bear no more forging.",
	fact.Locked:     "It is locked. The key is on this floor.",
	fact.AgeMissing: "The next planet's age could not be fetched. Go online, and try again.",
}

// Refusal says why a command did nothing.
func Refusal(b *board.Board, r *fact.Refusal) string {
	switch name := Name(b.Content, r.Item); r.Why {
	case fact.Spent:
		return english.Does(name, "is", "are") + " spent until the next new floor."
	case fact.OutOfRange:
		return "That is beyond its range of " + english.Number(r.Amount) + "."
	case fact.NoRun:
		return english.Does(name, "needs", "need") + " a clear run of two tiles or more, and your feet free."
	case fact.NoUse:
		return english.Does(name, "would", "would") + " do nothing there."
	case fact.Cursed:
		return english.Does(name, "is", "are") + " cursed, and will not come off."
	case fact.NoRoom:
		return "Your pack has no room for " + english.The(name) + "."
	case fact.Guarded:
		return english.Does(name, "is", "are") + " yours when " + the(b.Content, r.Who) + " is dead."
	case fact.TooDear:
		return "That costs " + gold(r.Amount) + ", and you have " + english.Number(b.Hero.Gold) + "."
	case fact.NeedsOre:
		return "That takes " + ore(r.Amount) + ", and you have " + english.Number(b.Hero.Ore) + "."
	case fact.InTheWay:
		thing, detail := Cell(b.Content, b.Cell(r.At))
		if _, oneWay := b.Cell(r.At).Kind.Way(); oneWay {
			return english.Does(thing, "is", "are") + " in the way. " + detail
		}
		return english.Does(thing, "is", "are") + " in the way."
	case fact.NeedsSeals:
		return "The citadel is sealed. " + Goal(b, place.NextGoal(b)) + "."
	default:
		return plainRefusals[r.Why]
	}
}

// Warning says what harm a foretold turn brings that the player may not expect, if any.
// The board is the game as it stands.
func Warning(b *board.Board, t *foresee.Turn) string {
	c, warning := b.Content, ""
	for i := range t.Facts {
		switch f := &t.Facts[i]; {
		case f.Kind == fact.Slain && t.KillsAlly && !t.Fatal && f.Actor.Side == view.Ally:
			return english.Sentence(the(c, f.Actor) + " would die")
		case f.Kind == fact.Hurt && f.Actor.IsHero() && t.Fatal:
			warning = english.Sentence(cause(c, f.Source, t.Finish.Who, english.The) + " would kill you")
		case warning == "" && f.Actor.IsHero():
			warning = risk(b, t, f, i < t.Own)
		}
	}
	if t.Leaps && warning == "" {
		return "There is no climbing back."
	}
	return warning
}

// risk words a foretold fact about the hero, if it is a risk that the command itself runs.
func risk(b *board.Board, t *foresee.Turn, f *fact.Fact, own bool) string {
	c, moved := b.Content, t.EndsAt != b.You.At
	harms := f.Kind == fact.Hurt || f.Kind == fact.Afflicted && c.Statuses.Get(f.Of).Bad()
	switch {
	case f.Kind == fact.Gated && f.Of == fact.Shut:
		return "The gates will close behind you."
	case f.Kind == fact.Sprung:
		return "That is " + english.A(c.Props.Get(f.Of).Name) + "."
	case f.Kind == fact.Equipped && f.Of != fact.Off && c.Resolve(f.Item).Cursed:
		return "It is cursed, and will not come off."
	case f.Kind == fact.Hurt && f.Source.Kind == state.FromGround && (own || b.Cell(b.You.At).Kind.String() != f.Source.ID):
		return english.Sentence(cause(c, f.Source, state.Label{}, english.A) + " will cost you " + english.Number(f.Amount) + " health")
	case harms && own && (f.Source.Kind == state.FromProp && b.Offer == nil || f.Source.Kind == state.FromGas || f.Source.Kind == state.FromDuty):
		return "You would be caught in the blast."
	case harms && f.By.IsHero() && (own && f.Source.Kind == state.FromItem && t.Area != nil || f.Source.Kind == state.FromGas && b.GasAt(t.EndsAt) == item.Clear):
		return "You would be caught in it."
	case f.Kind == fact.Hurt && moved && f.Source.Kind == state.FromCreature && marked(b, f.By):
		return "That tile is about to be struck."
	}
	return ""
}

// marked reports whether a foretold attacker has marked its tiles in the game as it stands.
func marked(b *board.Board, attacker *state.Actor) bool {
	return attacker != nil && slices.ContainsFunc(b.Here.Monsters, func(m *state.Actor) bool { return m.ID == attacker.ID && m.Windup != nil })
}

// Forecast says in a few words the damage that a command does, and what the turn costs the hero.
func Forecast(p *view.Preview) string {
	var amounts, parts []string
	var given []view.Status
	for _, fate := range p.Fates {
		if fate.Damage > 0 {
			amounts = append(amounts, english.Number(fate.Damage))
		}
		for _, s := range p.Change(fate.ID).Gains {
			if s.By == view.HeroID && !fate.Dies {
				given = append(given, s)
			}
		}
	}
	if len(amounts) > 0 {
		parts = append(parts, strings.Join(amounts, " + ")+" damage")
	}
	if len(given) > 0 {
		parts = append(parts, statusList(given))
	}
	if p.Loses > 0 {
		parts = append(parts, "you lose "+english.Number(p.Loses))
	}
	if gains := p.Change(view.HeroID).Gains; len(gains) > 0 {
		parts = append(parts, "you are "+statusList(gains))
	}
	if p.Moved {
		parts = append(parts, "you are moved")
	}
	return strings.Join(parts, "; ")
}

func statusList(statuses []view.Status) string {
	var names []string
	for _, s := range statuses {
		if name := english.Spaced(s.ID); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return english.List(names)
}
