package words

import (
	"slices"
	"strings"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/species"
)

// Known lists what the hero knows of a species. Of a boss, that is only what has been learnt.
func Known(v *view.View, id string) []string {
	s := v.Content.Species.Get(id)
	if s == nil {
		return nil
	}
	unknown := slices.DeleteFunc(view.SecretsOf(s), func(secret view.Secret) bool { return slices.Contains(v.Secrets, secret) })
	var facts []string
	for _, secret := range v.Secrets {
		switch {
		case secret.Species != id:
		case secret.Kind == view.Teaching:
			facts = append(facts, "Teaches "+v.Content.Schools.Get(secret.Of).Name+".")
		case secret.Kind == view.Hearsay && len(unknown) > 0:
			facts = append(facts, "Rumour has it: “"+secret.Of+"”")
		}
	}
	if len(unknown) > 0 {
		facts = append(facts, "There is more to learn of it: look for its signs, read stones and ask about.")
	}
	known := without(s, unknown)
	return slices.Concat(abilities(v.Content, known), facts, nature(v.Content, known))
}

// without returns a species as it seems to one who does not know some of its secrets.
func without(s *species.Species, unknown []view.Secret) *species.Species {
	hidden := func(kind view.SecretKind, of string) bool {
		return slices.Contains(unknown, view.Secret{Species: s.ID, Kind: kind, Of: of})
	}
	seen := *s
	seen.Behaviours = slices.DeleteFunc(slices.Clone(s.Behaviours), func(b species.Behaviour) bool { return hidden(view.Move, string(b.Do)) })
	seen.Powers = slices.DeleteFunc(slices.Clone(s.Powers), func(p species.Power) bool { return hidden(view.Power, p.Name) })
	if hidden(view.Weakness, s.Weak) {
		seen.Weak = ""
	}
	if hidden(view.Rule, s.Rule) {
		seen.Rule = ""
	}
	return &seen
}

// Clue says a secret in one short sentence.
func Clue(c *content.Content, secret view.Secret) string {
	s := c.Species.Get(secret.Species)
	who := english.The(s.Name)
	switch secret.Kind {
	case view.Weakness:
		return english.Sentence(who + " is weak to " + secret.Of)
	case view.Rule:
		return secret.Of
	case view.Teaching:
		return english.Sentence(who + " guards boons of " + c.Schools.Get(secret.Of).Name)
	case view.Power:
		return english.Sentence(who + " wields " + secret.Of)
	case view.Hearsay:
		return "“" + secret.Of + "”"
	default:
		i := slices.IndexFunc(s.Behaviours, func(b species.Behaviour) bool { return string(b.Do) == secret.Of })
		habit := ability.Of(s.Behaviours[i].Do).Describe(ability.WithDefaults(s.Behaviours[i]))
		if strings.HasPrefix(habit, "its ") {
			return english.Sentence(who + "'s " + strings.TrimPrefix(ability.Describe(c, s.Behaviours[i]), "its "))
		}
		return english.Sentence(who + " " + habit)
	}
}

// introduce says whom a clue is about and where they are, unless the turn's earlier facts have shown them or said so.
func introduce(b *board.Board, earlier []fact.Fact, id string) string {
	if slices.ContainsFunc(earlier, func(f fact.Fact) bool {
		return f.Kind == fact.Learnt && b.Tale.Secrets[f.Amount].Species == id || f.Kind == fact.Hurt && f.Seen && f.Actor.Species == id
	}) {
		return ""
	}
	return "A clue to " + whereabouts(b, id) + ": "
}

func whereabouts(b *board.Board, id string) string {
	rank := string(b.Content.Species.Get(id).Rank)
	if b.Here.OnFloor() {
		switch site := b.Site(); {
		case site.Warden == id && b.Here.Depth < site.Floors:
			return site.WardenName + ", the " + rank + " on the last floor"
		case site.Warden == id:
			return site.WardenName + ", the " + rank + " further in"
		case slices.ContainsFunc(b.Here.Monsters, func(m *state.Actor) bool { return m.Species == id }):
			return "a boss elsewhere on this floor"
		}
	}
	if i := slices.IndexFunc(b.Realm.Sites, func(s world.Site) bool { return s.Warden == id }); i >= 0 {
		return "the " + rank + " of " + b.Realm.Sites[i].Name
	}
	return "a boss who is not here"
}
