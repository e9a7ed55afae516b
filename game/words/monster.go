package words

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/species"
)

// Actor describes a monster as it stands: damage both ways, what it is about, and
// then what the hero knows of its kind.
func Actor(v *view.View, a view.Actor) []string {
	states := []string{Mind(&a)}
	for _, s := range a.Statuses {
		if v.Content.Statuses.Get(s.ID).Stacks > 0 {
			states = append(states, "with "+Left(v.Content, s))
		} else {
			states = append(states, english.Spaced(s.ID))
		}
	}
	if a.Wary && a.Side == view.Foe {
		states = append(states, "wary (a miss will not leave it open)")
	}
	facts := []string{"Level " + english.Number(a.Level) + ", " + english.List(states) + "."}
	switch {
	case a.Mind == view.Caged:
		return []string{"A captive. Walk into the cage to free it, and it will fight beside you."}
	case a.Fixture && a.Warded:
		return []string{"It cannot be broken until you enter its arena.", v.Content.Species.Get(a.Species).Rule}
	case a.Fixture:
		return []string{"Any harm breaks it.", v.Content.Species.Get(a.Species).Rule}
	case a.Species == world.Trader:
		return []string{"Walk up to him to buy and sell. Nothing can harm him."}
	case a.Side == view.Neutral:
		return nil
	case a.Side == view.Ally:
		if facts = append(facts, "It fights for you."); a.Suffers > 0 {
			facts = append(facts, "If you wait, it loses "+english.Number(a.Suffers)+".")
		}
	case a.Immortal:
		facts = append(facts, "It cannot be harmed. "+Threat(&a)+".")
	case a.Warded:
		facts = append(facts, "It cannot be harmed until you enter its arena. "+Threat(&a)+".")
	default:
		facts = append(facts, Exchange(&a)+".")
		if why := Reasons(v.Content, &a); why != nil {
			facts = append(facts, "It takes "+english.Number(a.Takes)+" "+strings.Join(why, ", ")+".")
		}
		if d := v.Content.Duties.Get(a.Duty); d != nil {
			facts = append(facts, english.Capital(Duty(&a))+". "+d.Text)
		}
		if a.InReach {
			facts = append(facts, "If you wait: "+strings.ToLower(Threat(&a))+".")
		}
		if a.Rank.IsBoss() {
			facts = append(facts, fmt.Sprintf("Nothing holds, scares, blinds or confuses it for more than %d turns, or again soon after.", act.BossHoldTurns))
		}
		if v.KeepsLair(&a) {
			facts = append(facts, "It and its escort keep to their lair until you come near.")
		}
	}
	facts = append(facts, Known(v, a.Species)...)
	if mod := v.Content.Modifiers.Get(a.Modifier); mod != nil {
		facts = append(facts, behaviours(v.Content, mod.Behaviours)...)
	}
	for _, d := range v.Decrees {
		if s := v.Content.Species.Get(a.Species); s != nil && d.Touches(s) {
			facts = append(facts, behaviours(v.Content, d.Behaviours)...)
		}
	}
	return facts
}

// Species lists all that a kind of monster can do, and then its traits.
func Species(c *content.Content, id string) []string {
	s := c.Species.Get(id)
	if s == nil {
		return nil
	}
	return append(abilities(c, s), nature(c, s)...)
}

func abilities(c *content.Content, s *species.Species) []string {
	facts := behaviours(c, s.Behaviours)
	if s.Rule != "" {
		facts = slices.Insert(facts, 0, s.Rule)
	}
	for _, power := range s.Powers {
		facts = append(facts, english.Capital(power.Name)+": "+ability.Describe(c, power.Behaviour)+".")
	}
	if len(s.Phases) > 0 {
		facts = append(facts, "Its fight changes as it weakens.")
	}
	return slices.Compact(facts)
}

