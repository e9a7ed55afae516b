package mind

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// Hear lets monsters take a fact to heart.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	if f.Kind == fact.Dodged && f.Actor.IsHero() {
		r.Hero.Evaded++
	} else if f.Kind == fact.Hurt && f.Seen || f.Kind == fact.Arrived {
		r.Hero.Evaded = 0
	}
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

// advancePhase begins each stage of a fight that the monster's wounds have reached. The monster starts
// it afresh and on its guard, so that what won the last stage does not win this one unseen.
func advancePhase(r *resolve.Resolver, m *state.Actor) {
	const guardTurns = 3 // this one, and two of the hero's actions
	for phases := act.Phases(m); m.Phase < len(phases) && m.Health*100 < m.Full*phases[m.Phase].Below; {
		r.At(m.At, fact.Fact{Kind: fact.Phased, By: m, Actor: r.You, Amount: m.Phase})
		act.Cure(r, m)
		act.Inflict(r, m, item.Shielded, guardTurns, act.ByMonster(r, m, ""))
		r.Queue(act.ByMonster(r, m, ""), phases[m.Phase].Effects, m.At)
		m.Phase, m.PhasedOn, m.Ready = m.Phase+1, r.Turn, nil
		r.Bind(m)
	}
}

// rout sends a fallen boss's followers running, so that none has to be hunted down.
func rout(r *resolve.Resolver, boss *state.Actor) {
	const routTurns = 4
	for _, m := range r.Here.Monsters {
		if m.Alive() && m.Side == view.Foe && m.Ecology == boss.Ecology && m.Host == boss.Host && !m.IsMighty() && m.Mind == view.Hunting {
			m.Mind, m.Interest, m.Routed = view.Fleeing, routTurns, true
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
