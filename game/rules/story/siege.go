package story

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/teach"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

const (
	assaultGroups = 200 // the first assault's group, which no other fight has
	assaultPause  = 4   // turns between one's end and the next, the offer included
	assaultRest   = 50  // percent of health that the hero gets back for each
	assaultTurns  = 200 // for which its members hunt
)

// sendAssault sets out the next. Nobody in it acts before the hero has.
func sendAssault(r *resolve.Resolver) {
	o := &r.Tale.Opening
	o.Comes, o.Left = 0, 0
	for i, s := range r.Plan.Assault(r.Content, o.Broken) {
		if s.At, s.Group = r.FreeNear(s.At), assaultGroups+o.Broken; !r.Free(s.At) {
			continue
		}
		m := act.Hatch(r, s, state.Origin{Kind: state.Born, At: grid.Pt(o.Broken, i)}, 0)
		m.Mind, m.Interest, m.Energy, m.Hidden = view.Hunting, assaultTurns, -act.FullEnergy, false
		m.Appointed = o.Broken == 0 // A duty would be one new thing too many.
		if s.Boss {
			m.Role = state.Chief
		}
		o.Left++
		if r.Admit(m); r.Turn > 0 {
			r.To(m, fact.Fact{Kind: fact.Summoned})
		}
	}
}

// assails reports whether a monster is still fighting in the present assault.
func assails(b *board.Board, m *state.Actor) bool {
	return m.Group == assaultGroups+b.Tale.Opening.Broken && m.Alive() && m.Side == view.Foe && !m.Routed
}

// assaultLeft appends where those of the assault are or, between two, where the next will come in.
func assaultLeft(left []grid.Point, b *board.Board) []grid.Point {
	if o := b.Tale.Opening; o.Comes > 0 {
		ways := b.Plan.Opening.Ways(o.Broken)
		return append(left, ways[len(ways)-1])
	}
	for _, m := range b.Here.Monsters {
		if assails(b, m) {
			left = append(left, m.At)
		}
	}
	return left
}

// countFallen notes a death in the present assault, and rests the hero at its last. They are counted, so that a
// preview need not know of those out of sight.
func countFallen(r *resolve.Resolver, m *state.Actor) {
	o := &r.Tale.Opening
	if o.Left == 0 || m.Group != assaultGroups+o.Broken || o.Stands != state.Playing {
		return
	}
	if o.Left--; o.Left == 0 || m.Role == state.Chief {
		o.Left = 0
		act.Heal(r, r.You, assaultRest)
		act.Recharge(&r.Hero)
	}
}

// followSiege moves a siege on by a turn. Each assault that is broken earns an offer, and the last the dawn.
func followSiege(r *resolve.Resolver) {
	o := &r.Tale.Opening
	if o.Comes > 0 {
		if r.Turn >= o.Comes {
			tell(r, phrase("siege.assault"))
			sendAssault(r)
		}
		return
	}
	// Some may have changed sides, and never fall.
	if o.Left > 0 && slices.ContainsFunc(r.Here.Monsters, func(m *state.Actor) bool { return assails(r.Board, m) }) {
		return
	}
	teach.AfterAssault(r, o.Broken)
	if o.Broken, o.Left, o.Comes = o.Broken+1, 0, r.Turn+assaultPause; o.Broken == len(r.Plan.Opening.Assaults) {
		place.PassTime(r, r.Clock().ToDawn())
		endOpening(r, state.Achieved)
	}
}