// nature tells of a species' pace, what hurts it, what it is and where it lives.
func nature(c *content.Content, s *species.Species) (facts []string) {
	if s.Pace() > 100 {
		facts = append(facts, "Moves fast.")
	} else if s.Pace() < 100 {
		facts = append(facts, "Moves slowly.")
	}
	if ability.Darts(s) {
		facts = append(facts, "Its light blows land at once, unmarked.")
	} else if ability.Sweeps(s) {
		facts = append(facts, "Its blows sweep to both sides.")
	}
	if s.Weak != "" {
		facts = append(facts, "Weak to "+s.Weak+".")
	}
	kinds := map[string][]string{}
	for _, word := range s.Traits {
		if trait := c.Traits.Get(word); trait != nil {
			kinds[trait.Kind] = append(kinds[trait.Kind], word)
		}
	}
	if elements := kinds["element"]; elements != nil {
		facts = append(facts, "Resists "+english.List(elements)+".")
	}
	facts = append(facts, "Traits: "+english.List(slices.Concat([]string{s.Family}, kinds["family"], kinds["alignment"], kinds["body"]))+".")
	if habitats := kinds["habitat"]; habitats != nil {
		facts = append(facts, "Habitat: "+english.List(habitats)+".")
	}
	return facts
}

func behaviours(c *content.Content, all []species.Behaviour) (facts []string) {
	for _, b := range all {
		facts = append(facts, english.Sentence(ability.Describe(c, b)))
	}
	return facts
}

// Threat says in a few words what a foe does to a hero who waits or, if nothing, what its usual attack would.
func Threat(a *view.Actor) string {
	if a.Next.Damage > 0 {
		return "Will " + attackName(a.Next.With) + " for " + english.Number(a.Next.Damage)
	}
	if a.Intent.With != "" {
		return "Next: " + Intent(a)
	}
	if a.Usual.With != "" {
		return "Its shots do " + english.Number(a.Usual.Damage)
	}
	return "Its blows do " + english.Number(a.Usual.Damage)
}

func attackName(with species.Part) string {
	if d := ability.Of(with); d != nil && d.Can != nil {
		return english.Spaced(string(with))
	}
	return "hit"
}

// Intent says in a word or two what a foe will do this turn if the hero waits, or nothing if it only stands or steps.
func Intent(a *view.Actor) string {
	switch in := a.Intent; {
	case in.With != "":
		return english.Spaced(string(in.With))
	case in.Strikes || in.Begins && a.Darts:
		return "strike"
	case in.Begins:
		return "aim"
	}
	return ""
}

// Exchange says in a few words what striking a foe does, and what the foe does.
func Exchange(a *view.Actor) string {
	blow := "you hit for " + english.Number(a.Takes)
	switch {
	case a.Takes == 0:
		blow = "your blow does nothing"
	case !a.InReach && slices.Contains(a.Reasons, view.Reason{Kind: view.Ambush}):
		blow += " if unaware"
	case a.Dies:
		blow += ", and kill"
	}
	switch {
	case !a.InReach:
		return Threat(a) + "; " + blow
	case a.Answer.Damage > 0:
		return english.Capital(blow) + "; it answers with " + english.Number(a.Answer.Damage)
	case a.Dies:
		return english.Capital(blow)
	}
	return english.Capital(blow) + ", unanswered"
}

// TheActor names a creature in the middle of a sentence.
func TheActor(a *view.Actor) string {
	if a.Proper {
		return a.Name
	}
	return english.The(a.Name)
}

// AnActor names a creature that is new to the player.
func AnActor(a *view.Actor) string {
	if a.Proper {
		return a.Name
	}
	return english.A(a.Name)
}

// Mind says in a word what a creature is about.
func Mind(a *view.Actor) string {
	if slices.Contains(a.Reasons, view.Reason{Kind: view.Watching}) {
		return "watching"
	}
	return a.Mind.String()
}

// Stance says in a word what sets a foe apart from one that is simply hunting, if anything does.
func Stance(a *view.Actor) string {
	switch {
	case a.Mind != view.Hunting:
		return Mind(a)
	case a.Darts:
		return "darts"
	case a.Wary:
		return "wary"
	}
	return ""
}
