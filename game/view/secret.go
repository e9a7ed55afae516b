package view

import (
	"slices"

	"lawfall/gen/species"
)

// Secret is one thing that can be learnt of a boss, a warden or a tyrant.
type Secret struct {
	Species string
	Kind    SecretKind
	Of      string
}

// SecretKind says what a secret's Of is.
type SecretKind uint8

// The kinds of secret.
const (
	Weakness SecretKind = iota // an element
	Rule                       // the rule of its arena
	Move                       // an ability
	Power                      // the name of one of a tyrant's
	Teaching                   // the id of its school
	Hearsay                    // the text of a rumour, which may be wrong
)

// SecretsOf lists what must be learnt of a species before it is known, the most
// useful first. Ordinary species have none, and a prize belongs to a lair.
func SecretsOf(s *species.Species) (all []Secret) {
	add := func(kind SecretKind, of string) {
		if secret := (Secret{Species: s.ID, Kind: kind, Of: of}); of != "" && !slices.Contains(all, secret) {
			all = append(all, secret)
		}
	}
	if !s.Heads() {
		return nil
	}
	add(Weakness, s.Weak)
	add(Rule, s.Rule)
	for _, b := range s.Behaviours {
		add(Move, string(b.Do))
	}
	for _, power := range s.Powers {
		add(Power, power.Name)
	}
	return all
}
