package place

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// stripTyrant takes a power for each spare seal, whenever the hero comes to his floor.
func stripTyrant(r *resolve.Resolver) {
	if m := r.Here.Master(); m != nil && r.Realm.Final(r.Here.Address) {
		m.Stripped = max(m.Stripped, len(r.Cleared)-r.Realm.Seals)
		r.Bind(m)
	}
}

// WatchArena closes the arena behind the hero. One who gets out again finds it open,
// and its master whole. However the master is moved, it never stays outside.
func WatchArena(r *resolve.Resolver) {
	arena := &r.Here.Arena
	if !arena.Held {
		return
	}
	m := r.Here.Master() // nil in a preview, if it is unseen
	if m != nil && !arena.Inside().Has(m.At) {
		act.Blink(r, m, r.FreeNear(m.Post), nil)
	}
	inside := arena.Inside().Has(r.You.At)
	if inside == arena.Shut {
		return
	}
	if inside {
		admitAllies(r)
	}
	setGates(r, inside, m)
	switch {
	case m == nil:
	case inside:
		m.Mind, m.Interest, m.Energy = view.Hunting, act.HuntTurns, -act.FullEnergy
		rouseEscort(r)
		for i := range min(m.Stripped, len(m.Breed.Powers)) {
			r.To(m, fact.Fact{Kind: fact.Changed, Of: fact.Stripped, Amount: i, Seen: true})
		}
	default:
		m.Health, m.Mind, m.Windup, m.Hidden = m.Full, view.Unaware, nil, false
	}
}

// admitAllies brings in those who were following the hero, so that the gates do not part them.
func admitAllies(r *resolve.Resolver) {
	inside := r.Here.Arena.Inside()
	room := func(p grid.Point) bool { return inside.Has(p) && r.Free(p) && r.Visible(p) }
	for _, m := range r.Here.Monsters {
		if m.Side == view.Ally && m.Alive() && r.Senses(m) && !inside.Has(m.At) {
			if to := r.Nearest(r.You.At, room); room(to) {
				act.Blink(r, m, to, nil)
			}
		}
	}
}

// rouseEscort sets on the hero all who waited with the master. Like it, they take a turn to rise.
func rouseEscort(r *resolve.Resolver) {
	for _, m := range r.Here.Monsters {
		if m.Bound && !m.Breed.Fixture {
			m.Mind, m.Interest, m.Energy = view.Hunting, act.HuntTurns, -act.FullEnergy
		}
	}
}

// setGates shuts or opens the arena, all of which the hero then knows.
func setGates(r *resolve.Resolver, shut bool, master *state.Actor) {
	arena := &r.Here.Arena
	if arena.Shut, arena.Turns = shut, 0; !shut {
		calmGround(r)
	}
	for p := range arena.Walls.Points() {
		switch kind := r.Cell(p).Kind; {
		case arena.Inside().Has(p):
		case shut && !kind.Solid():
			r.SetKind(p, tile.Gate)
			act.RescueTreasure(r, p)
			if a := r.ActorAt(p); a != nil {
				r.Put(a, r.FreeNear(p))
			}
		case !shut && kind == tile.Gate:
			r.SetKind(p, tile.Ground)
		}
		r.Here.Memory.Set(p, r.Cell(p))
	}
	f := fact.Fact{Kind: fact.Gated, By: master}
	if shut {
		f.Of = fact.Shut
	}
	r.To(r.You, f)
}

// dethrone ends the fight with a warden.
func dethrone(r *resolve.Resolver, m *state.Actor) {
	r.Here.Arena.Held = false
	for _, servant := range r.Here.Monsters {
		if servant.Alive() && (servant.Bound || servant.Risen && servant.Side == view.Foe) {
			act.Slay(r, servant, fact.Crumbling, resolve.Cause{})
		}
	}
	setGates(r, false, m)
	act.Lay(r, item.Stack{ID: act.SealItem}, m.At, "seal")
	r.Here.Treasure[len(r.Here.Treasure)-1].Seen = true
}

// Hear lets the place answer a fact.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	switch {
	case f.Kind == fact.Slain:
		retire(r, f.Actor)
		countLoss(r, f.Actor)
		if f.Actor.IsArenaBoss() && r.Outcome == view.Unfinished {
			dethrone(r, f.Actor)
		}
	case f.Kind == fact.Hurt && f.Actor.IsHero():
		r.Director.Strain += 100 * f.Amount / r.You.Full
	}
}
