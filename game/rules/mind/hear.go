package mind

import (
	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// Hear lets monsters take a fact to heart.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	switch m := f.Actor; {
	case f.Kind == fact.Hurt && !m.IsHero() && m.Alive():
		provoke(r, m)
		advancePhase(r, m)
	case f.Kind == fact.Slain && m.Rank != "":
		rout(r, m)
	case f.Kind == fact.Slain && f.By.IsHero():
		act.AlertGroup(r, m)
	case f.Kind == fact.Afflicted && m.IsHero() && r.Content.Statuses.Get(f.Of).Qualities()&item.Unseen != 0:
		loseTrack(r)
	}
}

func provoke(r *resolve.Resolver, m *state.Actor) {
	act.Unmask(r, m)
	if m.Side != view.Neutral && m.Mind != view.Fleeing {
		act.Alert(r, m)
	}
}

// advancePhase begins each stage of a fight that the monster's wounds have reached.
func advancePhase(r *resolve.Resolver, m *state.Actor) {
	for m.Phase < len(m.Breed.Phases) && m.Health*100 < m.Full*m.Breed.Phases[m.Phase].Below {
		r.At(m.At, fact.Fact{Kind: fact.Phased, By: m, Actor: r.You, Amount: m.Phase})
		r.Queue(act.ByMonster(r, m, ""), m.Breed.Phases[m.Phase].Effects, m.At)
		m.Phase++
		r.Bind(m)
	}
}

// rout sends a fallen boss's followers running.
func rout(r *resolve.Resolver, boss *state.Actor) {
	for _, m := range r.Here.Monsters {
		if m.Alive() && m.Side == view.Foe && m.Ecology == boss.Ecology && !m.IsMighty() && m.Mind == view.Hunting {
			m.Mind, m.Interest = view.Fleeing, ability.FleeTurns
			m.BreakOff()
			r.To(m, fact.Fact{Kind: fact.Changed, Of: fact.Routed})
		}
	}
}

// loseTrack makes the hunters of a hero who has vanished give up. A warden is not fooled.
func loseTrack(r *resolve.Resolver) {
	for _, m := range r.Here.Monsters {
		if m.Mind == view.Hunting && m.FightsFor() == view.Foe && !m.IsArenaBoss() {
			m.Mind, m.Goal = view.Unaware, m.At
		}
	}
}
