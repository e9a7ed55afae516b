package words

import (
	"lawfall/game/rules/ability"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// hurt says what harmed the hero. Only a creature's or a thing's attack is worded as a blow.
func hurt(c *content.Content, f *fact.Fact) string {
	name, points := causeOf(c, f), english.Number(f.Amount)
	switch {
	case isLingering(f):
		return "You take " + points + " from " + name + "."
	case f.Source.Kind == state.FromProp && english.Plural(c.Props.Get(f.Source.ID).Name):
		return english.Sentence(name + " hurt you for " + points)
	case isShot(f):
		return english.Sentence(name + " shoots you for " + points)
	}
	return english.Sentence(name + " hurts you for " + points)
}

// wound says what harmed a creature other than the hero.
func wound(c *content.Content, f *fact.Fact) string {
	victim, points := the(c, f.Actor), english.Number(f.Amount)
	kind, _ := tile.KindOf(f.Source.ID)
	switch own := f.Source.Kind == state.FromItem || f.Source.Kind == state.FromGear; {
	case f.Source.Kind == state.FromGround && kind.Safe(), f.Source.Kind == state.FromCreature && (f.By == nil || f.By == f.Actor):
		return does(c, f.Actor, "takes "+points)
	case own && c.Items.Get(f.Source.ID) == nil:
		return does(c, f.Actor, "takes "+points)
	case own:
		return does(c, f.Actor, "takes "+points+" from your "+Name(c, item.Stack{ID: f.Source.ID}))
	case f.Source.Kind == state.FromStatus && f.By.IsHero() && !c.Statuses.Get(f.Source.ID).Bad():
		return does(c, f.Actor, "takes "+points+" from your "+english.Spaced(f.Source.ID))
	case f.Source.Kind != state.FromCreature:
		return does(c, f.Actor, "takes "+points+" from "+causeOf(c, f))
	case f.By.IsHero():
		return "You hit " + victim + " for " + points + "."
	case isShot(f):
		return does(c, f.By, "shoots "+victim+" for "+points)
	}
	return does(c, f.By, "hits "+victim+" for "+points)
}

func causeOf(c *content.Content, f *fact.Fact) string {
	var who state.Label
	if f.By != nil {
		who = f.By.Label
	}
	name := cause(c, f.Source, who, english.The)
	if isArenaRule(f) {
		return name + "'s " + f.Of
	}
	return name
}

// isLingering reports whether harm comes from where someone is, or from what they bear.
func isLingering(f *fact.Fact) bool {
	kind := f.Source.Kind
	return kind == state.FromStatus || kind == state.FromGround || kind == state.FromGas || isArenaRule(f)
}

// isArenaRule reports whether harm is an element that a master deals by no ability. Its blows have none.
func isArenaRule(f *fact.Fact) bool {
	return f.Source == state.Source{} && f.Of != "" && f.By != nil && f.By.IsArenaBoss()
}

func isShot(f *fact.Fact) bool {
	d := ability.Of(species.Part(f.Source.ID))
	return f.Source.Kind == state.FromCreature && d != nil && d.Missile
}

// isFriendlyFire reports whether one foe has struck another that it had no quarrel with.
func isFriendlyFire(b *board.Board, f *fact.Fact) bool {
	return f.Source.Kind == state.FromCreature && f.By != nil && f.By != f.Actor && !f.Actor.Breed.Fixture &&
		f.By.FightsFor() == view.Foe && f.Actor.FightsFor() == view.Foe && !b.Hostile(f.By, f.Actor)
}
