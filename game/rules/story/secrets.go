package story

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/view"
	"lawfall/gen/lore"
	"lawfall/gen/species"
)

// readSigns teaches a boss's school, and one more thing of it if there is any left to learn.
func readSigns(r *resolve.Resolver, boss string) {
	if secret, ok := nextSecret(r, boss); ok {
		learnSecret(r, secret)
	}
	if s := r.Content.Species.Get(boss); s != nil && s.Rank != species.Tyrant {
		learnSecret(r, view.Secret{Species: boss, Kind: view.Teaching, Of: r.Content.SchoolOf(s).ID})
	}
}

// nextSecret returns the most useful thing that the hero has yet to learn of a boss, if there is any.
func nextSecret(r *resolve.Resolver, id string) (view.Secret, bool) {
	s := r.Content.Species.Get(id)
	if s == nil {
		return view.Secret{}, false
	}
	all := view.SecretsOf(s)
	i := slices.IndexFunc(all, func(secret view.Secret) bool { return !slices.Contains(r.Tale.Secrets, secret) })
	if i < 0 {
		return view.Secret{}, false
	}
	return all[i], true
}

// learnSecret tells the hero a secret, unless it is known.
func learnSecret(r *resolve.Resolver, secret view.Secret) {
	if note(&r.Tale.Secrets, secret) {
		r.To(r.You, fact.Fact{Kind: fact.Learnt, Amount: len(r.Tale.Secrets) - 1})
	}
}

// witness learns what a fact that the hero saw shows of a boss: its arena's rule, a move that it made, an
// element that told on it or, once it is dead, everything.
func witness(r *resolve.Resolver, f *fact.Fact) {
	boss := f.Actor
	if f.Kind == fact.Acted || f.Kind == fact.Gated {
		boss = f.By
	}
	tells := f.Kind == fact.Hurt || f.Kind == fact.Slain || f.Kind == fact.Gated || f.Kind == fact.Acted
	if !tells || !f.Seen || r.Foreseeing || boss == nil || boss.IsHero() || !boss.Breed.Heads() {
		return
	}
	for _, secret := range view.SecretsOf(boss.Breed.Species) {
		switch {
		case f.Kind == fact.Hurt && secret.Kind == view.Weakness && secret.Of == f.Of:
			learnSecret(r, secret)
		case f.Kind == fact.Slain, f.Kind == fact.Gated && secret.Kind == view.Rule,
			f.Kind == fact.Acted && secret.Kind == view.Power && secret.Of == f.Of,
			f.Kind == fact.Acted && secret.Kind == view.Move && secret.Of == f.Source.ID && f.Of == "":
			note(&r.Tale.Secrets, secret)
		}
	}
}

// believe learns what a stone outdoors says of a site's master. Stones are never wrong.
func believe(r *resolve.Resolver, rumour *lore.Rumour) {
	if rumour.Claim != lore.Fears && rumour.Claim != lore.Fights {
		return
	}
	kind := view.Move
	if rumour.Claim == lore.Fears {
		kind = view.Weakness
	}
	learnSecret(r, view.Secret{Species: r.Realm.Sites[rumour.Subject].Warden, Kind: kind, Of: rumour.Fact})
}

// Secrets appends all that the hero has learnt of bosses, and then what people have said of them.
func Secrets(all []view.Secret, b *board.Board) []view.Secret {
	all = append(all, b.Tale.Secrets...)
	for _, i := range b.Tale.Heard {
		if rumour := &b.Plan.Story.Rumours[i]; rumour.Claim == lore.Fears || rumour.Claim == lore.Fights {
			all = append(all, view.Secret{Species: b.Realm.Sites[rumour.Subject].Warden, Kind: view.Hearsay, Of: rumour.Text})
		}
	}
	return all
}
